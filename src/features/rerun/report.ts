import * as z from "zod";
import { Diagnosis } from "../../model/report/diagnosis.ts";
import { Cost, ReportHeader, SCHEMA_VERSION } from "../../model/report/report.ts";
import { LeftReason, RerunKind } from "../../model/report/rerun.ts";

export const RerunRow = z.object({
  id: z.number(),
  workflow: z.string(),
  url: z.string(),
  outcome: z.enum(["rerun", "would-rerun", "left", "error"]),
  reason: z
    .enum([...RerunKind.options, ...LeftReason.options])
    .describe(`The kind of a run that is re-run, or why it is left. ${LeftReason.description}`),
  jobs: z
    .array(z.object({ name: z.string(), url: z.string().nullable(), ...Diagnosis.shape }))
    .describe("The failed, lost and stuck jobs that were looked at. The first that is not infrastructure is the last."),
});
export type RerunRow = z.infer<typeof RerunRow>;

/** It has a verdict only when that is `error`. */
export const RerunReport = ReportHeader.partial({ verdict: true, reason: true }).extend({
  repository: z.string().nullable(),
  pullRequest: z.number().nullable(),
  head: z.string().nullable(),
  dryRun: z.boolean(),
  runs: z
    .array(RerunRow)
    .describe("Each run of the head that failed or was cancelled, or that has a failed or stuck job."),
  notices: z.array(z.string()),
  cost: Cost.optional(),
});
export type RerunReport = z.infer<typeof RerunReport>;

export function blankRerunReport(header: ReportHeader | Pick<ReportHeader, "next">): RerunReport {
  const nothing = { repository: null, pullRequest: null, head: null, dryRun: false };
  return { schemaVersion: SCHEMA_VERSION, ...header, ...nothing, runs: [], notices: [] };
}

/** Those that were re-run, or that a dry run would have. */
export function chosenRuns(runs: readonly RerunRow[]): RerunRow[] {
  return runs.filter(({ outcome }) => outcome === "rerun" || outcome === "would-rerun");
}
