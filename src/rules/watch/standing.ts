import type { Change, Condition, Transition } from "../../model/watch/events.ts";
import type { Standing } from "../../model/watch/memory.ts";
import type { Pulse } from "../../model/watch/pulse.ts";

const ARRIVALS = { merged: "merged", closed: "closed", open: "reopened" } as const;

/** While GitHub does not know whether there is a conflict, its last answer stands. */
export function standingOf({ state, draft, head, base, autoMerge, conflicted }: Pulse, before?: Standing): Standing {
  const known = state === "open" ? conflicted : null;
  return { state, draft, head, base, autoMerge, conflicted: known ?? before?.conflicted ?? false };
}

export function transitions(before: Standing, now: Standing): Change[] {
  const compare = (type: Transition, word: (standing: Standing) => string): Change[] =>
    word(before) === word(now) ? [] : [{ type, from: word(before), to: word(now) }];
  return [
    ...compare(ARRIVALS[now.state], ({ state }) => state),
    ...compare(now.draft ? "draft" : "ready", ({ draft }) => (draft ? "draft" : "ready")),
    ...compare("head-moved", ({ head }) => head),
    ...compare("base", ({ base }) => base),
    // Merging uses auto-merge up, which is no news of its own.
    ...(now.state === "merged" ? [] : compare("auto-merge", ({ autoMerge }) => autoMerge ?? "off")),
    ...compare("dirty", ({ conflicted }) => (conflicted ? "conflicting" : "mergeable")),
  ];
}

export function conditionsOf({ state, conflicted }: Standing): Condition[] {
  if (state !== "open") return [{ type: state }];
  return conflicted ? [{ type: "conflicted" }] : [];
}
