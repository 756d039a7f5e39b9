import { type Account, fullLogin } from "../../model/account.ts";
import { isClosing, recordedIn } from "../../model/answers-marker.ts";
import type { Answer } from "../../model/report.ts";
import type { Comment } from "../../model/snapshot.ts";
import type { RuleContext } from "../context.ts";
import { admissibleComments, commandsIn } from "../conversation/comment-commands.ts";
import { hasAuthority, isPullRequestAuthor } from "../trust.ts";

/** An answer as a comment gives it, whoever wrote the comment. */
export interface OfferedAnswer extends Pick<Answer, "outcome" | "reason"> {
  ids: readonly string[] | "all";
  comment: Comment;
}

/** Oldest first. */
export function offeredAnswers(context: RuleContext): OfferedAnswer[] {
  const commanded = commandsIn(context, "resolve").map(
    ({ ids, reason, comment }): OfferedAnswer => ({ ids, outcome: "resolved", reason, comment }),
  );
  const recorded = admissibleComments(context).flatMap((comment) =>
    recordedIn(comment.body).flatMap(({ id, outcome, reason }): OfferedAnswer[] =>
      isClosing(outcome) ? [{ ids: [id], outcome, reason, comment }] : [],
    ),
  );
  return [...commanded, ...recorded].sort((a, b) => Date.parse(a.comment.createdAt) - Date.parse(b.comment.createdAt));
}

export function mayAnswer(account: Account, context: RuleContext): boolean {
  return isPullRequestAuthor(account, context) || hasAuthority(account, context);
}

/** The answer that closes a finding without a thread, given the times at which it was stated, oldest first. */
export function answerTo(
  id: string,
  statedAt: readonly number[],
  offered: readonly OfferedAnswer[],
  context: RuleContext,
): Answer | null {
  const answer = offered.findLast(({ ids, outcome, comment }) => {
    const at = Date.parse(comment.createdAt);
    // Whoever names an id has seen the finding. `all` could meet one that arrived in the same second.
    const isAnswered = statedAt.some((stated) => (ids === "all" ? stated < at : stated <= at && ids.includes(id)));
    const isReopened = outcome === "fixed" && statedAt.some((stated) => stated > at);
    if (!isAnswered || isReopened) return false;
    return mayAnswer(comment.author, context);
  });
  if (!answer) return null;
  return {
    by: fullLogin(answer.comment.author),
    outcome: answer.outcome,
    reason: answer.reason,
    url: answer.comment.url,
  };
}
