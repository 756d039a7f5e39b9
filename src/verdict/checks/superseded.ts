import type { Checks, WorkflowRun } from "../../model/snapshot/checks.ts";
import { HOUR } from "../../model/time.ts";
import type { ChecksPolicy } from "../../policy/policy.ts";
import { countedChecks, isCiRun } from "./counted.ts";
import { newerRuns, twinsOf } from "./replacement.ts";
import { failedForCancel, type RunWithJobs, runsWithJobs, stateOf } from "./results.ts";

const RERUN_WINDOW = 30 * 24 * HOUR;

/** Runs of other events, such as a dispatched deployment, never block the merge box. */
const MERGE_BOX_EVENTS = [
  "push",
  "pull_request",
  "pull_request_target",
  "pull_request_review",
  "pull_request_review_comment",
  "deployment",
  "deployment_status",
  "merge_group",
];

export interface SupersededRun {
  run: RunWithJobs;
  /** The other checks to be green, or another run of its own workflow. Null: re-running it cancels nothing. */
  waitsFor: "checks" | "workflow" | null;
}

/** The cancelled runs that a newer one or a twin replaced, and that GitHub can still re-run. */
export function supersededRuns(checks: Checks, policy: ChecksPolicy, now: number): SupersededRun[] {
  const runs = runsWithJobs(checks);
  const superseded = runs.filter((run) => isSuperseded(run, runs) && isCiRun(run, policy) && canBeRerun(run, now));
  if (superseded.length === 0) return [];
  const green = otherChecksAreGreen(checks, runs, policy);
  return superseded.map((run) => {
    // Runs of one workflow cancel each other, which is how these were cancelled. So they take turns.
    const isAhead = (other: RunWithJobs): boolean =>
      other.workflowId === run.workflowId &&
      (other.status !== "completed" || (superseded.includes(other) && goesBefore(other, run)));
    const waitsFor = green ? (runs.some(isAhead) ? "workflow" : null) : "checks";
    return { run, waitsFor };
  });
}

function isSuperseded(run: RunWithJobs, runs: readonly RunWithJobs[]): boolean {
  if (run.conclusion !== "cancelled" || !MERGE_BOX_EVENTS.includes(run.event)) return false;
  // A twin's pass does not undo a failure for this event.
  const hadFailed = run.jobs.some((job) => stateOf(job) === "failed" && !failedForCancel(job, run));
  return newerRuns(run, runs).length > 0 || (!hadFailed && twinsOf(run, runs).length > 0);
}

/** GitHub re-runs a run for 30 days after its first attempt. */
export function canBeRerun(run: WorkflowRun, now: number): boolean {
  return run.status === "completed" && now - Date.parse(run.createdAt) < RERUN_WINDOW;
}

/** The least tried first, so that one which has used up its attempts holds up no other. */
function goesBefore(a: WorkflowRun, b: WorkflowRun): boolean {
  return ((a.attempt ?? 1) - (b.attempt ?? 1) || b.id - a.id) < 0;
}

/** Superseded runs are set aside, also while they run again: one must not wait for itself or for its like. */
function otherChecksAreGreen(
  { checkRuns, statuses }: Checks,
  runs: readonly RunWithJobs[],
  policy: ChecksPolicy,
): boolean {
  const isRunningAgain = (run: RunWithJobs): boolean =>
    run.status !== "completed" && (run.attempt ?? 1) > 1 && newerRuns(run, runs).length > 0;
  const aside = new Set(runs.filter((run) => isSuperseded(run, runs) || isRunningAgain(run)).map((run) => run.id));
  const others = {
    runs: runs.filter((run) => !aside.has(run.id)),
    checkRuns: checkRuns.filter((check) => check.runId === null || !aside.has(check.runId)),
    statuses,
  };
  return countedChecks(others, policy).current.every((result) => result.state === "passed");
}
