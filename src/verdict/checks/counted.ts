import { type CheckRun, type Checks, isFailure, type WorkflowRun } from "../../model/checks.ts";
import type { ChecksPolicy } from "../../policy/policy.ts";
import { KNOWN_BOTS, knownBot } from "../../reviewers/registry.ts";
import { madeBy } from "../../reviewers/signals.ts";
import { matchesAny } from "./patterns.ts";
import {
  currentResults,
  isReplaced,
  newerRuns,
  type Result,
  resultOfCheck,
  resultOfRun,
  resultOfStatus,
  stateOf,
} from "./results.ts";

const REVIEW_EVENTS = ["pull_request_review", "pull_request_review_comment"];

export interface Counted {
  /** Each check's deciding result. */
  current: Result[];
  /** With those that were replaced. */
  all: Result[];
  /** Names that have reported and never count: the gate's own, review bots' and ignored ones. */
  excluded: string[];
}

/** Sorts what has reported on a commit into CI and the rest. */
export function countedChecks(checks: Checks, policy: ChecksPolicy): Counted {
  const runsById = new Map(checks.runs.map((run) => [run.id, run]));
  const runOf = (check: CheckRun): WorkflowRun | undefined => runsById.get(check.runId ?? Number.NaN);
  const isCallingJob = callingJobMatcher(checks, policy);
  const isCi = (check: CheckRun): boolean =>
    !isCallingJob(check, runOf(check)) &&
    !isReviewersRun(runOf(check)) &&
    !KNOWN_BOTS.some((bot) => madeBy(bot, check)) &&
    !matchesAny(check.name, policy.ignoreChecks);
  const jobs = new Set(checks.checkRuns.filter(isCi));
  const statuses = checks.statuses.filter(
    ({ context, creator }) =>
      !isOwnStatus(context, policy) && !knownBot(creator) && !matchesAny(context, policy.ignoreChecks),
  );

  const ofRuns = checks.runs.flatMap((run) => {
    if (!isCiRun(run, policy)) return [];
    const own = checks.checkRuns.filter((check) => check.runId === run.id);
    return standIn(run, own, checks.runs);
  });
  const all = [...[...jobs].map((job) => resultOfCheck(job, runOf(job))), ...statuses.map(resultOfStatus), ...ofRuns];
  const waitedFor = new Set(all.filter((result) => result.state === "pending").map((result) => result.run));
  return {
    all,
    current: currentResults(all).map((result) =>
      isBeingRedone(result, checks.runs, waitedFor) ? { ...result, state: "pending", finishedAt: null } : result,
    ),
    excluded: [
      ...checks.checkRuns.filter((check) => !jobs.has(check)).map((check) => check.name),
      ...checks.statuses.filter((status) => !statuses.includes(status)).map((status) => status.context),
    ],
  };
}

export function isOwnStatus(name: string, { statusContext }: ChecksPolicy): boolean {
  return name.toLowerCase() === statusContext?.toLowerCase();
}

/** Neither the calling run, nor a review bot's, nor that of an ignored workflow. */
export function isCiRun(run: WorkflowRun, policy: ChecksPolicy): boolean {
  return run.id !== policy.caller?.runId && !isReviewersRun(run) && !matchesAny(run.workflow, policy.ignoreChecks);
}

function isReviewersRun(run: WorkflowRun | undefined): boolean {
  return run !== undefined && KNOWN_BOTS.some((bot) => bot.ownsRun?.(run));
}

/** A result for the run itself, where its jobs do not tell its state: GitHub lists no job before it is queued. */
function standIn(run: WorkflowRun, jobs: readonly CheckRun[], runs: readonly WorkflowRun[]): Result[] {
  const state = stateOf(run);
  const states = jobs.map(stateOf);
  // A run with an unfinished job needs no result of its own. That job may be ignored because it waits for this gate.
  if (state === "pending") return states.includes("pending") ? [] : [resultOfRun(run, state)];
  if (state === "passed" || states.some(isFailure)) return [];
  if (isReplaced(run, runs)) return [];
  if (run.conclusion !== "action_required") return [resultOfRun(run, state)];
  return REVIEW_EVENTS.includes(run.event) ? [] : [resultOfRun(run, "pending")];
}

/** A newer run will report this job again, though it has not listed it yet. */
function isBeingRedone(
  { run, state }: Result,
  runs: readonly WorkflowRun[],
  waitedFor: ReadonlySet<WorkflowRun | undefined>,
): boolean {
  const unfinished = run ? newerRuns(run, runs).filter((newer) => newer.status !== "completed") : [];
  if (state === "cancelled") return unfinished.length > 0;
  return state === "passed" && unfinished.some((newer) => waitedFor.has(newer));
}

/** Recognises the job that the gate runs in, in this run and in the workflow's other runs. */
function callingJobMatcher(
  { checkRuns, runs }: Checks,
  { caller, excludesMatrix }: ChecksPolicy,
): (check: CheckRun, run: WorkflowRun | undefined) => boolean {
  if (!caller) return () => false;
  const unfinished = checkRuns.filter((check) => check.runId === caller.runId && check.status !== "completed");
  // Some servers do not tell a job its check's id. Then the last job left running in its run must be itself.
  const bySurvival = caller.checkRunId === null && unfinished.length === 1 ? unfinished[0] : undefined;
  const name = (checkRuns.find((check) => check.id === caller.checkRunId) ?? bySurvival)?.name ?? caller.job;
  const ownRun = runs.find((run) => run.id === caller.runId);
  const isOwnWorkflow = (run: WorkflowRun | undefined): boolean =>
    ownRun ? run?.workflowId === ownRun.workflowId : run?.workflow === caller.workflow;
  const isOwnName = (other: string): boolean => (excludesMatrix ? matrixOf(other) === matrixOf(name) : other === name);
  return (check, run) => check.id === caller.checkRunId || (isOwnName(check.name) && isOwnWorkflow(run));
}

/** A matrix names its jobs `test (linux, 20)`. This is the part that they share. */
export function matrixOf(name: string): string {
  return name.split(" (")[0] ?? name;
}
