import { groupedBy } from "../../model/grouped-by.ts";
import type { Actor, MissingReview, WayOut } from "../../model/report/obstacle.ts";
import { passes, type Reason } from "../../model/report/verdict.ts";
import { ageOf, headTime, pushTime, readyTime } from "../../model/snapshot/history.ts";
import { isAnswer } from "../../reviewers/activity.ts";
import { claude } from "../../reviewers/claude.ts";
import { copilot, lastingRefusalIn } from "../../reviewers/copilot/reviewer.ts";
import type { RuleContext } from "../context.ts";
import { followUpOf } from "../reviews/acknowledgement.ts";
import { limitLiftsAt } from "../reviews/limits.ts";
import { requestsOnHead, whyNotAsk } from "../reviews/requests.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { type OfPullRequest, override, refresh, refreshAfterCommand, reviewersOf } from "./situation.ts";

const MENDED_BY_RERUN: readonly Reason[] = ["failed", "skipped", "unrecognized"];

type Cause = Pick<MissingReview, "kind" | "actor" | "refusal">;

/** Why the head lacks a review: one obstacle for all the reviewers who stand alike. */
export function reviewObstacles(situation: OfPullRequest): MissingReview[] {
  const { review, standings, policy } = situation;
  if (!review) return [];
  if (passes(review.decision)) return unweighedRebuttals(situation);
  const atWork = standings.filter(({ decision }) => decision.reason === "in-progress");
  const awaited = atWork.length > 0 ? [obstacle({ kind: "in-progress", actor: "nobody" }, atWork, situation)] : [];
  if (review.decision.reason === "draft") {
    return [obstacle({ kind: "draft", actor: "author" }, review.deciding, situation), ...awaited];
  }
  if (policy.require === "any" && atWork.length > 0) return awaited;

  const idle = [...new Set([...review.deciding, ...standings])].flatMap((standing) => {
    const cause = causeOf(standing, situation);
    return cause ? { cause, standing } : [];
  });
  const groups = groupedBy(idle, ({ cause }) => `${cause.kind} ${cause.actor}`);
  const others = [...groups.values()].map((alike) =>
    obstacle(
      alike[0].cause,
      alike.map(({ standing }) => standing),
      situation,
    ),
  );
  return review.decision.reason === "in-progress" ? [...awaited, ...others] : [...others, ...awaited];
}

/** The gate takes an answer as it is. The author's agent also has the queue's reviewer weigh it. */
function unweighedRebuttals(situation: OfPullRequest): MissingReview[] {
  const { standings, review, asker } = situation;
  if (asker === "gate" || review?.decision.verdict === "exempt") return [];
  return standings
    .filter((standing) => standing.decision.verdict === "clean" && followUpOf(standing, situation))
    .flatMap((standing) => {
      const whyNot = whyNotAsk(standing, situation, asker);
      if (whyNot && whyNot !== "in-flight") return [];
      return obstacle({ kind: "awaits-acknowledgement", actor: whyNot ? "nobody" : "author" }, [standing], situation);
    });
}

/** Undefined for a reviewer that has reviewed, is excused or is at work. The author acts only where we may ask. */
function causeOf(standing: ReviewerStanding, situation: OfPullRequest): Cause | undefined {
  const { decision, reviewer, activity } = standing;
  const { snapshot, policy, asker } = situation;
  if (decision.verdict !== "pending" && decision.verdict !== "unavailable") return undefined;
  if (decision.reason === "in-progress") return undefined;
  const whyNot = whyNotAsk(standing, situation, asker);
  const actor: Actor = whyNot ? "writer" : "author";
  if (whyNot === "rate-limited") return { kind: "limited", actor: "nobody" };
  if (decision.verdict === "unavailable") {
    const isOutOfQuota = decision.reason === "limited" && snapshot.refusedRequests.includes(reviewer.name);
    if (isOutOfQuota || decision.reason === "ineligible") {
      return { kind: "request-refused", actor, refusal: snapshot.requestRefusal ?? "no-quota" };
    }
    const isCopilotsLimit = reviewer === copilot && decision.reason === "limited";
    const refusal = isCopilotsLimit ? lastingRefusalIn(standing.evidence?.body ?? "") : undefined;
    if (refusal) return { kind: "request-refused", actor: "writer", refusal };
    const needsRerun = reviewer.workflow && whyNot === "cannot-be-asked" && MENDED_BY_RERUN.includes(decision.reason);
    if (needsRerun) return { kind: "run-without-review", actor };
    return { kind: decision.reason === "failed" && reviewer.findsOwnWork ? "blocked" : decision.reason, actor };
  }
  if (hasLeftOnlyThreads(standing, situation)) return { kind: "only-threads", actor: "writer" };
  if (decision.reason === "round-limit") return { kind: "round-limit", actor };
  if (whyNot === "only-nits") return { kind: "only-nits", actor };
  if (whyNot === "request-limit") return { kind: "unanswered", actor };
  if (whyNot === "in-flight") return { kind: "not-started", actor: "nobody" };
  if (!whyNot && asker === "todo" && mayStartByItself(standing, situation))
    return { kind: "not-requested", actor: "nobody" };
  if (whyNot !== "cannot-be-asked") return { kind: "not-requested", actor };
  // A queue can be set to wait for the author's word, and the gate cannot tell whether it is.
  const hasBlockers =
    asker === "gate" && reviewer.findsOwnWork && activity.statements.some(({ withdrawal }) => !withdrawal);
  return {
    kind: hasBlockers ? "awaits-acknowledgement" : "not-started",
    actor: ageOf(headTime(snapshot), snapshot) < policy.grace ? "nobody" : "someone-else",
  };
}

/** Claude's action, without its tracking comment. The managed Code Review is told apart by rating its threads. */
function hasLeftOnlyThreads({ reviewer, activity }: ReviewerStanding, { snapshot, readings }: RuleContext): boolean {
  if (reviewer !== claude || activity.signals.some(isAnswer)) return false;
  return snapshot.threads.some(
    ({ opening }) => claude.is(opening.author) && readings.thread(opening).severity === "unknown",
  );
}

/** A request in the first moments after a push would pay for a second review beside the automatic one. */
function mayStartByItself(
  { reviewer, activity }: ReviewerStanding,
  { snapshot, policy, lookups }: RuleContext,
): boolean {
  if (ageOf(Math.max(pushTime(snapshot), readyTime(snapshot)), snapshot) >= policy.grace) return false;
  // A bot's own settings cannot be read. Most review each push, and one that had to be asked before does not.
  if (reviewer !== copilot)
    return reviewer.triggers.length > 0 && !activity.signals.some(({ kind }) => kind === "request");
  const rule = lookups.copilotRule();
  return rule === "on-push" || (rule === "on-opening" && activity.signals.length === 0);
}

function obstacle(cause: Cause, standings: readonly ReviewerStanding[], situation: OfPullRequest): MissingReview {
  const requests = Math.max(0, ...standings.map((standing) => requestsOnHead(standing, situation.snapshot)));
  const liftsAt = Math.min(...standings.map(({ activity }) => limitLiftsAt(activity.signals)));
  const retry = cause.kind === "limited" && cause.actor === "nobody" && { retryAt: new Date(liftsAt).toISOString() };
  return {
    ...cause,
    waysOut: waysOut(cause, standings, situation),
    ...reviewersOf(standings, situation),
    requests,
    ...retry,
  };
}

function waysOut({ kind }: Cause, standings: readonly ReviewerStanding[], situation: OfPullRequest): WayOut[] {
  if (kind === "draft") return [];
  if (kind === "in-progress") return refresh(situation);
  const label = situation.policy.origin.outdatedLabel;
  const worthAsking = kind === "too-large" || kind === "round-limit" || kind === "only-threads" ? [] : standings;
  return [
    ...worthAsking.flatMap(({ reviewer: { name, triggers } }) =>
      triggers.slice(0, 1).map((comment): WayOut => ({ type: "trigger", reviewer: name, comment })),
    ),
    { type: "waive", commit: situation.snapshot.head, by: situation.policy.waiversBy },
    ...(label ? [{ type: "relabel", label } as const] : []),
    ...refreshAfterCommand(situation),
    ...override(situation),
  ];
}
