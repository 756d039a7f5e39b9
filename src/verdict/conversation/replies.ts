import type { Remark } from "../../model/report/report.ts";
import { isSameAccount } from "../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../model/snapshot/snapshot.ts";
import { isSignedByAgent } from "../../model/stored/answers-marker.ts";
import { hasMarker } from "../../model/stored/marker.ts";
import { isGateThreadPost } from "../../model/stored/thread-marker.ts";
import { besideCommands } from "../../model/text/slash-command.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { isInOwnWords, isKnownAuthority, isPullRequestAuthor, remarkOf } from "../trust.ts";
import { isPraise } from "./praise.ts";

/** Anyone can type the prefix or the marker, so it counts only from an account that could be working for the author. */
export function isAgentPost(post: Comment, context: RuleContext): boolean {
  if (!isSignedByAgent(post.body) || !isInOwnWords(post)) return false;
  return post.mine || isPullRequestAuthor(post.author, context) || isKnownAuthority(post.author, context) === true;
}

export function isSeen(post: Comment): boolean {
  return post.myReactions.includes("EYES");
}

/** What others have said in a thread, oldest first. The opening is always among them. */
export function remarksIn({ opening, replies }: Thread, context: RuleContext): Comment[] {
  return [opening, ...replies.filter((reply) => isHeard(reply, context) && !isAgentPost(reply, context))];
}

/** A thread's replies, as a report shows them. */
export function repliesIn({ replies }: Thread, context: RuleContext): Remark[] {
  return replies.filter((reply) => isHeard(reply, context)).map((reply) => remarkOf(reply, context));
}

export function isHeard(post: Comment, { policy }: RuleContext): boolean {
  return !isAmong(post.author, policy.ignoreAuthors) && !isGateThreadPost(post);
}

/** The agent's replies that come after one of a thread's comments. */
export function agentRepliesAfter(remark: Comment, { replies }: Thread, context: RuleContext): Comment[] {
  const position = replies.findIndex((reply) => reply.nodeId === remark.nodeId);
  return replies.slice(position + 1).filter((reply) => isAgentPost(reply, context));
}

export function awaitsReply(thread: Thread, context: RuleContext): boolean {
  const { opening } = thread;
  const remarks = remarksIn(thread, context);
  const [newest = opening, previous = opening] = remarks.slice(-2).reverse();
  if (isSeen(newest) || agentRepliesAfter(newest, thread, context).length > 0) return false;
  if (!isPullRequestAuthor(newest.author, context) || isSameAccount(newest.author, opening.author)) return true;
  // The author's own reply answers a reviewer. If it follows the agent's reply, it is addressed to the agent instead.
  return agentRepliesAfter(previous, thread, context).length > 0;
}

/**
 * What people have said in a thread since it was last answered. A bot's later reply answers nothing, and resolving the
 * thread answers only its opening.
 */
export function unansweredPeople(thread: Thread, context: RuleContext): Comment[] {
  const { opening, resolved } = thread;
  const remarks = remarksIn(thread, context);
  const sinceSeen = remarks.slice(remarks.findLastIndex(isSeen) + 1);
  const asks = ({ author, minimized, body }: Comment): boolean =>
    author.kind === "human" && !minimized && besideCommands(body) !== "" && !isPraise(besideCommands(body));
  const open = sinceSeen.filter((post) => agentRepliesAfter(post, thread, context).length === 0);
  const isAnswerInPerson = (post: Comment): boolean => {
    if (!isPullRequestAuthor(post.author, context) || isSameAccount(post.author, opening.author)) return false;
    // If nobody else's remark was waiting, the author is addressing the agent, and awaits its reply.
    const before = open.slice(0, open.indexOf(post));
    return before.some(
      (it) => it === opening || (it.author.kind === "human" && !isPullRequestAuthor(it.author, context)),
    );
  };
  return open
    .slice(open.findLastIndex(isAnswerInPerson) + 1)
    .filter(
      (post) => asks(post) && !(post === opening && (resolved || isAgentPost(post, context) || hasMarker(post.body))),
    );
}
