import { groupedBy } from "../../model/grouped-by.ts";
import type { Comment } from "../../model/snapshot/snapshot.ts";
import { isClosing, type Recorded, recordedIn } from "../../model/stored/answers-marker.ts";
import type { RuleContext } from "../context.ts";
import { hasAuthority } from "../trust.ts";
import { isAdmissible } from "./comment-commands.ts";
import { isAgentPost } from "./replies.ts";

/** An answer that `respond` recorded, with the comment or reply that holds it. */
export type RecordedAnswer = Recorded & { at: number; comment: Comment };

/**
 * The answers that these posts record, in order. Anyone can type the marker, so it is believed only from the token's
 * account, the pull request's author, `trusted-authors` and writers. Whether it closes anything is up to `answers-by`.
 */
export function recordedAnswers(posts: readonly Comment[], context: RuleContext): RecordedAnswer[] {
  return posts
    .filter((comment) => isAdmissible(comment, context))
    .flatMap((comment) =>
      recordedIn(comment.body)
        .filter(
          (answer) =>
            isAgentPost(comment, context) || (isWorthLookup(answer, context) && hasAuthority(comment.author, context)),
        )
        .map((answer) => ({ ...answer, at: Date.parse(comment.createdAt), comment })),
    );
}

/** The answers in the conversation, by the id that they answer, oldest first. */
export function conversationAnswers(context: RuleContext): Map<string, RecordedAnswer[]> {
  return groupedBy(recordedAnswers(context.snapshot.comments, context), ({ id }) => id);
}

/** A permission costs a request, so it is fetched only for an answer that could change the verdict. */
function isWorthLookup({ id, outcome }: Recorded, { policy }: RuleContext): boolean {
  if (!isClosing(outcome) || id.startsWith("c-")) return false;
  // By default a thread is closed by resolving it, whoever has replied.
  return !id.startsWith("t-") || policy.answersBy !== "author";
}
