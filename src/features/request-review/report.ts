import * as z from "zod";
import { ReportHeader, ReportSubject } from "../../model/report/report.ts";
import { SkipReason } from "../../verdict/reviews/requests.ts";

export const ReviewRequest = z.object({
  reviewer: z.string(),
  outcome: z.enum(["requested", "skipped", "failed"]),
  reason: z
    .string()
    .describe(`Requested: uncovered or forced. Skipped: ${SkipReason.options.join(", ")}. Failed: the cause.`),
  detail: z.string().describe("The same in one sentence, with the way on."),
});
export type ReviewRequest = z.infer<typeof ReviewRequest>;

/** `verdict` and `reason` are there only when the command ended in an error before it asked anyone. */
export const RequestReport = ReportHeader.partial({ verdict: true, reason: true }).extend({
  ...ReportSubject.shape,
  requests: z.array(ReviewRequest),
});
export type RequestReport = z.infer<typeof RequestReport>;
