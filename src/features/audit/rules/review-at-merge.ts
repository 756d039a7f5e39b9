import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { reviewsIn, type Signal } from "../../../reviewers/activity.ts";
import type { Judgement } from "../../../verdict/judge.ts";
import { sinceBaseChange } from "../../../verdict/reviews/coverage.ts";
import { aboutHead } from "../../../verdict/reviews/in-flight.ts";
import type { ReviewerStanding } from "../../../verdict/reviews/standing.ts";
import { ReviewAtMerge } from "../report.ts";

export function reviewAtMerge(atMerge: Judgement<Snapshot>, today: Judgement<Snapshot>): ReviewAtMerge {
  const { report, review, standings, policy, snapshot } = atMerge;
  if (report.override) return "overridden";
  if (review?.decision.verdict === "clean") return "reviewed";
  if (!review || review.decision.verdict === "exempt") return report.waiver ? "waived" : "exempt";

  const lacking = standings.filter((it) => it.decision.verdict !== "exempt" && !hadReviewed(it, snapshot));
  // The gate is pending while a second review of the head is under way, but that head was reviewed.
  if (lacking.length === 0 || (policy.require === "any" && standings.some((it) => hadReviewed(it, snapshot))))
    return "reviewed";
  const words = lacking.map((standing) => whyLacking(standing, snapshot, today));
  return ReviewAtMerge.options.find((word) => words.includes(word)) ?? "absent";
}

export function hadReviewed({ decision, activity }: ReviewerStanding, snapshot: Snapshot): boolean {
  return decision.verdict === "clean" || hasReviewOfHead(activity.signals, snapshot);
}

export function hasReviewOfHead(signals: readonly Signal[], snapshot: Snapshot): boolean {
  return reviewsIn({ signals: onHead(signals, snapshot) }).some(({ dismissed }) => !dismissed);
}

function whyLacking(
  { reviewer, activity }: ReviewerStanding,
  snapshot: Snapshot,
  today: Judgement<Snapshot>,
): ReviewAtMerge {
  const signalsToday = today.standings.find((it) => it.reviewer.name === reviewer.name)?.activity.signals ?? [];
  if (hasReviewOfHead(signalsToday, today.snapshot)) return "late";
  if (onHead(activity.signals, snapshot).some(({ kind }) => kind === "refusal")) return "refused";
  return reviewsIn(activity).some(({ dismissed }) => !dismissed) ? "stale" : "absent";
}

function onHead(signals: readonly Signal[], snapshot: Snapshot): Signal[] {
  return aboutHead(sinceBaseChange(signals, snapshot), snapshot);
}
