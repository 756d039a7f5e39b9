import { baseChangeTime } from "../../../model/snapshot/history.ts";
import type { Comment } from "../../../model/snapshot/snapshot.ts";
import { MINUTE } from "../../../model/time.ts";
import { type Claim, type Cycle, type QueueLog, reviewsOf, staleAt } from "../../../reviewers/queue/log.ts";
import type { Candidate } from "./candidate.ts";

/** Whether the diff is still the one that was claimed: a push makes another, and so does a change of base. */
export function isCurrent({ head, comment }: Claim, candidate: Candidate): boolean {
  return head === candidate.head && Date.parse(comment.createdAt) >= baseChangeTime(candidate);
}

/** Oldest first. One from before a change of base covers nothing, as in the gate. */
export function standingReviews(log: QueueLog, candidate: Candidate): Cycle[] {
  return reviewsOf(log).filter(({ comment }) => Date.parse(comment.createdAt) > baseChangeTime(candidate));
}

export function reviewOfHead(log: QueueLog, candidate: Candidate): Cycle | undefined {
  return standingReviews(log, candidate).findLast(({ head }) => head === candidate.head);
}

/** Whether a rival could find the claim stale before its worker's next write lands. */
export function needsRenewal(claim: Claim, readAt: string): boolean {
  return Date.parse(readAt) >= staleAt(claim, claim.staleAfter / 2);
}

/** A renewal that is asked for again at once is a retry. */
export function isJustRenewed(claim: Claim, readAt: string): boolean {
  const recently = Math.min(MINUTE, claim.staleAfter / 10);
  return (
    (claim.renewals !== undefined || claim.lastComment !== claim.comment) &&
    Date.parse(readAt) < staleAt(claim, recently)
  );
}

/** What only clutters the conversation: all bookkeeping but the claim that holds, and gate-only passes but the last. */
export function clutterIn({ bookkeeping, holder, cycles }: QueueLog): Comment[] {
  const outdated = cycles.slice(0, -1).filter(({ trigger }) => trigger === "gate");
  return [...bookkeeping, ...outdated.map(({ comment }) => comment)].filter(
    (comment) => !comment.minimized && comment !== holder?.comment,
  );
}
