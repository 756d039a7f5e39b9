import { type Checks, isFailure } from "../../../model/snapshot/checks.ts";
import type { Lookups } from "../../../model/snapshot/lookups.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { ChecksPolicy } from "../../../policy/policy.ts";
import { type Counted, countedChecks } from "../../../verdict/checks/counted.ts";
import { checksOutcome } from "../../../verdict/checks/outcome.ts";
import { supersededRuns } from "../../../verdict/checks/superseded.ts";
import type { Change, Condition } from "../report.ts";
import type { ChecksMemory } from "./memory.ts";
import { findUnreported, NOTHING_REPORTED, type Reportable } from "./reported.ts";

const NONE_REPORTED: Checks = { runs: [], checkRuns: [], statuses: [] };

export const NO_CHECKS: ChecksMemory = {
  failures: NOTHING_REPORTED,
  reruns: NOTHING_REPORTED,
  passed: false,
  greenOwedSince: null,
};

/** What a full read says of the head's checks. */
export interface ChecksFound {
  /** `unproved`: the pull request is not open, or all that reported passed and the required list is not known. */
  colour: "green" | "not-green" | "unproved";
  finishedAt: number;
  /** The names of those that stand failed now. */
  red: string[];
  failures: Reportable<Change>[];
  reruns: Reportable<Change>[];
}

export function findChecks(snapshot: Snapshot, policy: ChecksPolicy, lookups: Lookups): ChecksFound {
  const checks = snapshot.checks ?? NONE_REPORTED;
  const counted = countedChecks(checks, policy);
  const found = {
    red: [...new Set(counted.current.filter(({ state }) => isFailure(state)).map(({ name }) => name))],
    failures: failuresIn(counted),
  };
  // The base branch of a closed pull request may be gone, and its list of required checks with it.
  if (snapshot.state !== "open") return { ...found, colour: "unproved", finishedAt: 0, reruns: [] };
  const reruns = supersededRuns(checks, policy, Date.parse(snapshot.readAt))
    .filter(({ waitsFor }) => waitsFor === null)
    .map(
      ({ run }): Reportable<Change> => ({
        key: `${run.id} ${run.attempt} ${run.updatedAt}`,
        finishedAt: Date.parse(run.updatedAt),
        item: { type: "rerun-cancelled", workflow: run.workflow, url: run.url },
      }),
    );
  // With no checks at all it cannot be green, so the list of required checks is not needed.
  if (counted.current.length === 0) return { ...found, colour: "not-green", finishedAt: 0, reruns };
  const { report, finishedAt } = checksOutcome(snapshot, policy, lookups);
  const proved = report.state === "passed" ? "green" : "not-green";
  return { ...found, colour: lookups.needs.length > 0 ? "unproved" : proved, finishedAt, reruns };
}

/** A failure is reported even if a newer run has replaced it, and a cancellation or a skip only if none has. */
function failuresIn({ all, current }: Counted): Reportable<Change>[] {
  const failed = all.filter(({ state, cutShort }) => isFailure(state) && !cutShort);
  const standing = current.filter(({ state, cutShort, skipped }) => isFailure(state) && (cutShort || skipped));
  return [...failed, ...standing].map((check) => ({
    // An app can run a check again under the same id.
    key: check.kind === "check" ? `${check.key} ${check.finishedAt}` : check.key,
    finishedAt: check.finishedAt ?? 0,
    item: { type: "check-failed", check },
  }));
}

/** The failures and superseded runs that have not been reported yet. */
export function checkChanges(
  before: ChecksMemory,
  found: ChecksFound,
  room: number,
  now: number,
): { changes: Change[]; checks: ChecksMemory } {
  const failures = findUnreported(before.failures, found.failures, room);
  const reruns = findUnreported(before.reruns, found.reruns, room);
  const passed = found.colour === "green";
  const owedSince = found.colour === "not-green" ? now : before.greenOwedSince;
  return {
    changes: [
      ...failures.fresh,
      ...unnamed("check-failed", failures.unnamed),
      ...reruns.fresh,
      ...unnamed("rerun-cancelled", reruns.unnamed),
    ],
    checks: {
      failures: failures.reported,
      reruns: reruns.reported,
      passed,
      greenOwedSince: passed && owedSince !== null ? Math.max(owedSince, found.finishedAt) : owedSince,
    },
  };
}

function unnamed(type: "check-failed" | "rerun-cancelled", count: number): Change[] {
  return count > 0 ? [{ type, unnamed: count }] : [];
}

/** Whether `checks-green` is due: `settle` has passed since both the last check and the last poll that was not green. */
export function hasSettledGreen({ passed, greenOwedSince }: ChecksMemory, settle: number, now: number): boolean {
  return passed && greenOwedSince !== null && (settle === 0 || now - greenOwedSince >= settle);
}

export function checkConditions({ colour, red }: ChecksFound): Condition[] {
  if (red.length > 0) return [{ type: "red", names: red }];
  return colour === "green" ? [{ type: "green" }] : [];
}
