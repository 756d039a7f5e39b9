import * as z from "zod";
import type { Finding } from "../../model/report/report.ts";
import { isAtLeast, type Severity } from "../../model/report/severity.ts";
import { passes } from "../../model/report/verdict.ts";
import { ageOf, baseChangeTime } from "../../model/snapshot/history.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { latest } from "../../model/time.ts";
import type { Policy } from "../../policy/policy.ts";
import { isAnswer, reviewsIn, type Signal } from "../../reviewers/activity.ts";
import type { ReadingCache } from "../../reviewers/reading-cache.ts";
import type { RuleContext } from "../context.ts";
import { threadRater } from "../findings/threads.ts";
import { followUpOf } from "./acknowledgement.ts";
import { aboutHead, DROPPED_AFTER, inFlight } from "./in-flight.ts";
import { limitLiftsAt } from "./limits.ts";
import type { ReviewOutcome } from "./outcome.ts";
import { type ReviewerStanding, roundsOf } from "./standing.ts";

/** Reviews cost money, so one head gets no more requests than this. A person is asked once. */
const MAX_REQUESTS = 2;

/** Refusals that a bot posts without being asked. It would still review the commit on request. */
const DECLINED: readonly string[] = ["skipped", "paused"];
/** A limit is among them only once the wait that it states is over. */
const MENDED_BY_ASKING: readonly string[] = ["failed", "limited", ...DECLINED];

/** Why asking for a review would be wasted. The first that holds is the one given. */
export const SkipReason = z.enum([
  "closed",
  "in-flight",
  "cannot-be-asked",
  "covered",
  "draft",
  "round-limit",
  "rate-limited",
  "refused",
  "request-limit",
  "only-nits",
]);
export type SkipReason = z.infer<typeof SkipReason>;

/** Who would ask, and the reasons that do not stop them. */
const ASKS_DESPITE = {
  /** A required gate cannot pass without the review, however little the last ones found. */
  gate: ["only-nits"],
  todo: [],
  /** Whoever runs `request-review` on a draft means it. */
  explicit: ["draft"],
  forced: ["covered", "draft", "round-limit", "refused", "request-limit", "only-nits"],
} satisfies Record<string, SkipReason[]>;
export type Asker = keyof typeof ASKS_DESPITE;

export interface RequestContext extends RuleContext {
  blocking: readonly Finding[];
  review: ReviewOutcome | undefined;
  /** The requests that this run knows of. One that GitHub drops leaves no trace on the pull request. */
  knownRequests?: number | undefined;
}

/** The one answer to "may we ask this reviewer?". Undefined if we may. */
export function whyNotAsk(standing: ReviewerStanding, context: RequestContext, asker: Asker): SkipReason | undefined {
  const { reviewer, decision, activity } = standing;
  const { snapshot, policy, review, blocking, readings, knownRequests = 0 } = context;
  const most = reviewer.name.startsWith("@") ? 1 : MAX_REQUESTS;
  const liftsAt = limitLiftsAt(activity.signals);
  const isLasting = (answer: Signal): boolean =>
    answer.kind === "refusal" && answer.reason === "limited" && answer.at > liftsAt;
  // Only the author can say that a review is addressed, so the gate never does.
  const followUp = asker === "gate" ? undefined : followUpOf(standing, context);
  const holds: Record<SkipReason, () => boolean> = {
    closed: () => snapshot.state !== "open",
    // Under a waiver the decision is `exempt`, even while the reviewer is at work.
    "in-flight": () =>
      decision.reason === "in-progress" ||
      (followUp?.acknowledgement && ageOf(Date.parse(followUp.acknowledgement.createdAt), snapshot) < DROPPED_AFTER) ||
      (passes(decision) && inFlight(reviewer, activity.signals, snapshot) !== undefined),
    "cannot-be-asked": () =>
      reviewer.triggers.length === 0 && !reviewer.request && (!followUp || followUp.acknowledgement !== undefined),
    // A rebuttal is weighed on the commit that was reviewed, once every blocker has an answer.
    covered: () =>
      followUp && decision.verdict === "clean"
        ? blocking.some(({ source, proposedAnswer }) => source !== "thread" && !proposedAnswer)
        : passes(decision) || hasEnough(review, policy),
    draft: () => snapshot.draft,
    "round-limit": () => roundsOf([activity]) >= policy.maxRounds,
    "rate-limited": () => Date.parse(snapshot.readAt) < liftsAt,
    refused: () =>
      (decision.verdict === "unavailable" && !MENDED_BY_ASKING.includes(decision.reason)) ||
      answersOnHead(standing, snapshot).some(isLasting),
    "request-limit": () => !followUp && Math.max(requestsOnHead(standing, snapshot), knownRequests) >= most,
    "only-nits": () => {
      const lastTwo = severitiesByRound(standing, snapshot, readings).slice(-2);
      return lastTwo.length === 2 && lastTwo.every(isOnlyNits);
    },
  };
  const despite: readonly SkipReason[] = ASKS_DESPITE[asker];
  return SkipReason.options.find((reason) => !despite.includes(reason) && holds[reason]());
}

/** Where one review is enough, no other is paid for once it has come or is on its way. */
function hasEnough(review: ReviewOutcome | undefined, { require }: Policy): boolean {
  if (!review) return false;
  return passes(review.decision) || (require === "any" && review.decision.reason === "in-progress");
}

/** Whether a later read shows a request, or work that one started, which an earlier read did not. */
export function showsRequest(before: ReviewerStanding, after: ReviewerStanding): boolean {
  const signs = ({ activity }: ReviewerStanding): number =>
    activity.signals.filter(({ kind }) => kind !== "request-removed").length;
  return after.decision.reason === "in-progress" || signs(after) > signs(before);
}

export function answersOnHead({ activity }: ReviewerStanding, snapshot: Snapshot): Signal[] {
  const since = baseChangeTime(snapshot);
  return aboutHead(activity.signals, snapshot).filter((signal) => isAnswer(signal) && signal.at > since);
}

/** A request names no commit, so one that an earlier commit's review answered is not counted. */
export function requestsOnHead(standing: ReviewerStanding, snapshot: Snapshot): number {
  const { signals } = standing.activity;
  const onHead = aboutHead(signals, snapshot);
  const earlierAnswers = signals.filter((signal) => isAnswer(signal) && !onHead.includes(signal));
  // What was refused for a limit that has lifted since has cost nothing.
  const liftsAt = limitLiftsAt(signals);
  const since = latest([baseChangeTime(snapshot), liftsAt, ...earlierAnswers.map((answer) => answer.at)]);
  const requests = onHead.filter((signal) => signal.kind === "request" && signal.at >= since);
  // An automatic request can leave no trace but its answer.
  const answers = answersOnHead(standing, snapshot).filter(({ at }) => at > liftsAt);
  const attempts = answers.filter((answer) => answer.kind !== "refusal" || !DECLINED.includes(answer.reason));
  return Math.max(requests.length, attempts.length);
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
