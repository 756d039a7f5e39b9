import type { Finding } from "../../../model/report.ts";
import type { Comment, Thread } from "../../../model/snapshot.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { commentId, conversationOf } from "../../../verdict/conversation/conversation.ts";
import { activeReviewer, otherBots, threadlessFindings } from "../../../verdict/findings/threadless.ts";
import { threadId } from "../../../verdict/findings/threads.ts";

/** What an answer is to. `post` is the comment or review that says it. */
export type AnswerTarget = { post: Comment } & (
  | { kind: "thread"; thread: Thread }
  | { kind: "finding"; finding: Finding }
  | { kind: "comment" }
);

/**
 * Everything that can be answered, by id. That is more than a report lists: a second run must find the thread that the
 * first resolved, and a known bot's finding can be answered without naming that bot in `reviewers`.
 */
export function targetsOf(context: RuleContext): Map<string, AnswerTarget> {
  const { snapshot, policy } = context;
  const targets = new Map<string, AnswerTarget>();
  for (const thread of snapshot.threads)
    targets.set(threadId(thread), { kind: "thread", post: thread.opening, thread });
  for (const post of conversationOf(context)) targets.set(commentId(post), { kind: "comment", post });

  const required = reviewersNamed(policy.reviewers).map((reviewer) => activeReviewer(reviewer, context));
  const everyone = [...required, ...otherBots(required, context)];
  const posts = new Map([...snapshot.reviews, ...snapshot.comments].map((post) => [post.url, post]));
  for (const finding of threadlessFindings(everyone, [], context)) {
    const post = posts.get(finding.url);
    if (post) targets.set(finding.id, { kind: "finding", post, finding });
  }
  return targets;
}
