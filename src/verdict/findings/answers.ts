import type { Answer, Finding } from "../../model/report/report.ts";
import { fullLogin, GHOST, isSameAccount } from "../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../model/snapshot/snapshot.ts";
import { isClosing } from "../../model/stored/answers-marker.ts";
import type { Statement } from "../../reviewers/activity.ts";
import { knownBot } from "../../reviewers/registry.ts";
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

/** Oldest first. */
export function offeredAnswers(context: RuleContext): OfferedAnswer[] {
  const commanded = commandsIn(context, "resolve").map(
    ({ ids, reason, comment }): OfferedAnswer => ({ ids, outcome: "resolved", reason, comment }),
  );
  const recorded = closingAnswersIn(context.snapshot.comments, context);
  return [...commanded, ...recorded].sort((a, b) => Date.parse(a.comment.createdAt) - Date.parse(b.comment.createdAt));
}

function closingAnswersIn(posts: readonly Comment[], context: RuleContext): OfferedAnswer[] {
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
  const answer = offered.findLast(({ ids, outcome, comment }) => {
    const at = Date.parse(comment.createdAt);
    // Whoever names an id has seen the finding. `all` could meet one that arrived in the same second.
    const isAnswered = statedAt.some((stated) => (ids === "all" ? stated < at : stated <= at && ids.includes(id)));
    const isReopened = outcome === "fixed" && statedAt.some((stated) => stated > at);
    if (!isAnswered || isReopened) return false;
    return may(comment.author, "answersBy", context);
  });
  return answer ? reported(answer) : null;
}

/** An assessment that only asks for a person's eye has had it once a person with write permission approves. */
export function approvalOf({ asksForPerson, at }: Statement, context: RuleContext): Answer | null {
  if (!asksForPerson) return null;
  const comment = formalReviews(context).findLast(
    ({ state, createdAt, author }) =>
      state === "approved" && Date.parse(createdAt) > at && context.lookups.canWrite(author) === true,
  );
  return comment ? reported({ outcome: "approved", reason: "A person has looked, and approved.", comment }) : null;
}

/** Under a strict `answers-by`, it matters who resolved a bot's thread. */
export function isResolutionEnough({ opening: { author }, resolvedBy }: Thread, context: RuleContext): boolean {
  if (author.kind !== "bot") return true;
  if (!resolvedBy) return false;
  const isOwnBot =
    isSameAccount(resolvedBy, author) ||
    (author.id !== null && resolvedBy.id === author.id) ||
    knownBot(author)?.is(resolvedBy) === true;
  return isOwnBot || may(resolvedBy, "answersBy", context);
}

/**
 * Where a thread stands whose resolution is not enough. GitHub does not say when it was resolved, so `all` could meet
 * one that its writer never saw as answered: it has to be named, in `resolve` or by `respond`.
 */
export function answersToResolved(
  id: string,
  { opening, replies, resolvedBy }: Thread,
  offered: readonly OfferedAnswer[],
  context: RuleContext,
): Pick<Finding, "answer" | "proposedAnswer"> {
  const inReplies = closingAnswersIn(replies, context);
  const naming = [...inReplies, ...offered].filter(({ ids }) => ids !== "all");
  const openedAt = [Date.parse(opening.createdAt)];
  const answer = answerTo(id, openedAt, naming, context);
  if (answer) return { answer };
  const by = fullLogin(resolvedBy ?? GHOST);
  const resolution: Answer = { by, outcome: "resolved", reason: "The thread is marked as resolved.", url: opening.url };
  return { answer, proposedAnswer: answerTo(id, openedAt, naming, asProposal(context)) ?? resolution };
}

function reported({ comment, outcome, reason }: Omit<OfferedAnswer, "ids">): Answer {
  return { by: fullLogin(comment.author), outcome, reason, url: comment.url };
}
