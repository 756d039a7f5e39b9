import * as z from "zod";
import { Cost, Outline, Tally } from "../report.ts";
import { AnswerOutcome } from "./answers.ts";

const Common = z.object({
  repository: z.string().nullable(),
  pullRequest: z.number().nullable(),
  head: z.string().nullable(),
  notices: z.array(z.string()),
  cost: Cost.optional(),
});

export const NO_SUBJECT = { repository: null, pullRequest: null, head: null };

export const SkipReason = z.enum(["closed", "in-flight", "covered", "round-limit", "only-nits", "cannot-be-asked"]);
export type SkipReason = z.infer<typeof SkipReason>;

export const ReviewRequest = z.object({
  reviewer: z.string(),
  outcome: z.enum(["requested", "skipped", "failed"]),
  reason: z
    .string()
    .describe(`Requested: uncovered or forced. Skipped: ${SkipReason.options.join(", ")}. Failed: the cause.`),
  detail: z.string().describe("The same in one sentence, with the way on."),
});
export type ReviewRequest = z.infer<typeof ReviewRequest>;

/** `verdict`, `reason` and `next` are there only when the command ended in an error before it asked anyone. */
export const RequestReport = Outline.partial({ verdict: true, reason: true, next: true }).extend({
  ...Common.shape,
  requests: z.array(ReviewRequest),
});
export type RequestReport = z.infer<typeof RequestReport>;

export const WriteKind = z.enum(["reply", "reaction", "resolve", "comment", "description"]);
export type WriteKind = z.infer<typeof WriteKind>;

export const AnswerResult = z.object({
  id: z.string(),
  outcome: AnswerOutcome,
  url: z.string().nullable().describe("Of what is answered."),
  result: z.enum(["recorded", "already-recorded", "planned", "failed"]),
  writes: z.array(WriteKind).describe("What this run wrote for it, or in a dry run would write."),
  problem: z.string().nullable(),
});
export type AnswerResult = z.infer<typeof AnswerResult>;

/** The verdict is the pull request's after the answers, or `error` if one of them is not recorded. */
export const RespondReport = Outline.extend({
  ...Common.shape,
  dryRun: z.boolean(),
  answers: z.array(AnswerResult),
  hidden: z.array(z.string()).describe("Links to the triggers and acknowledgements that were hidden, or would be."),
  tally: Tally.nullable(),
});
export type RespondReport = z.infer<typeof RespondReport>;
