import * as z from "zod";
import { Cost, ReportHeader } from "../../../model/report/report.ts";
import { NextStep } from "../rules/plan.ts";

/** `verdict`, `reason` and `next` are there only when the command ended in an error, and so wrote nothing. */
export const InitReport = ReportHeader.partial({ verdict: true, reason: true, next: true }).extend({
  repository: z.string().nullable(),
  files: z.array(z.string()).describe("The paths that were written, from the root of the checkout."),
  reasons: z.array(z.string()).describe("What was found, and what was made of it."),
  notices: z.array(z.string()).describe("What to put right before merging the files."),
  steps: z.array(NextStep),
  cost: Cost.optional(),
});
export type InitReport = z.infer<typeof InitReport>;
