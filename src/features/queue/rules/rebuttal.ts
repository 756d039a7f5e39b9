import { isSameAccount } from "../../../model/snapshot/account.ts";
import type { Comment } from "../../../model/snapshot/snapshot.ts";
import { recordedIn } from "../../../model/stored/answers-marker.ts";
import { hasGateMarker } from "../../../model/stored/gate-comment.ts";
import { ANY_TOKEN, tokenOf } from "../../../model/stored/queue-records.ts";
import { opensWithCommand, parseSlashCommands } from "../../../model/text/slash-command.ts";
import { byTimeThenId } from "../../../model/time.ts";
import { type Cycle, isQueueComment, type QueueLog } from "../../../reviewers/queue/log.ts";
import type { BotDescription } from "../../../reviewers/reviewer.ts";
import { acknowledges } from "../../../verdict/conversation/all-addressed.ts";
import { withoutTriggers } from "../../../verdict/conversation/comment-commands.ts";
import { MAX_REVIEWS_OF_A_COMMIT } from "../../../verdict/reviews/acknowledgement.ts";
import type { Candidate } from "./candidate.ts";
import { standingReviews } from "./claims.ts";

export function reviewsLeft(log: QueueLog, candidate: Candidate): number {
  return MAX_REVIEWS_OF_A_COMMIT - standingReviews(log, candidate).filter(({ head }) => head === candidate.head).length;
}

/** Whether there is something to weigh since this review: an answer to a finding, or the author's own words. */
export function isRebutted(
  review: Cycle,
  { author, comments, replies }: Candidate,
  bots: readonly BotDescription[],
): boolean {
  const argues = (post: Comment): boolean =>
    isAnswer(post.body, bots) || (isSameAccount(post.author, author) && saysMore(post.body, tokenOf(review)));
  return [...comments, ...replies].some(
    (post) => byTimeThenId(post, review.comment) > 0 && !isQueueComment(post) && !hasGateMarker(post) && argues(post),
  );
}

function isAnswer(body: string, bots: readonly BotDescription[]): boolean {
  return (
    recordedIn(body).length > 0 ||
    parseSlashCommands(withoutTriggers(body, bots)).some(({ verb }) => verb === "resolve")
  );
}

/** Whether a comment says more than "all addressed" and a word of thanks. */
function saysMore(body: string, token: string): boolean {
  if (opensWithCommand(body)) return false;
  const clauses = body.replace(ANY_TOKEN, "").split(/[.!?,;\n]/);
  return clauses.some((clause) => /\S\s+\S/.test(clause) && !acknowledges(clause, token));
}
