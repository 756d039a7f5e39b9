import type { Finding } from "../../../model/report/report.ts";
import type { Comment, Thread } from "../../../model/snapshot/snapshot.ts";
import { reviewersNamed } from "../../../reviewers/named.ts";
import { type FailedCheck, failedChecks } from "../../../verdict/checks/failures.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { commentId, conversationOf } from "../../../verdict/conversation/conversation.ts";
import { activeReviewer, otherBots, threadlessFindings } from "../../../verdict/findings/threadless.ts";
import { threadId } from "../../../verdict/findings/threads.ts";

/** What an answer is to. `post` is the comment or review that says it, which a finding in a bot's check lacks. */
export type AnswerTarget =
  /** `isGates`: the gate opened the thread, for a finding that `post` states. */
  | { kind: "thread"; post: Comment; thread: Thread; isGates?: true }
  /** `shared` is the open thread that it shares, with the ids of all that is still open in it. */
  | { kind: "finding"; post: Comment | undefined; finding: Finding; shared?: { thread: Thread; ids: string[] } }
  | { kind: "comment"; post: Comment }
  /** `check` is undefined if it does not fail on this head, as after a fix. */
  | { kind: "check"; post: undefined; check: FailedCheck | undefined; head: string; url: string };

/** Who said it, and where. */
export function originOf(target: AnswerTarget): { author: string; url: string } {
  if (target.kind === "finding") return { author: target.finding.author, url: target.finding.url };
  if (target.kind === "check") return { author: target.check?.name ?? "", url: target.url };
  return { author: target.post.author.login, url: target.post.url };
}

/** Any check's id is known, so that a list stays valid when its check passes or is run again. */
export function checkTarget(id: string, context: RuleContext): AnswerTarget | undefined {
  if (!/^k-[0-9a-f]{8}$/.test(id)) return undefined;
  const { head, url } = context.snapshot;
  const check = failedChecks(context).find((it) => it.id === id);
  return { kind: "check", post: undefined, check, head, url: check?.url ?? url };
}

/**
 * Everything else that can be answered, by id. That is more than a report lists: a second run must find the thread that the
 * first resolved, and a known bot's finding can be answered without naming that bot in `reviewers`.
 */
export function targetsOf(context: RuleContext): Map<string, AnswerTarget> {
  const { snapshot, policy } = context;
  const targets = new Map<string, AnswerTarget>();
  for (const thread of snapshot.threads)
    targets.set(threadId(thread), { kind: "thread", post: thread.opening, thread });
  // A review need not be in the conversation: a change request can have no words, and a bot's can be unreadable.
  for (const post of [...snapshot.reviews, ...conversationOf(context)])
    targets.set(commentId(post), { kind: "comment", post });

  const required = reviewersNamed(policy.reviewers, policy.bots).map((reviewer) => activeReviewer(reviewer, context));
  const everyone = [...required, ...otherBots(required, context)];
  const posts = new Map([...snapshot.reviews, ...snapshot.comments].map((post) => [post.url, post]));
  const findings = threadlessFindings(everyone, [], context);
  for (const finding of findings) {
    const post = posts.get(finding.url);
    const thread = snapshot.threads.find((it) => threadId(it) === finding.thread?.id);
    if (thread && !finding.thread?.shared) {
      targets.set(finding.id, { kind: "thread", post: post ?? thread.opening, thread, isGates: true });
      continue;
    }
    const ids = findings.filter((it) => it.open && it.thread?.id === finding.thread?.id).map(({ id }) => id);
    targets.set(finding.id, {
      kind: "finding",
      post,
      finding,
      ...(thread?.resolved === false && { shared: { thread, ids } }),
    });
  }
  return targets;
}
