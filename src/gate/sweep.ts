import { BATCH_SIZE, readBatch } from "../github/batch.ts";
import type { GitHub } from "../github/client.ts";
import { listOpenPullRequests, type OpenPullRequest } from "../github/open-pull-requests.ts";
import { GateError, orError, stopsEveryRead } from "../model/errors.ts";
import { blankReport, type Report, type SweepReport } from "../model/report.ts";
import { count, listed } from "../model/text.ts";
import { Verdict, worst } from "../model/verdict.ts";
import { Examiner } from "./examiner.ts";
import { failedRuling, publish, type Ruling } from "./publish.ts";
import { StatusPoster } from "./status.ts";
import type { Gate } from "./verdict.ts";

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
  { host, policy, failOn }: Pick<Gate, "host" | "policy" | "failOn">,
): Promise<SweepResult> {
  const examiner = new Examiner(policy);
  const poster = policy.statusContext ? new StatusPoster(policy.statusContext, host.runUrl) : undefined;
  const open = await listOpenPullRequests(github, repository);

  async function rule(wanted: readonly OpenPullRequest[]): Promise<Ruling[]> {
    const rulings: Ruling[] = [];
    for (const [number, read] of await readBatch(github, repository, wanted, examiner.scope)) {
      const judgement = read instanceof GateError ? read : await orError(examiner.judge(github, read));
      const head = wanted.find((pullRequest) => pullRequest.number === number)?.head ?? null;
      rulings.push(
        judgement instanceof GateError ? failedRuling(judgement, { repository, pullRequest: number, head }) : judgement,
      );
    }
    return rulings;
  }

  const reports: Report[] = [];
  for (const batch of batchesOf(open, github.clock.random())) {
    if (github.limits.signal?.aborted || github.meter.budgetBelow(RESERVE)) break;
    const rulings = await rule(batch);
    if (rulings.some(({ report }) => stopsEveryRead(report))) break;
    const reread = (passed: readonly Ruling[]): Promise<Ruling[]> =>
      rule(batch.filter(({ number }) => passed.some(({ report }) => report.pullRequest === number)));
    const final = poster ? await publish(github, rulings, { poster, failOn, reread }) : rulings;
    reports.push(...final.map(({ report }) => report));
    host.progress(`Read ${reports.length} of ${count(open.length, "open pull request")}`);
  }
  return { report: sweepReport(repository, open, reports), statusFailure: poster?.failure };
}

/**
 * Those that share a head stay together. The order starts at a random batch, so that a sweep which always runs out of
 * budget does not always leave out the same pull requests.
 */
function batchesOf(open: readonly OpenPullRequest[], random: number): OpenPullRequest[][] {
  const byHead = new Map<string, OpenPullRequest[]>();
  for (const pullRequest of open) byHead.set(pullRequest.head, [...(byHead.get(pullRequest.head) ?? []), pullRequest]);
  const batches: OpenPullRequest[][] = [];
  for (const group of byHead.values()) {
    const last = batches.at(-1);
    if (last && last.length + group.length <= BATCH_SIZE) last.push(...group);
    else batches.push(group);
  }
  const start = Math.floor(random * batches.length);
  return [...batches.slice(start), ...batches.slice(0, start)];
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
