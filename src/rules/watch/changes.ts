import type { ChecksPolicy } from "../../model/policy.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { digest } from "../../model/text.ts";
import { MINUTE } from "../../model/time.ts";
import type { Change, Condition } from "../../model/watch/events.ts";
import type { ChecksMemory, Memory } from "../../model/watch/memory.ts";
import type { Pulse } from "../../model/watch/pulse.ts";
import { type ChecksFound, checkChanges, checkConditions, hasSettledGreen, NO_CHECKS } from "./checks.ts";
import { NO_POSTS, postChanges } from "./posts.ts";
import { conditionsOf, standingOf, transitions } from "./standing.ts";

/** How long a probe that cannot see every check is believed. */
const BELIEVE_PARTIAL_FOR = 5 * MINUTE;

export interface WatchPolicy {
  checks: ChecksPolicy;
  ignoreAuthors: readonly string[];
  settle: number;
  /** How many entries a ledger may list. */
  room: number;
}

export interface FullRead {
  snapshot: Snapshot;
  found: ChecksFound;
}

export interface News {
  changes: Change[];
  memory: Memory;
}

export function needsFullRead({ read, checks }: Memory, pulse: Pulse, policy: WatchPolicy): boolean {
  if (read?.fingerprint !== fingerprintOf(pulse, policy)) return true;
  if (!pulse.isPartial) return false;
  return pulse.at - read.at >= BELIEVE_PARTIAL_FOR || hasSettledGreen(checks, policy.settle, pulse.at);
}

/** The first read of a pull request. Nothing in it is news, but a superseded run needs someone whenever it is found. */
export function baselineOf(pulse: Pulse, full: FullRead, policy: WatchPolicy): News & { conditions: Condition[] } {
  const standing = standingOf(pulse);
  const blank = { standing, posts: NO_POSTS, checks: NO_CHECKS, read: null };
  const { changes, memory } = absorb(blank, pulse, full, policy);
  return {
    changes: changes.filter(({ type }) => type === "rerun-cancelled"),
    memory,
    conditions: [...conditionsOf(standing), ...(standing.state === "open" ? checkConditions(full.found) : [])],
  };
}

/** What still holds of all that earlier watches reported, and will not be reported again. */
export function lastingConditions({ standing, checks }: Memory): Condition[] {
  const rerun: Condition[] = checks.reruns.listed.length > 0 ? [{ type: "awaits-rerun" }] : [];
  return [...conditionsOf(standing), ...rerun];
}

/** What one poll adds to what is remembered. A quiet one has no full read. */
export function changesSince(before: Memory, pulse: Pulse, full: FullRead | undefined, policy: WatchPolicy): News {
  const standing = standingOf(pulse, before.standing);
  const hasMoved = standing.head !== before.standing.head;
  const start = { ...before, standing, checks: hasMoved ? owingGreen(NO_CHECKS, pulse) : before.checks };
  const { changes, memory } = full ? absorb(start, pulse, full, policy) : { changes: [], memory: start };

  const isGreen = !hasMoved && hasSettledGreen(memory.checks, policy.settle, pulse.at);
  const green: Change[] = isGreen ? [{ type: "checks-green", head: standing.head }] : [];
  const isStillAwaited = memory.checks.greenOwedSince !== null && !memory.checks.passed;
  // Whoever hears of a failure waits to hear of green, even if the failure was replaced before any poll saw red.
  const isOwed = isStillAwaited || changes.some(({ type }) => type === "check-failed");
  const checks = isOwed ? owingGreen(memory.checks, pulse) : memory.checks;
  return {
    changes: [...transitions(before.standing, standing), ...changes, ...green],
    memory: { ...memory, checks: isGreen ? { ...checks, greenOwedSince: null } : checks },
  };
}

function absorb(memory: Memory, pulse: Pulse, { snapshot, found }: FullRead, policy: WatchPolicy): News {
  const { checks, changes: ofChecks } = checkChanges(memory.checks, found, policy.room, pulse.at);
  const { posts, changes: ofPosts } = postChanges(memory.posts, snapshot, policy.ignoreAuthors);
  const read = { fingerprint: fingerprintOf(pulse, policy), at: pulse.at };
  return { changes: [...ofChecks, ...ofPosts], memory: { ...memory, checks, posts, read } };
}

function owingGreen(checks: ChecksMemory, { at }: Pulse): ChecksMemory {
  return { ...checks, greenOwedSince: at };
}

/** A cursor may come from a watch that counted other checks, and then its last read says nothing about these. */
function fingerprintOf({ fingerprint }: Pulse, { checks }: WatchPolicy): string {
  return digest([fingerprint, checks]).slice(0, 12);
}
