import type { RatedSeverity } from "../model/report/severity.ts";
import type { Account } from "../model/snapshot/account.ts";
import type { CommitRun, WorkflowRun } from "../model/snapshot/checks.ts";
import type { Snapshot } from "../model/snapshot/snapshot.ts";
import type { ReviewerActivity } from "./activity.ts";
import type { Reading, RefusalReason, ThreadReading } from "./reading.ts";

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

/** A comment or a review that an account posted during an Actions run. */
export interface RunPost {
  body: string;
  /** The first comment of each thread that it opened. */
  threads: string[];
}

export interface RequestRoute {
  /** To whom the review request goes, as REST spells it. */
  login: string;
  /** GitHub's mutation for this reviewer alone, which says why it refuses. */
  mutation?: "requestCopilotCodeReview";
}

/** An entry under `bots` in the policy file. Each list holds `*` patterns, of which one must match. */
export interface BotDescription {
  name: string;
  account: Account;
  check?: string | undefined;
  workflow?: string | undefined;
  reviewed: string[];
  refusals: { reason: RefusalReason; patterns: string[] }[];
  clean: string[];
  severities: Partial<Record<RatedSeverity, string[] | undefined>>;
  trigger?: string | undefined;
}

/** All that is particular to one reviewer. The rules that hold for every reviewer are in `signals.ts`. */
export interface Reviewer {
  /** As the `reviewers` input and the report spell it. */
  name: string;
  /** What its finding ids are computed from, where that is not its name. People have quoted those ids in answers. */
  nameInIds?: string;
  /** Other spellings that the `reviewers` input takes, in lower case. */
  aliases?: readonly string[];
  /** Its name in a sentence. */
  label: string;
  is(account: Account): boolean;
  /** The app behind its check runs. */
  appId?: number | undefined;
  /** The comments that ask it for a review, the one to post first. */
  triggers: readonly string[];
  /** How a reviewer with no trigger is asked. A reviewer with neither cannot be asked. */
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
  /** Returns nothing for an unfamiliar body, and is never given an empty one. Without it, every body is unfamiliar. */
  readReview?(body: string): Reading[];
  /** A comment in the conversation. One that is edited in place can mean several things at once. */
  readComment?(body: string): Reading[];
  readCheck?(check: BotCheck): Reading | undefined;
  /** For a reviewer that is a workflow: its file name, and what the posts from one finished run of it mean. */
  workflow?: { file: string; read(run: CommitRun, posts: readonly RunPost[]): Reading };
  /** Whether this Actions run is the reviewer at work, and so not CI. */
  ownsRun?(run: WorkflowRun): boolean;
  readThread?(body: string): ThreadReading;
}

export function needsChecks({ readCheck, workflow }: Reviewer): boolean {
  return readCheck !== undefined || workflow !== undefined;
}

/** Matches only an account of the type Bot, because a person can register the same login. */
export function botIdentity(id: number, ...logins: string[]): (account: Account) => boolean {
  return (account) => account.kind === "bot" && (account.id === id || logins.includes(account.login.toLowerCase()));
}
