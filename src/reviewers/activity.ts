import type { Answer } from "../model/report/report.ts";
import type { Account } from "../model/snapshot/account.ts";
import type { Comment, Review } from "../model/snapshot/snapshot.ts";
import { byTimeThenId } from "../model/time.ts";
import type { BodyFinding, Reading, RefusalReason, ReviewContent } from "./reading.ts";

/** Where and when something was said. */
export interface Source {
  /** When it was posted or last edited. */
  at: number;
  /** When a comment that is edited in place was first posted. What it says may be as old as that. */
  postedAt?: number;
  /** Null when it names none. */
  commit: string | null;
  url: string | null;
  body: string | null;
}

/** A reading, with the text, check or run that it was read from. */
export interface SourcedReading {
  reading: Reading;
  source: Source;
  author?: Account;
  review?: Review;
  /** When its findings were posted or last edited. */
  changedAt?: number;
  inCheck?: boolean;
  /** When a sign of work lapses. */
  until?: number;
}

export interface ReviewSignal extends Source, Omit<ReviewContent, "findings"> {
  kind: "review";
  /** The review object, which owns threads. Null when the proof is a comment or a check. */
  nodeId: string | null;
  dismissed: boolean;
}

export interface RefusalSignal extends Source {
  kind: "refusal";
  /** `ineligible` is GitHub's answer to a request, and never the reviewer's. */
  reason: RefusalReason | "unrecognized" | "ineligible";
}

export interface PendingSignal extends Source {
  kind: "working" | "request" | "request-removed";
  /** When it lapses, if the reviewer says so itself. */
  until?: number;
  /** A trigger that a bot's token posted, with no word from the reviewer since. Most reviewers ignore those. */
  mayBeIgnored?: boolean;
}

/** One thing that a reviewer did, or that was asked of it. */
export type Signal = ReviewSignal | RefusalSignal | PendingSignal;

/** One statement of a finding that has no thread. A repeat is another statement of the same finding. */
export interface Statement extends BodyFinding, Source {
  author: Account;
  /** Made by a check of the head, which no later review or summary replaces. */
  inCheck?: boolean;
  /** Set when the reviewer itself has since closed the finding. */
  withdrawal?: Answer | undefined;
  /** The reviewer's own name for the finding. */
  ownId?: string;
  /** The newest review that weighed the finding and left it open. It overrules every answer before it. */
  upheldIn?: Comment | undefined;
}

/** All that one reviewer has said on a pull request, oldest first. */
export interface ReviewerActivity {
  signals: Signal[];
  statements: Statement[];
}

export function reviewsIn({ signals }: Pick<ReviewerActivity, "signals">): ReviewSignal[] {
  return signals.filter((signal) => signal.kind === "review");
}

export function isAnswer(signal: Signal): signal is ReviewSignal | RefusalSignal {
  return signal.kind === "review" || signal.kind === "refusal";
}

/** Whether the reviewer has upheld the finding since this answer to it. */
export function isOverruled(answer: Comment, { upheldIn }: Statement): boolean {
  return upheldIn !== undefined && byTimeThenId(answer, upheldIn) < 0;
}
