import { type Account, isSameAccount } from "../../model/snapshot/account.ts";
import { cameAfter, headAt } from "../../model/snapshot/history.ts";
import type { Review, Snapshot } from "../../model/snapshot/snapshot.ts";
import { MINUTE } from "../../model/time.ts";
import { type ReviewSignal, reviewsIn } from "../../reviewers/activity.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import type { ActiveReviewer } from "../findings/ids.ts";

/** GitHub's own words when it dismisses approvals because a stack's parent merged. */
const STACK_DISMISSAL = /^The (?:base branch was changed|merge-base changed after approval)\.?$/;

/** The reviews as their authors gave them. GitHub moves approvals to a new head, and dismisses them in a stack. */
export function reviewsAsGiven(snapshot: Snapshot): Review[] {
  return snapshot.reviews.map((review) => {
    if (review.state !== "approved" && review.state !== "dismissed") return review;
    const at = Date.parse(review.createdAt);
    const wasMoved = review.commit !== null && cameAfter(review.commit, at, snapshot);
    return {
      ...review,
      commit: wasMoved ? headAt(at, snapshot) : review.commit,
      state: wasDismissedByStack(review, snapshot) ? "approved" : review.state,
    };
  });
}

/** Each person's newest approval or change request. */
export function formalReviews({ snapshot, policy }: RuleContext): Review[] {
  return newestFormal(snapshot.reviews).filter(
    ({ author }) => author.kind === "human" && !isAmong(author, policy.ignoreAuthors),
  );
}

/**
 * The reviewers whose approval can be proof, and who have requested changes instead. Other bots are judged by their
 * findings alone, since CodeRabbit leaves its change request standing after they are resolved.
 */
export function objectingReviewers(reviewers: readonly ActiveReviewer[], { reviews }: Snapshot): Account[] {
  const isObjection = (request: Review, active: ActiveReviewer): boolean =>
    Boolean(active.reviewer.approvalIsProof ?? active.reviewer.description) &&
    active.reviewer.is(request.author) &&
    !hasReviewedSince(request, active);
  return newestFormal(reviews)
    .filter((review) => review.state === "changes_requested" && reviewers.some((it) => isObjection(review, it)))
    .map(({ author }) => author);
}

/** A bot whose reviews we can read need not approve to withdraw its change request. Its next review does that. */
function hasReviewedSince({ createdAt, commit }: Review, { reviewer, activity }: ActiveReviewer): boolean {
  // The check or the summary of the run that requested changes can be newer than the request.
  const isAnotherRun = (review: ReviewSignal): boolean => review.nodeId !== null || review.commit !== commit;
  return (
    reviewer.readReview !== undefined &&
    reviewsIn(activity).some((review) => review.at > Date.parse(createdAt) && isAnotherRun(review))
  );
}

/** A comment changes neither an approval nor a change request, and a dismissal withdraws both. */
function newestFormal(reviews: readonly Review[]): Review[] {
  const formal = reviews.filter(({ state }) => state !== "commented");
  return formal.filter(
    (review) =>
      review.state !== "dismissed" && review === formal.findLast((it) => isSameAccount(it.author, review.author)),
  );
}

/** A push dismisses an approval with no message, while a person must give one. What a person dismissed never carries. */
export function wasDismissedByGitHub(nodeId: string | null, { events }: Snapshot): boolean {
  return events.some(
    (event) =>
      event.type === "approval-dismissed" &&
      event.reviewNodeId === nodeId &&
      (event.message === "" || STACK_DISMISSAL.test(event.message)),
  );
}

/** A person could type GitHub's message, so it counts only within a minute of GitHub's own change of base. */
function wasDismissedByStack({ nodeId }: Review, { events }: Snapshot): boolean {
  const dismissal = events.find(
    (event) =>
      event.type === "approval-dismissed" && event.reviewNodeId === nodeId && STACK_DISMISSAL.test(event.message),
  );
  if (!dismissal) return false;
  return events.some(
    ({ type, at }) => type === "retargeted" && Math.abs(Date.parse(at) - Date.parse(dismissal.at)) <= MINUTE,
  );
}
