import type { ConversationComment } from "../../model/report/report.ts";
import type { Comment } from "../../model/snapshot/snapshot.ts";
import { isGateComment } from "../../model/stored/gate-comment.ts";
import { hasMarker } from "../../model/stored/marker.ts";
import { besideCommands } from "../../model/text/slash-command.ts";
import { byTimeThenId, lastChanged, oldestFirst } from "../../model/time.ts";
import { isAnswer } from "../../reviewers/activity.ts";
import { allBots } from "../../reviewers/named.ts";
import { claimIn } from "../../reviewers/queue/log.ts";
import type { ReadingCache } from "../../reviewers/reading-cache.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import { activityOf, isBareTrigger } from "../../reviewers/signals.ts";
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
  const bots = allBots(policy.bots);
  const isMechanical = (post: Comment): boolean =>
    claimIn(post, snapshot) !== undefined ||
    isGateComment(post) ||
    bots.some((bot) => isBareTrigger(bot, post.body) || isAcknowledgement(bot, post, readings));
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
    awaitsReply: isRemark(post, context) && !isSeen(post) && answersSinceEdit(post, answers).length === 0,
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

/** What can be hidden: bots' acknowledgements, and the triggers that a bot has answered in any way. */
export function spentTriggers({ snapshot, policy, readings }: RuleContext): Comment[] {
  const shown = oldestFirst(snapshot.comments).filter((comment) => !comment.minimized);
  return allBots(policy.bots).flatMap((bot) => {
    const posts = [...snapshot.comments, ...snapshot.reviews].filter(({ author }) => bot.is(author));
    // An edited summary or a check can be the whole answer.
    const { signals } = activityOf(bot, snapshot, () => false, readings);
    const isAnswered = (trigger: Comment): boolean =>
      posts.some((post) => byTimeThenId(post, trigger) > 0) ||
      signals.some((signal) => isAnswer(signal) && signal.at > Date.parse(trigger.createdAt));
    return shown.filter(
      (it) => isAcknowledgement(bot, it, readings) || (isBareTrigger(bot, it.body) && isAnswered(it)),
    );
  });
}

/** Whether a person says something in this post that could take an answer. */
export function isRemark(post: Comment, context: RuleContext): boolean {
  if (post.author.kind === "bot" || post.minimized || hasMarker(post.body)) return false;
  const words = besideCommands(post.body);
  return words !== "" && !isPlainLgtm(words) && !isPraise(words) && !isAgentPost(post, context);
}

function isAcknowledgement(bot: Reviewer, post: Comment, readings: ReadingCache): boolean {
  return bot.is(post.author) && readings.comment(post).some(({ kind }) => kind === "acknowledgement");
}
