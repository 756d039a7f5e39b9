import type { SkipReason } from "../../model/author/reports.ts";
import { isAtLeast, type Severity } from "../../model/severity.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { requestLogin } from "../../reviewers/named.ts";
import { reviewsIn } from "../../reviewers/testimony.ts";
import { inFlight } from "../in-flight.ts";
import { roundsOf, type Standing } from "../standing.ts";
import { threadRater } from "../threads.ts";

/** Why asking this reviewer now would be wasted, if it would. `force` overrides those in `OVERRIDABLE`. */
export function whyNotAsk(standing: Standing, snapshot: Snapshot, maxRounds: number): SkipReason | undefined {
  const { reviewer, decision, testimony } = standing;
  const isCovered = decision.verdict === "clean" || decision.verdict === "exempt";
  if (snapshot.state !== "open") return "closed";
  // A waiver hides work in flight from the decision.
  if (decision.reason === "in-progress" || (isCovered && inFlight(reviewer, testimony.signals, snapshot))) {
    return "in-flight";
  }
  if (reviewer.triggers.length === 0 && !requestLogin(reviewer)) return "cannot-be-asked";
  if (isCovered) return "covered";
  if (roundsOf([testimony]) >= maxRounds) return "round-limit";
  const lastTwo = severitiesByRound(standing, snapshot).slice(-2);
  return lastTwo.length === 2 && lastTwo.every(isOnlyNits) ? "only-nits" : undefined;
}

export const OVERRIDABLE: readonly SkipReason[] = ["covered", "round-limit", "only-nits"];

/** Whether a later read shows a request, or work that one started, which an earlier read did not. */
export function showsRequest(before: Standing, after: Standing): boolean {
  const signs = ({ testimony }: Standing): number =>
    testimony.signals.filter(({ kind }) => kind !== "request-removed").length;
  return after.decision.reason === "in-progress" || signs(after) > signs(before);
}

function isOnlyNits(severities: readonly Severity[]): boolean {
  return severities.length > 0 && !severities.some((severity) => isAtLeast(severity, "medium"));
}

/** Of every finding, open or not, for each commit that the reviewer reviewed, oldest first. */
function severitiesByRound(standing: Standing, { reviews, threads }: Snapshot): Severity[][] {
  const { reviewer, testimony } = standing;
  const roundOf = ({ commit, url }: { commit: string | null; url: string | null }): string | null => commit ?? url;
  const rounds = new Map(reviewsIn(testimony).map((review): [string | null, Severity[]] => [roundOf(review), []]));
  const roundByReview = new Map(
    [...reviews, ...reviewsIn(testimony)].map((review) => [review.nodeId, roundOf(review)]),
  );
  const rate = threadRater([standing]);
  for (const thread of threads) {
    const { author, reviewNodeId } = thread.opening;
    if (reviewer.is(author) && reviewNodeId) rounds.get(roundByReview.get(reviewNodeId) ?? null)?.push(rate(thread));
  }
  for (const statement of testimony.statements) {
    if (statement.source !== "assessment") rounds.get(roundOf(statement))?.push(statement.severity);
  }
  return [...rounds.values()];
}
