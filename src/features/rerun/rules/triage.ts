import { type Checks, isFailure, type WorkflowRun } from "../../../model/checks.ts";
import type { Run } from "../../../model/runs.ts";
import type { ChecksPolicy } from "../../../policy/policy.ts";
import { isCiRun } from "../../../verdict/checks/counted.ts";
import { isReplaced } from "../../../verdict/checks/replacement.ts";
import { stateOf } from "../../../verdict/checks/results.ts";
import { canBeRerun, type SupersededRun, supersededRuns } from "../../../verdict/checks/superseded.ts";
import { hasFailed } from "../../../verdict/logs/failed-jobs.ts";
import type { LeftReason, RerunKind } from "../rerun-report.ts";

export interface RerunPolicy extends ChecksPolicy {
  only: readonly RerunKind[];
  maxAttempts: number;
}

/** What the checks alone say about a run. `infrastructure` has yet to be shown by its logs. */
export type Triage = { rerun: RerunKind } | { left: LeftReason };

/** Each run of a commit that is in trouble, oldest first. */
export function triage(checks: Checks, policy: RerunPolicy, now: number): (Triage & { run: WorkflowRun })[] {
  const superseded = supersededRuns(checks, policy, now);
  const hasFailedJob = (run: WorkflowRun): boolean =>
    checks.checkRuns.some((job) => job.runId === run.id && hasFailed(job));
  const isInTrouble = (run: WorkflowRun): boolean =>
    run.status === "completed" ? isFailure(stateOf(run)) : hasFailedJob(run);

  function triageOf(run: WorkflowRun): Triage {
    if (run.status !== "completed") return { left: "running" };
    if (!canBeRerun(run, now)) return { left: "too-old" };
    const cancelled = superseded.find((it) => it.run.id === run.id);
    if (cancelled) return ofSuperseded(cancelled, policy);
    if (isReplaced(run, checks.runs)) return { left: "replaced" };
    // A run can end as cancelled because one job's failure stopped the others.
    if (run.conclusion === "cancelled" && !hasFailedJob(run)) return { left: "cancelled" };
    if (!["failure", "timed_out", "cancelled"].includes(run.conclusion ?? "")) return { left: "not-rerunnable" };
    const kind = (["failed", "infrastructure"] as const).find((it) => policy.only.includes(it));
    return kind ? { rerun: kind } : { left: "not-selected" };
  }

  return checks.runs
    .filter((run) => isCiRun(run, policy) && isInTrouble(run))
    .map((run) => ({ run, ...triageOf(run) }));
}

function ofSuperseded({ waitsFor }: SupersededRun, { only }: RerunPolicy): Triage {
  if (!only.includes("superseded")) return { left: "not-selected" };
  if (waitsFor === null) return { rerun: "superseded" };
  return { left: waitsFor === "checks" ? "checks-not-green" : "workflow-busy" };
}

/** What a fresh read of the run has against re-running it. Older servers show its attempt nowhere else. */
export function obstacleTo(run: Run, { maxAttempts }: RerunPolicy): LeftReason | undefined {
  if (run.status !== "completed") return "running";
  if (!isFailure(stateOf(run))) return "replaced";
  return run.attempt >= maxAttempts ? "max-attempts" : undefined;
}
