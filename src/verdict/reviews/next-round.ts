import * as z from "zod";
import { isAtLeast, type Severity } from "../../model/report/severity.ts";
import { passes } from "../../model/report/verdict.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { reviewsIn } from "../../reviewers/activity.ts";
import type { ReadingCache } from "../../reviewers/reading-cache.ts";
import { threadRater } from "../findings/threads.ts";
import { inFlight } from "./in-flight.ts";
import { type ReviewerStanding, roundsOf } from "./standing.ts";

export const SkipReason = z.enum(["closed", "in-flight", "covered", "round-limit", "only-nits", "cannot-be-asked"]);
export type SkipReason = z.infer<typeof SkipReason>;

/** Why asking this reviewer now would be wasted, if it would. `force` overrides those in `OVERRIDABLE`. */
export function whyNotAsk(
  standing: ReviewerStanding,
  snapshot: Snapshot,
  maxRounds: number,
  readings: ReadingCache,
): SkipReason | undefined {
  const { reviewer, decision, activity } = standing;
  const isCovered = passes(decision);
  if (snapshot.state !== "open") return "closed";
  // Under a waiver the decision is `exempt`, even while the reviewer is at work.
  if (decision.reason === "in-progress" || (isCovered && inFlight(reviewer, activity.signals, snapshot))) {
    return "in-flight";
  }
  if (reviewer.triggers.length === 0 && !reviewer.request) return "cannot-be-asked";
  if (isCovered) return "covered";
  if (roundsOf([activity]) >= maxRounds) return "round-limit";
  const lastTwo = severitiesByRound(standing, snapshot, readings).slice(-2);
  return lastTwo.length === 2 && lastTwo.every(isOnlyNits) ? "only-nits" : undefined;
}

export const OVERRIDABLE: readonly SkipReason[] = ["covered", "round-limit", "only-nits"];

/** Whether a later read shows a request, or work that one started, which an earlier read did not. */
export function showsRequest(before: ReviewerStanding, after: ReviewerStanding): boolean {
  const signs = ({ activity }: ReviewerStanding): number =>
    activity.signals.filter(({ kind }) => kind !== "request-removed").length;
  return after.decision.reason === "in-progress" || signs(after) > signs(before);
}

function isOnlyNits(severities: readonly Severity[]): boolean {
  return severities.length > 0 && !severities.some((severity) => isAtLeast(severity, "medium"));
}

/** Of every finding, open or not, for each commit that the reviewer reviewed, oldest first. */
function severitiesByRound(
  standing: ReviewerStanding,
  { reviews, threads }: Snapshot,
  readings: ReadingCache,
): Severity[][] {
  const { reviewer, activity } = standing;
  const roundOf = ({ commit, url }: { commit: string | null; url: string | null }): string | null => commit ?? url;
  const rounds = new Map(reviewsIn(activity).map((review): [string | null, Severity[]] => [roundOf(review), []]));
  const roundByReview = new Map([...reviews, ...reviewsIn(activity)].map((review) => [review.nodeId, roundOf(review)]));
  const rate = threadRater([standing], readings);
  for (const thread of threads) {
    const { author, reviewNodeId } = thread.opening;
    if (reviewer.is(author) && reviewNodeId) rounds.get(roundByReview.get(reviewNodeId) ?? null)?.push(rate(thread));
  }
  for (const statement of activity.statements) {
    if (statement.source !== "assessment") rounds.get(roundOf(statement))?.push(statement.severity);
  }
  return [...rounds.values()];
}
