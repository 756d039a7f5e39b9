import type { CheckRun, CheckState, CommitStatus, WorkflowRun } from "../../model/checks.ts";
import type { CheckItem } from "../../model/report.ts";

/** One report of one check: a job, an app's check, a commit status, or a run that stands for jobs it does not have. */
export interface Result extends CheckItem {
  kind: "check" | "status" | "run";
  /** Equal for results of the same check. */
  identity: string;
  /** Unique to this result. */
  key: string;
  run: WorkflowRun | undefined;
  appId: number | null;
  skipped: boolean;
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

/** An unknown value never passes. */
export function stateOf({ status, conclusion }: { status: string; conclusion: string | null }): CheckState {
  return status === "completed" ? (STATES.get(conclusion ?? "") ?? "errored") : "pending";
}

export function resultOfCheck(check: CheckRun, run: WorkflowRun | undefined): Result {
  const state = stateOf(check);
  const startedAt = check.startedAt ?? check.completedAt;
  // A job that never ran is stamped when it is cancelled, which can be after the run that replaces it has begun.
  const datedAt = state === "cancelled" && run && (run.attempt ?? 1) === 1 ? run.createdAt : startedAt;
  return {
    name: check.name,
    workflow: run?.workflow ?? null,
    state,
    required: check.required,
    url: check.url,
    kind: "check",
    identity: JSON.stringify([check.name, run ? lineOf(run) : (check.runId ?? check.app?.slug)]),
    key: `check ${check.id}`,
    run,
    appId: check.app?.id ?? null,
    skipped: check.conclusion === "skipped",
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
    appId: null,
    skipped: false,
    order: [at, 0],
    finishedAt: at,
  };
}

export function resultOfRun(run: WorkflowRun, state: CheckState): Result {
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
    appId: null,
    skipped: false,
    order: [Date.parse(run.createdAt), run.id],
    finishedAt: state === "pending" ? null : Date.parse(run.updatedAt),
  };
}

/** Runs of one workflow for one event replace each other. */
function lineOf(run: WorkflowRun): string {
  return `${run.workflowId} ${run.event}`;
}

export function newerRuns(run: WorkflowRun, runs: readonly WorkflowRun[]): WorkflowRun[] {
  const age = (other: WorkflowRun): number =>
    Date.parse(other.createdAt) - Date.parse(run.createdAt) || other.id - run.id;
  return runs.filter((other) => lineOf(other) === lineOf(run) && age(other) > 0);
}

/** A newer run that was skipped has tested nothing, and replaces nothing. */
export function isReplaced(run: WorkflowRun, runs: readonly WorkflowRun[]): boolean {
  return newerRuns(run, runs).some((newer) => newer.conclusion !== "skipped");
}

/** The results that no newer one of the same check replaces. */
export function currentResults(results: readonly Result[]): Result[] {
  const histories = new Map<string, Result[]>();
  for (const result of results) histories.set(result.identity, [...(histories.get(result.identity) ?? []), result]);
  return results.filter((result) => !histories.get(result.identity)?.some((other) => replaces(other, result)));
}

function replaces(newer: Result, older: Result): boolean {
  if ((newer.order[0] - older.order[0] || newer.order[1] - older.order[1]) <= 0) return false;
  if (newer.skipped && older.state !== "passed") return false;
  if (!older.run || older.run !== newer.run) return true;
  // Two jobs of one run can share a name. Only a later attempt replaces a job.
  return older.run.attempt !== 1 && older.finishedAt !== null && older.finishedAt < newer.order[0];
}
