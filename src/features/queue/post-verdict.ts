import type { GitHub } from "../../github/client/client.ts";
import { GateError, orError, UsageError } from "../../model/errors.ts";
import { invalidInput } from "../../model/inputs/json.ts";
import { MAX_BODY_LENGTH } from "../../model/stored/marker.ts";
import { tokenOf, type VerdictRecord } from "../../model/stored/queue-records.ts";
import { digest } from "../../model/text/text.ts";
import { findingHistory, findingHistoryAt } from "../../reviewers/queue/finding-history.ts";
import { type Claim, type Cycle, isBy } from "../../reviewers/queue/log.ts";
import { verdictComment } from "./comments.ts";
import { blankVerdictReport, findingOf, type VerdictReport } from "./reports.ts";
import type { WorkerReview } from "./review-input.ts";
import { isCurrent, needsRenewal, reviewOfHead } from "./rules/claims.ts";
import { type Evidence, isMergeable, nextAfter, strayPathNotices } from "./rules/evidence.ts";
import { exclusionsOf, fingerprintOf } from "./rules/fingerprint.ts";
import { type Findings, findingsAfter } from "./rules/follow-up.ts";
import { reviewsLeft } from "./rules/rebuttal.ts";
import type { QueueRead, Worker } from "./worker.ts";

export interface PostOptions {
  number: number;
  claimId: string;
  /** A gate-only pass needs none. */
  review: WorkerReview | undefined;
}

/** Ends a claim with its verdict, unless the verdict is there already or the claim no longer stands. */
export async function postVerdict(github: GitHub, worker: Worker, options: PostOptions): Promise<VerdictReport> {
  const { claimId, review } = options;
  let latest = await worker.read(github, options.number);
  const posted = (): Cycle | undefined =>
    latest.log.cycles.find((it) => it.counts && it.claimId === claimId && isBy(it, worker.name, worker.account));
  const interruption = (): "closed" | "head-moved" | undefined => {
    const { state, head } = latest.snapshot;
    const claimed = latest.log.claims.find((claim) => claim.claimId === claimId);
    if (state !== "open") return "closed";
    if (claimed && !isCurrent(claimed, latest.candidate)) return "head-moved";
    return [posted()?.head, review?.head].every((it) => head.startsWith(it ?? "")) ? undefined : "head-moved";
  };
  const standing = (): Claim | undefined => (posted() || interruption() ? undefined : worker.held(latest, claimId));
  const wasThere = posted() !== undefined;

  let claim = standing();
  if (claim && needsRenewal(claim, latest.snapshot.readAt)) {
    // An invalid review is refused before any write.
    await compose(github, worker, latest, claim, review);
    // Another worker may be taking this claim over. Renewing first shows who won before a verdict is posted.
    latest = await worker.renew(github, latest, claim);
    claim = standing();
  }
  if (claim) latest = await worker.append(github, latest, await compose(github, worker, latest, claim, review));
  await worker.hideClutter(github, latest);

  const [cycle, ending] = [posted(), interruption()];
  if (ending) return stoppedReport(latest, ending, cycle);
  if (!cycle) throw worker.lost(latest, claimId);
  if (review && cycle.trigger === "gate") worker.notices.add("The claim is gate-only, so the review was not posted.");
  for (const notice of await checkPaths(github, worker, latest, cycle)) worker.notices.add(notice);
  return postedReport(latest, cycle, await worker.evidence(github, latest), wasThere);
}

/** The verdict is posted by now, so a failure is only a notice. */
async function checkPaths(github: GitHub, worker: Worker, { snapshot }: QueueRead, cycle: Cycle): Promise<string[]> {
  const notices = await orError(
    worker.evaluator.apply(github, snapshot, (context) => strayPathNotices(cycle.blocking, context)),
  );
  return notices instanceof GateError ? [`The blockers' paths were not checked. ${notices.message}`] : notices;
}

async function compose(
  github: GitHub,
  worker: Worker,
  latest: QueueRead,
  claim: Claim,
  review?: WorkerReview,
): Promise<string> {
  const { snapshot, candidate } = latest;
  const { claimId, head, cycle, trigger } = claim;
  const findings = findingsFor(latest, claim, review);
  const evidence = await worker.evidence(github, latest);
  const record: VerdictRecord = {
    claimId,
    worker: worker.name,
    head,
    cycle,
    trigger,
    key: digest([snapshot.repository.toLowerCase(), snapshot.number, head, cycle, trigger]).slice(0, 32),
    ...findings,
    gate: fingerprintOf(candidate, exclusionsOf(candidate, worker.policy)),
  };
  const isLastWord = reviewsLeft(latest.log, candidate) <= 1;
  const gate = { ...evidence, mergeable: isMergeable(record.status, evidence), isLastWord };
  const body = verdictComment(snapshot, worker.account, record, gate, trigger === "gate" ? undefined : review);
  assertFits([...body].length);
  return body;
}

function findingsFor({ log, candidate }: QueueRead, { trigger }: Claim, review: WorkerReview | undefined): Findings {
  if (trigger === "gate") {
    // If the review was edited after the claim, nothing stands.
    const status = reviewOfHead(log, candidate)?.status ?? "blocked";
    return { status, blocking: [], nonBlocking: [], prior: [] };
  }
  if (!review) throw new UsageError("The input review is missing: only a gate-only claim is posted without one.");
  return findingsAfter(review, findingHistory(log.cycles), trigger);
}

/** `length` is that of the comment, or the least that it can be. */
export function assertFits(length: number): void {
  if (length <= MAX_BODY_LENGTH) return;
  const excess = `is at least ${length - MAX_BODY_LENGTH} characters too long for a comment of ${MAX_BODY_LENGTH}`;
  throw invalidInput("review", [], `${excess}, in which each finding counts twice, so shorten it`);
}

function about({ snapshot }: QueueRead, cycle: Cycle | undefined): Partial<VerdictReport> {
  const { repository, number: pullRequest, url, head } = snapshot;
  if (!cycle) return { repository, pullRequest, url, head };
  const { status, trigger, key: cycleKey, comment } = cycle;
  const verdict = { head: cycle.head, cycle: cycle.cycle, trigger, status, cycleKey, commentUrl: comment.url };
  return { repository, pullRequest, url, ...verdict };
}

function stoppedReport(latest: QueueRead, outcome: "closed" | "head-moved", cycle: Cycle | undefined): VerdictReport {
  const cause = outcome === "closed" ? "The pull request is closed" : "The head or the base is not what was reviewed";
  const result = cycle ? "the verdict that was posted makes nothing mergeable" : "nothing was posted";
  const next = `${cause} and ${result}, so run claim-review again.`;
  return { ...blankVerdictReport({ next }), ...about(latest, cycle), outcome };
}

function postedReport(latest: QueueRead, cycle: Cycle, evidence: Evidence, wasThere: boolean): VerdictReport {
  const review = reviewOfHead(latest.log, latest.candidate);
  const status = review?.status;
  return {
    ...blankVerdictReport({ next: nextAfter(status, evidence) }),
    ...about(latest, cycle),
    ...evidence,
    outcome: wasThere ? "already-posted" : "posted",
    mergeable: isMergeable(status, evidence),
    findings: findingHistoryAt(latest.log.cycles, cycle.head).map(findingOf),
    acknowledgeWith: review && review.status !== "merge-ready" ? tokenOf(review) : null,
  };
}
