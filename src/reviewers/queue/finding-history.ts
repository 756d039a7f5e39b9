import { closes, type Disposition, type QueueItem } from "../../model/stored/queue-records.ts";
import { withoutJoiners } from "../../model/text/text.ts";
import type { Cycle } from "./log.ts";

/** One finding of the queue, through all of its reviews. */
export interface TrackedFinding {
  /** As it was last stated. */
  item: QueueItem;
  blocking: boolean;
  /** Oldest first. */
  statedIn: [Cycle, ...Cycle[]];
  disposition: Disposition | null;
  /** What the follow-up said for that disposition. */
  reason: string | null;
  closedIn: Cycle | undefined;
}

/** Every finding of these cycles, in the order that they were raised. */
export function findingHistory(cycles: readonly Cycle[]): TrackedFinding[] {
  const entries = new Map<string, TrackedFinding>();
  const state = (item: QueueItem, blocking: boolean, cycle: Cycle): void => {
    const known = entries.get(item.id);
    // Only a disposition ends a blocker, so repeating one as a remark does not.
    if (known && !blocking && isOpenBlocker(known)) return;
    entries.set(item.id, {
      item: { ...item, text: withoutJoiners(item.text) },
      blocking,
      statedIn: known?.blocking === blocking ? [...known.statedIn, cycle] : [cycle],
      disposition: known && !known.closedIn ? known.disposition : null,
      reason: known && !known.closedIn ? known.reason : null,
      closedIn: undefined,
    });
  };
  for (const cycle of cycles) {
    for (const { id, disposition, reason } of cycle.counts ? cycle.prior : []) {
      const entry = entries.get(id);
      const closedIn = closes(disposition) ? cycle : undefined;
      if (entry) entries.set(id, { ...entry, disposition, reason: reason ? withoutJoiners(reason) : null, closedIn });
    }
    for (const item of cycle.blocking) state(item, true, cycle);
    for (const item of cycle.counts ? cycle.nonBlocking : []) state(item, false, cycle);
  }
  return [...entries.values()];
}

/** The findings as they stand for one commit. If a push has returned to a reviewed commit, later fixes do not count. */
export function findingHistoryAt(cycles: readonly Cycle[], head: string): TrackedFinding[] {
  const own = cycles.findLast((cycle) => cycle.counts && cycle.trigger !== "gate" && cycle.head === head);
  return findingHistory(own ? cycles.filter(({ cycle, head: other }) => cycle <= own.cycle || other === head) : cycles);
}

export function isOpenBlocker({ blocking, closedIn }: TrackedFinding): boolean {
  return blocking && !closedIn;
}

/**
 * The newest verdict that weighed a blocker and left it open, whatever commit it was of. A `blocked` one lists the open
 * blockers too, but has weighed only those that it gives a disposition.
 */
export function lastUpholding(cycles: readonly Cycle[], id: string): Cycle | undefined {
  const isIt = (item: { id: string }): boolean => item.id === id;
  return cycles.findLast(
    ({ status, blocking, prior }) => blocking.some(isIt) && (status !== "blocked" || prior.some(isIt)),
  );
}
