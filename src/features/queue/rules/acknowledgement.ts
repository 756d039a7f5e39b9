import { isGhost, isSameAccount } from "../../../model/account.ts";
import { hasGateMarker } from "../../../model/gate-comment.ts";
import { tokenOf } from "../../../model/queue-records.ts";
import { byTimeThenId } from "../../../model/time.ts";
import { type Cycle, isQueueComment } from "../../../reviewers/queue/queue-log.ts";
import { acknowledges } from "../../../verdict/conversation/all-addressed.ts";
import type { Candidate } from "./candidate.ts";

/** Whether the author has said, since this review, that all of it is addressed. It counts for one follow-up. */
export function isAcknowledged(review: Cycle, { author, comments, replies }: Candidate): boolean {
  if (isGhost(author)) return false;
  return [...comments, ...replies].some(
    (post) =>
      isSameAccount(post.author, author) &&
      post.editedAt === null &&
      byTimeThenId(post, review.comment) > 0 &&
      // A worker can use the author's own token.
      !isQueueComment(post) &&
      !hasGateMarker(post) &&
      acknowledges(post.body, tokenOf(review)),
  );
}
