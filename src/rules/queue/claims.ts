import type { Comment } from "../../model/snapshot.ts";
import { MINUTE } from "../../model/time.ts";
import { type Claim, type Log, staleAt } from "../../reviewers/queue/log.ts";

/** Whether a rival could find the claim stale before its worker's next write lands. */
export function isAgeing(claim: Claim, readAt: string): boolean {
  return Date.parse(readAt) >= staleAt(claim, claim.staleAfter / 2);
}

/** A renewal that is asked for again at once is a retry. */
export function isJustRenewed(claim: Claim, readAt: string): boolean {
  const recently = Math.min(MINUTE, claim.staleAfter / 10);
  return claim.lastSign !== claim.comment && Date.parse(readAt) < staleAt(claim, recently);
}

/** What only clutters the conversation: all bookkeeping but the claim that holds, and gate-only passes but the last. */
export function clutterIn({ bookkeeping, holder, cycles }: Log): Comment[] {
  const outdated = cycles.slice(0, -1).filter(({ trigger }) => trigger === "gate");
  return [...bookkeeping, ...outdated.map(({ comment }) => comment)].filter(
    (comment) => !comment.minimized && comment !== holder?.comment,
  );
}
