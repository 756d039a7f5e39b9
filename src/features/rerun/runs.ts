import { FailedRunReader } from "../../gate/failed-run-reader.ts";
import { poll } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GitHubError } from "../../github/client/failures.ts";
import { readHead } from "../../github/read/head.ts";
import { operateRun, readRun } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { LeftReason } from "../../model/report/rerun.ts";
import type { RunRef } from "../../model/snapshot/runs.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { SECOND } from "../../model/time.ts";
import { type RerunPolicy, type Triage, triage } from "../../verdict/checks/triage.ts";
import type { RerunRow } from "./report.ts";

/** A run shows its new attempt a moment after the request. */
const ATTEMPT_LAG = { timeout: 3 * SECOND, interval: SECOND };

export interface Reruns {
  runs: RerunRow[];
  /** What could not be read or written. The other runs are dealt with all the same. */
  failures: GateError[];
}

interface RerunOrder {
  /** The attempt to be replaced. */
  attempt: number;
  whole: boolean;
}

interface RerunPlan {
  row: RerunRow;
  /** Given if the run is to be re-run. */
  order?: RerunOrder;
  failure?: GateError;
}

/** Decides on every run of the head, or on `runId` alone, and only then re-runs any. */
export async function rerunChecks(
  github: GitHub,
  snapshot: Snapshot,
  policy: RerunPolicy,
  { dryRun, runId }: { dryRun: boolean; runId: number | undefined },
): Promise<Reruns> {
  const { repository, checks, readAt } = snapshot;
  const reader = new FailedRunReader(github, repository, policy);
  const plans: RerunPlan[] = [];
  for (const triaged of checks ? triage(checks, policy, Date.parse(readAt)) : []) {
    if (runId !== undefined && triaged.run.id !== runId) continue;
    const row = rowOf(triaged);
    plans.push(await attempted(row, plan(reader, triaged, row)));
  }
  const done: RerunPlan[] = [];
  for (const planned of plans) {
    const { order, row } = planned;
    done.push(dryRun || !order ? planned : await attempted(row, carryOut(github, snapshot, row, order)));
  }
  const last = plans.findLast((_, index) => done[index]?.row.outcome === "rerun");
  // A `wait-for-checks` that comes next would otherwise still see the old failure.
  if (last?.order) await orError(hasRestarted(github, { repository, id: last.row.id }, last.order.attempt));
  return { runs: done.map(({ row }) => row), failures: done.flatMap(({ failure }) => failure ?? []) };
}

function rowOf(triaged: Triage): RerunRow {
  const { id, workflow, url } = triaged.run;
  return {
    id,
    workflow,
    url,
    outcome: "would-rerun",
    reason: "left" in triaged ? triaged.left : triaged.rerun,
    jobs: [],
  };
}

async function plan(reader: FailedRunReader, triaged: Triage, blank: RerunRow): Promise<RerunPlan> {
  const decision = await reader.decide(triaged);
  const row = { ...blank, jobs: decision.jobs.map(({ name, url, cause, line }) => ({ name, url, cause, line })) };
  return "left" in decision ? left(row, decision.left) : { row, order: decision };
}

async function carryOut(
  github: GitHub,
  snapshot: Snapshot,
  row: RerunRow,
  { attempt, whole }: RerunOrder,
): Promise<RerunPlan> {
  // Through a concurrency group, a run of an old head would cancel that of the new one.
  const head = await readHead(github, snapshot, "check that the head has not moved");
  if (!head.open || head.commit !== snapshot.head) return left(row, "head-moved");

  const ref = { repository: snapshot.repository, id: row.id };
  const failure = await orError(operateRun(github, ref, whole ? "rerun" : "rerun-failed-jobs"));
  if (failure instanceof GitHubError && /already running/i.test(failure.detail)) return left(row, "running");
  if (failure instanceof GateError && !(failure.isTransient && (await hasRestarted(github, ref, attempt))))
    throw failure;
  return { row: { ...row, outcome: "rerun" } };
}

/** A read can lag, so it can show that a re-run started but never that none did. The request is not repeated. */
async function hasRestarted(github: GitHub, ref: RunRef, attempt: number): Promise<boolean> {
  const read = async (polling: GitHub): Promise<boolean> => {
    const run = await readRun(polling, ref);
    return run.attempt > attempt || run.status !== "completed";
  };
  return (await poll(github, { ...ATTEMPT_LAG, read, isDone: (restarted) => restarted })).value;
}

async function attempted(row: RerunRow, work: Promise<RerunPlan>): Promise<RerunPlan> {
  const result = await orError(work);
  return result instanceof GateError ? { row: { ...row, outcome: "error" }, failure: result } : result;
}

function left(row: RerunRow, reason: LeftReason): RerunPlan {
  return { row: { ...row, outcome: "left", reason } };
}
