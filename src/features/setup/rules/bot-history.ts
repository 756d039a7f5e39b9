import { GateError } from "../../../model/errors.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { type ReviewerActivity, reviewsIn } from "../../../reviewers/activity.ts";
import { copilot } from "../../../reviewers/copilot/reviewer.ts";
import { isBotReviewer } from "../../../reviewers/named.ts";
import { ReadingCache } from "../../../reviewers/reading-cache.ts";
import { KNOWN_BOTS } from "../../../reviewers/registry.ts";
import type { Reviewer } from "../../../reviewers/reviewer.ts";
import { activityOf } from "../../../reviewers/signals.ts";
import type { RepositorySurvey } from "./survey.ts";

/** What one reviewer did on the recent pull requests. */
export interface ReviewerHistory {
  reviewer: Reviewer;
  /** It reviewed, refused, began work or posted anything at all. */
  isSeen: boolean;
  wasAsked: boolean;
  /** It said that it would not review, as a bot does when its quota is spent. */
  hasRefused: boolean;
  /** How many pull requests it reviewed. */
  reviewed: number;
  /** On how many it reviewed a second commit. */
  reviewedAgain: number;
  /** How many were merged with commits newer than its last review. */
  fellBehind: number;
  /** Those on which it wrote a review that could not be read, or not all of it. */
  unreadable: number[];
}

export function historyOf(reviewer: Reviewer, snapshots: readonly Snapshot[]): ReviewerHistory {
  const readings = new ReadingCache();
  const pulls = snapshots.map((snapshot) => {
    const activity = activityOf(reviewer, snapshot, () => false, readings);
    return { snapshot, activity, commits: new Set(reviewsIn(activity).map(({ commit }) => commit)) };
  });
  const signals = pulls.flatMap(({ activity }) => activity.signals);
  const posts = snapshots.flatMap(({ reviews, comments }) => [...reviews, ...comments]);
  // Other workflows post under the same account.
  const hasPosted = !reviewer.workflow && posts.some(({ author }) => reviewer.is(author));
  const reviewed = pulls.filter(({ commits }) => commits.size > 0);
  return {
    reviewer,
    isSeen: hasPosted || signals.some(({ kind }) => !kind.startsWith("request")),
    wasAsked: signals.some(({ kind }) => kind === "request"),
    hasRefused: signals.some(
      (it) => it.kind === "refusal" && it.reason !== "unrecognized" && it.reason !== "nothing-to-review",
    ),
    reviewed: reviewed.length,
    reviewedAgain: reviewed.filter(({ commits }) => commits.size > 1).length,
    fellBehind: reviewed.filter(({ snapshot, commits }) => snapshot.state === "merged" && !commits.has(snapshot.head))
      .length,
    unreadable: pulls.filter(({ activity }) => hasUnreadableReview(activity)).map(({ snapshot }) => snapshot.number),
  };
}

export function botHistories(snapshots: readonly Snapshot[]): ReviewerHistory[] {
  return KNOWN_BOTS.map((bot) => historyOf(bot, snapshots));
}

export function isOfBot({ reviewer }: ReviewerHistory): boolean {
  return isBotReviewer(reviewer);
}

/** A bot that has only refused, or only written in an unknown format, does not count. */
export function botsInUse(histories: readonly ReviewerHistory[]): ReviewerHistory[] {
  return histories.filter(({ reviewed }) => reviewed > 0);
}

function hasUnreadableReview({ signals, statements }: ReviewerActivity): boolean {
  return (
    statements.some(({ source }) => source === "unparsed") ||
    signals.some((signal) => signal.kind === "refusal" && signal.reason === "unrecognized")
  );
}

/** Whether a bot reviews later pushes with no help from the gate, and how that is known. */
export type PushReviews = "by-ruleset" | "seen" | "no" | "unknown";

export function pushReviews(
  { reviewer, reviewedAgain, fellBehind }: ReviewerHistory,
  { copilotRule }: Pick<RepositorySurvey, "copilotRule">,
): PushReviews {
  if (reviewer === copilot && copilotRule === "on-push") return "by-ruleset";
  // A merge can outrun a bot that reviews every push, so one stale merge proves nothing.
  if (reviewedAgain > fellBehind) return "seen";
  if (reviewer === copilot) return copilotRule instanceof GateError ? "unknown" : "no";
  return reviewedAgain === 0 && fellBehind > 1 ? "no" : "unknown";
}
