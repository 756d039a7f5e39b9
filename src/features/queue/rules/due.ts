import type { Account } from "../../../model/snapshot/account.ts";
import type { CycleTrigger } from "../../../model/stored/queue-records.ts";
import type { ChecksPolicy } from "../../../policy/policy.ts";
import { type Claim, type Cycle, isBy, type QueueLog, staleAt } from "../../../reviewers/queue/log.ts";
import type { BotDescription } from "../../../reviewers/reviewer.ts";
import { acknowledgementOf } from "../../../verdict/reviews/acknowledgement.ts";
import type { Candidate } from "./candidate.ts";
import { isCurrent, standingReviews } from "./claims.ts";
import { exclusionsOf, hasChanged } from "./fingerprint.ts";
import { isRebutted, reviewsLeft } from "./rebuttal.ts";

export interface QueuePolicy extends ChecksPolicy {
  worker: string;
  account: Account;
  rereviewOn: "push" | "acknowledgement";
  scope: "frozen" | "full";
  staleAfter: number;
  bots: BotDescription[];
}

export type Idle = "closed" | "claimed" | "reviewed" | "unacknowledged" | "disputed";

export type Due =
  | { kind: "claim"; trigger: CycleTrigger }
  /** The worker holds it already, from a run that was cut short. */
  | { kind: "resume"; claim: Claim }
  /** It depends on reviews and replies that a scan does not read. */
  | { kind: "unsure" }
  | { kind: "idle"; why: Idle };

/** What a pull request needs of this worker. */
export function dueOn(candidate: Candidate, log: QueueLog, policy: QueuePolicy): Due {
  const { holder } = log;
  if (candidate.state !== "open") return { kind: "idle", why: "closed" };
  if (holder && isCurrent(holder, candidate)) {
    if (isBy(holder, policy.worker, policy.account)) return { kind: "resume", claim: holder };
    if (Date.parse(candidate.readAt) < staleAt(holder, policy.staleAfter)) return { kind: "idle", why: "claimed" };
  }

  const reviews = standingReviews(log, candidate);
  const last = reviews.at(-1);
  if (!last) return { kind: "claim", trigger: "first" };
  // A follow-up may raise few new blockers, so until a readable review exists the next one is a full review.
  const isHeadNew = !reviews.some(({ head }) => head === candidate.head);
  const isScopeOpen = reviews.every(isBlocked) || log.unreadable.length > 0 || (policy.scope === "full" && isHeadNew);
  const review = (trigger: CycleTrigger): Due => ({ kind: "claim", trigger: isScopeOpen ? "first" : trigger });
  const awaitsAuthor = policy.rereviewOn === "acknowledgement" && last.status !== "merge-ready";

  // An author who rebuts a blocker has nothing to push, so the last review's own head can be acknowledged too.
  const isOpenToRebuttal = last.status !== "merge-ready" && last.head === candidate.head;
  const isExhausted = isOpenToRebuttal && reviewsLeft(log, candidate) <= 0;
  if ((awaitsAuthor && isHeadNew) || (isOpenToRebuttal && !isExhausted)) {
    // Where a push starts the review, a bare "all addressed" most likely announces one that is still to come.
    const isAcknowledged = acknowledgementOf(last, candidate.author, [...candidate.comments, ...candidate.replies]);
    if (isAcknowledged && (awaitsAuthor || isRebutted(last, candidate, policy.bots))) return review("acknowledgement");
    if ((candidate.unreadRepliesUntil ?? 0) >= Date.parse(last.comment.createdAt)) return { kind: "unsure" };
  }
  if (!isHeadNew) {
    if (hasGateChanged(candidate, log, policy)) return { kind: "claim", trigger: "gate" };
    return { kind: "idle", why: isExhausted ? "disputed" : "reviewed" };
  }
  // The token of an edited verdict is void, so no acknowledgement is awaited for it.
  const isLastEdited = log.unreadable.length > 0 || log.cycles.findLast((cycle) => cycle.trigger !== "gate") !== last;
  return awaitsAuthor && !isLastEdited ? { kind: "idle", why: "unacknowledged" } : review("push");
}

function hasGateChanged(candidate: Candidate, { cycles }: QueueLog, policy: QueuePolicy): boolean {
  const seen = cycles.findLast(({ counts, head }) => counts && head === candidate.head)?.gate;
  return seen !== undefined && hasChanged(seen, candidate, exclusionsOf(candidate, policy));
}

function isBlocked({ status }: Cycle): boolean {
  return status === "blocked";
}

export interface Queued {
  candidate: Candidate;
  log: QueueLog;
  due: Due;
}

/** The worker's own claim first, then the oldest. One that was released joins the queue anew. */
export function inQueueOrder(queued: readonly Queued[]): Queued[] {
  const rank = ({ candidate, log, due }: Queued): number[] => [
    Number(due.kind !== "resume"),
    log.releasedAt ?? Date.parse(candidate.createdAt),
    // Times are whole seconds, and the ids of the comments tell which release came last.
    log.releasedAt === undefined ? 0 : Number(log.claims.at(-1)?.lastComment.id),
    candidate.number,
  ];
  const compare = (a: number[], b: number[]): number => a.map((n, index) => n - (b[index] ?? 0)).find(Boolean) ?? 0;
  return queued.filter(({ due }) => due.kind !== "idle").sort((a, b) => compare(rank(a), rank(b)));
}
