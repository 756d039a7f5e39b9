import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { digest } from "../../../model/text/text.ts";
import { MINUTE } from "../../../model/time.ts";
import type { ChecksPolicy } from "../../../policy/policy.ts";
import { dequeuingOf } from "../../../verdict/obstacles/merge.ts";
import type { Change, Condition, Transition } from "../report.ts";
import { type ChecksFound, checkChanges, checkConditions, hasSettledGreen, NO_CHECKS } from "./check-changes.ts";
import type { ChecksMemory, Memory, PullRequestState } from "./memory.ts";
import { NO_POSTS, postChanges } from "./post-changes.ts";
import type { Probe } from "./probe.ts";

/** When a probe cannot see every check, a full read is made at least this often. */
const FULL_READ_EVERY = 5 * MINUTE;

export interface WatchPolicy {
  checks: ChecksPolicy;
  ignoreAuthors: readonly string[];
  settle: number;
  /** How many reported failures, and runs, the cursor lists for each pull request. */
  room: number;
}

export interface FullRead {
  snapshot: Snapshot;
  found: ChecksFound;
}

export interface Update {
  changes: Change[];
  memory: Memory;
}

export function needsFullRead({ read, checks }: Memory, probe: Probe, policy: WatchPolicy): boolean {
  if (read?.fingerprint !== fingerprintOf(probe, policy)) return true;
  if (!probe.isPartial) return false;
  return probe.at - read.at >= FULL_READ_EVERY || hasSettledGreen(checks, policy.settle, probe.at);
}

/** The first read of a pull request. It reports no change but a superseded run, which waits for someone to re-run it. */
export function baselineOf(probe: Probe, full: FullRead, policy: WatchPolicy): Update & { conditions: Condition[] } {
  const standing = pullRequestStateOf(probe);
  const blank = { standing, posts: NO_POSTS, checks: NO_CHECKS, dequeuedAt: null, read: null };
  const { changes, memory } = applyRead(blank, probe, full, policy);
  return {
    changes: changes.filter(({ type }) => type === "rerun-cancelled"),
    memory,
    conditions: [...conditionsOf(memory), ...(standing.state === "open" ? checkConditions(full.found) : [])],
  };
}

/** What still holds of all that earlier watches reported, and will not be reported again. */
export function lastingConditions(memory: Memory): Condition[] {
  const rerun: Condition[] = memory.checks.reruns.listed.length > 0 ? [{ type: "awaits-rerun" }] : [];
  return [...conditionsOf(memory), ...rerun];
}

/** What one poll adds to what is remembered. A quiet one has no full read. */
export function changesSince(before: Memory, probe: Probe, full: FullRead | undefined, policy: WatchPolicy): Update {
  const standing = pullRequestStateOf(probe, before.standing);
  const hasMoved = standing.head !== before.standing.head;
  const start = { ...before, standing, checks: hasMoved ? awaitingGreen(NO_CHECKS, probe) : before.checks };
  const { changes, memory } = full ? applyRead(start, probe, full, policy) : { changes: [], memory: start };

  const isGreen = !hasMoved && hasSettledGreen(memory.checks, policy.settle, probe.at);
  const green: Change[] = isGreen ? [{ type: "checks-green", head: standing.head }] : [];
  const isStillAwaited = memory.checks.greenOwedSince !== null && !memory.checks.passed;
  // After `check-failed` comes `checks-green`, even if the failure was replaced before any poll saw it stand.
  const isAwaited = isStillAwaited || changes.some(({ type }) => type === "check-failed");
  const checks = isAwaited ? awaitingGreen(memory.checks, probe) : memory.checks;
  return {
    changes: [...transitions(before.standing, standing), ...changes, ...green],
    memory: { ...memory, checks: isGreen ? { ...checks, greenOwedSince: null } : checks },
  };
}

function applyRead(memory: Memory, probe: Probe, { snapshot, found }: FullRead, policy: WatchPolicy): Update {
  const { checks, changes: ofChecks } = checkChanges(memory.checks, found, policy.room, probe.at);
  const { posts, changes: ofPosts } = postChanges(memory.posts, snapshot, policy.ignoreAuthors);
  const read = { fingerprint: fingerprintOf(probe, policy), at: probe.at };
  const removal = dequeuingOf(snapshot);
  const ofQueue: Change[] =
    removal && removal.at !== memory.dequeuedAt ? [{ type: "dequeued", reason: removal.reason }] : [];
  return {
    changes: [...ofQueue, ...ofChecks, ...ofPosts],
    memory: { ...memory, checks, posts, dequeuedAt: removal?.at ?? null, read },
  };
}

function awaitingGreen(checks: ChecksMemory, { at }: Probe): ChecksMemory {
  return { ...checks, greenOwedSince: at };
}

/** A cursor may come from a watch that counted other checks, and then its last read says nothing about these. */
function fingerprintOf({ fingerprint }: Probe, { checks }: WatchPolicy): string {
  return digest([fingerprint, checks]).slice(0, 12);
}

const ARRIVALS = { merged: "merged", closed: "closed", open: "reopened" } as const;

/** While GitHub does not know whether it can be merged, its last answer stands. */
function pullRequestStateOf(
  { state, draft, head, base, autoMerge, conflicted, behind }: Probe,
  before?: PullRequestState,
): PullRequestState {
  const known = (now: boolean | null, earlier = false): boolean => (state === "open" ? now : null) ?? earlier;
  const mergeability = { conflicted: known(conflicted, before?.conflicted), behind: known(behind, before?.behind) };
  return { state, draft, head, base, autoMerge, ...mergeability };
}

function transitions(before: PullRequestState, now: PullRequestState): Change[] {
  const compare = (type: Transition, word: (standing: PullRequestState) => string): Change[] =>
    word(before) === word(now) ? [] : [{ type, from: word(before), to: word(now) }];
  return [
    ...compare(ARRIVALS[now.state], ({ state }) => state),
    ...compare(now.draft ? "draft" : "ready", ({ draft }) => (draft ? "draft" : "ready")),
    ...compare("head-moved", ({ head }) => head),
    ...compare("base", ({ base }) => base),
    // A merge switches auto-merge off, which needs no event beside `merged`.
    ...(now.state === "merged" ? [] : compare("auto-merge", ({ autoMerge }) => autoMerge ?? "off")),
    ...compare("dirty", ({ conflicted }) => (conflicted ? "conflicting" : "mergeable")),
    // Catching up takes a push, which is an event already.
    ...(now.behind ? compare("behind", ({ behind }) => (behind ? "behind" : "up-to-date")) : []),
  ];
}

function conditionsOf({ standing: { state, conflicted, behind }, dequeuedAt }: Memory): Condition[] {
  if (state !== "open") return [{ type: state }];
  const types = [conflicted && "conflicted", behind && "behind", dequeuedAt !== null && "dequeued"] as const;
  return types.flatMap((type) => (type ? { type } : []));
}
