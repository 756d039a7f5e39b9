import type { Report } from "../../../model/report/report.ts";
import { isSameAccount } from "../../../model/snapshot/account.ts";
import type { Comment, Review } from "../../../model/snapshot/snapshot.ts";
import { ANY_TOKEN } from "../../../model/stored/queue-records.ts";
import { oldestFirst } from "../../../model/time.ts";
import { isFoundIn } from "../../../reviewers/body/phrases.ts";
import { isDescribedAccount } from "../../../reviewers/described.ts";
import type { Reading } from "../../../reviewers/reading.ts";
import { isAmong, knownBot } from "../../../reviewers/registry.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { acknowledges } from "../../../verdict/conversation/all-addressed.ts";
import { answersSinceEdit, commentId, conversationOf } from "../../../verdict/conversation/conversation.ts";
import { conversationAnswers } from "../../../verdict/conversation/recorded-answers.ts";
import { isSeen, unansweredPeople } from "../../../verdict/conversation/replies.ts";
import { formalReviews, objectingReviewers } from "../../../verdict/reviews/approvals.ts";
import type { ReviewerStanding } from "../../../verdict/reviews/standing.ts";
import { isPullRequestAuthor } from "../../../verdict/trust.ts";
import { type Task, wordsOf } from "./task.ts";

const WORDLESS = "Changes are requested, with no words beyond any threads of the review.";

/** The change requests that stand: people's, and those of the bots whose approval the gate needs. */
export function changeRequests(standings: readonly ReviewerStanding[], context: RuleContext): Review[] {
  const { snapshot } = context;
  const isRequest = ({ state }: Review): boolean => state === "changes_requested";
  const ofReviewers = objectingReviewers(standings, snapshot).flatMap(
    (account) => snapshot.reviews.findLast((it) => isRequest(it) && isSameAccount(it.author, account)) ?? [],
  );
  return [...new Set([...formalReviews(context).filter(isRequest), ...ofReviewers])];
}

/** The change requests, and the posts outside threads, that the author has yet to answer. */
export function commentTasks(report: Report, requests: readonly Review[], context: RuleContext): Task[] {
  const answers = conversationAnswers(context);
  const isUnanswered = (post: Comment): boolean => !isSeen(post) && answersSinceEdit(post, answers).length === 0;
  const awaited = new Set(report.comments.filter(({ awaitsReply }) => awaitsReply).map(({ id }) => id));
  const listedElsewhere = new Set<Comment>([...requests, ...withdrawnRequests(context)]);
  const comments = [
    ...conversationOf(context).filter(
      (post) => awaited.has(commentId(post)) && !isAuthorsAcknowledgement(post, context),
    ),
    ...unreadProse(report, context).filter(isUnanswered),
  ];
  return [
    ...requests
      .filter((review) => isUnanswered(review) && !isAnsweredWithoutReply(review, context))
      .map((review) => requestTask(review, context)),
    ...oldestFirst(comments)
      .filter((post) => !listedElsewhere.has(post))
      .map((post) => commentTask(post, context)),
  ];
}

function commentTask(post: Comment, context: RuleContext): Task {
  return { item: { id: commentId(post), kind: "comment", ...wordsOf(post, context) }, whole: { url: post.url } };
}

function requestTask(review: Review, context: RuleContext): Task {
  const { item, whole } = commentTask(review, context);
  const commit = review.commit && { commit: review.commit };
  return { item: { ...item, kind: "changes-requested", ...commit, text: item.text || WORDLESS }, whole };
}

/**
 * Asking its author to look again answers a request. A push may be about something else, so it answers only one that
 * says nothing. One whose words are all in its threads is answered with them.
 */
function isAnsweredWithoutReply({ nodeId, author, body, commit, createdAt }: Review, context: RuleContext): boolean {
  const { events, threads, head } = context.snapshot;
  const isAskedAgain = events.some(
    (event) =>
      event.type === "review-requested" &&
      isSameAccount(event.reviewer, author) &&
      Date.parse(event.at) > Date.parse(createdAt),
  );
  if (isAskedAgain || body.trim() !== "") return isAskedAgain;
  const own = threads.filter(({ opening }) => opening.reviewNodeId === nodeId);
  return own.length === 0 ? commit !== head : own.every((thread) => unansweredPeople(thread, context).length === 0);
}

/** The review queue can ask the author to say that all is addressed. That is an answer, and takes none. */
function isAuthorsAcknowledgement({ author, body }: Comment, context: RuleContext): boolean {
  return isPullRequestAuthor(author, context) && acknowledges(body, body.match(ANY_TOKEN)?.[0]?.toLowerCase() ?? "");
}

/** The change requests of people who have since approved. */
function withdrawnRequests(context: RuleContext): Review[] {
  const approvals = formalReviews(context).filter(({ state }) => state === "approved");
  return context.snapshot.reviews.filter(
    ({ state, author }) => state === "changes_requested" && approvals.some((it) => isSameAccount(it.author, author)),
  );
}

/** What a known bot wrote in a form that its module cannot read, unless a finding stands for it or a description calls it clean. */
function unreadProse({ findings }: Report, context: RuleContext): Comment[] {
  const { snapshot, policy, readings } = context;
  const listed = new Set(
    findings.filter(({ source }) => source === "unparsed" || source === "assessment").map(({ url }) => url),
  );
  const mayMatter = (post: Comment): boolean =>
    knownBot(post.author) !== undefined &&
    !isAmong(post.author, policy.ignoreAuthors) &&
    !post.minimized &&
    !policy.bots.some((bot) => isDescribedAccount(bot, post.author) && isFoundIn(post.body, bot.clean)) &&
    !listed.has(post.url);
  const reviews = snapshot.reviews.filter(({ state }) => state !== "approved" && state !== "dismissed");
  return [
    ...conversationOf(context).filter((post) => mayMatter(post) && isUnread(readings.comment(post))),
    ...reviews.filter((review) => mayMatter(review) && isUnread(readings.review(review))),
  ].filter((post) => readings.thread(post).plainText !== "");
}

function isUnread(readings: readonly Reading[]): boolean {
  const findings = readings.flatMap((reading) => ("findings" in reading ? reading.findings : []));
  // What Claude's action writes after a mention is no review of a commit, and so no finding.
  const isFreeForm = readings.some((reading) => reading.kind === "review" && reading.runId !== undefined);
  return readings.length === 0 || isFreeForm || findings.some(({ source }) => source === "unparsed");
}
