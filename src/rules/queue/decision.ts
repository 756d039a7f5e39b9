import type { Account } from "../../model/account.ts";
import type { ChecksPolicy } from "../../model/policy.ts";
import type { Candidate } from "../../model/queue/candidate.ts";
import type { Trigger } from "../../model/queue/records.ts";
import { type Claim, type Cycle, isBy, type Log, reviewsOf, staleAt } from "../../reviewers/queue/log.ts";
import { isAcknowledged } from "./acknowledgement.ts";
import { exclusionsOf, hasChanged } from "./fingerprint.ts";

export interface QueuePolicy extends ChecksPolicy {
  worker: string;
  account: Account;
  rereviewOn: "push" | "acknowledgement";
  staleAfter: number;
}

export type Idle = "closed" | "draft" | "claimed" | "reviewed" | "unacknowledged";

export type Due =
  | { kind: "claim"; trigger: Trigger }
  /** The worker holds it already, from a run that was cut short. */
  | { kind: "resume"; claim: Claim }
  /** It depends on reviews and replies that a scan does not read. */
  | { kind: "unsure" }
  | { kind: "idle"; why: Idle };

/** What a pull request needs of this worker. */
export function dueOn(candidate: Candidate, log: Log, policy: QueuePolicy): Due {
  const { holder } = log;
  if (candidate.state !== "open") return { kind: "idle", why: "closed" };
  if (candidate.draft) return { kind: "idle", why: "draft" };
  if (holder?.head === candidate.head) {
    if (isBy(holder, policy.worker, policy.account)) return { kind: "resume", claim: holder };
    if (Date.parse(candidate.readAt) < staleAt(holder, policy.staleAfter)) return { kind: "idle", why: "claimed" };
  }

  const reviews = reviewsOf(log);
  const last = reviews.at(-1);
  if (!last) return { kind: "claim", trigger: "first" };
  if (reviews.some(({ head }) => head === candidate.head)) return dueOnReviewed(candidate, log, policy);

  const trigger = (why: Trigger): Due => ({ kind: "claim", trigger: reviews.every(isBlocked) ? "first" : why });
  // An edited verdict's token can no longer be acknowledged with.
  const isLastEdited = log.unreadable.length > 0 || log.cycles.findLast((cycle) => cycle.trigger !== "gate") !== last;
  if (policy.rereviewOn === "push" || last.status === "merge-ready" || isLastEdited) return trigger("push");
  if (isAcknowledged(last, candidate)) return trigger("acknowledgement");
  const mayHaveReplied = (candidate.unreadRepliesUntil ?? 0) >= Date.parse(last.comment.createdAt);
  return mayHaveReplied ? { kind: "unsure" } : { kind: "idle", why: "unacknowledged" };
}

function dueOnReviewed(candidate: Candidate, { cycles }: Log, policy: QueuePolicy): Due {
  const seen = cycles.findLast(({ counts, head }) => counts && head === candidate.head)?.gate;
  const isDue = seen && hasChanged(seen, candidate, exclusionsOf(candidate, policy));
  return isDue ? { kind: "claim", trigger: "gate" } : { kind: "idle", why: "reviewed" };
}

function isBlocked({ status }: Cycle): boolean {
  return status === "blocked";
}

export interface Queued {
  candidate: Candidate;
  log: Log;
  due: Due;
}

/** The worker's own claim first, then the oldest. One that was released joins the queue anew. */
export function inQueueOrder(queued: readonly Queued[]): Queued[] {
  const rank = ({ candidate, log, due }: Queued): number[] => [
    Number(due.kind !== "resume"),
    log.releasedAt ?? Date.parse(candidate.createdAt),
    // Times are whole seconds, and the ids of the comments tell which release came last.
    log.releasedAt === undefined ? 0 : Number(log.claims.at(-1)?.lastSign.id),
    candidate.number,
  ];
  const compare = (a: number[], b: number[]): number => a.map((n, index) => n - (b[index] ?? 0)).find(Boolean) ?? 0;
  return queued.filter(({ due }) => due.kind !== "idle").sort((a, b) => compare(rank(a), rank(b)));
}
