import type { Comment, Review, Snapshot, ThreadComment } from "../../../model/snapshot/snapshot.ts";
import { isGateComment } from "../../../model/stored/gate-comment.ts";
import { isGateThreadPost } from "../../../model/stored/thread-marker.ts";
import { latest, SECOND } from "../../../model/time.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { Change } from "../report.ts";
import type { PostStamp, PostsMemory, SeenPosts } from "./memory.ts";

/** These are kept one by one, since posts of the same moment can come into view in any order. */
const NEWEST = 4;

export const NOTHING_SEEN: SeenPosts = { newest: [], floor: ["0", 0] };

/**
 * Neither ids nor times suffice alone. A review gets its id when it is begun, so one that was long in draft has a low
 * id and a late time. Times have whole seconds, so two posts often share one. A count would miss a swap.
 */
export function isUnseen([id, at]: PostStamp, { newest, floor: [floorId, floorAt] }: SeenPosts): boolean {
  return !newest.some(([seen]) => seen === id) && (BigInt(id) > BigInt(floorId) || at > floorAt);
}

/** What was seen is never forgotten, so a read that lags behind an earlier one repeats nothing. */
export function withSeen(mark: SeenPosts, stamps: readonly PostStamp[]): SeenPosts {
  const all = [...new Map([...mark.newest, ...stamps])].sort(newestFirst);
  return { newest: all.slice(0, NEWEST), floor: all.slice(NEWEST).reduce(highest, mark.floor) };
}

function newestFirst([aId, aAt]: PostStamp, [bId, bAt]: PostStamp): number {
  return bAt - aAt || Number(BigInt(bId) - BigInt(aId));
}

function highest([aId, aAt]: PostStamp, [bId, bAt]: PostStamp): PostStamp {
  return [BigInt(aId) > BigInt(bId) ? aId : bId, Math.max(aAt, bAt)];
}

export const NO_POSTS: PostsMemory = { reviews: NOTHING_SEEN, threadComments: NOTHING_SEEN, comments: NOTHING_SEEN };

/** The reviews, threads, replies and comments that are news. */
export function postChanges(
  seen: PostsMemory,
  { head, reviews, threads, comments }: Snapshot,
  ignoreAuthors: readonly string[],
): { changes: Change[]; posts: PostsMemory } {
  const reviewsById = new Map<string | null, Review>(reviews.map((review) => [review.nodeId, review]));
  const newReviews = new Set(reviews.filter((review) => isUnseen(stampOf(review), seen.reviews)));
  const openers = new Set(threads.flatMap(({ opening }) => (isGateThreadPost(opening) ? [] : [opening.reviewNodeId])));

  // A comment is dated when it is drafted, and comes into view when its review is submitted.
  const stampInThread = (comment: ThreadComment): PostStamp => stampOf(comment, reviewsById.get(comment.reviewNodeId));
  const isNewInThread = (comment: ThreadComment): boolean => {
    const review = reviewsById.get(comment.reviewNodeId);
    return (review && newReviews.has(review)) || isUnseen(stampInThread(comment), seen.threadComments);
  };
  const isReplyOnly = ({ state, body, nodeId }: Review): boolean =>
    state === "commented" && body.trim() === "" && !openers.has(nodeId);
  const isHeard = (post: Comment): boolean => !isAmong(post.author, ignoreAuthors) && !isGateThreadPost(post);
  const isFromOthers = (comment: Comment): boolean => !comment.mine && isHeard(comment) && !isGateComment(comment);

  return {
    changes: [
      ...[...newReviews]
        .filter((review) => review.commit === head && !isReplyOnly(review) && isHeard(review))
        .map((review): Change => ({ type: "review", review })),
      ...threads
        .filter(({ resolved, opening }) => !resolved && isNewInThread(opening) && isHeard(opening))
        .map((thread): Change => ({ type: "thread-new", thread })),
      ...threads.flatMap((thread) =>
        thread.replies
          .filter((reply) => isNewInThread(reply) && isFromOthers(reply))
          .map((comment): Change => ({ type: "comment-new", comment, thread })),
      ),
      ...comments
        .filter((comment) => isUnseen(stampOf(comment), seen.comments) && isFromOthers(comment))
        .map((comment): Change => ({ type: "comment-new", comment })),
    ],
    posts: {
      reviews: withSeen(
        seen.reviews,
        reviews.map((review) => stampOf(review)),
      ),
      threadComments: withSeen(
        seen.threadComments,
        threads.flatMap(({ opening, replies }) => [opening, ...replies]).map(stampInThread),
      ),
      comments: withSeen(
        seen.comments,
        comments.map((comment) => stampOf(comment)),
      ),
    },
  };
}

function stampOf(post: Comment, carrier: Comment = post): PostStamp {
  return [post.id, Math.floor(latest([post.createdAt, carrier.createdAt].map(Date.parse)) / SECOND)];
}
