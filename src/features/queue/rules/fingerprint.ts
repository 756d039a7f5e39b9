import type { Exclusions, Fingerprint } from "../../../model/stored/queue-records.ts";
import { digest } from "../../../model/text/text.ts";
import type { ChecksPolicy } from "../../../policy/policy.ts";
import { countedChecks, matrixOf } from "../../../verdict/checks/counted.ts";
import type { Candidate } from "./candidate.ts";

/** What this worker leaves out of the checks: what it was told to, its status, and its job. */
export function exclusionsOf(
  { checks }: Candidate,
  { caller, ignoreChecks, statusContext, gateStatus }: ChecksPolicy,
): Exclusions {
  const ownName = checks?.checkRuns.find(({ id }) => id === caller?.checkRunId)?.name;
  return {
    ignoreChecks: [...ignoreChecks, ...(gateStatus ? [gateStatus] : [])],
    statusContext: statusContext ?? null,
    job: caller ? { workflow: caller.workflow, name: matrixOf(ownName ?? caller.job) } : null,
  };
}

/** Verdicts store this, so a change to the recipe costs every reviewed pull request one gate-only pass. */
export function fingerprintOf(candidate: Candidate, exclusions: Exclusions): Fingerprint {
  return {
    checks: checksDigest(candidate, exclusions),
    threads: short(candidate.openThreads),
    exclusions,
  };
}

/** Whether the checks or threads differ from what a verdict saw, in something other than the workers' own doing. */
export function hasChanged(seen: Fingerprint, candidate: Candidate, own: Exclusions): boolean {
  if (short(candidate.openThreads) !== seen.threads) return true;
  if (!candidate.checks) return false;
  const { ignoreChecks, statusContext, job } = seen.exclusions;
  const wider = { ignoreChecks: [...ignoreChecks, ...own.ignoreChecks], statusContext, job: own.job ?? job };
  return [seen.exclusions, wider].every((exclusions) => checksDigest(candidate, exclusions) !== seen.checks);
}

function checksDigest({ checks }: Candidate, { ignoreChecks, statusContext, job }: Exclusions): string | null {
  if (!checks) return null;
  const { current } = countedChecks(checks, {
    checks: "report",
    gateStatus: undefined,
    expectChecks: [],
    onlyChecks: [],
    mustRunChecks: [],
    allowNoChecks: false,
    ignoreChecks,
    statusContext: statusContext ?? undefined,
    // No run or check has the id 0, so the job is known by its name in every run alike.
    caller: job ? { workflow: job.workflow, job: job.name, runId: 0, checkRunId: 0 } : undefined,
    excludesMatrix: true,
  });
  // While CI runs only failures count. Otherwise each job that ends would cause a gate-only pass.
  const isRunning = current.some(({ state }) => state === "pending");
  const telling = current.filter(({ state }) => !isRunning || (state !== "pending" && state !== "passed"));
  return short([String(isRunning), ...telling.map(({ name, state }) => `${state} ${name}`)]);
}

function short(facts: readonly string[]): string {
  return digest([...new Set(facts)].sort()).slice(0, 16);
}
