import type { GitHub } from "../../github/client.ts";
import { GitHubError } from "../../github/failures.ts";
import { readJobErrors, readLogTail } from "../../github/job-logs.ts";
import { readHead } from "../../github/read-head.ts";
import { operateRun, readJobs, readRun } from "../../github/workflow-runs.ts";
import type { WorkflowRun } from "../../model/checks.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Job, RunRef } from "../../model/runs.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { SECOND } from "../../model/time.ts";
import { matchesAny } from "../../verdict/checks/patterns.ts";
import { diagnose, isInfrastructure } from "../../verdict/logs/diagnose.ts";
import { failedSteps, hasFailed } from "../../verdict/logs/failed-jobs.ts";
import { ERROR, isError, logLines } from "../../verdict/logs/log-lines.ts";
import type { LeftReason, RerunRow } from "./rerun-report.ts";
import { obstacleTo, type RerunPolicy, type Triage, triage } from "./rules/triage.ts";

/** A run shows its new attempt a moment after the request. */
const ATTEMPT_LAG = 2 * SECOND;

export interface Reruns {
  runs: RerunRow[];
  /** What could not be read or written. The other runs are dealt with all the same. */
  failures: GateError[];
}

interface RerunPlan {
  row: RerunRow;
  /** The attempt to be replaced, if the run is to be re-run. */
  attempt?: number;
  failure?: GateError;
}

/** Decides on every run of the head, and only then re-runs any. */
export async function rerunChecks(
  github: GitHub,
  snapshot: Snapshot,
  policy: RerunPolicy,
  dryRun: boolean,
): Promise<Reruns> {
  const { repository, checks, readAt } = snapshot;
  const plans: RerunPlan[] = [];
  for (const triaged of checks ? triage(checks, policy, Date.parse(readAt)) : []) {
    plans.push(await plan(github, repository, triaged, policy));
  }
  const done: RerunPlan[] = [];
  for (const planned of plans) {
    const { attempt, row } = planned;
    done.push(
      dryRun || attempt === undefined ? planned : await attempted(row, carryOut(github, snapshot, row, attempt)),
    );
  }
  return { runs: done.map(({ row }) => row), failures: done.flatMap(({ failure }) => failure ?? []) };
}

async function plan(
  github: GitHub,
  repository: string,
  triaged: Triage & { run: WorkflowRun },
  policy: RerunPolicy,
): Promise<RerunPlan> {
  const { id, workflow, url } = triaged.run;
  const about = { id, workflow, url, jobs: [] };
  if ("left" in triaged) return { row: { ...about, outcome: "left", reason: triaged.left } };
  const row: RerunRow = { ...about, outcome: "would-rerun", reason: triaged.rerun };
  return attempted(row, confirm(github, { repository, id }, row, policy));
}

async function confirm(github: GitHub, ref: RunRef, row: RerunRow, policy: RerunPolicy): Promise<RerunPlan> {
  const run = await readRun(github, ref);
  const obstacle = obstacleTo(run, policy);
  if (obstacle) return left(row, obstacle);
  if (row.reason !== "infrastructure") return { row, attempt: run.attempt };

  const jobs: RerunRow["jobs"] = [];
  for (const job of await readJobs(github, ref)) {
    if (!hasFailed(job) || matchesAny(job.name, policy.ignoreChecks)) continue;
    const diagnosis = await diagnoseJob(github, ref.repository, job);
    jobs.push({ name: job.name, url: job.url, ...diagnosis });
    if (!isInfrastructure(diagnosis)) return left({ ...row, jobs }, "not-infrastructure");
  }
  return jobs.length > 0 ? { row: { ...row, jobs }, attempt: run.attempt } : left(row, "not-infrastructure");
}

async function diagnoseJob(github: GitHub, repository: string, job: Job): Promise<Diagnosis> {
  const log = await orError(readLogTail(github, repository, job.id));
  // A log that is gone is an answer. A failure to read one is not.
  if (log instanceof GateError && log.reason !== "not-found" && log.reason !== "refused") throw log;
  const lines = log instanceof GateError ? [] : logLines(log);
  const noted = lines.some(isError) ? [] : await readJobErrors(github, repository, job.id);
  return diagnose([...lines, ...noted.flatMap((error) => logLines(ERROR + error))], failedSteps(job).length);
}

async function carryOut(github: GitHub, snapshot: Snapshot, row: RerunRow, attempt: number): Promise<RerunPlan> {
  // Through a concurrency group, a run of an old head would cancel that of the new one.
  const head = await readHead(github, snapshot, "check that the head has not moved");
  if (!head.open || head.commit !== snapshot.head) return left(row, "head-moved");

  const ref = { repository: snapshot.repository, id: row.id };
  const failure = await orError(operateRun(github, ref, row.reason === "superseded" ? "rerun" : "rerun-failed-jobs"));
  if (failure instanceof GitHubError && /already running/i.test(failure.detail)) return left(row, "running");
  if (failure instanceof GateError && !(failure.isTransient && (await hasRestarted(github, ref, attempt))))
    throw failure;
  return { row: { ...row, outcome: "rerun" } };
}

/** A read can lag, so it can show that a re-run started but never that none did. The request is not repeated. */
async function hasRestarted(github: GitHub, ref: RunRef, attempt: number): Promise<boolean> {
  await github.clock.sleep(ATTEMPT_LAG, github.limits.signal);
  const run = await readRun(github, ref);
  return run.attempt > attempt || run.status !== "completed";
}

async function attempted(row: RerunRow, work: Promise<RerunPlan>): Promise<RerunPlan> {
  const result = await orError(work);
  return result instanceof GateError ? { row: { ...row, outcome: "error" }, failure: result } : result;
}

function left(row: RerunRow, reason: LeftReason): RerunPlan {
  return { row: { ...row, outcome: "left", reason } };
}
