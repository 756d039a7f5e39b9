import { fullLogin, isNamed } from "../../../model/account.ts";
import { directiveId } from "../../../model/directives-section.ts";
import type { UsageError } from "../../../model/errors.ts";
import { invalidInput } from "../../../model/json-input.ts";
import type { Comment, Snapshot } from "../../../model/snapshot.ts";
import { knownBot } from "../../../reviewers/registry.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { sourceOf } from "../../../verdict/conversation/directives.ts";
import { remarksIn } from "../../../verdict/conversation/replies.ts";
import { hasAuthority, isInOwnWords } from "../../../verdict/trust.ts";
import type { AuthorAnswer } from "../answers-input.ts";
import { type AnswerTarget, targetsOf } from "./answer-targets.ts";
import { type DirectiveChange, findDirective, outranks } from "./directive-changes.ts";

/** An answer that fits the pull request. Its commit is whole. */
export interface ValidAnswer extends AuthorAnswer {
  target: AnswerTarget;
  change: DirectiveChange | undefined;
}

/** Holds the whole list against the pull request. The problem is returned, since a later lookup may undo it. */
export function validateAnswers(answers: readonly AuthorAnswer[], context: RuleContext): ValidAnswer[] | UsageError {
  const targets = targetsOf(context);
  const givenIds = answers.flatMap(({ directive }) => (directive ? [directiveId(directive)] : []));
  const valid: ValidAnswer[] = [];
  for (const [index, answer] of answers.entries()) {
    const result = validate(answer, targets.get(answer.id), givenIds, context);
    if ("problem" in result) return invalidInput("answers", [index, result.field], result.problem);
    valid.push(result);
  }
  return valid;
}

/** Undefined unless exactly one of the pull request's commits starts so. One that a rebase replaced is not on it. */
export function commitOn({ head, commits }: Snapshot, prefix: string): string | undefined {
  const matching = [...new Set([head, ...commits.map(({ oid }) => oid)])].filter((oid) => oid.startsWith(prefix));
  return matching.length === 1 ? matching[0] : undefined;
}

interface Problem {
  field: keyof AuthorAnswer;
  problem: string;
}

function validate(
  answer: AuthorAnswer,
  target: AnswerTarget | undefined,
  givenIds: readonly string[],
  context: RuleContext,
): ValidAnswer | Problem {
  if (!target) {
    const remedy = "take it from a fresh review-state with the same reviewers";
    return { field: "id", problem: `names no finding or comment on this pull request, so ${remedy}` };
  }
  const commit = answer.commit && commitOn(context.snapshot, answer.commit);
  if (answer.commit && !commit) {
    return { field: "commit", problem: `is ${answer.commit}, which is not on the pull request, so push it first` };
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
  if (!knownBot(post.author) && !hasAuthority(post.author, context)) {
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
