import * as z from "zod";
import { Cost, ReportHeader } from "../../../model/report/report.ts";
import { Unread } from "../../../model/report/unread.ts";
import { Assumption } from "../rules/assumptions.ts";
import { ResultState } from "../rules/observation.ts";

export const ResultId = z.enum([
  "policy",
  "workflow",
  "required",
  "threads",
  "off-switch",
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

export const RepositoryRow = z.object({
  repository: z.string(),
  installed: z
    .boolean()
    .nullable()
    .describe("A workflow runs the gate. Null here and below: what was read does not tell."),
  version: z.string().nullable().describe("The tag, branch or commit of the action that it uses."),
  required: z.boolean().nullable(),
  switchedOff: z.boolean().nullable(),
  worst: ResultState,
  results: z.array(DoctorResult).describe("Only workflow, where the gate is not installed and not required."),
});
export type RepositoryRow = z.infer<typeof RepositoryRow>;

/** `verdict`, `reason` and `next` are there only when the command ended in an error, or left a repository unread. */
export const DoctorReport = ReportHeader.partial({ verdict: true, reason: true, next: true }).extend({
  repository: z.string().nullable(),
  results: z.array(DoctorResult),
  repositories: z
    .array(RepositoryRow)
    .optional()
    .describe("With organization, in place of results. Archived ones are left out."),
  unread: z.array(Unread).optional().describe("With organization: what could not be read."),
  assumptions: z.array(Assumption).describe("What review-gate assumes of GitHub, as far as reading can try it."),
  bugReport: z.string().describe("The states and assumptions as text, with no name or text from the repository."),
  cost: Cost.optional(),
});
export type DoctorReport = z.infer<typeof DoctorReport>;
