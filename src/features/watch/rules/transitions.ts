import type { Change, Condition, Transition } from "../watch-report.ts";
import type { PullRequestState } from "./memory.ts";
import type { Probe } from "./probe.ts";

const ARRIVALS = { merged: "merged", closed: "closed", open: "reopened" } as const;

/** While GitHub does not know whether there is a conflict, its last answer stands. */
export function pullRequestStateOf(
  { state, draft, head, base, autoMerge, conflicted }: Probe,
  before?: PullRequestState,
): PullRequestState {
  const known = state === "open" ? conflicted : null;
  return { state, draft, head, base, autoMerge, conflicted: known ?? before?.conflicted ?? false };
}

export function transitions(before: PullRequestState, now: PullRequestState): Change[] {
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
  ];
}

export function conditionsOf({ state, conflicted }: PullRequestState): Condition[] {
  if (state !== "open") return [{ type: state }];
  return conflicted ? [{ type: "conflicted" }] : [];
}
