import * as z from "zod";
import { ReportHeader, ReportSubject, Tally } from "../../model/report/report.ts";
import { AnswerOutcome } from "../../model/stored/answers-marker.ts";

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
export const RespondReport = ReportHeader.extend({
  ...ReportSubject.shape,
  dryRun: z.boolean(),
  answers: z.array(AnswerResult),
  hidden: z.array(z.string()).describe("Links to the triggers and acknowledgements that were hidden, or would be."),
  refreshed: z.boolean().describe("It commented /review-gate refresh, since gate-status disagreed with the verdict."),
  tally: Tally.nullable(),
});
export type RespondReport = z.infer<typeof RespondReport>;
