import { groupedBy } from "../../model/grouped-by.ts";
import { isFailure, type WorkflowRun } from "../../model/snapshot/checks.ts";
import { latest } from "../../model/time.ts";
import { matchesAny } from "./patterns.ts";
import { isBeingCancelled, lineOf, type Result, type RunWithJobs, stateOf } from "./results.ts";

// Which results stand, when a commit has several runs or attempts of one workflow.

export function newerRuns<R extends WorkflowRun>(run: R, runs: readonly R[]): R[] {
  const age = (other: R): number => Date.parse(other.createdAt) - Date.parse(run.createdAt) || other.id - run.id;
  return runs.filter((other) => lineOf(other) === lineOf(run) && age(other) > 0);
}

/** A newer run that was skipped has tested nothing, and replaces nothing. */
export function isReplaced(run: WorkflowRun, runs: readonly WorkflowRun[]): boolean {
  return newerRuns(run, runs).some((newer) => newer.conclusion !== "skipped");
}

/**
 * The runs that can have cancelled this one through a concurrency group, other than those that simply came after it:
 * the runs of its workflow that outlasted it. GitHub does not say which one did, and starts runs in any order of id.
 */
export function twinsOf(run: RunWithJobs, runs: readonly RunWithJobs[]): RunWithJobs[] {
  if (!isBeingCancelled(run)) return [];
  const newer = newerRuns(run, runs);
  const outlasted = (other: RunWithJobs): boolean =>
    other.event !== run.event || (other.attempt ?? 1) > 1
      ? endOf(other) >= lastChangeOf(run)
      : endOf(other) > lastChangeOf(run) && !newer.includes(other);
  return runs.filter((other) => other.workflowId === run.workflowId && !isBeingCancelled(other) && outlasted(other));
}

function endOf(run: RunWithJobs): number {
  return run.status === "completed" ? lastChangeOf(run) : Number.POSITIVE_INFINITY;
}

function lastChangeOf({ updatedAt, jobs }: RunWithJobs): number {
  return latest([updatedAt, ...jobs.flatMap((job) => job.completedAt ?? [])].map(Date.parse));
}

/** The results that no other one replaces. */
export function currentResults(all: readonly Result[], runs: readonly RunWithJobs[]): Result[] {
  // An excused result goes first, so that it replaces no older one.
  const results = all.filter((result) => !isExcused(result, runs));
  const histories = groupedBy(results, ({ identity }) => identity);
  return results.filter((result) => !histories.get(result.identity)?.some((other) => replaces(other, result)));
}

function replaces(newer: Result, older: Result): boolean {
  if ((newer.order[0] - older.order[0] || newer.order[1] - older.order[1]) <= 0) return false;
  if (newer.skipped && older.state !== "passed") return false;
  if (!older.run || older.run !== newer.run) return true;
  // Two jobs of one run can share a name. Only a later attempt replaces a job.
  return older.run.attempt !== 1 && older.finishedAt !== null && older.finishedAt < newer.order[0];
}

/** Whether a job that was cut short has run in a twin, or under its real names in a run that replaced its own. */
function isExcused({ run, name, kind, cutShort }: Result, runs: readonly RunWithJobs[]): boolean {
  if (!run || !cutShort) return false;
  const twins = twinsOf(run, runs).filter((twin) => skipsNoMore(twin, run));
  if (kind === "run") return twins.some((twin) => twin.conclusion === "success");
  const realNames = realNamesOf(name);
  const hasRealNames = (other: RunWithJobs): boolean =>
    !hasSkipped(other, name) && namesRunIn(other).some((it) => it !== name && matchesAny(it, realNames));
  return (
    twins.some((twin) => namesRunIn(twin).includes(name)) || [...twins, ...newerRuns(run, runs)].some(hasRealNames)
  );
}

function hasSkipped({ jobs }: RunWithJobs, name: string): boolean {
  return jobs.some((job) => job.name === name && job.conclusion === "skipped");
}

/** A workflow can do less for another event, and such a run does not stand in for the whole. */
function skipsNoMore(twin: RunWithJobs, run: RunWithJobs): boolean {
  const done = new Set(run.jobs.filter((job) => stateOf(job) === "passed").map((job) => job.name));
  return twin.jobs.every((job) => job.conclusion !== "skipped" || done.has(job.name));
}

function namesRunIn({ jobs }: RunWithJobs): string[] {
  return jobs.filter((job) => job.conclusion !== "skipped").map((job) => job.name);
}

/** Until a job starts, its name is as the file has it. Then expressions are filled in, and a matrix or a call adds to it. */
function realNamesOf(name: string): string[] {
  // GitHub shows a name that is one expression without the braces.
  const pattern = name.replace(/\$\{\{[^}]*\}\}|^(?:matrix|inputs|needs)\.[\w.-]+$/g, "*");
  return [pattern, `${pattern} (*`, `${pattern} / *`];
}

/** The unfinished runs that will report this check again, though they have not listed it yet. */
export function runsRedoing(result: Result, runs: readonly RunWithJobs[]): RunWithJobs[] {
  const { run, name, state, cutShort } = result;
  if (!run || (state === "pending" && !cutShort)) return [];
  const others = [...newerRuns(run, runs), ...(cutShort ? twinsOf(run, runs) : [])];
  return [
    ...others.filter((other) => !(isFailure(state) && hasSkipped(other, name))),
    ...(mayBeOfEarlierAttempt(result, run) ? [run] : []),
  ].filter(({ status }) => status !== "completed");
}

/** GitHub does not say which attempt a job is of. It is surely of this one only if it ran beside a job that still runs. */
function mayBeOfEarlierAttempt({ state, finishedAt }: Result, run: RunWithJobs): boolean {
  if (run.attempt === 1 || finishedAt === null) return false;
  // An older server does not say whether there is a second attempt, and most runs have none.
  if (run.attempt === null && state === "passed") return false;
  return !run.jobs.some(
    (job) => stateOf(job) === "pending" && job.startedAt && Date.parse(job.startedAt) <= finishedAt,
  );
}
