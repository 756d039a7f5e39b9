import type { CheckItem } from "../../model/report/report.ts";
import type { CheckRun, CheckState, Checks, CommitStatus, WorkflowRun } from "../../model/snapshot/checks.ts";

export interface RunWithJobs extends WorkflowRun {
  jobs: readonly CheckRun[];
}

/** One report of one check: a job, an app's check, a commit status, or a run that stands for jobs it does not have. */
export interface Result extends CheckItem {
  kind: "check" | "status" | "run";
  /** Equal for results of the same check. */
  identity: string;
  /** Unique to this result. */
  key: string;
  run: RunWithJobs | undefined;
  /** The id of a check, which for a job is the job's. */
  jobId: number | null;
  /** What a check or a status says of itself. */
  description: string;
  appId: number | null;
  skipped: boolean;
  /** It says nothing about the code: it was cancelled, is stuck, or failed because its run was cancelled. */
  cutShort: boolean;
  /** Orders the results of one check. */
  order: readonly [startedAt: number, id: number];
  finishedAt: number | null;
}

const STATES = new Map<string, CheckState>([
  ["success", "passed"],
  ["neutral", "passed"],
  ["skipped", "passed"],
  ["pending", "pending"],
  ["expected", "pending"],
  ["cancelled", "cancelled"],
  ["stale", "cancelled"],
  ["failure", "failed"],
  ["timed_out", "failed"],
  ["startup_failure", "failed"],
  ["action_required", "failed"],
]);

type Progress = Pick<CheckRun, "status" | "conclusion">;

/** An unknown value never passes. */
export function stateOf({ status, conclusion }: Progress): CheckState {
  return status === "completed" ? (STATES.get(conclusion ?? "") ?? "errored") : "pending";
}

export function runsWithJobs({ runs, checkRuns }: Checks): RunWithJobs[] {
  return runs.map((run) => ({ ...run, jobs: checkRuns.filter((check) => check.runId === run.id) }));
}

/** GitHub sometimes finishes a run, and leaves one of its jobs queued for ever. */
export function isStuck(job: Progress, run: Progress): boolean {
  return run.status === "completed" && stateOf(job) === "pending";
}

/** Its `always()` jobs still run after the others were cancelled. */
export function isBeingCancelled({ status, conclusion, jobs }: RunWithJobs): boolean {
  if (status === "completed") return conclusion === "cancelled";
  return jobs.some(isCancelled) && jobs.every((job) => stateOf(job) !== "failed" || beganAfterCancel(job, jobs));
}

/** An `always()` job that sums up the others fails when they are cancelled. */
export function failedForCancel(job: CheckRun, run: RunWithJobs): boolean {
  return stateOf(job) === "failed" && beganAfterCancel(job, run.jobs) && isBeingCancelled(run);
}

function beganAfterCancel({ startedAt }: CheckRun, jobs: readonly CheckRun[]): boolean {
  if (!startedAt) return false;
  return jobs.some(
    (job) => isCancelled(job) && job.completedAt && Date.parse(job.completedAt) <= Date.parse(startedAt),
  );
}

function isCancelled(job: CheckRun): boolean {
  return stateOf(job) === "cancelled";
}

export function resultOfCheck(check: CheckRun, run: RunWithJobs | undefined): Result {
  const state = stateOf(check);
  const startedAt = check.startedAt ?? check.completedAt;
  const stuck = run !== undefined && isStuck(check, run);
  const cutShort = state === "cancelled" || stuck || (run !== undefined && failedForCancel(check, run));
  // A job that never ran is stamped when it is cancelled, which can be after the run that replaces it has begun.
  const datedAt = cutShort && run && (run.attempt ?? 1) === 1 ? run.createdAt : startedAt;
  return {
    name: check.name,
    workflow: run?.workflow ?? null,
    state,
    required: check.required,
    url: check.url,
    kind: "check",
    identity: JSON.stringify([check.name, run ? lineOf(run) : (check.runId ?? check.app?.slug ?? check.suiteId)]),
    key: `check ${check.id}`,
    run,
    jobId: check.id,
    description: [check.title, check.summary].filter(Boolean).join("\n"),
    appId: check.app?.id ?? null,
    skipped: check.conclusion === "skipped",
    cutShort,
    ...(stuck && { detail: "stuck" }),
    order: [datedAt ? Date.parse(datedAt) : Number.MAX_SAFE_INTEGER, check.id],
    finishedAt: state === "pending" || !startedAt ? null : Date.parse(check.completedAt ?? startedAt),
  };
}

export function resultOfStatus(status: CommitStatus): Result {
  const at = Date.parse(status.createdAt);
  return {
    name: status.context,
    workflow: null,
    state: STATES.get(status.state) ?? "errored",
    required: status.required,
    url: status.url,
    kind: "status",
    identity: `status ${status.context.toLowerCase()}`,
    key: `status ${status.context} ${status.createdAt}`,
    run: undefined,
    jobId: null,
    description: status.description,
    appId: null,
    skipped: false,
    cutShort: false,
    order: [at, 0],
    finishedAt: at,
  };
}

export function resultOfRun(run: RunWithJobs, state: CheckState): Result {
  return {
    name: run.workflow,
    workflow: run.workflow,
    state,
    required: false,
    url: run.url,
    kind: "run",
    identity: `run ${lineOf(run)}`,
    key: `run ${run.id} ${run.attempt}`,
    run,
    jobId: null,
    description: "",
    appId: null,
    skipped: false,
    cutShort: state === "cancelled",
    ...(run.conclusion === "action_required" && { detail: "awaits-approval" }),
    order: [Date.parse(run.createdAt), run.id],
    finishedAt: state === "pending" ? null : Date.parse(run.updatedAt),
  };
}

/** Runs of one workflow for one event replace each other. */
export function lineOf(run: WorkflowRun): string {
  return `${run.workflowId} ${run.event}`;
}
