import { isGhost, isSameAccount } from "../../model/snapshot/account.ts";
import { baseChangeTime } from "../../model/snapshot/history.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { hasGateMarker } from "../../model/stored/gate-comment.ts";
import { tokenOf } from "../../model/stored/queue-records.ts";
import { byTimeThenId } from "../../model/time.ts";
import { type Cycle, isQueueComment, readLog, reviewsOf } from "../../reviewers/queue/log.ts";
import type { RuleContext } from "../context.ts";
import { acknowledges } from "../conversation/all-addressed.ts";
import { offeredAnswers } from "../findings/answers.ts";
import { hasAuthority, isPullRequestAuthor } from "../trust.ts";
import type { ReviewerStanding } from "./standing.ts";

// A `queue:` reviewer cannot be asked. It comes back when the author says that its last review is addressed.

/** One review and three follow-ups. Two agents could otherwise rebut and uphold the same blocker for ever. */
export const MAX_REVIEWS_OF_A_COMMIT = 4;

/** The post in which the author has said, since this review, that all of it is addressed. It counts for one follow-up. */
export function acknowledgementOf(
  review: Cycle,
  author: Snapshot["author"],
  posts: readonly Comment[],
): Comment | undefined {
  if (isGhost(author)) return undefined;
  return posts.findLast(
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

export interface FollowUp {
  token: string;
  /** Undefined until the author has asked for it. */
  acknowledgement: Comment | undefined;
}

/** The follow-up that a queue's reviewer owes once it is asked: the author has pushed, or answered on the same head. */
export function followUpOf({ reviewer, decision }: ReviewerStanding, context: RuleContext): FollowUp | undefined {
  if (!reviewer.findsOwnWork || decision.verdict === "exempt") return undefined;
  const { snapshot } = context;
  const log = readLog(snapshot, (it) => (it.kind === "bot" && reviewer.is(it)) || hasAuthority(it, context));
  const reviews = reviewsOf(log).filter(({ comment }) => Date.parse(comment.createdAt) > baseChangeTime(snapshot));
  const last = reviews.at(-1);
  if (!last || last.status === "merge-ready") return undefined;
  const ofHead = reviews.filter(({ head }) => head === snapshot.head);
  const isRebutted = (): boolean =>
    offeredAnswers(context).some(
      ({ comment }) => isPullRequestAuthor(comment.author, context) && byTimeThenId(comment, last.comment) > 0,
    );
  const mayReview = ofHead.includes(last) && last.status === "needs-work" && ofHead.length < MAX_REVIEWS_OF_A_COMMIT;
  if (ofHead.length > 0 && !(mayReview && isRebutted())) return undefined;
  const posts = [...snapshot.comments, ...snapshot.reviews, ...snapshot.threads.flatMap(({ replies }) => replies)];
  return { token: tokenOf(last), acknowledgement: acknowledgementOf(last, snapshot.author, posts) };
}
