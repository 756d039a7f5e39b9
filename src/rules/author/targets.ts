import type { Account } from "../../model/account.ts";
import type { Finding } from "../../model/report.ts";
import type { Comment, Thread } from "../../model/snapshot.ts";
import { reviewersNamed } from "../../reviewers/named.ts";
import { KNOWN_BOTS } from "../../reviewers/registry.ts";
import { testimonyOf } from "../../reviewers/signals.ts";
import type { Case } from "../case.ts";
import { threadlessFindings } from "../threadless.ts";
import { threadId } from "../threads.ts";
import { hasAuthority } from "../trust.ts";
import { commentId, conversationOf } from "./conversation.ts";

/** What an answer is to. `post` is the comment or review that says it. */
export type Target = { post: Comment } & (
  | { kind: "thread"; thread: Thread }
  | { kind: "finding"; finding: Finding }
  | { kind: "comment" }
);

/**
 * Everything that can be answered, by id. That is more than a report lists: a second run must find the thread that the
 * first resolved, and a known bot's finding can be answered without naming that bot in `reviewers`.
 */
export function targetsOf(given: Case): Map<string, Target> {
  const { snapshot, policy } = given;
  const targets = new Map<string, Target>();
  for (const thread of snapshot.threads)
    targets.set(threadId(thread), { kind: "thread", post: thread.opening, thread });
  for (const post of conversationOf(given)) targets.set(commentId(post), { kind: "comment", post });

  const reviewers = new Set([...reviewersNamed(policy.reviewers), ...KNOWN_BOTS]);
  const trusts = (account: Account): boolean => hasAuthority(account, given);
  const witnesses = [...reviewers].map((reviewer) => ({
    reviewer,
    testimony: testimonyOf(reviewer, snapshot, trusts),
  }));
  const posts = new Map([...snapshot.reviews, ...snapshot.comments].map((post) => [post.url, post]));
  for (const finding of threadlessFindings(witnesses, given)) {
    const post = posts.get(finding.url);
    if (post) targets.set(finding.id, { kind: "finding", post, finding });
  }
  return targets;
}
