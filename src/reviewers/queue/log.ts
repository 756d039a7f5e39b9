import { type Account, isSameAccount } from "../../model/snapshot/account.ts";
import type { Comment } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker } from "../../model/stored/gate-comment.ts";
import {
  CLAIM,
  type ClaimRecord,
  VERDICT,
  VERDICT_FOOTER,
  type VerdictRecord,
  WITHDRAWN,
} from "../../model/stored/queue-records.ts";
import { markerLine, type PullRequestIdentity, unseal } from "../../model/stored/seal.ts";
import { byTimeThenId, lastChanged } from "../../model/time.ts";

/** A claim that won its election. */
export interface Claim extends ClaimRecord {
  comment: Comment;
  /** The claim's own comment, or the last one that renewed or released it. */
  lastComment: Comment;
}

export interface Cycle extends VerdictRecord {
  comment: Comment;
  /** False once its comment was edited. It then proves and closes nothing, and its blockers stay open. */
  counts: boolean;
}

/**
 * What the comments of a pull request add up to. Each is judged by those before it alone, never by the clock, so every
 * reader comes to the same result, and a later comment cannot change who won.
 */
export interface QueueLog {
  /** Oldest first. */
  cycles: Cycle[];
  /** Every claim that won, oldest first. */
  claims: Claim[];
  /** The one that has not ended. It may be stale, or of an earlier head. */
  holder: Claim | undefined;
  /** When a claim was last released, unless a verdict has followed. */
  releasedAt: number | undefined;
  /** Verdicts that are too damaged to tell their blockers from, unless a review has followed. */
  unreadable: Comment[];
  /** Every comment that claims, renews or releases, whether or not it took effect. */
  bookkeeping: Comment[];
  /** Verdicts that came second for their cycle. */
  duplicates: Comment[];
}

/** `trusts` may cost a request, so it is asked only about the authors of markers. */
export function readLog(
  source: PullRequestIdentity & { comments: readonly Comment[] },
  trusts: (account: Account) => boolean,
): QueueLog {
  const lists = { cycles: [], claims: [], unreadable: [], bookkeeping: [], duplicates: [] };
  const log: QueueLog = { ...lists, holder: undefined, releasedAt: undefined };
  for (const comment of source.comments.toSorted(byTimeThenId)) {
    const claim = claimIn(comment, source);
    const verdict = unseal(VERDICT, source, comment);
    if (claim) {
      if (trusts(comment.author)) applyClaim(log, claim, comment);
    } else if (verdict && "record" in verdict) {
      if (trusts(comment.author)) applyVerdict(log, { ...verdict.record, comment, counts: verdict.state === "intact" });
    } else if (verdict?.state === "unreadable" || (verdict && comment.editedAt) || isDefacedVerdict(comment, log)) {
      if (trusts(comment.author)) log.unreadable.push(comment);
    }
  }
  return log;
}

/** The cycles that count and hold a review, blocked ones too. */
export function reviewsOf({ cycles }: QueueLog): Cycle[] {
  return cycles.filter(({ counts, trigger }) => counts && trigger !== "gate");
}

export function nextCycle({ cycles }: QueueLog): number {
  return (cycles.at(-1)?.cycle ?? 0) + 1;
}

/** An edit voids a claim, unless it is its own worker's renewal. */
export function claimIn(comment: Comment, place: PullRequestIdentity): ClaimRecord | undefined {
  const read = unseal(CLAIM, place, comment);
  if (read?.state === "intact") return read.record;
  const isOwnEdit = comment.editor !== null && isSameAccount(comment.editor, comment.author);
  return read?.state === "altered" && read.record.renewals && isOwnEdit ? read.record : undefined;
}

export function staleAt({ comment, lastComment }: Claim, staleAfter: number): number {
  return Math.max(lastChanged(comment), Date.parse(lastComment.createdAt)) + staleAfter;
}

/** A worker is its account and its name: workers may share a token, and two accounts may pick the same name. */
export function isBy(entry: Claim | Cycle, worker: string, account: Account): boolean {
  return entry.worker === worker && isSameAccount(entry.comment.author, account);
}

/** Whether the queue wrote this comment. */
export function isQueueComment({ body }: Pick<Comment, "body">): boolean {
  return markerLine(CLAIM, body) !== undefined || markerLine(VERDICT, body) !== undefined;
}

function applyClaim(log: QueueLog, record: ClaimRecord, comment: Comment): void {
  const { holder } = log;
  log.bookkeeping.push(comment);
  if (record.event === "claim") {
    if (!wins(record, log)) return;
    log.holder = { ...record, comment, lastComment: comment };
    log.claims.push(log.holder);
  } else if (holder?.claimId === record.claimId && isBy(holder, record.worker, comment.author)) {
    holder.lastComment = comment;
    if (record.event === "renew") return;
    log.holder = undefined;
    log.releasedAt = Date.parse(comment.createdAt);
  }
}

/** A claim wins if nothing has happened since the read that it was made from. */
function wins(claim: ClaimRecord, log: QueueLog): boolean {
  const { holder } = log;
  if (claim.cycle < nextCycle(log) || log.claims.some(({ claimId }) => claimId === claim.claimId)) return false;
  // A holder from an earlier cycle was ended by a verdict that has since been deleted.
  return !holder || holder.cycle < claim.cycle || holder.lastComment.id === claim.abandons;
}

/**
 * The first verdict of a cycle ends it, even one from a worker that was overtaken between its last read and its write:
 * the successor then finds the review there, and posts none.
 */
function applyVerdict(log: QueueLog, cycle: Cycle): void {
  if (cycle.cycle < nextCycle(log)) {
    if (cycle.counts) log.duplicates.push(cycle.comment);
    return;
  }
  log.cycles.push(cycle);
  log.holder = undefined;
  log.releasedAt = undefined;
  if (cycle.trigger !== "gate" && cycle.counts && cycle.status !== "blocked") log.unreadable = [];
}

/** A verdict whose marker was edited away: it has the footer, or is the claim holder's and someone else rewrote it. */
function isDefacedVerdict({ author, body, editedAt, editor }: Comment, { holder }: QueueLog): boolean {
  if (editedAt === null || body === WITHDRAWN || markerLine(CLAIM, body) || hasGateMarker({ body })) return false;
  if (body.includes(`\n${VERDICT_FOOTER}`)) return true;
  const isRewritten = editor === null || !isSameAccount(editor, author);
  return (
    isRewritten && holder !== undefined && holder.trigger !== "gate" && isSameAccount(holder.comment.author, author)
  );
}
