import type { ConversationComment } from "../../model/report/report.ts";
import type { Comment, Snapshot } from "../../model/snapshot/snapshot.ts";
import { isGateComment } from "../../model/stored/gate-comment.ts";
import { hasMarker } from "../../model/stored/marker.ts";
import { CLAIM } from "../../model/stored/queue-records.ts";
import { unseal } from "../../model/stored/seal.ts";
import { opensWithCommand } from "../../model/text/slash-command.ts";
import { lastChanged, oldestFirst } from "../../model/time.ts";
import type { ReadingCache } from "../../reviewers/reading-cache.ts";
import { isAmong, KNOWN_BOTS } from "../../reviewers/registry.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import { isBareTrigger } from "../../reviewers/signals.ts";
import type { RuleContext } from "../context.ts";
import { remarkOf } from "../trust.ts";
import { isPraise } from "./praise.ts";
import { conversationAnswers, type RecordedAnswer } from "./recorded-answers.ts";
import { isAgentPost, isSeen } from "./replies.ts";

export function commentId(post: Comment): string {
  return `c-${post.id}`;
}

/** Comments and people's review bodies, oldest first, less what only starts a review or says that one started. */
export function conversationOf({ snapshot, policy, readings }: RuleContext): Comment[] {
  const isMechanical = (post: Comment): boolean =>
    unseal(CLAIM, snapshot, post)?.state === "intact" ||
    isGateComment(post) ||
    KNOWN_BOTS.some((bot) => isBareTrigger(bot, post.body) || isAcknowledgement(bot, post, readings));
  const bodies = snapshot.reviews.filter(({ author, body }) => author.kind === "human" && body.trim() !== "");
  return oldestFirst([...snapshot.comments, ...bodies]).filter(
    (post) => !isAmong(post.author, policy.ignoreAuthors) && !isMechanical(post),
  );
}

export function conversationComments(context: RuleContext): ConversationComment[] {
  const answers = conversationAnswers(context);
  return conversationOf(context).map((post) => ({
    id: commentId(post),
    ...remarkOf(post, context),
    awaitsReply: asksForReply(post, context) && !isSeen(post) && answersSinceEdit(post, answers).length === 0,
  }));
}

/** A person who edits a comment may be asking something new. Bots edit theirs after every push. */
export function answersSinceEdit(post: Comment, answers: ReadonlyMap<string, RecordedAnswer[]>): RecordedAnswer[] {
  return (answers.get(commentId(post)) ?? []).filter(({ at }) => post.author.kind === "bot" || at >= lastChanged(post));
}

/** Praise with nothing else in it. */
export function isPlainLgtm(body: string): boolean {
  return body.length < 100 && /^[^\p{L}?]*(?:lgtm|looks good(?: to me)?)(?:\W+thanks)?[^\p{L}?]*$/iu.test(body);
}

/** What can be hidden: bots' acknowledgements, and the triggers before them. An unacknowledged trigger stays visible. */
export function spentTriggers({ comments }: Snapshot, readings: ReadingCache): Comment[] {
  const sorted = oldestFirst(comments);
  const spent = KNOWN_BOTS.flatMap((bot) => {
    const acknowledgements = new Set(sorted.filter((comment) => isAcknowledgement(bot, comment, readings)));
    const answered = sorted.slice(0, sorted.findLastIndex((comment) => acknowledgements.has(comment)) + 1);
    return answered.filter((comment) => acknowledgements.has(comment) || isBareTrigger(bot, comment.body));
  });
  return spent.filter((comment) => !comment.minimized);
}

function asksForReply(post: Comment, context: RuleContext): boolean {
  if (post.author.kind === "bot" || post.minimized || hasMarker(post.body)) return false;
  return !isPlainLgtm(post.body) && !isPraise(post.body) && !opensWithCommand(post.body) && !isAgentPost(post, context);
}

function isAcknowledgement(bot: Reviewer, post: Comment, readings: ReadingCache): boolean {
  return bot.is(post.author) && readings.comment(post).some(({ kind }) => kind === "acknowledgement");
}
