import * as z from "zod";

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
  "billing",
  "head-moved",
]);
export type LeftReason = z.infer<typeof LeftReason>;

/** Which runs are to be re-run. */
export interface RerunChoice {
  only: readonly RerunKind[];
  maxAttempts: number;
}

/** What `rerun-checks` does unless it is told otherwise. */
export const DEFAULT_RERUNS: RerunChoice = { only: ["superseded", "infrastructure"], maxAttempts: 3 };
