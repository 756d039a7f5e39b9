import { count } from "../model/text.ts";
import { MINUTE } from "../model/time.ts";
import type { Decision } from "../model/verdict.ts";
import type { Reviewer } from "../reviewers/reviewer.ts";
import { testimonyOf } from "../reviewers/signals.ts";
import { isAnswer, type ReviewSignal, reviewsIn, type Source, type Testimony } from "../reviewers/testimony.ts";
import type { Case } from "./case.ts";
import { carry, sinceBaseChange } from "./coverage.ts";
import { findWaiver, isExemptAuthor } from "./exemptions.ts";
import { aboutHead, inFlight } from "./in-flight.ts";
import { hasAuthority } from "./trust.ts";

/** GitHub can show a review before it shows the review's threads. */
const THREAD_LAG = 2 * MINUTE;

export type ReviewDecision = Decision<"clean" | "exempt" | "pending" | "unavailable">;

interface Ruling {
  decision: ReviewDecision;
  /** The review, notice, request or waiver that it rests on. */
  evidence?: Source | undefined;
  notices?: string[];
}

/** Where one reviewer stands on the head. */
export interface Standing extends Ruling {
  reviewer: Reviewer;
  testimony: Testimony;
}

const IN_PROGRESS: ReviewDecision = { verdict: "pending", reason: "in-progress" };

export function standingOf(reviewer: Reviewer, given: Case): Standing {
  const testimony = testimonyOf(reviewer, given.snapshot, (account) => hasAuthority(account, given));
  const isExempt = isExemptAuthor(given);
  // No patch can change the verdict on an exempt or closed pull request, so none is fetched.
  const needsNoPatch = isExempt || (given.snapshot.state !== "open" && given.policy.coverage === "patch");
  const policy = needsNoPatch ? { ...given.policy, coverage: "head" as const } : given.policy;
  const ruling = ruleOn(reviewer, testimony, { ...given, policy });
  const passes = ruling.decision.verdict === "clean" || ruling.decision.verdict === "exempt";
  return { reviewer, testimony, ...(passes ? ruling : (excuse(isExempt, given) ?? ruling)) };
}

/** The commits that some of these reviewers have reviewed. */
export function roundsOf(testimonies: readonly Testimony[]): number {
  return new Set(testimonies.flatMap(reviewsIn).map((review) => review.commit ?? review.url)).size;
}

function excuse(isExempt: boolean, given: Case): Ruling | undefined {
  if (isExempt) return { decision: { verdict: "exempt", reason: "author" } };
  const waiver = findWaiver(given);
  if (!waiver) return undefined;
  const { url, body, createdAt } = waiver.comment;
  const evidence = { at: Date.parse(createdAt), commit: waiver.commit, url, body };
  return { decision: { verdict: "exempt", reason: "waived" }, evidence };
}

function ruleOn(reviewer: Reviewer, testimony: Testimony, given: Case): Ruling {
  const { snapshot, policy } = given;
  const signals = sinceBaseChange(testimony.signals, snapshot);

  const awaited = inFlight(reviewer, signals, snapshot);
  if (awaited) return { decision: IN_PROGRESS, evidence: awaited };

  const onHead = aboutHead(signals, snapshot);
  const last = onHead.findLast(isAnswer);
  const review = reviewsIn({ signals: onHead }).findLast((signal) => !signal.dismissed);
  // A refusal undoes no review. But a bot's newest body in a format that we cannot read may be a review with findings.
  const mayHideFindings = last?.kind === "refusal" && last.reason === "unrecognized" && reviewer.readReview;
  if (!mayHideFindings) {
    if (review) return reviewed(reviewer, testimony, review, "reviewed", given);
    const carried = carry(reviewsIn({ signals }), given);
    if (carried) return reviewed(reviewer, testimony, carried.evidence, carried.reason, given);
  }

  if (last?.kind === "refusal") {
    const { reason } = last;
    const decision: ReviewDecision =
      reason === "nothing-to-review" ? { verdict: "exempt", reason } : { verdict: "unavailable", reason };
    return { decision, evidence: last };
  }
  const isCapped = roundsOf([testimony]) >= policy.maxRounds;
  const wasVoided = reviewsIn(testimony).length > 0 && reviewsIn({ signals }).length === 0;
  return {
    decision: { verdict: "pending", reason: isCapped ? "round-limit" : "not-requested" },
    notices: wasVoided
      ? [`The base branch was changed after ${reviewer.label} reviewed, so that review covers nothing.`]
      : [],
  };
}

function reviewed(
  { label, is }: Reviewer,
  { statements }: Testimony,
  review: ReviewSignal,
  reason: "reviewed" | "same-patch" | "reviewed-once",
  { snapshot }: Case,
): Ruling {
  const openings = snapshot.threads.map((thread) => thread.opening).filter((opening) => is(opening.author));
  // A tally in a check or a summary belongs to no review, and takes in the findings that got no thread.
  const own = review.nodeId ? openings.filter((it) => it.reviewNodeId === review.nodeId) : [...openings, ...statements];
  const unseen = Math.max(review.declaredThreads - own.length, review.linkedThreads.length - openings.length);
  const decision: ReviewDecision = { verdict: "clean", reason };
  if (unseen <= 0) return { decision, evidence: review, notices: review.notices };
  if (Date.parse(snapshot.readAt) - review.at < THREAD_LAG) return { decision: IN_PROGRESS, evidence: review };
  const notice = `${label} declared ${count(unseen, "more thread")} than can be seen. They may have been deleted.`;
  return { decision, evidence: review, notices: [...review.notices, notice] };
}
