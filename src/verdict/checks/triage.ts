import type { LeftReason, RerunChoice, RerunKind } from "../../model/report/rerun.ts";
import { type Checks, isFailure } from "../../model/snapshot/checks.ts";
import type { Run } from "../../model/snapshot/runs.ts";
import type { ChecksPolicy } from "../../policy/policy.ts";
import { hasFailed } from "../logs/failed-jobs.ts";
import { isCiRun } from "./counted.ts";
import { matchesAny } from "./patterns.ts";
import { isReplaced, newerRuns } from "./replacement.ts";
import { isStuck, type RunWithJobs, runsWithJobs, stateOf } from "./results.ts";
import { canBeRerun, type SupersededRun, supersededRuns } from "./superseded.ts";

export interface RerunPolicy extends ChecksPolicy, RerunChoice {
  infrastructurePatterns: readonly string[];
}

/** `infrastructure` has yet to be shown by the logs. `byTwin`: a person may have cancelled it instead. */
type Choice = { rerun: RerunKind; byTwin?: boolean } | { left: LeftReason };

/** What the checks alone say about a run. */
export type Triage = Choice & { run: RunWithJobs; hasStuckJob: boolean };

/** Each run of a commit that is in trouble, oldest first. */
export function triage(checks: Checks, policy: RerunPolicy, now: number): Triage[] {
  const runs = runsWithJobs(checks);
  const superseded = supersededRuns(checks, policy, now);
  const hasStuckJob = (run: RunWithJobs): boolean =>
    run.jobs.some((job) => isStuck(job, run) && !matchesAny(job.name, policy.ignoreChecks));
  const isInTrouble = (run: RunWithJobs): boolean =>
    run.status === "completed" ? isFailure(stateOf(run)) || hasStuckJob(run) : run.jobs.some(hasFailed);

  function choose(run: RunWithJobs): Choice {
    if (run.status !== "completed") return { left: "running" };
    if (!canBeRerun(run, now)) return { left: "too-old" };
    const cancelled = superseded.find((it) => it.run.id === run.id);
    if (cancelled) return ofSuperseded(cancelled, policy, newerRuns(run, runs).length === 0);
    if (isReplaced(run, runs)) return { left: "replaced" };
    const kind = (["failed", "infrastructure"] as const).find((it) => policy.only.includes(it));
    // A run also ends as cancelled when one job's failure stops the others, or when a runner is lost.
    if (run.conclusion === "cancelled" && !run.jobs.some(hasFailed)) {
      return kind && run.jobs.length > 0 ? { rerun: "infrastructure" } : { left: "cancelled" };
    }
    const hasRun = hasStuckJob(run) || ["failure", "timed_out", "cancelled"].includes(run.conclusion ?? "");
    if (!hasRun) return { left: "not-rerunnable" };
    return kind ? { rerun: kind } : { left: "not-selected" };
  }

  return runs
    .filter((run) => isCiRun(run, policy) && isInTrouble(run))
    .map((run) => ({ run, hasStuckJob: hasStuckJob(run), ...choose(run) }));
}

function ofSuperseded({ waitsFor }: SupersededRun, { only }: RerunPolicy, byTwin: boolean): Choice {
  if (!only.includes("superseded")) return { left: "not-selected" };
  if (waitsFor === null) return { rerun: "superseded", byTwin };
  return { left: waitsFor === "checks" ? "checks-not-green" : "workflow-busy" };
}

/** Why a fresh read of the run rules out a re-run. Older servers show its attempt nowhere else. */
export function reasonToLeave(run: Run, { hasStuckJob }: Triage, { maxAttempts }: RerunPolicy): LeftReason | undefined {
  if (run.status !== "completed") return "running";
  if (!isFailure(stateOf(run)) && !hasStuckJob) return "replaced";
  return run.attempt >= maxAttempts ? "max-attempts" : undefined;
}
