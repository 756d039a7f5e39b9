import type { UsageError } from "../../../model/errors.ts";
import { invalidInput } from "../../../model/inputs/json.ts";
import { fullLogin, isNamed } from "../../../model/snapshot/account.ts";
import type { Comment, Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { Recorded } from "../../../model/stored/answers-marker.ts";
import { directiveId } from "../../../model/stored/directives-section.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { postsOf, sourceOf } from "../../../verdict/conversation/directives.ts";
import { recordedAnswers } from "../../../verdict/conversation/recorded-answers.ts";
import { remarksIn } from "../../../verdict/conversation/replies.ts";
import { hasAuthority, isInOwnWords, isReviewBot } from "../../../verdict/trust.ts";
import type { AuthorAnswer } from "../answers-input.ts";
import { type AnswerTarget, checkTarget, targetsOf } from "./answer-targets.ts";
import { type DirectiveChange, findDirective, outranks } from "./directive-changes.ts";

/** An answer that fits the pull request. Its commit is whole. */
export interface ValidAnswer extends AuthorAnswer {
  target: AnswerTarget;
  change: DirectiveChange | undefined;
}

/** Checks the list against the pull request. An error is returned and not thrown, since a lookup may yet clear it. */
export function validateAnswers(answers: readonly AuthorAnswer[], context: RuleContext): ValidAnswer[] | UsageError {
  const targets = targetsOf(context);
  const givenIds = answers.flatMap(({ directive }) => (directive ? [directiveId(directive)] : []));
  const recorded = recordedAnswers(postsOf(context.snapshot), context);
  const valid: ValidAnswer[] = [];
  for (const [index, answer] of answers.entries()) {
    const result = validate(
      answer,
      targets.get(answer.id) ?? checkTarget(answer.id, context),
      { givenIds, recorded },
      context,
    );
    if ("problem" in result) return invalidInput("answers", [index, result.field], result.problem);
    valid.push(result);
  }
  return valid;
}

/**
 * The whole id of a fix's commit, unless none or several start so. One that a rebase has replaced is no longer on the
 * pull request, and counts only if one of the recorded answers has it as this very fix: a list stays safe to run again.
 */
export function commitOf(
  { id, commit }: AuthorAnswer,
  { head, commits }: Snapshot,
  answers: readonly Recorded[],
): string | undefined {
  const recorded = answers.flatMap((it) => (it.id === id && it.commit) || []);
  const known = new Set([head, ...commits.map(({ oid }) => oid), ...recorded]);
  const matching = [...known].filter((oid) => commit !== undefined && oid.startsWith(commit));
  return matching.length === 1 ? matching[0] : undefined;
}

interface Problem {
  field: keyof AuthorAnswer;
  problem: string;
}

function validate(
  answer: AuthorAnswer,
  target: AnswerTarget | undefined,
  { givenIds, recorded }: { givenIds: readonly string[]; recorded: readonly Recorded[] },
  context: RuleContext,
): ValidAnswer | Problem {
  if (!target) {
    const remedy = "take it from a fresh review-state with the same reviewers";
    return { field: "id", problem: `names no finding or comment on this pull request, so ${remedy}` };
  }
  if (target.kind === "check" && target.check && !target.check.isAdvisory) {
    return {
      field: "id",
      problem: "names a failed check that is not advisory, so fix it or re-run it, and leave it out",
    };
  }
  if (target.kind === "check" && target.check && !["rebutted", "deferred", "answered"].includes(answer.outcome)) {
    return { field: "outcome", problem: "does not fit a check that still fails, so give rebutted or deferred" };
  }
  const commit = commitOf(answer, context.snapshot, recorded);
  if (answer.commit && !commit) {
    const remedy = "push it first, or after a rebase give the commit that replaced it";
    return { field: "commit", problem: `is ${answer.commit}, which is not on the pull request, so ${remedy}` };
  }
  const change = answer.directive || answer.lift ? changeOf(answer, target, givenIds, context) : undefined;
  return change && "problem" in change ? change : { ...answer, commit, target, change };
}

function changeOf(
  answer: AuthorAnswer,
  target: AnswerTarget,
  givenIds: readonly string[],
  context: RuleContext,
): DirectiveChange | Problem {
  const post = sourcePost(answer.source, target, context);
  if (!post) return { field: "source", problem: "names nobody who wrote there, so give the login of a reply" };
  const field = answer.directive ? "directive" : "lift";
  if (!isReviewBot(post.author, context) && !hasAuthority(post.author, context)) {
    const problem = `comes from ${fullLogin(post.author)}, who is not trusted to direct the work, so leave it out`;
    return { field, problem };
  }
  if (!isInOwnWords(post)) {
    return { field, problem: "comes from a remark that someone else has edited, so ask its author to repeat it" };
  }
  const source = sourceOf(post);
  const lift =
    answer.lift && (/^d-[0-9a-f]{8}$/i.test(answer.lift) ? answer.lift.toLowerCase() : directiveId(answer.lift));
  if (lift && givenIds.includes(lift)) {
    return { field: "lift", problem: "names a directive that this list also gives, so leave out one of the two" };
  }
  const lifted = lift && findDirective(context.snapshot.description, lift);
  if (lifted && outranks(lifted, source)) {
    return { field: "lift", problem: "names the directive of a person, which a bot cannot lift, so ask that person" };
  }
  return { source, give: answer.directive, lift };
}

function sourcePost(login: string | undefined, target: AnswerTarget, context: RuleContext): Comment | undefined {
  if (login === undefined || !target.post) return target.post;
  const remarks = target.kind === "thread" ? remarksIn(target.thread, context) : [target.post];
  return remarks.findLast(({ author }) => isNamed(author, login));
}
