import { claimsFix } from "../../model/report/fix-claims.ts";
import type { Answer } from "../../model/report/report.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import type { Comment } from "../../model/snapshot/snapshot.ts";
import { isClosing } from "../../model/stored/answers-marker.ts";
import { latest } from "../../model/time.ts";
import type { Statement } from "../../reviewers/activity.ts";
import { may } from "../authority.ts";
import type { RuleContext } from "../context.ts";
import { commandsIn } from "../conversation/comment-commands.ts";
import { recordedAnswers } from "../conversation/recorded-answers.ts";
import { formalReviews } from "../reviews/approvals.ts";

/** An answer as a comment gives it, whoever wrote the comment. */
export interface OfferedAnswer extends Pick<Answer, "outcome" | "reason"> {
  ids: readonly string[] | "all";
  comment: Comment;
}

export interface TimedAnswer {
  answer: Answer;
  at: number;
}

/** What a later review states again is open again, unless someone said in words that it needs no fix. */
export function hasLapsed({ answer, at }: TimedAnswer, lastStatedAt: number): boolean {
  return lastStatedAt > at && claimsFix(answer);
}

/** The answers in the conversation, oldest first. */
export function offeredAnswers(context: RuleContext): OfferedAnswer[] {
  const commanded = commandsIn(context, "resolve").map(
    ({ ids, reason, comment }): OfferedAnswer => ({ ids, outcome: "resolved", reason, comment }),
  );
  const recorded = closingAnswersIn(context.snapshot.comments, context);
  return [...commanded, ...recorded].sort((a, b) => Date.parse(a.comment.createdAt) - Date.parse(b.comment.createdAt));
}

export function closingAnswersIn(posts: readonly Comment[], context: RuleContext): OfferedAnswer[] {
  return recordedAnswers(posts, context).flatMap(({ id, outcome, reason, comment }) =>
    isClosing(outcome) ? [{ ids: [id], outcome, reason, comment }] : [],
  );
}

/** The same pull request under the most lenient `answers-by`. What only this accepts is a proposed answer. */
export function asProposal(context: RuleContext): RuleContext {
  return { ...context, policy: { ...context.policy, answersBy: "author" } };
}

/** The answer that closes a finding without a thread, given the times at which it was stated, oldest first. */
export function answerTo(
  id: string,
  statedAt: readonly number[],
  offered: readonly OfferedAnswer[],
  context: RuleContext,
): Answer | null {
  const newest = latest(statedAt);
  const given = offered.findLast((it) => {
    const { ids, comment } = it;
    const at = Date.parse(comment.createdAt);
    // Whoever names an id has seen the finding, but one may have arrived in the same second as `all`.
    const covers = statedAt.some((stated) => (ids === "all" ? stated < at : stated <= at && ids.includes(id)));
    // "All fixed" does not take back an earlier dismissal of this finding.
    if (!covers || (ids === "all" && hasLapsed(timed(it), newest))) return false;
    return may(comment.author, "answersBy", context);
  });
  return given && !hasLapsed(timed(given), newest) ? timed(given).answer : null;
}

/** An assessment that only asks for a person to look is answered by a writer's later approval. */
export function approvalOf({ asksForPerson, at }: Statement, context: RuleContext): Answer | null {
  if (!asksForPerson) return null;
  const comment = formalReviews(context).findLast(
    ({ state, createdAt, author }) =>
      state === "approved" && Date.parse(createdAt) > at && context.lookups.canWrite(author) === true,
  );
  return comment ? timed({ outcome: "approved", reason: "A person has looked, and approved.", comment }).answer : null;
}

export function timed({ comment, outcome, reason }: Omit<OfferedAnswer, "ids">): TimedAnswer {
  const answer = { by: fullLogin(comment.author), outcome, reason, url: comment.url };
  return { answer, at: Date.parse(comment.createdAt) };
}
