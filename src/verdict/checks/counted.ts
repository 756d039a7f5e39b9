import {
  type CheckRun,
  type Checks,
  type CommitStatus,
  isFailure,
  type WorkflowRun,
} from "../../model/snapshot/checks.ts";
import type { ChecksPolicy } from "../../policy/policy.ts";
import { describedReviewer, isDescribedCheck } from "../../reviewers/described.ts";
import { KNOWN_BOTS } from "../../reviewers/registry.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import { madeBy } from "../../reviewers/signals.ts";
import { matchesAny } from "./patterns.ts";
import { currentResults, isReplaced, runsRedoing } from "./replacement.ts";
import {
  type Result,
  type RunWithJobs,
  resultOfCheck,
  resultOfRun,
  resultOfStatus,
  runsWithJobs,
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

/** Sorts what has reported on a commit into CI and the rest. `requiredNames` adds to those that GitHub marks as required. */
export function countedChecks(checks: Checks, policy: ChecksPolicy, requiredNames: readonly string[] = []): Counted {
  const runs = runsWithJobs(checks);
  const runsById = new Map(runs.map((run) => [run.id, run]));
  const runOf = (check: CheckRun): RunWithJobs | undefined => runsById.get(check.runId ?? Number.NaN);
  const isCallingJob = callingJobMatcher(checks, policy);
  // A bare `*` names no check.
  const named = namedChecks(policy).filter((pattern) => /[^*]/.test(pattern));
  const isAskedFor = (name: string, required: boolean): boolean =>
    required || requiredNames.includes(name) || matchesAny(name, named);
  // A described bot's other checks stay CI, since its account can be that of every workflow.
  const described = (policy.bots ?? []).map((bot) => ({ bot, reviewer: describedReviewer(bot) }));
  const ownersOf = (name: string): Reviewer[] =>
    described.filter(({ bot }) => isDescribedCheck(bot, name)).map(({ reviewer }) => reviewer);
  const isOfReviewer = (check: CheckRun): boolean =>
    isReviewersCheck(check, runOf(check)) || ownersOf(check.name).some((bot) => madeBy(bot, check));
  const isCiCheck = (check: CheckRun): boolean =>
    !isCallingJob(check, runOf(check)) &&
    !isDependabotsRun(runOf(check)) &&
    (!isOfReviewer(check) || isAskedFor(check.name, check.required)) &&
    !matchesAny(check.name, policy.ignoreChecks);
  const isCiStatus = ({ context, creator, required }: CommitStatus): boolean =>
    !isOwnStatus(context, policy) &&
    (![...KNOWN_BOTS, ...ownersOf(context)].some((bot) => bot.is(creator)) || isAskedFor(context, required)) &&
    !matchesAny(context, policy.ignoreChecks);
  const jobs = new Set(checks.checkRuns.filter(isCiCheck));
  const statuses = checks.statuses.filter(isCiStatus);

  const ofCi = [
    ...[...jobs].map((job) => resultOfCheck(job, runOf(job))),
    ...statuses.map(resultOfStatus),
    ...runs.filter((run) => isCiRun(run, policy)).flatMap((run) => standIn(run, runs)),
  ];
  const waitedFor = new Set(ofCi.filter((result) => result.state === "pending").map((result) => result.run));
  const chosen = ofCi.filter(({ name }) => policy.onlyChecks.length === 0 || matchesAny(name, namedChecks(policy)));
  const all = withoutHarmlessSkips(chosen, policy);
  const isBeingRedone = (result: Result): boolean =>
    runsRedoing(result, runs).some((run) => waitedFor.has(run) || isWorthAwaiting(run, result, policy));
  return {
    all,
    current: currentResults(all, runs)
      .map((result) => failingIfSkipped(result, policy))
      .map((result) => (isBeingRedone(result) ? asPending(result) : result)),
    excluded: [
      ...checks.checkRuns.filter((check) => !jobs.has(check)).map((check) => check.name),
      ...checks.statuses.filter((status) => !statuses.includes(status)).map((status) => status.context),
    ],
  };
}

/** The names and patterns that must each report. */
export function namedChecks({ expectChecks, onlyChecks, mustRunChecks }: ChecksPolicy): string[] {
  return [...expectChecks, ...onlyChecks, ...mustRunChecks];
}

/**
 * A run in which nothing that counts is unfinished may itself be waiting for this gate, as the caller's run surely is.
 * So it holds up no pass, and of its own results none at all.
 */
function isWorthAwaiting(run: RunWithJobs, result: Result, { caller }: ChecksPolicy): boolean {
  if (result.state === "passed" || run === result.run) return false;
  return result.cutShort || run.id !== caller?.runId;
}

function asPending(result: Result): Result {
  return { ...result, state: "pending", detail: undefined, skipped: false, finishedAt: null };
}

export function isOwnStatus(name: string, { statusContext, gateStatus }: ChecksPolicy): boolean {
  return [statusContext, gateStatus].some((own) => own?.toLowerCase() === name.toLowerCase());
}

/** Neither the calling run, nor a review bot's or Dependabot's, nor that of an ignored workflow. */
export function isCiRun(run: WorkflowRun, policy: ChecksPolicy): boolean {
  if (isReviewersRun(run) || isDependabotsRun(run)) return false;
  return run.id !== policy.caller?.runId && !matchesAny(run.workflow, policy.ignoreChecks);
}

function isReviewersCheck(check: CheckRun, run: WorkflowRun | undefined): boolean {
  return isReviewersRun(run) || KNOWN_BOTS.some((bot) => madeBy(bot, check));
}

function isReviewersRun(run: WorkflowRun | undefined): boolean {
  return run !== undefined && KNOWN_BOTS.some((bot) => bot.ownsRun?.(run));
}

/** It looks for updates on whichever commit is the branch's tip, and does not test that commit. */
function isDependabotsRun(run: WorkflowRun | undefined): boolean {
  return run?.event === "dynamic" && /\/(?:dependabot-updates|update-graph)$/.test(run.workflowPath);
}

/** A result for the run itself, where its jobs do not tell its state: GitHub lists no job before it is queued. */
function standIn(run: RunWithJobs, runs: readonly RunWithJobs[]): Result[] {
  const state = stateOf(run);
  const states = run.jobs.map(stateOf);
  // A run with an unfinished job needs no result of its own. That job may be ignored because it waits for this gate.
  if (state === "pending") return states.includes("pending") ? [] : [resultOfRun(run, state)];
  // A commit's list of checks can leave out the jobs of CodeQL's default setup.
  if (state === "passed") return states.length === 0 && isDefaultCodeQl(run) ? [resultOfRun(run, state)] : [];
  if (states.some(isFailure) || isReplaced(run, runs)) return [];
  if (run.conclusion !== "action_required") return [resultOfRun(run, state)];
  return REVIEW_EVENTS.includes(run.event) ? [] : [resultOfRun(run, "pending")];
}

function isDefaultCodeQl({ event, workflowPath }: WorkflowRun): boolean {
  return event === "dynamic" && workflowPath.endsWith("/codeql");
}

/** Recognises the job that the gate runs in, in this run and in the workflow's other runs. */
export function callingJobMatcher(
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

function isForbiddenSkip({ skipped, name }: Result, { mustRunChecks }: ChecksPolicy): boolean {
  return skipped && matchesAny(name, mustRunChecks);
}

/** Workflows often skip a job in one run because another run has it, as for a label or a second event. */
function withoutHarmlessSkips(results: readonly Result[], policy: ChecksPolicy): Result[] {
  const ranElsewhere = ({ name, run }: Result): boolean =>
    results.some(
      (other) =>
        other.name === name && other.run !== run && other.run?.workflowId === run?.workflowId && !other.skipped,
    );
  return results.filter((result) => !(isForbiddenSkip(result, policy) && ranElsewhere(result)));
}

function failingIfSkipped(result: Result, policy: ChecksPolicy): Result {
  return isForbiddenSkip(result, policy) ? { ...result, state: "failed", detail: "skipped" } : result;
}
