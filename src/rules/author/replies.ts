import { isSameAccount } from "../../model/account.ts";
import { AGENT_PREFIX, type Recorded, recordedIn } from "../../model/author/markers.ts";
import type { Comment, Thread } from "../../model/snapshot.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { Case } from "../case.ts";
import { isInOwnWords, isKnownAuthority, isPullRequestAuthor } from "../trust.ts";

/** Anyone can type the prefix, so it counts only from an account that could be working for the author. */
export function isAgentPost(post: Comment, given: Case): boolean {
  if (!post.body.startsWith(AGENT_PREFIX) || !isInOwnWords(post)) return false;
  return post.mine || isPullRequestAuthor(post.author, given) || isKnownAuthority(post.author, given) === true;
}

export function isSeen(post: Comment): boolean {
  return post.myReactions.includes("EYES");
}

/** What others have said in a thread, oldest first. The opening is always among them. */
export function remarksIn({ opening, replies }: Thread, given: Case): Comment[] {
  const isRemark = (reply: Comment): boolean =>
    !isAmong(reply.author, given.policy.ignoreAuthors) && !isAgentPost(reply, given);
  return [opening, ...replies.filter(isRemark)];
}

/** The agent's replies that come after one of a thread's comments. */
export function agentRepliesAfter(remark: Comment, { replies }: Thread, given: Case): Comment[] {
  const position = replies.findIndex((reply) => reply.nodeId === remark.nodeId);
  return replies.slice(position + 1).filter((reply) => isAgentPost(reply, given));
}

export function awaitsReply(thread: Thread, given: Case): boolean {
  const { opening } = thread;
  const remarks = remarksIn(thread, given);
  const [newest = opening, previous = opening] = remarks.slice(-2).reverse();
  if (isSeen(newest) || agentRepliesAfter(newest, thread, given).length > 0) return false;
  if (!isPullRequestAuthor(newest.author, given) || isSameAccount(newest.author, opening.author)) return true;
  // The author has answered a reviewer in person, unless it is the agent that they are talking to.
  return agentRepliesAfter(previous, thread, given).length > 0;
}

export type PostedAnswer = Recorded & { at: number };

/** The answers that `respond` has posted in the conversation, by the id that they answer, oldest first. */
export function conversationAnswers(given: Case): Map<string, PostedAnswer[]> {
  const byId = new Map<string, PostedAnswer[]>();
  for (const comment of given.snapshot.comments.filter((it) => isAgentPost(it, given))) {
    for (const answer of recordedIn(comment.body)) {
      byId.set(answer.id, [...(byId.get(answer.id) ?? []), { ...answer, at: Date.parse(comment.createdAt) }]);
    }
  }
  return byId;
}
