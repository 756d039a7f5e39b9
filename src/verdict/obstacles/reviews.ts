import type { Actor, MissingReview, WayOut } from "../../model/report/obstacle.ts";
import { passes } from "../../model/report/verdict.ts";
import type { RuleContext } from "../context.ts";
import { ageOf, headTime } from "../history.ts";
import { requestsOnHead, whyNotAsk } from "../reviews/requests.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { override, refresh, refreshAfterCommand, reviewersOf, type Situation } from "./situation.ts";

type OfPullRequest = Situation & RuleContext;
type Cause = Pick<MissingReview, "kind" | "actor">;

/** Why the head lacks a review: one obstacle for all the reviewers who stand alike. */
export function reviewObstacles(situation: OfPullRequest): MissingReview[] {
  const { review, standings, policy } = situation;
  if (!review || passes(review.decision)) return [];
  const atWork = standings.filter(({ decision }) => decision.reason === "in-progress");
  const awaited = atWork.length > 0 ? [obstacle({ kind: "in-progress", actor: "nobody" }, atWork, situation)] : [];
  if (review.decision.reason === "draft") {
    return [obstacle({ kind: "draft", actor: "author" }, review.deciding, situation), ...awaited];
  }
  if (policy.require === "any" && atWork.length > 0) return awaited;

  const idle = new Map<string, { cause: Cause; alike: ReviewerStanding[] }>();
  for (const standing of new Set([...review.deciding, ...standings])) {
    const cause = causeOf(standing, situation);
    if (!cause) continue;
    const key = `${cause.kind} ${cause.actor}`;
    idle.set(key, { cause, alike: [...(idle.get(key)?.alike ?? []), standing] });
  }
  const others = [...idle.values()].map(({ cause, alike }) => obstacle(cause, alike, situation));
  return review.decision.reason === "in-progress" ? [...awaited, ...others] : [...others, ...awaited];
}

/** Undefined for a reviewer that has reviewed, is excused or is at work. The author acts only where we may ask. */
function causeOf(standing: ReviewerStanding, situation: OfPullRequest): Cause | undefined {
  const { decision, reviewer, activity } = standing;
  const { snapshot, policy, asker } = situation;
  if (decision.verdict !== "pending" && decision.verdict !== "unavailable") return undefined;
  if (decision.reason === "in-progress") return undefined;
  const whyNot = whyNotAsk(standing, situation, asker);
  const actor: Actor = whyNot ? "writer" : "author";
  if (decision.verdict === "unavailable") {
    return { kind: decision.reason === "failed" && reviewer.findsOwnWork ? "blocked" : decision.reason, actor };
  }
  if (decision.reason === "round-limit") return { kind: "round-limit", actor };
  if (whyNot === "only-nits") return { kind: "only-nits", actor };
  if (whyNot === "request-limit") return { kind: "unanswered", actor };
  if (whyNot !== "cannot-be-asked") return { kind: "not-requested", actor };
  // A queue can be set to wait for the author's word, and the gate cannot tell whether it is.
  const hasBlockers = reviewer.findsOwnWork && activity.statements.some(({ withdrawal }) => !withdrawal);
  return {
    kind: hasBlockers ? "awaits-acknowledgement" : "not-started",
    actor: ageOf(headTime(snapshot), snapshot) < policy.grace ? "nobody" : "someone-else",
  };
}

function obstacle(cause: Cause, standings: readonly ReviewerStanding[], situation: OfPullRequest): MissingReview {
  const requests = Math.max(0, ...standings.map((standing) => requestsOnHead(standing, situation.snapshot)));
  return { ...cause, waysOut: waysOut(cause, standings, situation), ...reviewersOf(standings, situation), requests };
}

function waysOut({ kind }: Cause, standings: readonly ReviewerStanding[], situation: OfPullRequest): WayOut[] {
  if (kind === "draft") return [];
  if (kind === "in-progress") return refresh(situation);
  const worthAsking = kind === "too-large" || kind === "round-limit" ? [] : standings;
  const triggers = worthAsking.flatMap(({ reviewer }) => reviewer.triggers.slice(0, 1));
  return [
    ...triggers.map((comment): WayOut => ({ type: "trigger", comment })),
    { type: "waive", commit: situation.snapshot.head, by: situation.policy.waiversBy },
    ...refreshAfterCommand(situation),
    ...override(situation),
  ];
}
