import * as z from "zod";
import { RequestRefusal } from "../report/request-refusal.ts";
import { Severity } from "../report/severity.ts";
import { PostedStatus } from "../report/status.ts";
import { Time } from "../time.ts";
import { Account } from "./account.ts";
import { Caller, Checks, CommitRun, RequiredCheck } from "./checks.ts";
import { FileLines } from "./line-digests.ts";
import { ChangedFiles, FileContent, PolicySource } from "./repository-files.ts";

export const Oid = z.string().regex(/^[0-9a-f]{40,64}$/);

/** How GitHub relates an author to the repository. It proves no permission, and a private member can show as `none`. */
export const Association = z.enum(["collaborator", "member", "contributor", "none"]);
export type Association = z.infer<typeof Association>;

export const Comment = z.object({
  nodeId: z.string(),
  /** The number in its URL, as text because it can pass 2^53. */
  id: z.string(),
  url: z.string(),
  author: Account,
  association: Association.default("none"),
  body: z.string(),
  createdAt: Time,
  editedAt: Time.nullable(),
  editor: Account.nullable(),
  minimized: z.boolean(),
  /** Written by the account of the token that read it. */
  mine: z.boolean(),
  /** That account's reactions, when the read asked for them. */
  myReactions: z.array(z.string()),
});
export type Comment = z.infer<typeof Comment>;

export const Review = Comment.extend({
  state: z.string(),
  commit: Oid.nullable(),
  authorCanWrite: z.boolean(),
});
export type Review = z.infer<typeof Review>;

export const ThreadComment = Comment.extend({
  reviewNodeId: z.string().nullable(),
  /** The rating that GitHub keeps beside Copilot's comments. */
  severity: Severity,
});
export type ThreadComment = z.infer<typeof ThreadComment>;

export const Thread = z.object({
  nodeId: z.string(),
  resolved: z.boolean(),
  /** Null when it is open, or GitHub names nobody. */
  resolvedBy: Account.nullable().default(null),
  outdated: z.boolean(),
  path: z.string(),
  line: z.number().nullable(),
  /** Set when it is about a range, which `line` ends. */
  startLine: z.number().nullable().default(null),
  /** The thread belongs to this comment's author. */
  opening: ThreadComment,
  replies: z.array(ThreadComment),
});
export type Thread = z.infer<typeof Thread>;

export const Commit = z.object({
  oid: Oid,
  committedAt: Time,
  /** Null when the address belongs to no account. */
  author: Account.nullable(),
  committer: Account.nullable(),
});
export type Commit = z.infer<typeof Commit>;

export const TimelineEvent = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["review-requested", "request-removed"]), at: Time, reviewer: Account }),
  z.object({ type: z.literal("base-changed"), at: Time }),
  z.object({ type: z.literal("marked-ready"), at: Time }),
  z.object({ type: z.literal("queued"), at: Time }),
  /** `reason` is GitHub's own word, in lower case. `group` is the commit that the merge queue tested. */
  z.object({ type: z.literal("dequeued"), at: Time, reason: z.string(), group: Oid.nullable() }),
  /** GitHub's own change of base, after a stack's parent merged. */
  z.object({ type: z.literal("retargeted"), at: Time }),
  z.object({ type: z.literal("approval-dismissed"), at: Time, reviewNodeId: z.string(), message: z.string() }),
  z.object({
    type: z.literal("force-pushed"),
    at: Time,
    before: Oid.nullable(),
    /** What is known of the commit `before`. */
    replaced: Commit.nullable().default(null),
    after: Oid.nullable().default(null),
  }),
]);
export type TimelineEvent = z.infer<typeof TimelineEvent>;

/** One time that a label was applied. */
export const Labelling = z.object({ label: z.string(), by: Account, at: Time });
export type Labelling = z.infer<typeof Labelling>;

/** When a ruleset asks for Copilot's review. */
export const CopilotRule = z.enum(["never", "on-opening", "on-push"]);
export type CopilotRule = z.infer<typeof CopilotRule>;

/** The last version of a post that its own author wrote. */
export const OwnVersion = z.object({ body: z.string(), at: Time });
export type OwnVersion = z.infer<typeof OwnVersion>;

/** What costs a request of its own, and so is asked only when it decides something. Null: GitHub would not say. */
export const Facts = z.object({
  /** Whether a person has write permission, by lower-case login. */
  writers: z.array(z.tuple([z.string(), z.boolean().nullable()])),
  /** The digest of a commit's diff against a base, by `base...commit`. */
  patches: z.array(z.tuple([z.string(), z.string().nullable()])),
  /** By branch. */
  requiredChecks: z.array(z.tuple([z.string(), z.array(RequiredCheck)])),
  /** Whether a merge needs every conversation resolved, by branch. */
  resolvedThreads: z.array(z.tuple([z.string(), z.boolean()])).default([]),
  /** By branch. */
  copilotRules: z.array(z.tuple([z.string(), CopilotRule])).default([]),
  /** By `fileKey`. */
  files: z.array(z.tuple([z.string(), FileContent])).default([]),
  /** By `fileKey`. */
  lines: z.array(z.tuple([z.string(), FileLines])).default([]),
  /** By `base...head`. */
  changes: z.array(z.tuple([z.string(), ChangedFiles])).default([]),
  /** By the pull request's number and the time of its last update, which a label moves. */
  labellings: z.array(z.tuple([z.string(), z.array(Labelling)])).default([]),
  /** By a post's node id and the time of its last edit. */
  ownVersions: z.array(z.tuple([z.string(), OwnVersion.nullable()])).default([]),
  /** By a time and the commits, with spaces between them. */
  runs: z.array(z.tuple([z.string(), z.array(CommitRun)])).default([]),
});
export type Facts = z.infer<typeof Facts>;

export const CommitSnapshot = z.object({
  subject: z.literal("commit"),
  repository: z.string(),
  /** By GitHub's clock. Every rule takes this as now. */
  readAt: Time,
  head: Oid,
  /** The branch whose rules say which checks are required. */
  rulesBranch: z.string(),
  /** Whether it is to be merged into that branch, as a pull request's head or a merge group's commit is. */
  awaitsMerge: z.boolean(),
  /** Null when they were not asked for, or could not be read. */
  checks: Checks.nullable(),
  checksProblem: z.string().nullable(),
  /** The gate's own status on the head. */
  status: PostedStatus.nullable(),
  /** For a merge group's commit: the position of each of its pull requests' rules in the policy, or null for none. */
  groupRules: z.array(z.number().nullable()).optional(),
  facts: Facts,
});
export type CommitSnapshot = z.infer<typeof CommitSnapshot>;

/** One complete read of a pull request. Every list is oldest first. */
export const Snapshot = CommitSnapshot.extend({
  subject: z.literal("pull-request"),
  nodeId: z.string(),
  number: z.number(),
  url: z.string(),
  title: z.string(),
  description: z.string(),
  author: Account,
  createdAt: Time,
  updatedAt: Time.nullable().default(null),
  labels: z.array(z.string()).default([]),
  state: z.enum(["open", "closed", "merged"]),
  draft: z.boolean(),
  fork: z.boolean(),
  headBranch: z.string(),
  base: Oid,
  baseBranch: z.string(),
  defaultBranch: z.string().nullable(),
  conflicted: z.boolean(),
  mergeState: z.string(),
  /** GitHub's own word, in lower case. Null where the branch requires no review. */
  reviewDecision: z.string().nullable().default(null),
  /** Other open pull requests with the same head, read when a status is to be posted. */
  sharesHeadWith: z.array(z.number()),
  commits: z.array(Commit),
  reviews: z.array(Review),
  threads: z.array(Thread),
  comments: z.array(Comment),
  requested: z.array(Account),
  /** Reviewers that GitHub refused to ask about this head during this run. The pull request does not show that. */
  refusedRequests: z.array(z.string()),
  /** Why it refused. */
  requestRefusal: RequestRefusal.optional(),
  events: z.array(TimelineEvent),
});
export type Snapshot = z.infer<typeof Snapshot>;

export type AnySnapshot = Snapshot | CommitSnapshot;

export const SNAPSHOT_VERSION = 1;

/** The file of `--save-snapshot`. A field added to this version needs a default, so that older files still open. */
export const SnapshotFile = z.object({
  snapshotVersion: z.literal(SNAPSHOT_VERSION),
  /** The rule inputs as they were typed. */
  inputs: z.record(z.string(), z.string()),
  /** Those that the command itself set. */
  preset: z.record(z.string(), z.string()).default({}),
  /** The repository's own files are among the snapshot's facts. */
  policy: PolicySource.default({ kind: "none" }),
  caller: Caller.nullable(),
  snapshot: z.discriminatedUnion("subject", [Snapshot, CommitSnapshot]),
});
export type SnapshotFile = z.infer<typeof SnapshotFile>;

export function noFacts(): Facts {
  return {
    writers: [],
    patches: [],
    requiredChecks: [],
    resolvedThreads: [],
    copilotRules: [],
    files: [],
    lines: [],
    changes: [],
    labellings: [],
    ownVersions: [],
    runs: [],
  };
}

export function isStacked({ baseBranch, defaultBranch }: Snapshot): boolean {
  return defaultBranch !== null && baseBranch !== defaultBranch;
}

/** Whether GitHub's merge button works. */
export function wouldMerge({ mergeState }: Pick<Snapshot, "mergeState">): boolean {
  return ["clean", "unstable", "has_hooks"].includes(mergeState);
}

/** Whether the base must be merged in first. Null while GitHub works it out. */
export function isBehind(mergeState: Snapshot["mergeState"]): boolean | null {
  return mergeState === "unknown" ? null : mergeState === "behind";
}

/** The head, and every commit that the pull request has or is known to have had. */
export function knownCommits({ head, commits, reviews, events }: Snapshot): string[] {
  const replaced = events.map((event) => (event.type === "force-pushed" ? event.before : null));
  const all = [head, ...commits.map((commit) => commit.oid), ...reviews.map((review) => review.commit), ...replaced];
  return [...new Set(all.filter((oid) => oid !== null))];
}

/** A pull request, before it is read. */
export interface PullRequestRef {
  repository: string;
  number: number;
  /** The push that started this run. GitHub can send its event before its API shows it. */
  push?: { before: string; after: string } | undefined;
}
