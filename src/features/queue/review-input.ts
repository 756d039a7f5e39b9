import * as z from "zod";
import { word } from "../../model/inputs/json.ts";
import { closes, Disposition, ReviewStatus } from "../../model/stored/queue-records.ts";

const REVIEW_VERSION = 1;

/** Why a follow-up may raise a blocker that the first review did not. */
export const LATE_CATEGORIES = ["regression", "missed-high-impact"];

const Prose = z.string().trim().min(1);
const Id = Prose.max(100)
  .regex(/^[^\r\n]+$/, "must be on one line")
  .describe("Your own name for the finding, which follow-ups refer to.");

const Item = z.strictObject({
  id: Id,
  path: Prose.max(1000).nullish(),
  line: z.int().min(1).nullish(),
  text: Prose.describe("Markdown."),
  category: word(Prose.max(100))
    .nullish()
    .describe("A blocker that is new in a follow-up needs regression or missed-high-impact."),
});

const Shape = z.strictObject({
  $schema: z.string().optional(),
  schemaVersion: z.literal(REVIEW_VERSION),
  pullRequest: z
    .int()
    .min(1)
    .max(2 ** 31 - 1),
  head: word(z.string().regex(/^[0-9a-f]{7,64}$/, "must be a commit, as 7 or more hexadecimal digits")).describe(
    "The commit that was reviewed: the head of the claim.",
  ),
  status: word(ReviewStatus),
  summary: Prose.describe("Markdown."),
  blocking: z.array(Item).default([]),
  nonBlocking: z.array(Item).default([]),
  prior: z
    .array(
      z.strictObject({
        id: Id,
        disposition: word(Disposition),
        reason: z
          .string()
          .trim()
          .nullish()
          .transform((reason) => reason || undefined)
          .describe("Markdown. Why, for the author: above all, why an answer or a fix falls short."),
      }),
    )
    .nullish()
    .transform((prior) => prior ?? [])
    .describe("What became of earlier findings. A follow-up names every blocker that is still open."),
  blockedReason: z.string().trim().nullish().describe("Why the review could not be made. Only with blocked."),
});

/** What an agent hands to `post-review`. The rules that need the pull request are in `rules/follow-up.ts`. */
export const WorkerReview = Shape.superRefine((review, context) => {
  const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: "custom", path, message });
  const { status, blocking, prior, blockedReason } = review;
  if (status === "merge-ready" && blocking.length > 0) refuse(["blocking"], "must be empty when status is merge-ready");
  if (status === "needs-work" && blocking.length === 0 && prior.every(({ disposition }) => closes(disposition))) {
    refuse(["blocking"], "needs at least one blocker when status is needs-work");
  }
  if (status === "blocked" && !blockedReason) refuse(["blockedReason"], "is missing, and status blocked needs it");
  if (status !== "blocked" && blockedReason) refuse(["blockedReason"], "must be left out unless status is blocked");

  const [findings, disposed] = [new Set<string>(), new Set<string>()];
  for (const list of ["blocking", "nonBlocking", "prior"] as const) {
    const seen = list === "prior" ? disposed : findings;
    for (const [index, { id }] of review[list].entries()) {
      if (seen.has(id)) refuse([list, index, "id"], "repeats an earlier id, so give each finding its own");
      seen.add(id);
    }
  }
});
export type WorkerReview = z.infer<typeof WorkerReview>;
