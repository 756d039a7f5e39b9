import type { Item } from "../../model/queue/records.ts";
import type { QueueFinding } from "../../model/queue/reports.ts";
import { closes, type Disposition } from "../../model/queue/review.ts";
import { withoutJoiners } from "../../model/text.ts";
import type { Cycle } from "./log.ts";

/** One finding of the queue, through all of its reviews. */
export interface Entry {
  /** As it was last stated. */
  item: Item;
  blocking: boolean;
  /** Oldest first. */
  statedIn: [Cycle, ...Cycle[]];
  disposition: Disposition | null;
  closedIn: Cycle | undefined;
}

/** Every finding of these cycles, in the order that they were raised. */
export function ledgerOf(cycles: readonly Cycle[]): Entry[] {
  const entries = new Map<string, Entry>();
  const state = (item: Item, blocking: boolean, cycle: Cycle): void => {
    const known = entries.get(item.id);
    // Only a disposition ends a blocker, so repeating one as a remark does not.
    if (known && !blocking && isOpenBlocker(known)) return;
    entries.set(item.id, {
      item: { ...item, text: withoutJoiners(item.text) },
      blocking,
      statedIn: known?.blocking === blocking ? [...known.statedIn, cycle] : [cycle],
      disposition: known && !known.closedIn ? known.disposition : null,
      closedIn: undefined,
    });
  };
  for (const cycle of cycles) {
    for (const { id, disposition } of cycle.counts ? cycle.prior : []) {
      const entry = entries.get(id);
      if (entry) entries.set(id, { ...entry, disposition, closedIn: closes(disposition) ? cycle : undefined });
    }
    for (const item of cycle.blocking) state(item, true, cycle);
    for (const item of cycle.counts ? cycle.nonBlocking : []) state(item, false, cycle);
  }
  return [...entries.values()];
}

/** The ledger as it bears on one commit. If a push has returned to a reviewed commit, later fixes are not in it. */
export function ledgerAt(cycles: readonly Cycle[], head: string): Entry[] {
  const own = cycles.findLast((cycle) => cycle.counts && cycle.trigger !== "gate" && cycle.head === head);
  return ledgerOf(own ? cycles.filter(({ cycle, head: other }) => cycle <= own.cycle || other === head) : cycles);
}

export function isOpenBlocker({ blocking, closedIn }: Entry): boolean {
  return blocking && !closedIn;
}

export function findingOf({ item, blocking, statedIn, disposition, closedIn }: Entry): QueueFinding {
  const { head, comment } = statedIn.at(-1) ?? statedIn[0];
  return { ...item, blocking, open: !closedIn, disposition, head, url: comment.url };
}
