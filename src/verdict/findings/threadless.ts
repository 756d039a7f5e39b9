import type { Answer, Finding } from "../../model/report/report.ts";
import { isAtLeast } from "../../model/report/severity.ts";
import { isOverruled, reviewsIn, type Statement } from "../../reviewers/activity.ts";
import { allBots } from "../../reviewers/named.ts";
import { isAmong, knownBot } from "../../reviewers/registry.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";
import type { RuleContext } from "../context.ts";
import { conversationAnswers, recordedAnswers } from "../conversation/recorded-answers.ts";
import { repliesIn } from "../conversation/replies.ts";
import { activityIn } from "../reviews/activity.ts";
import { displayName, remarkOf } from "../trust.ts";
import { answerTo, approvalOf, asProposal, type OfferedAnswer, offeredAnswers } from "./answers.ts";
import { inThread, keptByThreads, reportedThread } from "./gate-threads.ts";
import { type ActiveReviewer, type StatedFinding, statedFindings } from "./ids.ts";
import { listingsOf } from "./listings.ts";

export function activeReviewer(reviewer: Reviewer, context: RuleContext): ActiveReviewer {
  return { reviewer, activity: activityIn(context, reviewer) };
}

/** The known and the described bots that are not among the required reviewers. */
export function otherBots(required: readonly ActiveReviewer[], context: RuleContext): ActiveReviewer[] {
  // A description of a known bot's account would otherwise have each of its posts listed twice.
  const isRequired = (bot: Reviewer): boolean =>
    required.some(
      ({ reviewer: { name, description } }) =>
        name === bot.name || (description && knownBot(description.account) === bot),
    );
  const others = allBots(context.policy.bots).filter((bot) => !isRequired(bot));
  return others.map((bot) => activeReviewer(bot, context));
}

/** The findings that came without a thread, from all reviews, answered ones too. Those of the `others` never block. */
export function threadlessFindings(
  required: readonly ActiveReviewer[],
  others: readonly ActiveReviewer[],
  context: RuleContext,
): Finding[] {
  const { policy, snapshot } = context;
  const offered = offeredAnswers(context);
  const recorded = conversationAnswers(context);
  const isRequired = (reviewer: Reviewer): boolean => required.some((active) => active.reviewer === reviewer);
  // An unreadable section is listed only for a required reviewer, since it is of no use unless it blocks.
  const isListed = ({ reviewer, newest: { source, author } }: StatedFinding): boolean =>
    isRequired(reviewer) || (source !== "unparsed" && !isAmong(author, policy.ignoreAuthors));

  const everyone = [...required, ...others];
  const stated = statedFindings(everyone.map((active) => withCurrentAssessments(active, context)));
  const listings = listingsOf(context);
  return [...stated, ...keptByThreads(stated, listings, everyone, context)].filter(isListed).map((finding) => {
    const { id, newest, reviewer } = finding;
    const { source, author, text, wording, path, line, endLine = null } = newest;
    // What could not be read may hold findings of any severity.
    const severity = newest.severity === "unknown" && source !== "unparsed" ? policy.unratedSeverity : newest.severity;
    const { thread, ...resolution } = inThread(finding, listings, context);
    const answer =
      newest.withdrawal ?? answerFor(finding, offered, context) ?? approvalOf(newest, context) ?? resolution.answer;
    const isStrict = policy.answersBy !== "author";
    const proposedAnswer =
      !answer && isStrict ? (answerFor(finding, offered, asProposal(context)) ?? resolution.proposedAnswer) : null;
    const isRepliedTo = [...(recorded.get(id) ?? []), ...recordedAnswers(thread?.replies ?? [], context)].some(
      ({ at, comment }) => at >= newest.at && !isOverruled(comment, newest),
    );
    const blocks =
      isRequired(reviewer) && (source === "assessment" ? policy.assessments : policy.bodyFindings) === "block";
    return {
      id,
      source,
      ...remarkOf({ author, body: text, url: newest.url ?? snapshot.url }, context),
      ...wording,
      path,
      line,
      startLine: endLine === null ? null : line,
      endLine,
      severity,
      authorName: reviewer.description ? reviewer.label : displayName(newest.author),
      commit: newest.commit,
      outdated: newest.commit !== null && newest.commit !== snapshot.head,
      open: !answer,
      blocking: !answer && blocks && isAtLeast(severity, policy.minSeverity),
      replies: thread ? repliesIn(thread, context) : [],
      awaitsReply: !answer && !proposedAnswer && !isRepliedTo,
      answer,
      ...(proposedAnswer && { proposedAnswer }),
      ...(thread && { thread: reportedThread(thread, listings) }),
    };
  });
}

function answerFor(
  { id, statements, newest, first }: StatedFinding,
  everyAnswer: readonly OfferedAnswer[],
  context: RuleContext,
): Answer | null {
  const offered = everyAnswer.filter(({ comment }) => !isOverruled(comment, newest));
  const statedAt = statements.map(({ at }) => at);
  // A bot that edits its comment gives the finding a new time after every push. An answer by id may be older than that.
  const seenAt = statements.flatMap(({ at, postedAt = at }) => [postedAt, at]);
  const named = offered.filter(({ ids }) => ids !== "all");
  return (
    answerTo(id, statedAt, offered, context) ??
    answerTo(id, seenAt, named, context) ??
    (first ? answerTo(first.id, [...first.statements.map(({ at }) => at), ...seenAt], named, context) : null)
  );
}

/** An assessment counts only in the newest review, and as a rule only if that opened no threads to say what to fix. */
function withCurrentAssessments({ reviewer, activity }: ActiveReviewer, { snapshot }: RuleContext): ActiveReviewer {
  const newest = reviewsIn(activity).at(-1);
  const hasThreads = snapshot.threads.some(({ opening }) => newest?.nodeId && opening.reviewNodeId === newest.nodeId);
  // One run can leave a comment, a check and a review, so on one commit only a review replaces a review.
  const written = reviewsIn(activity).filter(({ nodeId, body }) => nodeId !== null && body?.trim());
  const isReplaced = ({ commit, url }: Statement): boolean =>
    !newest || (commit !== null && commit !== newest.commit) || written.slice(0, -1).some((it) => it.url === url);
  const counts = (statement: Statement): boolean => {
    if (statement.source !== "assessment" || statement.inCheck) return true;
    return statement.outlastsThreads ? !isReplaced(statement) : statement.url === newest?.url && !hasThreads;
  };
  return { reviewer, activity: { ...activity, statements: activity.statements.filter(counts) } };
}
