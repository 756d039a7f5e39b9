import type { Finding } from "../../model/report/report.ts";
import { isAtLeast, type Severity } from "../../model/report/severity.ts";
import type { Account } from "../../model/snapshot/account.ts";
import type { Thread } from "../../model/snapshot/snapshot.ts";
import type { Policy } from "../../policy/policy.ts";
import { reviewsIn } from "../../reviewers/activity.ts";
import { openingSeverity } from "../../reviewers/body/labels.ts";
import { describedSeverity, isDescribedAccount } from "../../reviewers/described.ts";
import type { ReadingCache } from "../../reviewers/reading-cache.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { awaitsReply, repliesIn } from "../conversation/replies.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { displayName, isInOwnWords, remarkOf } from "../trust.ts";
import { offeredAnswers } from "./answers.ts";
import { isGateThread } from "./listings.ts";
import { answersToResolved, isResolutionEnough } from "./resolved-threads.ts";

export function threadId(thread: Thread): string {
  return `t-${thread.opening.id}`;
}

/**
 * Every unresolved thread, blocking or not, but those that the gate opened for other findings. An outdated one is not
 * resolved. A resolved one is listed only if `answers-by` asks more of it.
 */
export function threadFindings(standings: readonly ReviewerStanding[], context: RuleContext): Finding[] {
  const { snapshot, policy, readings } = context;
  const rate = threadRater(standings, readings, policy);
  const blocks = (thread: Thread): boolean =>
    canBlock(thread.opening.author, standings, context) && isAtLeast(rate(thread), policy.minSeverity);
  const isStrict = policy.answersBy !== "author";
  const offered = offeredAnswers(context);
  const commits = new Map<string | null, string | null>(snapshot.reviews.map(({ nodeId, commit }) => [nodeId, commit]));
  return snapshot.threads
    .filter((thread) => !isAmong(thread.opening.author, policy.ignoreAuthors) && !isGateThread(thread, context))
    .filter((thread) => !thread.resolved || (isStrict && blocks(thread) && !isResolutionEnough(thread, context)))
    .map((thread) => {
      const id = threadId(thread);
      const answers = thread.resolved ? answersToResolved(id, thread, offered, context) : { answer: null };
      const { title, plainText, suggestion } = readings.thread(thread.opening);
      // GitHub can give a single line as a range of one.
      const isRange = thread.startLine !== null && thread.line !== null && thread.startLine < thread.line;
      return {
        id,
        source: "thread",
        ...remarkOf(thread.opening, context),
        title,
        plainText,
        suggestion,
        authorName: displayName(thread.opening.author),
        commit: commits.get(thread.opening.reviewNodeId) ?? null,
        path: thread.path,
        line: thread.line,
        startLine: isRange ? thread.startLine : null,
        endLine: isRange ? thread.line : null,
        severity: rate(thread),
        outdated: thread.outdated,
        open: !answers.answer,
        blocking: !answers.answer && blocks(thread),
        replies: repliesIn(thread, context),
        awaitsReply: !thread.resolved && awaitsReply(thread, context),
        ...answers,
      };
    });
}

/**
 * A thread's severity is its author's label: in the comment, beside it, or on a review's link to it. Where a bot gives
 * none of its own, a rating that opens the comment counts.
 */
export function threadRater(
  standings: readonly Pick<ReviewerStanding, "activity" | "reviewer">[],
  readings: ReadingCache,
  policy?: Pick<Policy, "bots" | "unratedSeverity">,
): (thread: Thread) => Severity {
  const bots = policy?.bots ?? standings.flatMap(({ reviewer }) => reviewer.description ?? []);
  const links = standings.flatMap(({ activity }) => reviewsIn(activity).flatMap((review) => review.linkedThreads));
  const linked = new Map(links.map((link) => [link.id, link.severity]));
  return ({ opening }) => {
    const { author, body } = opening;
    const described = bots.filter((bot) => isDescribedAccount(bot, author)).map((bot) => describedSeverity(bot, body));
    const beside = [opening.severity, linked.get(opening.id)];
    const opensWith = author.kind === "bot" ? openingSeverity(body, readings.thread(opening).title) : undefined;
    // A label in words that someone else has edited may be theirs.
    const labels = isInOwnWords(opening)
      ? [...described, readings.thread(opening).severity, ...beside, opensWith]
      : beside;
    return labels.find((label) => label && label !== "unknown") ?? policy?.unratedSeverity ?? "unknown";
  };
}

/** Whether this account's threads, and if it is a person its change requests, block. */
export function canBlock(account: Account, standings: readonly ReviewerStanding[], { policy }: RuleContext): boolean {
  switch (policy.threads) {
    case "all":
      return true;
    case "bots":
      return account.kind === "bot";
    case "reviewers":
      return standings.some(({ reviewer }) => reviewer.is(account));
    case "none":
      return false;
  }
}
