import type { CheckItem, ChecksReport } from "../../model/report/report.ts";
import type { Decision } from "../../model/report/verdict.ts";
import { CheckState, isFailure, type RequiredCheck } from "../../model/snapshot/checks.ts";
import { readyTime } from "../../model/snapshot/history.ts";
import type { Lookups } from "../../model/snapshot/lookups.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import { latest } from "../../model/time.ts";
import { type ChecksPolicy, checksDecide } from "../../policy/policy.ts";
import { type Counted, countedChecks, isOwnStatus, namedChecks } from "./counted.ts";
import { matches, matchesAny } from "./patterns.ts";
import { type Result, resultOfStatus } from "./results.ts";

export interface ChecksOutcome {
  report: ChecksReport;
  /** Undefined when checks decide nothing. */
  decision: Decision<"clean" | "findings" | "pending"> | undefined;
  /** The current result of each check that has reported. */
  results: Result[];
  /** Those of them that count. */
  reported: Result[];
  /** The checks that the state is taken from, the missing ones included. */
  deciding: CheckItem[];
  /** When the last of them finished. */
  finishedAt: number;
  notices: string[];
}

/** `setAside` are the keys of failed results that are accounted for in another way, and are taken as passed here. */
export function checksOutcome(
  snapshot: AnySnapshot,
  policy: ChecksPolicy,
  lookups: Lookups,
  setAside: readonly string[] = [],
): ChecksOutcome {
  if (policy.checks === "off") return unread("off", [], undefined);
  if (!snapshot.checks) {
    const notice = snapshot.checksProblem ?? "The checks were not read.";
    return unread(
      "unknown",
      [notice],
      checksDecide(policy) ? { verdict: "pending", reason: "checks-pending" } : undefined,
    );
  }
  const { checks } = snapshot;
  const count = (requiredNames: readonly string[]): Counted => {
    const counted = countedChecks(checks, policy, requiredNames);
    const passed = (result: Result): Result =>
      setAside.includes(result.key) ? { ...result, state: "passed" } : result;
    return { ...counted, current: counted.current.map(passed) };
  };
  const first = count([]);
  const required = needsRequiredList(first, snapshot, policy) ? lookups.requiredChecks() : [];
  // The list can name a review bot's check, which then counts.
  const names = (required ?? []).map(({ name }) => name);
  const statuses = checks.statuses.map(resultOfStatus).filter((status) => names.some((name) => hasName(status, name)));
  const counted = names.length > 0 ? count([...names, ...statuses.map(({ name }) => name)]) : first;
  const marked = counted.current.map((result) => ({
    ...result,
    required: result.required || (required ?? []).some((check) => satisfies(result, check)),
  }));
  const decides = (result: Result): boolean =>
    matchesAny(result.name, namedChecks(policy)) ||
    (policy.checks !== "named" && (!takesRequiredOnly(policy) || result.required));
  const isUntested = !policy.allowNoChecks && areAllDraftSkips(marked.filter(decides), snapshot);
  const results = marked.map(
    (result): Result =>
      isUntested && decides(result) ? { ...result, state: "missing", detail: "skipped-as-draft" } : result,
  );
  const missing = missingChecks(counted, required ?? [], policy);
  const reported = results.filter(decides);
  const deciding = [...reported, ...missing].map(toItem);
  const isEmpty = deciding.length === 0;
  const isUnproved = required === undefined || (isEmpty && !policy.allowNoChecks);
  const state = worstState([...deciding.map((item) => item.state), isUnproved ? "missing" : "passed"]);
  return {
    report: { state, items: [...results, ...missing].map(toItem).sort(worstFirst) },
    decision: checksDecide(policy) ? decide(state, isEmpty || isUntested || results.length === 0, snapshot) : undefined,
    results,
    reported,
    deciding,
    finishedAt: latest(reported.flatMap((result) => result.finishedAt ?? [])),
    notices:
      checksDecide(policy) && isEmpty && state === "passed"
        ? ["No check counted, and allow-no-checks lets that pass."]
        : [],
  };
}

/** `only-checks` takes the place of the branch's list. */
function takesRequiredOnly({ checks, onlyChecks }: ChecksPolicy): boolean {
  return checks === "required" && onlyChecks.length === 0;
}

function needsRequiredList({ current }: Counted, { awaitsMerge }: AnySnapshot, policy: ChecksPolicy): boolean {
  if (policy.checks !== "all" || policy.onlyChecks.length > 0) return takesRequiredOnly(policy);
  // Under `all`, the list only matters for what has not reported, and anything unfinished or failed outranks that.
  // A push would wait for ever for the required checks that only pull requests get.
  return awaitsMerge && current.every(hasPassed) && (current.length > 0 || policy.allowNoChecks);
}

function decide(state: CheckState, hasNone: boolean, snapshot: AnySnapshot): ChecksOutcome["decision"] {
  if (isFailure(state)) return { verdict: "findings", reason: "checks-failed" };
  if (snapshot.subject === "pull-request" && snapshot.conflicted) return { verdict: "findings", reason: "conflict" };
  if (state === "passed") return { verdict: "clean", reason: "checks-passed" };
  return { verdict: "pending", reason: hasNone ? "no-checks" : "checks-pending" };
}

function missingChecks(
  { current, excluded }: Counted,
  required: readonly RequiredCheck[],
  policy: ChecksPolicy,
): CheckItem[] {
  const neverCounts = (name: string): boolean =>
    excluded.some((other) => other.toLowerCase() === name.toLowerCase()) ||
    isOwnStatus(name, policy) ||
    name === policy.caller?.job ||
    matchesAny(name, policy.ignoreChecks);
  const names = current.filter(isOwnReport).map((result) => result.name);
  const expected = namedChecks(policy).filter((pattern) => !names.some((name) => matches(name, pattern)));
  const unreported = required
    .filter((check) => !current.some((result) => satisfies(result, check)))
    .map((check) => check.name);
  return [...new Set([...unreported, ...expected])]
    .filter((name) => !neverCounts(name))
    .map((name) => ({ name, workflow: null, state: "missing", required: unreported.includes(name), url: null }));
}

/** GitHub ignores the letter case of a status's name, but not of a check's. */
export function hasName(result: Pick<Result, "kind" | "name">, name: string): boolean {
  return result.kind === "status" ? result.name.toLowerCase() === name.toLowerCase() : result.name === name;
}

/** A requirement can be pinned to an app. A status does not show its app, so there GitHub's own word is taken. */
function satisfies(result: Result, check: RequiredCheck): boolean {
  if (!isOwnReport(result) || !hasName(result, check.name)) return false;
  return check.appId === null || result.appId === check.appId || (result.appId === null && result.required);
}

/** A run that stands in for its jobs is not a check of that name. */
function isOwnReport(result: Result): boolean {
  return result.kind !== "run";
}

function hasPassed(result: Result): boolean {
  return result.state === "passed";
}

function worstState(states: readonly CheckState[]): CheckState {
  return CheckState.options.find((state) => states.includes(state)) ?? "missing";
}

function worstFirst(a: CheckItem, b: CheckItem): number {
  return CheckState.options.indexOf(a.state) - CheckState.options.indexOf(b.state);
}

function toItem({ name, workflow, state, required, url, detail }: CheckItem): CheckItem {
  return { name, workflow, state, required, url, ...(detail && { detail }) };
}

function unread(state: "off" | "unknown", notices: string[], decision: ChecksOutcome["decision"]): ChecksOutcome {
  return {
    report: { state, items: [] },
    decision,
    results: [],
    reported: [],
    deciding: [],
    finishedAt: Number.NEGATIVE_INFINITY,
    notices,
  };
}

/** Many workflows skip a draft, and nothing starts them again unless they listen for `ready_for_review`. */
function areAllDraftSkips(results: readonly Result[], snapshot: AnySnapshot): boolean {
  if (snapshot.subject === "commit" || results.length === 0) return false;
  const readyAt = snapshot.draft ? Number.POSITIVE_INFINITY : readyTime(snapshot);
  // A run's conditions see the pull request as it was when the run was created, also when it is run again.
  return results.every(({ skipped, run, order }) => skipped && (run ? Date.parse(run.createdAt) : order[0]) < readyAt);
}
