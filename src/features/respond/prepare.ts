import type { Evaluator } from "../../gate/evaluate/evaluator.ts";
import type { GitHub } from "../../github/client/client.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { assertLogin, readViewer } from "../../github/read/viewer.ts";
import { readUntil } from "../../github/write/once.ts";
import { UsageError } from "../../model/errors.ts";
import { invalidInput } from "../../model/inputs/json.ts";
import type { Account } from "../../model/snapshot/account.ts";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { recordedIn } from "../../model/stored/answers-marker.ts";
import { MAX_BODY_LENGTH } from "../../model/stored/marker.ts";
import { postsOf } from "../../verdict/conversation/directives.ts";
import { directiveText } from "./answer-posts.ts";
import type { AuthorAnswer } from "./answers-input.ts";
import { readHasDraftReview } from "./api.ts";
import { bodyOf, CONVERSATION } from "./perform.ts";
import { applyChanges, findDirective } from "./rules/directive-changes.ts";
import { planWrites, proposalNotices, type Write, type WritePlan } from "./rules/plan.ts";
import { commitOf, type ValidAnswer, validateAnswers } from "./rules/validation.ts";

export interface Prepared extends WritePlan {
  account: Account;
  snapshot: Snapshot;
  answers: ValidAnswer[];
  notices: string[];
}

/** Reads, and works out every write. It throws a `UsageError` if any answer is invalid, and writes nothing itself. */
export async function prepare(
  github: GitHub,
  ref: PullRequestRef,
  typed: readonly AuthorAnswer[],
  { evaluator, expectLogin }: { evaluator: Evaluator; expectLogin: string | undefined },
): Promise<Prepared> {
  const account = await readViewer(github);
  assertLogin(account, expectLogin);
  // A finding with no thread can be in a bot's check.
  const forFindings = typed.some(({ id }) => /^[abu]-/.test(id)) ? "optional" : "none";
  const checks = typed.some(({ id }) => id.startsWith("k-")) ? "needed" : forFindings;
  const read = await readUntil(
    github,
    () => readPullRequest(github, ref, { ...CONVERSATION, checks, policyFile: evaluator.scope.policyFile }),
    (snapshot) => showsCommits(snapshot, typed),
  );
  const hasDraftReview = typed.some(({ id }) => id.startsWith("t-")) && (await readHasDraftReview(github, ref));
  const inert = typed.map((answer) => ({ ...answer, directive: answer.directive && directiveText(answer.directive) }));
  const prepared = await evaluator.apply(github, read, ({ policy, ...handed }) => {
    const context = { ...handed, policy: { ...policy, verifyAuthors: true } };
    const answers = validateAnswers(inert, context);
    if (answers instanceof UsageError) return answers;
    const plan = planWrites(answers, { account, hasDraftReview }, context);
    const recorded = answers.filter(({ id }) => !plan.refusals.has(id));
    return { answers, ...plan, notices: proposalNotices(recorded, account, context) };
  });
  if (prepared instanceof UsageError) throw prepared;
  for (const write of prepared.writes) checkLength(write, prepared.answers, read);
  // It is no error, since the run before this one may have lifted it.
  const notices = prepared.answers
    .filter(({ change }) => change?.lift && !findDirective(read.description, change.lift))
    .map(({ id }) => `The directive that the answer to ${id} lifts is not in the description.`);
  const passing = prepared.answers
    .filter(({ target }) => target.kind === "check" && !target.check)
    .map(({ id }) => `The check ${id} does not fail on this head, so it takes no answer.`);
  return { ...prepared, account, snapshot: read, notices: [...prepared.notices, ...notices, ...passing] };
}

function showsCommits(snapshot: Snapshot, answers: readonly AuthorAnswer[]): boolean {
  const recorded = postsOf(snapshot).flatMap(({ body }) => recordedIn(body));
  return answers.every((answer) => !answer.commit || commitOf(answer, snapshot, recorded));
}

function checkLength(write: Write, answers: readonly ValidAnswer[], { description }: Snapshot): void {
  const limit = `the limit of ${MAX_BODY_LENGTH} characters`;
  if (write.kind === "reply" && bodyOf(write).length > MAX_BODY_LENGTH) {
    const place = [answers.indexOf(write.answers[0]), "reason"];
    throw invalidInput("answers", place, `makes a reply over ${limit}, so shorten it`);
  }
  if (write.kind === "comment" && bodyOf(write).length > MAX_BODY_LENGTH) {
    const remedy = "shorten their reasons or split the list";
    throw invalidInput("answers", [], `has answers outside threads that make one comment over ${limit}, so ${remedy}`);
  }
  if (write.kind === "description" && applyChanges(description, write.changes).length > MAX_BODY_LENGTH) {
    throw invalidInput("answers", [], `has directives that take the description over ${limit}, so shorten either`);
  }
}
