import type { GitHub } from "../../github/client/client.ts";
import { addComment } from "../../github/write/comments.ts";
import { requestCopilot, requestReviewer } from "../../github/write/review-requests.ts";
import { GateError } from "../../model/errors.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import type { Policy } from "../../policy/policy.ts";
import { reviewsIn } from "../../reviewers/activity.ts";
import type { ReviewerStanding } from "../../verdict/reviews/standing.ts";

/** Sends one request, in the way that this reviewer is asked. Only a later read shows whether it took. */
export async function askForReview(
  github: GitHub,
  { reviewer, activity }: ReviewerStanding,
  snapshot: Snapshot,
  policy: Policy,
): Promise<void> {
  const [trigger] = reviewer.triggers;
  const { request } = reviewer;
  const effort = (reviewsIn(activity).length > 0 && policy.rereviewEffort) || policy.reviewEffort;
  if (trigger) await addComment(github, snapshot, trigger);
  else if (!request)
    throw new GateError("refused", `Cannot request a review: ${reviewer.label} has no way to be asked.`);
  else if (request.mutation) await requestCopilot(github, snapshot, request.login, effort);
  else await requestReviewer(github, snapshot, request.login);
}
