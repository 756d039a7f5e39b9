import type { Wording } from "../model/report/report.ts";
import type { Severity } from "../model/report/severity.ts";
import type { Place } from "./body/places.ts";

/** A finding that has no thread. */
export interface BodyFinding extends Place {
  source: "body" | "assessment" | "unparsed";
  severity: Severity;
  /** Whole, as Markdown. */
  text: string;
  /** The words alone, without badges, votes or quoted code. A repeat has the same path and gist, and so the same id. */
  gist: string;
  wording: Wording;
  /** An assessment that names no fault, and only asks that a person look. */
  asksForPerson?: boolean;
  /** An assessment that no thread replaces. It counts until the reviewer reviews again. */
  outlastsThreads?: boolean;
  /** For a bot that lists its threads here too: how to find the thread, or threads, that this finding would duplicate. */
  threadBy?: "title" | "line" | { count: number };
}

/** What the comment that opens a thread says. The severity is its author's own label. */
export interface ThreadReading extends Wording {
  severity: Severity;
}

/** What a review says beyond the fact that it happened. */
export interface ReviewContent {
  findings: BodyFinding[];
  /** How many threads it says that it opened. */
  declaredThreads: number;
  /** The open threads that it links to, by the id of their first comment, and how it rates them. */
  linkedThreads: { id: string; severity: Severity }[];
  /** Set when it says that it read only some of the changed files. */
  files?: { read: number; changed: number } | undefined;
  /** Sentences of ours about a partial or degraded review. They quote nothing. */
  notices: string[];
  /** Why it withholds approval, in its own words. */
  lead?: string | undefined;
}

/** The most specific first, and last the one that passes the gate. */
export const REFUSAL_REASONS = ["limited", "too-large", "failed", "paused", "skipped", "nothing-to-review"] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

export interface ReviewReading extends ReviewContent {
  kind: "review";
  commit?: string | undefined;
  /** The Actions run that posted it. It is then a review of that run's commit, once the run has succeeded. */
  runId?: number | undefined;
  /** Set for a check that also says this after a run that reviewed nothing. A refusal from that run overrules it. */
  unlessRefused?: boolean;
}

/**
 * What one text or check of a bot means. `commit` is the commit that the text itself names, whole or shortened. It
 * overrides the commit of a review object, and a comment proves a review only by naming one.
 */
export type Reading =
  | ReviewReading
  | { kind: "refusal"; reason: RefusalReason | "unrecognized"; commit?: string | undefined; runId?: number | undefined }
  | { kind: "working"; commit?: string | undefined; runId?: number | undefined }
  /** Findings in a text that does not prove a finished review. */
  | { kind: "remarks"; findings: BodyFinding[] }
  /** The bot only summarises here, so its check finishes without a review. */
  | { kind: "summary-only" }
  /** A familiar text that says no more than an empty body does. It is a review only if it opened threads. */
  | { kind: "blank" }
  /** It only acknowledges a trigger, and so can be hidden. */
  | { kind: "acknowledgement" }
  /** A familiar text that proves nothing, such as a chat reply or a summary of the change. */
  | { kind: "chatter" };

export function reviewReading(content: Partial<ReviewReading> = {}): ReviewReading {
  return { kind: "review", findings: [], declaredThreads: 0, linkedThreads: [], notices: [], ...content };
}
