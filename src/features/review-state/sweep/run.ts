import { type Evaluation, failedEvaluation } from "../../../gate/evaluate/evaluation.ts";
import { Publisher } from "../../../gate/publish/publisher.ts";
import { publishingClients } from "../../../gate/publish/write-then-read.ts";
import type { GateOptions } from "../../../gate/run.ts";
import { overtimeAfter } from "../../../gate/wait/poll.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { RESERVE } from "../../../github/client/meter.ts";
import { listOpenPullRequests, type OpenPullRequest } from "../../../github/read/open-pull-requests.ts";
import { readViewer } from "../../../github/read/viewer.ts";
import type { GateError } from "../../../model/errors.ts";
import { errorHeader, type Report } from "../../../model/report/report.ts";
import { isSameAccount } from "../../../model/snapshot/account.ts";
import { count } from "../../../model/text/text.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import { FAILURES_IN_A_ROW, SweepReader } from "./reader.ts";
import { type SweepReport, sweepReport } from "./report.ts";

export interface SweepResult {
  report: SweepReport;
  /** The pull requests whose verdict is no longer what their status stood for. */
  changed: Report[];
  statusFailure: GateError | undefined;
}

export type SweepOptions = Pick<
  GateOptions,
  "host" | "evaluator" | "failOn" | "timeout" | "commentMode" | "postThreads"
> & {
  /** Reads only this account's pull requests. */
  author?: string | undefined;
};

/**
 * Reads every open pull request once, and refreshes its status. One that fails does not stop the others. When GitHub
 * fails, the sweep stops and leaves statuses alone. `github` ends at the timeout.
 */
export async function sweep(github: GitHub, repository: string, options: SweepOptions): Promise<SweepResult> {
  const { host, evaluator, failOn, timeout } = options;
  const { statusContext } = evaluator.layers.run;
  const { clock, limits, meter } = github;
  const publisher = new Publisher({ ...options, isSweep: true });
  const clients = publishingClients(github, limits.deadline + overtimeAfter(timeout, "timeout"));
  const open = await byAuthor(github, await listOpenPullRequests(github, repository), options.author);
  const reader = new SweepReader(evaluator, repository, open);
  const reports = new Map<number | null, Report>();
  const changed = new Map<number | null, Report>();

  async function refresh(evaluations: readonly Evaluation[]): Promise<void> {
    const reread = (earlier: readonly Evaluation[]): Promise<Evaluation[]> => reader.reread(clients.reading, earlier);
    for (const evaluation of await publisher.publish(clients, evaluations, reread)) {
      const { report } = evaluation;
      reports.set(report.pullRequest, report);
      if (publisher.hasChanged(evaluation)) changed.set(report.pullRequest, report);
    }
    host.progress(`Read ${reports.size} of ${count(open.length, "open pull request")}`);
  }

  const unread = new Map<number | null, string>(open.map(({ number, head }) => [number, head]));
  /** Read, and waiting for a twin or for a sign that GitHub is up. */
  let held: Evaluation[] = [];
  let lastGood: OpenPullRequest | undefined;
  let failedBatches = 0;
  let stop: GateError | undefined;

  /** A failure is a pull request's own only if another can be read after it. Returns whether one could. */
  async function isGitHubUp(): Promise<boolean> {
    if (!lastGood) return false;
    for await (const { evaluations } of reader.batches(github, [lastGood]))
      stop = evaluations.find(isUnexplained)?.error;
    return !stop;
  }

  const shouldYield = (): boolean =>
    Boolean(limits.signal?.aborted || meter.budgetBelow(RESERVE) || publisher.isHeldUp);
  for await (const batch of reader.batches(github, shouldYield() ? [] : fromRandomStart(open, clock.random()))) {
    held.push(...batch.evaluations);
    for (const { report } of batch.evaluations) unread.delete(report.pullRequest);
    const good = batch.evaluations.find(({ snapshot }) => snapshot);
    lastGood = open.find(({ number }) => number === good?.report.pullRequest) ?? lastGood;
    stop = batch.stop;

    const doubtful = held.some(isUnexplained) && (stop || !(await isGitHubUp())) ? held.filter(isUnexplained) : [];
    // Those that share a head have one status, so each waits for the others.
    const awaited = new Set([...unread.values(), ...doubtful.map(({ report }) => report.head)]);
    const ready = held.filter(({ report }) => !awaited.has(report.head));
    held = held.filter((evaluation) => !ready.includes(evaluation));
    await refresh(ready);
    failedBatches = ready.length === 0 && doubtful.length > 0 ? failedBatches + 1 : 0;
    if (stop || failedBatches === FAILURES_IN_A_ROW || shouldYield()) break;
  }

  const outage = limits.signal?.aborted ? undefined : (stop ?? held.find(isUnexplained)?.error);
  // Where `error` passes, as under the off switch, an outage must hold up no merge.
  if (outage && statusContext && !failOn.includes("error")) {
    const rest = [...unread].map(([pullRequest, head]) => failedEvaluation(outage, { repository, pullRequest, head }));
    await refresh([...held, ...rest]);
  }
  const report = sweepReport(repository, open, [...reports.values()], outage && errorHeader(outage));
  const timedOut = report.skipped.length > 0 && clock.now() >= limits.deadline;
  return { report: { ...report, timedOut }, changed: [...changed.values()], statusFailure: publisher.statusFailure };
}

export async function byAuthor<T extends OpenPullRequest>(
  github: GitHub,
  open: T[],
  name: string | undefined,
): Promise<T[]> {
  if (!name) return open;
  const viewer = name.toLowerCase() === "@me" ? await readViewer(github) : undefined;
  return open.filter(({ author }) => (viewer ? isSameAccount(author, viewer) : isAmong(author, [name])));
}

/** A failed read that may say more about GitHub than about the pull request. */
function isUnexplained({ error }: Evaluation): boolean {
  return error !== undefined && error.reason !== "over-limit" && error.reason !== "policy";
}

/** A sweep that always runs out of budget must not always leave out the same pull requests. */
function fromRandomStart<T>(all: readonly T[], random: number): T[] {
  const start = Math.floor(random * all.length);
  return [...all.slice(start), ...all.slice(0, start)];
}
