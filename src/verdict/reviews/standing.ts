import { type Decision, passes } from "../../model/report/verdict.ts";
import { ranOnlyAfter } from "../../model/snapshot/history.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { count } from "../../model/text/text.ts";
import { latest, MINUTE } from "../../model/time.ts";
import {
  isAnswer,
  type ReviewerActivity,
  type ReviewSignal,
  reviewsIn,
  type Signal,
  type Source,
} from "../../reviewers/activity.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import type { RuleContext } from "../context.ts";
import { hasAuthority, isPullRequestAuthor } from "../trust.ts";
import { activityIn } from "./activity.ts";
import { reviewsAsGiven, wasDismissedByGitHub } from "./approvals.ts";
import { carry, sinceBaseChange } from "./coverage.ts";
import { isExemptAfterUpdate, isExemptAuthor } from "./exemptions.ts";
import { aboutHead, DROPPED_AFTER, inFlight } from "./in-flight.ts";
import { findWaiver, type PostedPermit } from "./permits.ts";

/** GitHub can show a review before it shows the review's threads. */
const THREAD_LAG = 2 * MINUTE;

export type ReviewDecision = Decision<"clean" | "exempt" | "pending" | "unavailable">;

interface DecisionWithEvidence {
  decision: ReviewDecision;
  /** The review, notice, request or waiver that it rests on. */
  evidence?: Source | undefined;
  waiver?: PostedPermit;
  files?: ReviewSignal["files"];
  /** It is in progress only by a trigger that the reviewer may never take up. */
  mayBeIgnored?: boolean | undefined;
  notices?: string[];
}

/** Where one reviewer stands on the head. */
export interface ReviewerStanding extends DecisionWithEvidence {
  reviewer: Reviewer;
  activity: ReviewerActivity;
}

const IN_PROGRESS: ReviewDecision = { verdict: "pending", reason: "in-progress" };

export function standingOf(reviewer: Reviewer, context: RuleContext): ReviewerStanding {
  const asGiven = { ...context.snapshot, reviews: reviewsAsGiven(context.snapshot) };
  const said = activityIn({ ...context, snapshot: asGiven }, reviewer);
  const activity = { ...said, signals: withoutStrangersTriggers(said.signals, context) };
  const exemption = context.policy.exempt ? "rule" : isExemptAuthor(context) ? "author" : undefined;
  // No patch can change the verdict on an exempt or closed pull request, so none is fetched.
  const needsNoPatch = exemption || (context.snapshot.state !== "open" && context.policy.coverage === "patch");
  const policy = needsNoPatch ? { ...context.policy, coverage: "head" as const } : context.policy;
  const decided = decide(reviewer, activity, { ...context, policy });
  return {
    reviewer,
    activity,
    ...(passes(decided.decision) ? decided : (exemptionOrWaiver(exemption, context) ?? decided)),
  };
}

/** How many commits one or more of these reviewers have reviewed. */
export function roundsOf(activities: readonly ReviewerActivity[]): number {
  return new Set(activities.flatMap(reviewsIn).map((review) => review.commit ?? review.url)).size;
}

function exemptionOrWaiver(
  exemption: "rule" | "author" | undefined,
  context: RuleContext,
): DecisionWithEvidence | undefined {
  if (exemption || isExemptAfterUpdate(context))
    return { decision: { verdict: "exempt", reason: exemption ?? "author" } };
  const waiver = findWaiver(context);
  if (!waiver) return undefined;
  const { url, body, createdAt } = waiver.comment;
  const evidence = { at: Date.parse(createdAt), commit: waiver.commit, url, body };
  return { decision: { verdict: "exempt", reason: "waived" }, evidence, waiver };
}

function decide(reviewer: Reviewer, activity: ReviewerActivity, context: RuleContext): DecisionWithEvidence {
  const { snapshot, policy } = context;
  const signals = sinceBaseChange(activity.signals, snapshot);

  const awaited = inFlight(reviewer, signals, snapshot);
  if (awaited)
    return { decision: IN_PROGRESS, evidence: awaited, mayBeIgnored: !isAnswer(awaited) && awaited.mayBeIgnored };

  const onHead = aboutHead(signals, snapshot);
  const last = onHead.findLast(isAnswer);
  const review = reviewsIn({ signals: onHead }).findLast((signal) => !signal.dismissed);
  // A later refusal does not cancel a review. A later body that we cannot read does, because it may hold findings.
  const mayHideFindings = endsWithUnreadableReview(review ? onHead : signals) && reviewer.readReview;
  if (!mayHideFindings) {
    if (review) return reviewed(reviewer, activity, review, "reviewed", context);
    const carried = carry(
      reviewsIn({ signals }).filter((it) => !it.dismissed || wasDismissedByGitHub(it.nodeId, snapshot)),
      context,
    );
    if (carried) return reviewed(reviewer, activity, carried.evidence, carried.reason, context);
  }

  if (last?.kind === "refusal" && !(last.reason === "nothing-to-review" && mayPredateHead(last, snapshot))) {
    const { reason } = last;
    const decision: ReviewDecision =
      reason === "nothing-to-review" ? { verdict: "exempt", reason } : { verdict: "unavailable", reason };
    return { decision, evidence: last };
  }
  const isCapped = roundsOf([activity]) >= policy.maxRounds;
  const isOfOldBase = reviewsIn(activity).length > 0 && reviewsIn({ signals }).length === 0;
  return {
    decision: { verdict: "pending", reason: isCapped ? "round-limit" : "not-requested" },
    notices: isOfOldBase
      ? [`The base branch was changed after ${reviewer.label} reviewed, so that review covers nothing.`]
      : [],
  };
}

function endsWithUnreadableReview(signals: readonly Signal[]): boolean {
  const isUnread = (signal: Signal): boolean => signal.kind === "refusal" && signal.reason === "unrecognized";
  return signals.findLast((signal) => signal.kind === "review" || isUnread(signal))?.kind === "refusal";
}

/** A refusal that names no commit can be newer than the head's date, and still older than its push. */
function mayPredateHead({ commit, at }: Source, snapshot: Snapshot): boolean {
  return commit === null && ranOnlyAfter(at, snapshot);
}

function reviewed(
  { label, is }: Reviewer,
  { statements }: ReviewerActivity,
  review: ReviewSignal,
  reason: "reviewed" | "same-patch" | "reviewed-once",
  { snapshot }: RuleContext,
): DecisionWithEvidence {
  const openings = snapshot.threads.map((thread) => thread.opening).filter((opening) => is(opening.author));
  // A count in a check or a summary is of all the bot's findings, with a thread or without.
  const own = review.nodeId ? openings.filter((it) => it.reviewNodeId === review.nodeId) : [...openings, ...statements];
  const unseen = Math.max(review.declaredThreads - own.length, review.linkedThreads.length - openings.length);
  const clean = { decision: { verdict: "clean", reason }, evidence: review, files: review.files } as const;
  if (unseen <= 0) return { ...clean, notices: review.notices };
  if (Date.parse(snapshot.readAt) - review.at < THREAD_LAG) return { decision: IN_PROGRESS, evidence: review };
  const notice = `${label} declared ${count(unseen, "more thread")} than can be seen. They may have been deleted.`;
  return { ...clean, notices: [...review.notices, notice] };
}

/** Anyone can type a trigger, and a bot may ignore a stranger. So a stranger's trigger counts only once it is answered. */
function withoutStrangersTriggers(signals: readonly Signal[], context: RuleContext): Signal[] {
  const { comments, readAt } = context.snapshot;
  const answeredAt = latest(signals.filter(isAnswer).map((answer) => answer.at));
  const open = signals.filter(({ kind, url, at }) => kind === "request" && url !== null && at >= answeredAt);
  const byUrl = new Map<string | null, Comment>(open.length > 0 ? comments.map((it) => [it.url, it]) : []);
  const ignored = new Set(
    open.filter(({ url, at }) => {
      const comment = byUrl.get(url);
      if (!comment || isInsider(comment, context)) return false;
      // A private member looks like a stranger. That is worth a lookup only while the request could be in flight.
      return Date.parse(readAt) - at >= DROPPED_AFTER || !hasAuthority(comment.author, context);
    }),
  );
  return signals.filter((signal) => !ignored.has(signal));
}

/** A request can only delay a pass, so no permission is looked up. A bot can comment only where it is installed. */
function isInsider({ author, association }: Comment, context: RuleContext): boolean {
  const isAssociated = association === "collaborator" || association === "member";
  return isAssociated || author.kind === "bot" || isPullRequestAuthor(author, context);
}
