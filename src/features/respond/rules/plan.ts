import { GateError } from "../../../model/errors.ts";
import { type Account, fullLogin } from "../../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../../model/snapshot/snapshot.ts";
import { type AnswerOutcome, isClosing, type Recorded } from "../../../model/stored/answers-marker.ts";
import { listed } from "../../../model/text/text.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import { may, whoMay } from "../../../verdict/authority.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { answersSinceEdit } from "../../../verdict/conversation/conversation.ts";
import {
  conversationAnswers,
  type RecordedAnswer,
  recordedAnswers,
} from "../../../verdict/conversation/recorded-answers.ts";
import { agentRepliesAfter, remarksIn } from "../../../verdict/conversation/replies.ts";
import { asProposal } from "../../../verdict/findings/answers.ts";
import { answerKey } from "../answers-input.ts";
import type { AnswerTarget } from "./answer-targets.ts";
import { applyChanges, type DirectiveChange } from "./directive-changes.ts";
import type { ValidAnswer } from "./validation.ts";

export type Reaction = "THUMBS_UP" | "THUMBS_DOWN" | "EYES";

/** One write, and the answers that it serves. */
export type Write =
  | { kind: "reply"; answers: [ValidAnswer]; thread: Thread }
  | { kind: "reaction"; answers: [ValidAnswer]; post: Comment; reaction: Reaction }
  | { kind: "resolve"; answers: [ValidAnswer]; thread: Thread }
  | { kind: "comment"; answers: ValidAnswer[] }
  | { kind: "description"; answers: ValidAnswer[]; changes: DirectiveChange[] };

export interface WritePlan {
  /** What the pull request does not show yet, in the order to write it. */
  writes: Write[];
  /** Why some answers cannot be recorded by this account, by id. Nothing is written for them. */
  refusals: Map<string, GateError>;
}

/** The token's account, and whether it has begun a review of its own and not submitted it. */
export interface Responder {
  account: Account;
  hasDraftReview: boolean;
}

const REACTIONS: Partial<Record<AnswerOutcome, Reaction>> = { fixed: "THUMBS_UP", rebutted: "THUMBS_DOWN" };

export const DRAFT_REVIEW = new GateError(
  "refused",
  "Cannot reply in a thread: this account has a pending review, where nobody would see the reply, so submit or discard it and run again.",
);

export function planWrites(answers: readonly ValidAnswer[], responder: Responder, context: RuleContext): WritePlan {
  const posted = conversationAnswers(context);
  const plan: WritePlan = { writes: [], refusals: new Map() };
  const mayClose = (): boolean => may(responder.account, "answersBy", context);
  const together: ValidAnswer[] = [];
  for (const answer of answers) {
    const { id, outcome, target } = answer;
    if (target.kind === "check" && !target.check) continue;
    if (outcome === "seen") {
      const newest = target.kind === "thread" ? remarksIn(target.thread, context).at(-1) : undefined;
      plan.writes.push(...react(answer, newest ?? target.post, "EYES"));
    } else if (target.kind === "thread") {
      const writes = inThread(answer, target, mayClose, context);
      if (responder.hasDraftReview && writes[0]?.kind === "reply") plan.refusals.set(id, DRAFT_REVIEW);
      else plan.writes.push(...writes);
    } else if (!isInConversation(answer, posted, mayClose)) {
      const refusal = target.kind === "finding" && isClosing(outcome) && whyNotCounted(responder.account, context);
      if (refusal) plan.refusals.set(id, refusal);
      else together.push(answer);
    }
  }
  if (together.length > 0) plan.writes.push({ kind: "comment", answers: together });
  const accepted = answers.filter(({ id }) => !plan.refusals.has(id));
  plan.writes.push(...resolveShared(accepted), ...inDescription(accepted, context));
  return plan;
}

/** A thread that several findings share is resolved with the answer to the last of them. */
function resolveShared(answers: readonly ValidAnswer[]): Write[] {
  const closing = answers.filter(({ outcome }) => isClosing(outcome));
  const writes = new Map<Thread, Write>();
  for (const answer of closing) {
    const shared = answer.target.kind === "finding" ? answer.target.shared : undefined;
    if (!shared?.ids.every((id) => closing.some((it) => it.id === id))) continue;
    writes.set(shared.thread, { kind: "resolve", answers: [answer], thread: shared.thread });
  }
  return [...writes.values()];
}

/** Under a strict `answers-by` the author's answers are still recorded, for whoever may close the findings to read. */
export function proposalNotices(answers: readonly ValidAnswer[], account: Account, context: RuleContext): string[] {
  const { policy } = context;
  const isGoverned = ({ outcome, target }: ValidAnswer): boolean =>
    isClosing(outcome) &&
    (target.kind === "finding" ? target.finding.open : target.kind === "thread" && target.post.author.kind === "bot");
  const ids = answers.filter(isGoverned).map(({ id }) => id);
  if (policy.answersBy === "author" || ids.length === 0 || may(account, "answersBy", context)) return [];
  return [
    `With answers-by: ${policy.answersBy}, an answer from ${fullLogin(account)} closes no finding. To close ${listed(ids)}, ${whoMay("answersBy", policy)} must comment /review-gate resolve with each id and a reason.`,
  ];
}

function inThread(
  answer: ValidAnswer,
  { thread, isGates }: AnswerTarget & { kind: "thread" },
  mayClose: () => boolean,
  context: RuleContext,
): Write[] {
  const answers: [ValidAnswer] = [answer];
  const reply: Write[] = isInThread(answer, thread, mayClose, context) ? [] : [{ kind: "reply", answers, thread }];
  if ((thread.opening.author.kind === "human" && !isGates) || !isClosing(answer.outcome)) return reply;
  const resolve: Write[] = thread.resolved ? [] : [{ kind: "resolve", answers, thread }];
  return [...reply, ...react(answer, isGates ? undefined : thread.opening, REACTIONS[answer.outcome]), ...resolve];
}

/** A person's newer remark makes the same words a new answer. A bot's does not: it can land between two runs. */
function isInThread(answer: ValidAnswer, thread: Thread, mayClose: () => boolean, context: RuleContext): boolean {
  const newest = remarksIn(thread, context).findLast(({ author }) => author.kind === "human");
  // The same words from someone who may not close the finding are only a proposal.
  const counts = ({ author }: Comment): boolean =>
    context.policy.answersBy === "author" || !mayClose() || may(author, "answersBy", context);
  const replies = agentRepliesAfter(newest ?? thread.opening, thread, context).filter(counts);
  return endsWith(recordedAnswers(replies, context), answer);
}

function isInConversation(
  answer: ValidAnswer,
  posted: ReadonlyMap<string, RecordedAnswer[]>,
  mayClose: () => boolean,
): boolean {
  const { id, outcome, target } = answer;
  if (target.kind === "check")
    return endsWith(
      (posted.get(id) ?? []).filter(({ head }) => head === target.head),
      answer,
    );
  if (target.kind !== "finding") return endsWith(answersSinceEdit(target.post, posted), answer);
  const { open, proposedAnswer, awaitsReply } = target.finding;
  const isReopened = isClosing(outcome) ? open && (!proposedAnswer || mayClose()) : awaitsReply;
  return !isReopened && endsWith(posted.get(id) ?? [], answer);
}

function endsWith(recorded: readonly Recorded[], answer: ValidAnswer): boolean {
  return recorded.at(-1)?.key === answerKey(answer);
}

function inDescription(answers: readonly ValidAnswer[], { snapshot: { description } }: RuleContext): Write[] {
  const changing = answers.filter(({ change }) => change && applyChanges(description, [change]) !== description);
  const changes = changing.flatMap(({ change }) => change ?? []);
  return changes.length > 0 ? [{ kind: "description", answers: changing, changes }] : [];
}

function react(answer: ValidAnswer, post: Comment | undefined, reaction: Reaction | undefined): Write[] {
  if (!post || !reaction || post.myReactions.includes(reaction)) return [];
  return [{ kind: "reaction", answers: [answer], post, reaction }];
}

function whyNotCounted(account: Account, context: RuleContext): GateError | undefined {
  const isIgnored = isAmong(account, context.policy.ignoreAuthors);
  if (!isIgnored && may(account, "answersBy", asProposal(context))) return undefined;
  const remedy = isIgnored
    ? "take it out of ignore-authors"
    : "use the token of the author or of a person with write permission, or add it to trusted-authors here and in the gate";
  const problem = `the gate would not count an answer from ${fullLogin(account)}`;
  return new GateError("forbidden", `Cannot answer a finding that has no thread: ${problem}, so ${remedy}.`);
}
