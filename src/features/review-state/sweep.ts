import { type Evaluation, failedEvaluation, publish } from "../../gate/publish.ts";
import type { GateOptions } from "../../gate/run-gate.ts";
import { StatusPoster } from "../../gate/status-poster.ts";
import type { GitHub } from "../../github/client.ts";
import { listOpenPullRequests, type OpenPullRequest } from "../../github/open-pull-requests.ts";
import { snapshotReader } from "../../github/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import { blankReport, type Report } from "../../model/report.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { count, listed } from "../../model/text.ts";
import { Verdict, worst } from "../../model/verdict.ts";
import type { SweepReport } from "./sweep-report.ts";

/** The share of the API budget that a sweep leaves to other workflows. */
const RESERVE = 0.1;

export interface SweepResult {
  report: SweepReport;
  statusFailure: GateError | undefined;
}

/** Reads every open pull request once, and refreshes its status. One that fails does not stop the others. */
export async function sweep(
  github: GitHub,
  repository: string,
  { host, evaluator, failOn }: Pick<GateOptions, "host" | "evaluator" | "failOn">,
): Promise<SweepResult> {
  const { statusContext } = evaluator.layers.run;
  const poster = statusContext ? new StatusPoster(statusContext, host.runUrl) : undefined;
  const open = await listOpenPullRequests(github, repository);
  const reader = snapshotReader<OpenPullRequest>(evaluator.scope);

  async function evaluate({ number, head }: OpenPullRequest, read: Snapshot | GateError): Promise<Evaluation> {
    const judgement = read instanceof GateError ? read : await orError(evaluator.judge(github, read));
    return judgement instanceof GateError
      ? failedEvaluation(judgement, { repository, pullRequest: number, head })
      : judgement;
  }

  async function reread(passed: readonly Evaluation[]): Promise<Evaluation[]> {
    const refs = open.filter(({ number }) => passed.some(({ report }) => report.pullRequest === number));
    const evaluations: Evaluation[] = [];
    for await (const [ref, read] of reader.each(github, refs)) evaluations.push(await evaluate(ref, read));
    return evaluations;
  }

  const reports: Report[] = [];
  const unread = new Set(open);
  const held = new Map<OpenPullRequest, Evaluation>();
  const mustStop = (): boolean => Boolean(github.limits.signal?.aborted || github.meter.budgetBelow(RESERVE));
  for await (const { results } of reader.batches(
    github,
    mustStop() ? [] : fromRandomStart(open, github.clock.random()),
  )) {
    for (const [ref, read] of results) {
      unread.delete(ref);
      held.set(ref, await evaluate(ref, read));
    }
    if ([...held.values()].some(({ report }) => stopsEveryRead(report))) break;
    // Those that share a head have one status, so each waits for the others.
    const awaited = new Set([...unread].map(({ head }) => head));
    const ready = [...held].filter(([{ head }]) => !awaited.has(head));
    for (const [ref] of ready) held.delete(ref);
    const evaluations = ready.map(([, evaluation]) => evaluation);
    const final = poster ? await publish(github, evaluations, { poster, failOn, reread }) : evaluations;
    reports.push(...final.map(({ report }) => report));
    host.progress(`Read ${reports.length} of ${count(open.length, "open pull request")}`);
    if (mustStop()) break;
  }
  return { report: sweepReport(repository, open, reports), statusFailure: poster?.failure };
}

/** A sweep that always runs out of budget must not always leave out the same pull requests. */
function fromRandomStart<T>(all: readonly T[], random: number): T[] {
  const start = Math.floor(random * all.length);
  return [...all.slice(start), ...all.slice(0, start)];
}

function sweepReport(repository: string, open: readonly OpenPullRequest[], reports: Report[]): SweepReport {
  const pullRequests = reports.sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
  const read = new Set(pullRequests.map((report) => report.pullRequest));
  const skipped = open.map(({ number }) => number).filter((number) => !read.has(number));
  const unread = skipped.length > 0 ? [{ verdict: "pending", reason: "in-progress" } as const] : [];
  const [first, ...others] = [...pullRequests.filter(({ verdict }) => verdict !== "closed"), ...unread];
  const { verdict, reason } = first
    ? worst(first, ...others)
    : ({ verdict: "closed", reason: "no-pull-request" } as const);
  const tally = Verdict.options.flatMap((kind) => {
    const n = pullRequests.filter((report) => report.verdict === kind).length;
    return n > 0 ? [`${kind} (${n})`] : [];
  });
  const failure = pullRequests.find((report) => report.verdict === "error");
  const summary = tally.length > 0 ? `The verdicts are ${listed(tally)}.` : "No pull request was read.";
  const left = `The sweep left ${count(skipped.length, "pull request")} for the next one, because it was cancelled or the API budget ran low.`;
  return {
    ...blankReport({ verdict, reason, next: failure?.next ?? summary }),
    repository,
    notices: skipped.length > 0 ? [left] : [],
    pullRequests,
    skipped,
  };
}
