import type { Host } from "../../command/host.ts";
import { afterWait, JITTER, poll } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { isLockedOut } from "../../github/write/comments.ts";
import { GateError, orError } from "../../model/errors.ts";
import { MINUTE } from "../../model/time.ts";
import { findingHistory } from "../../reviewers/queue/finding-history.ts";
import { isBy, reviewsOf, staleAt } from "../../reviewers/queue/log.ts";
import { readLinkedIssues } from "./api.ts";
import { elect, type HeldClaim, readQueue } from "./election.ts";
import { blankClaimReport, type ClaimReport, DECISIONS, findingOf } from "./reports.ts";
import { isCurrent, isJustRenewed } from "./rules/claims.ts";
import { discussionOf } from "./rules/discussion.ts";
import type { Idle, QueuePolicy } from "./rules/due.ts";
import { eventOf, type Worker } from "./worker.ts";

/** Five minutes, once the jitter is added. */
const LONGEST_PAUSE = (5 * MINUTE) / (1 + JITTER);

const IDLE: Record<Idle, string> = {
  closed: "is closed",
  claimed: "is claimed by another worker",
  reviewed: "is reviewed, and nothing has changed since",
  unacknowledged: "waits for its author to say that the last review is addressed",
  disputed: "has had every follow-up that one commit gets, and waits for a push or a person",
};

export interface Search {
  host: Host;
  policy: QueuePolicy;
  /** The one pull request to consider, in place of the queue. */
  number: number | undefined;
  timeout: number;
  startedAt: number;
  interval: number;
}

/** Takes the first pull request that needs this worker, and waits for one if there is a timeout. */
export async function claimNext(github: GitHub, worker: Worker, search: Search): Promise<ClaimReport> {
  const { host, policy, number, timeout, startedAt, interval } = search;
  // Once a claim is posted, the deadline and signals must wait until the worker knows whether it won.
  const withoutDeadline = (): GitHub => afterWait(github.within({ signal: github.limits.cutoff }), timeout, "done");

  async function read(bounded: GitHub): Promise<HeldClaim | Idle | { refusal: GateError } | undefined> {
    let idle: Idle | undefined;
    for (const next of number === undefined ? await readQueue(bounded, worker, policy) : [number]) {
      const latest = await worker.read(bounded, next);
      // It can have become a draft since the scan. Only one that was asked for by number is reviewed as a draft.
      if (latest.snapshot.draft && next !== number) continue;
      const result = await orError(elect(withoutDeadline(), worker, latest, policy));
      if (result instanceof GateError && result.isTransient) throw result;
      // Otherwise one locked conversation would hold up the whole queue.
      if (next !== number && result instanceof GateError && isLockedOut(result)) {
        worker.notices.add(`Pull request ${next} is passed over: its conversation is locked, so unlock it.`);
        continue;
      }
      // The polling loop would take a refused write for a passing fault, and try it ten times.
      if (result instanceof GateError) return { refusal: result };
      if (typeof result !== "string") return result;
      if (next === number) idle = result;
    }
    if (timeout > 0) host.progress("Waiting for a pull request that needs a review");
    return idle;
  }

  const { value, ending } = await poll(github, {
    timeout,
    startedAt,
    interval: (polls) => Math.min(interval * 2 ** (polls - 1), Math.max(interval, LONGEST_PAUSE)),
    read,
    isDone: (result) => typeof result === "object" || result === "closed",
    onFailure: (error) => host.log(`A poll failed. ${error.message}`),
  });
  const isCancelled = github.limits.signal?.aborted;
  if (typeof value === "object") {
    if ("refusal" in value) throw value.refusal;
    if (!isCancelled) return reportOn(withoutDeadline(), worker, value);
    await release(afterWait(github, timeout, "cancelled"), worker, value.latest.snapshot.number, value.claim.claimId);
  }
  const why = typeof value === "string" ? `pull request ${number} ${IDLE[value]}` : "no pull request needs a review";
  const next = isCancelled ? "The run was cancelled, and holds no claim." : `Nothing to do: ${why}.`;
  return { ...blankClaimReport({ next }), timedOut: ending === "timeout" };
}

export async function renew(github: GitHub, worker: Worker, number: number, claimId: string): Promise<ClaimReport> {
  let latest = await worker.read(github, number);
  const current = (): HeldClaim => {
    const claim = worker.held(latest, claimId);
    if (!claim) throw worker.lost(latest, claimId);
    if (latest.snapshot.state === "open" && isCurrent(claim, latest.candidate)) return { claim, latest };
    const cause = latest.snapshot.state === "open" ? "has a new head or base" : "is closed";
    throw new GateError(
      "lost-claim",
      `Pull request ${number} ${cause}, so discard the work and run claim-review again.`,
    );
  };
  const { claim } = current();
  if (!isJustRenewed(claim, latest.snapshot.readAt)) latest = await worker.renew(github, latest, claim);
  await worker.hideClutter(github, latest);
  return reportOn(github, worker, current());
}

/** Releasing a claim that has ended does nothing, so a job can always do it last. */
export async function release(github: GitHub, worker: Worker, number: number, claimId: string): Promise<ClaimReport> {
  let latest = await worker.read(github, number);
  const own = latest.log.claims.find((claim) => claim.claimId === claimId && isBy(claim, worker.name, worker.account));
  if (!own) throw worker.lost(latest, claimId);
  const holds = own === latest.log.holder;
  if (holds) latest = await worker.record(github, latest, eventOf(own, "release"));
  await worker.hideClutter(github, latest);
  const next = holds
    ? `The claim is released, and pull request ${number} goes to the back of the queue.`
    : "Nothing to do: the claim had already ended.";
  return { ...blankClaimReport({ next }), pullRequest: number, url: latest.snapshot.url };
}

const TASKS = {
  "full-review": "Review the whole change, then run post-review",
  "follow-up":
    "Check each open blocker against the code, weigh the answers, review the whole change, then run post-review",
  "gate-only": "Review nothing, and run post-review without a review",
};

async function reportOn(github: GitHub, worker: Worker, { claim, latest }: HeldClaim): Promise<ClaimReport> {
  const { snapshot, log } = latest;
  const { claimId, head, cycle, trigger } = claim;
  const decision = DECISIONS[trigger];
  // `post-review` is told the name of its status, and this command learns it from the last verdict.
  const statusContext = log.cycles.at(-1)?.gate.exclusions.statusContext ?? undefined;
  const evidence = await worker.evidence(github, latest, statusContext);
  const discussion =
    decision !== "gate-only" && (await worker.evaluator.apply(github, snapshot, (it) => discussionOf(log, it)));
  const issues = await orError(readLinkedIssues(github, snapshot));
  const unreadable = log.unreadable.map(({ url }) => `An earlier verdict cannot be read, so review everything: ${url}`);
  return {
    ...blankClaimReport({ next: `${TASKS[decision]}, with claim-id ${claimId}.` }),
    ...evidence,
    ...discussion,
    decision,
    pullRequest: snapshot.number,
    url: snapshot.url,
    head,
    base: snapshot.base,
    title: snapshot.title,
    description: snapshot.description,
    claimId,
    cycle,
    trigger,
    staleAt: new Date(staleAt(claim, claim.staleAfter)).toISOString(),
    reviewedHead: reviewsOf(log).findLast(({ status }) => status !== "blocked")?.head ?? null,
    linkedIssues: issues instanceof GateError ? null : issues,
    findings: findingHistory(log.cycles).map(findingOf),
    notices: [...evidence.notices, ...unreadable, ...(issues instanceof GateError ? [issues.message] : [])],
  };
}
