import * as z from "zod";
import { HOUR, MINUTE } from "../time.ts";
import { RequestRefusal } from "./request-refusal.ts";

/** The people whom a setting such as `answers-by` allows. */
export const Circle = z.enum(["author", "writers", "others"]);
export type Circle = z.infer<typeof Circle>;

/** How the gate is made to look again: by a comment, by re-running its job, or by whatever ran it. */
export const Refresh = z.enum(["comment", "job", "run"]);
export type Refresh = z.infer<typeof Refresh>;

export const WayOut = z.discriminatedUnion("type", [
  z.object({ type: z.literal("trigger"), reviewer: z.string(), comment: z.string() }),
  z.object({ type: z.literal("resolve"), ids: z.array(z.string()), allowsAll: z.boolean() }),
  z.object({ type: z.enum(["waive", "override"]), commit: z.string(), by: Circle }),
  z.object({ type: z.literal("relabel"), label: z.string().describe("It exempted an earlier diff.") }),
  z.object({ type: z.literal("refresh"), by: Refresh }),
]);
export type WayOut = z.infer<typeof WayOut>;

export const Actor = z.enum(["author", "writer", "someone-else", "nobody"]);
export type Actor = z.infer<typeof Actor>;

const AnyObstacle = z.object({
  actor: Actor.describe("Who can act on it. nobody: it may go away by waiting."),
  waysOut: z.array(WayOut),
  mergeOnly: z.literal(true).optional().describe("It holds the merge, and has no part in the verdict."),
});

const Reviewers = z.object({
  reviewers: z.array(z.object({ name: z.string(), label: z.string() })),
  require: z.enum(["all", "any"]),
});
export type Reviewers = z.infer<typeof Reviewers>;

const OpenFindings = AnyObstacle.extend({
  kind: z.literal("open-findings"),
  count: z.number(),
  threads: z.number().describe("How many open threads hold some of them."),
  answered: z.number().describe("How many of them have an answer that answers-by does not count."),
  closedBy: Circle,
  needs: z.enum(["fix", "check", "approval"]).describe("check: someone must check the answers that they have."),
  closesByItself: z.boolean().describe("A fix alone can close one of them."),
  atRoundLimit: z.boolean(),
  gitHubHolds: z
    .boolean()
    .nullable()
    .describe(
      "true: the branch requires resolved conversations, so the status passes. false: it does, yet GitHub would merge. null: they are not left to GitHub.",
    ),
  reviewOfFix: Reviewers.extend({ startsByItself: z.boolean() })
    .nullable()
    .describe("The review that a pushed fix will need, where the head has one."),
});
export type OpenFindings = z.infer<typeof OpenFindings>;

const MissingReview = AnyObstacle.extend({
  kind: z.enum([
    "draft",
    "in-progress",
    "not-requested",
    "not-started",
    "awaits-acknowledgement",
    "unanswered",
    "only-nits",
    "round-limit",
    "limited",
    "request-refused",
    "failed",
    "blocked",
    "run-without-review",
    "only-threads",
    "too-large",
    "skipped",
    "paused",
    "unrecognized",
  ]),
  ...Reviewers.shape,
  requests: z.number().describe("How often they have been asked about this commit."),
  refusal: RequestRefusal.optional().describe("Why GitHub refused this run's request."),
  retryAt: z.string().optional().describe("When the limit lifts, if the reviewer has said."),
});
export type MissingReview = z.infer<typeof MissingReview>;

const Checks = AnyObstacle.extend({
  kind: z.enum([
    "checks-failed",
    "checks-skipped",
    "checks-stuck",
    "checks-running",
    "checks-overdue",
    "checks-unapproved",
    "checks-missing",
    "checks-unknown",
    "skipped-as-draft",
    "none-required",
    "no-checks",
    "checks-superseded",
    "checks-interrupted",
    "checks-exhausted",
    "checks-unpaid",
    "ci-not-dispatched",
  ]),
  count: z.number(),
  names: z
    .array(z.string())
    .optional()
    .describe("Those that are missing, as the branch's rules or the policy name them."),
});
export type ChecksObstacle = z.infer<typeof Checks>;

/** One thing that holds a pull request. Every sentence about what to do next is a view of a list of these. */
export const Obstacle = z.discriminatedUnion("kind", [
  OpenFindings,
  MissingReview,
  Checks,
  AnyObstacle.extend({ kind: z.literal("changes-requested"), by: z.array(z.string()) }),
  AnyObstacle.extend({ kind: z.enum(["conflict", "conflict-unknown", "behind", "review-blocks"]) }),
  AnyObstacle.extend({ kind: z.literal("unresolved-threads"), count: z.number() }),
  AnyObstacle.extend({
    kind: z.literal("dequeued"),
    reason: z.string().describe("GitHub's own word."),
    group: z.string().nullable().describe("The commit that the merge queue tested."),
  }),
  AnyObstacle.extend({ kind: z.literal("settling"), milliseconds: z.number() }),
]);
export type Obstacle = z.infer<typeof Obstacle>;

export type ObstacleOf<K extends Obstacle["kind"]> = Obstacle & { kind: K };

/** A required check, or a merge state, that GitHub has not reported this long after the push is not coming. */
export const MISSING_FOR = 30 * MINUTE;
/** The longest that GitHub lets a hosted job run. */
export const RUNNING_FOR = 6 * HOUR;

/** The obstacles that the verdict rests on. The others come and go without a workflow event, so nothing posted names them. */
export function verdictObstacles({ obstacles }: { obstacles: readonly Obstacle[] }): Obstacle[] {
  return obstacles.filter(({ mergeOnly }) => !mergeOnly);
}

export function wayOutOf<T extends WayOut["type"]>({ waysOut }: Obstacle, type: T): (WayOut & { type: T }) | undefined {
  return waysOut.find((way): way is WayOut & { type: T } => way.type === type);
}

/** Whether GitHub holds the merge for all that is open, so that the status need not. */
export function isLeftToGitHub({ obstacles }: { obstacles: readonly Obstacle[] }): boolean {
  return gitHubHolds(obstacles) === true;
}

export function gitHubHolds([first]: readonly Obstacle[]): OpenFindings["gitHubHolds"] {
  return first?.kind === "open-findings" ? first.gitHubHolds : null;
}
