import { passes } from "../../model/report/verdict.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { latest } from "../../model/time.ts";
import { isAnswer, type Signal } from "../../reviewers/activity.ts";
import { baseChangeTime } from "../history.ts";
import type { Judgement } from "../judge.ts";
import { aboutHead } from "./in-flight.ts";
import { type ReviewerStanding, roundsOf } from "./standing.ts";

/** Reviews cost money, so one head gets no more automatic requests than this. */
const MAX_REQUESTS = 2;

/** Refusals that a bot posts without being asked. It would still review the commit on request. */
const DECLINED: readonly string[] = ["skipped", "paused"];
const MENDED_BY_ASKING: readonly string[] = ["not-requested", "failed", ...DECLINED];

/** What one run remembers of asking one reviewer about one head. A request that GitHub drops leaves no trace. */
export interface Asked {
  /** Requests so far, by anyone, the dropped ones of this run included. */
  requests: number;
  /** How many answers there were when it last asked. */
  answers: number;
}

export type RequestTiming = "now" | "at-half-time" | "never";

/** The reviewers whose review a request could bring. Once one is enough, or is on its way, no other is paid for. */
export function worthAsking({ standings, review, policy }: Judgement): ReviewerStanding[] {
  if (!review || passes(review.decision)) return [];
  if (policy.require === "any" && review.decision.reason === "in-progress") return [];
  return standings.filter(({ decision }) => MENDED_BY_ASKING.includes(decision.reason));
}

/** When `request` should ask a reviewer who is worth asking. */
export function requestTiming(
  standing: ReviewerStanding,
  snapshot: Snapshot,
  maxRounds: number,
  asked?: Asked,
): RequestTiming {
  if (snapshot.state !== "open" || snapshot.draft) return "never";
  const answers = answersOnHead(standing, snapshot);
  if (answers.some((answer) => answer.kind === "refusal" && answer.reason === "limited")) return "never";
  if (roundsOf([standing.activity]) >= maxRounds) return "never";
  if (Math.max(requestsOnHead(standing, snapshot), asked?.requests ?? 0) >= MAX_REQUESTS) return "never";
  return asked && isUnanswered(standing, snapshot, asked) ? "at-half-time" : "now";
}

export function afterAsking(standing: ReviewerStanding, snapshot: Snapshot, asked?: Asked): Asked {
  const requests = Math.max(requestsOnHead(standing, snapshot), asked?.requests ?? 0) + 1;
  return { requests, answers: answersOnHead(standing, snapshot).length };
}

export function isUnanswered(standing: ReviewerStanding, snapshot: Snapshot, asked: Asked): boolean {
  return answersOnHead(standing, snapshot).length <= asked.answers;
}

function answersOnHead({ activity }: ReviewerStanding, snapshot: Snapshot): Signal[] {
  const since = baseChangeTime(snapshot);
  return aboutHead(activity.signals, snapshot).filter((signal) => isAnswer(signal) && signal.at > since);
}

/** A request names no commit, so one that an earlier commit's review answered is not counted. */
function requestsOnHead(standing: ReviewerStanding, snapshot: Snapshot): number {
  const { signals } = standing.activity;
  const onHead = aboutHead(signals, snapshot);
  const earlierAnswers = signals.filter((signal) => isAnswer(signal) && !onHead.includes(signal));
  const since = latest([baseChangeTime(snapshot), ...earlierAnswers.map((answer) => answer.at)]);
  const requests = onHead.filter((signal) => signal.kind === "request" && signal.at >= since);
  // An automatic request can leave no trace but its answer.
  const answers = answersOnHead(standing, snapshot);
  const attempts = answers.filter((answer) => answer.kind !== "refusal" || !DECLINED.includes(answer.reason));
  return Math.max(requests.length, attempts.length);
}
