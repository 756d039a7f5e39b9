import * as z from "zod";
import { Cost, ReportHeader } from "../../../model/report/report.ts";
import { Assumption } from "../rules/assumptions.ts";
import { ResultState } from "../rules/observation.ts";

export const ResultId = z.enum([
  "policy",
  "workflow",
  "required",
  "merge-queue",
  "reviewers",
  "review-on-push",
  "formats",
  "token",
]);
export type ResultId = z.infer<typeof ResultId>;

export const DoctorResult = z.object({
  id: ResultId,
  state: ResultState.describe("unknown: what was read does not tell."),
  text: z.string(),
  fix: z.string().nullable().describe("Ready to paste, under a comment that says where. Never null for warn and fail."),
});
export type DoctorResult = z.infer<typeof DoctorResult>;

/** `verdict`, `reason` and `next` are there only when the command ended in an error, and so has no results. */
export const DoctorReport = ReportHeader.partial({ verdict: true, reason: true, next: true }).extend({
  repository: z.string().nullable(),
  results: z.array(DoctorResult),
  assumptions: z.array(Assumption).describe("What review-gate assumes of GitHub, as far as reading can try it."),
  bugReport: z.string().describe("The states and assumptions as text, with no name or text from the repository."),
  cost: Cost.optional(),
});
export type DoctorReport = z.infer<typeof DoctorReport>;
