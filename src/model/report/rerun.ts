import * as z from "zod";

export const RerunKind = z.enum(["superseded", "infrastructure", "failed"]);
export type RerunKind = z.infer<typeof RerunKind>;

export const LeftReason = z
  .enum([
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
  ])
  .describe(
    [
      "running: it has not finished.",
      "too-old: it is over 30 days old, and GitHub would refuse.",
      "max-attempts: it has had that many, counting the first.",
      "not-selected: the input only leaves out its kind.",
      "replaced: a newer run or attempt has taken its place.",
      "not-rerunnable: it failed to start, or awaits approval.",
      "cancelled: a person cancelled it, or nothing shows that a fault or another run did.",
      "checks-not-green, workflow-busy: it is superseded, and has to wait its turn.",
      "not-infrastructure: a failed job's cause is code or unknown, or a cancelled job had failed a test or reached its time limit.",
      "billing: a payment or a spending limit kept a job from starting.",
      "head-moved: the pull request was pushed to or closed in the meantime.",
    ].join(" "),
  );
export type LeftReason = z.infer<typeof LeftReason>;

/** Which runs are to be re-run. */
export interface RerunChoice {
  only: readonly RerunKind[];
  maxAttempts: number;
}

/** What `rerun-checks` does unless it is told otherwise. */
export const DEFAULT_RERUNS: RerunChoice = { only: ["superseded", "infrastructure"], maxAttempts: 3 };
