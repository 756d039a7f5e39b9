import type { Wording } from "../model/report/report.ts";
import type { Severity } from "../model/report/severity.ts";
import type { Account } from "../model/snapshot/account.ts";
import type { CommitRun, WorkflowRun } from "../model/snapshot/checks.ts";
import type { Snapshot } from "../model/snapshot/snapshot.ts";
import type { ReviewerActivity } from "./activity.ts";
import type { Place } from "./body/places.ts";
import type { BotDescription } from "./described.ts";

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
  /** Findings that prove no review. */
  | { kind: "remarks"; findings: BodyFinding[] }
  /** The bot only summarises here, so its check finishes without a review. */
  | { kind: "summary-only" }
  /** A familiar text that says no more than an empty body does. It is a review only if it opened threads. */
  | { kind: "blank" }
  /** It only acknowledges a trigger, and so can be hidden. */
  | { kind: "acknowledgement" }
  /** A familiar text that proves nothing, such as a chat reply or a summary of the change. */
  | { kind: "chatter" };

/** A check run or commit status on the head, made by the bot itself. */
export interface BotCheck {
  name: string;
  /** `running` until it ends, then GitHub's conclusion or status state, in lower case. */
  outcome: string;
  /** A status's description, or a check run's title and summary. */
  text: string;
  /** The longer text below a check run's summary. */
  details?: string | null;
}

/** What an account posted during one Actions run. */
export interface Posted {
  /** The bodies of its comments and reviews. */
  texts: string[];
  /** The first comment of each thread that it opened. */
  threads: string[];
}

export interface RequestRoute {
  /** To whom the review request goes, as REST spells it. */
  login: string;
  /** GitHub's mutation for this reviewer alone, which says why it refuses. */
  mutation?: "requestCopilotCodeReview";
}

/** All that is particular to one reviewer. The rules that hold for every reviewer are in `signals.ts`. */
export interface Reviewer {
  /** As the `reviewers` input and the report spell it. */
  name: string;
  /** What its finding ids are computed from, where that is not its name. People have quoted those ids in answers. */
  nameInIds?: string;
  /** Other spellings that the `reviewers` input takes, in lower case. */
  aliases?: readonly string[];
  /** As a sentence spells it. */
  label: string;
  is(account: Account): boolean;
  /** The app behind its check runs. */
  appId?: number | undefined;
  /** The comments that ask it for a review, the one to post first. */
  triggers: readonly string[];
  /** How a reviewer with no trigger is asked. With neither, it cannot be. */
  request?: RequestRoute;
  /** Its approval is a review, and so its change request blocks. Most bots share their account with a coding agent. */
  approvalIsProof?: boolean;
  /** It opens threads while it works, so a thread does not show that it finished. */
  threadsProveNothing?: boolean;
  /** Set for a bot that the policy file describes. */
  description?: BotDescription;
  /** It takes work from a queue, and cannot be asked. */
  findsOwnWork?: boolean;
  /**
   * For a reviewer whose posts mean something only together. It replaces the `read` methods and the shared rules.
   * `trusts` says whether another account's markers count, which may cost a request.
   */
  readActivity?(snapshot: Snapshot, trusts: (account: Account) => boolean): ReviewerActivity;
  /** No reading means an unfamiliar body. An empty body is never passed. Without this, only the shared rules apply. */
  readReview?(body: string): Reading[];
  /** A comment in the conversation. One that is edited in place can mean several things at once. */
  readComment?(body: string): Reading[];
  readCheck?(check: BotCheck): Reading | undefined;
  /** For a reviewer that is a workflow: its file name, and what the posts from one finished run of it mean. */
  workflow?: { file: string; read(run: CommitRun, posted: Posted): Reading };
  /** Whether this Actions run is the reviewer at work, and so not CI. */
  ownsRun?(run: WorkflowRun): boolean;
  readThread?(body: string): ThreadReading;
}

export function reviewReading(content: Partial<ReviewReading> = {}): ReviewReading {
  return { kind: "review", findings: [], declaredThreads: 0, linkedThreads: [], notices: [], ...content };
}

export function needsChecks({ readCheck, workflow }: Reviewer): boolean {
  return readCheck !== undefined || workflow !== undefined;
}

/** A bot is its account type with its exact id or login. A person can register a look-alike login. */
export function botIdentity(id: number, ...logins: string[]): (account: Account) => boolean {
  return (account) => account.kind === "bot" && (account.id === id || logins.includes(account.login.toLowerCase()));
}
