import { fullLogin } from "../../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../../model/snapshot/snapshot.ts";
import { byTimeThenId } from "../../../model/time.ts";
import { findingHistory, isOpenBlocker } from "../../../reviewers/queue/finding-history.ts";
import { isQueueComment, type QueueLog } from "../../../reviewers/queue/log.ts";
import { queueReviewer } from "../../../reviewers/queue/reviewer.ts";
import { may } from "../../../verdict/authority.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { commentId, conversationOf, isRemark } from "../../../verdict/conversation/conversation.ts";
import { isAgentPost, isHeard, repliesIn } from "../../../verdict/conversation/replies.ts";
import { asProposal, offeredAnswers } from "../../../verdict/findings/answers.ts";
import { statedFindings } from "../../../verdict/findings/ids.ts";
import { activeReviewer, otherBots, threadlessFindings } from "../../../verdict/findings/threadless.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import { formalReviews } from "../../../verdict/reviews/approvals.ts";
import { isInOwnWords, isPullRequestAuthor, remarkOf } from "../../../verdict/trust.ts";
import { type ClaimReport, OtherFinding, type QueueAnswer } from "../reports.ts";

/** What has been said beside the queue's own reviews, so that a review neither ignores a request nor repeats a point. */
export function discussionOf(log: QueueLog, context: RuleContext): Pick<ClaimReport, "answers" | "otherFindings"> {
  const answers = answersSinceReview(log, context);
  // The first review is to be independent of the bots'.
  const others = otherFindings(context).filter(
    ({ authorKind, url }) => (authorKind === "human" || log.cycles.length > 0) && !answers.some((it) => it.url === url),
  );
  return { answers, otherFindings: others };
}

function answersSinceReview(log: QueueLog, context: RuleContext): QueueAnswer[] {
  const [first] = log.cycles;
  const blockers = blockersByGateId(log, context);
  const offered = offeredAnswers(context).filter(({ comment }) =>
    may(comment.author, "answersBy", asProposal(context)),
  );
  const namedIn = (post: Comment): string[] =>
    offered
      .filter(({ comment }) => comment === post)
      .flatMap(({ ids }) => (ids === "all" ? raisedBefore(post, log) : ids.flatMap((id) => blockers.get(id) ?? [])));
  return conversationOf(context)
    .filter((post) => first && byTimeThenId(post, first.comment) > 0 && !isQueueComment(post) && isInOwnWords(post))
    .map((post) => ({ post, findings: [...new Set(namedIn(post))] }))
    .filter(
      ({ post, findings }) =>
        findings.length > 0 || isPullRequestAuthor(post.author, context) || isAgentPost(post, context),
    )
    .map(({ post, findings }) => ({ ...remarkOf(post, context), findings }));
}

/** An answer names a blocker by the gate's id for it, and a worker by its own. */
function blockersByGateId({ cycles }: QueueLog, context: RuleContext): Map<string, string> {
  const logins = new Set(cycles.map(({ comment }) => fullLogin(comment.author)));
  const stated = statedFindings([...logins].map((login) => activeReviewer(queueReviewer(login), context)));
  return new Map(stated.flatMap(({ id, newest: { ownId } }) => (ownId ? [[id, ownId] as const] : [])));
}

function raisedBefore(post: Comment, { cycles }: QueueLog): string[] {
  const earlier = cycles.filter(({ comment }) => byTimeThenId(comment, post) < 0);
  return findingHistory(earlier)
    .filter(isOpenBlocker)
    .map(({ item }) => item.id);
}

function otherFindings(context: RuleContext): OtherFinding[] {
  const ofThread = (thread: Thread): OtherFinding => ({
    id: threadId(thread),
    ...remarkOf(thread.opening, context),
    text: context.readings.thread(thread.opening).plainText,
    path: thread.path,
    line: thread.line,
    open: false,
    answer: null,
    replies: repliesIn(thread, context),
  });
  const standing = new Set<Comment>(formalReviews(context).filter(({ state }) => state === "changes_requested"));
  const ofComment = (post: Comment): OtherFinding => ({
    id: commentId(post),
    ...remarkOf(post, context),
    path: null,
    line: null,
    open: standing.has(post),
    answer: null,
    replies: [],
  });
  const isFromReviewer = (post: Comment): boolean =>
    isRemark(post, context) && !isPullRequestAuthor(post.author, context);
  return [
    ...threadlessFindings([], otherBots([], context), context).map((it) =>
      OtherFinding.parse({ ...it, text: it.plainText }),
    ),
    ...context.snapshot.threads.filter(({ resolved, opening }) => resolved && isHeard(opening, context)).map(ofThread),
    ...conversationOf(context).filter(isFromReviewer).map(ofComment),
  ];
}
