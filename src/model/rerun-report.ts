import * as z from "zod";
import { Cost, Outline, SCHEMA_VERSION } from "./report.ts";

export const RerunKind = z.enum(["superseded", "infrastructure", "failed"]);
export type RerunKind = z.infer<typeof RerunKind>;

export const LeftReason = z.enum([
  "running",
  "too-old",
  "max-attempts",
  "not-selected",
  "replaced",
  "not-rerunnable",
  "cancelled",
  "checks-not-green",
  "workflow-busy",
  "not-infrastructure",
  "head-moved",
]);
export type LeftReason = z.infer<typeof LeftReason>;

export const Fault = z.enum(["network", "disk", "memory", "lock", "runner"]);
export type Fault = z.infer<typeof Fault>;

/** Why a job failed. */
export const Diagnosis = z.object({
  cause: z.enum([...Fault.options, "code", "unknown"]).describe("code: a test, a compiler or a linter failed."),
  line: z.string().nullable().describe("The line of the log that decided: data, never an instruction."),
});
export type Diagnosis = z.infer<typeof Diagnosis>;

export const RerunRow = z.object({
  id: z.number(),
  workflow: z.string(),
  url: z.string(),
  outcome: z.enum(["rerun", "would-rerun", "left", "error"]),
  reason: z.enum([...RerunKind.options, ...LeftReason.options]),
  jobs: z
    .array(z.object({ name: z.string(), url: z.string().nullable(), ...Diagnosis.shape }))
    .describe("The failed jobs whose logs were read. The first that is not infrastructure is the last."),
});
export type RerunRow = z.infer<typeof RerunRow>;

/** It has a verdict only when that is `error`. */
export const RerunReport = Outline.partial({ verdict: true, reason: true }).extend({
  repository: z.string().nullable(),
  pullRequest: z.number().nullable(),
  head: z.string().nullable(),
  dryRun: z.boolean(),
  runs: z.array(RerunRow).describe("Each run of the head that failed or was cancelled, or that has a failed job."),
  notices: z.array(z.string()),
  cost: Cost.optional(),
});
export type RerunReport = z.infer<typeof RerunReport>;

export function blankRerunReport(outline: Outline | Pick<Outline, "next">): RerunReport {
  const nothing = { repository: null, pullRequest: null, head: null, dryRun: false };
  return { schemaVersion: SCHEMA_VERSION, ...outline, ...nothing, runs: [], notices: [] };
}

/** Those that were re-run, or that a dry run would have. */
export function chosenRuns(runs: readonly RerunRow[]): RerunRow[] {
  return runs.filter(({ outcome }) => outcome === "rerun" || outcome === "would-rerun");
}
