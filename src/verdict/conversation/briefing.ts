import { claimsFix } from "../../model/report/fix-claims.ts";
import {
  type Briefing,
  type ChecksReport,
  type ConversationComment,
  isPersonsThread,
  type Report,
  type Tally,
  unanswered,
} from "../../model/report/report.ts";
import { fullLogin, isSameAccount } from "../../model/snapshot/account.ts";
import { isFailure } from "../../model/snapshot/checks.ts";
import { isStacked } from "../../model/snapshot/snapshot.ts";
import type { Closing } from "../../model/stored/answers-marker.ts";
import { listed } from "../../model/text/text.ts";
import { HOUR, MINUTE, SECOND } from "../../model/time.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { threadId } from "../findings/threads.ts";
import { formalReviews } from "../reviews/approvals.ts";
import { isPullRequestAuthor, remarkOf } from "../trust.ts";
import { conversationComments, conversationOf, isPlainLgtm } from "./conversation.ts";
import { reportedDirectives } from "./directives.ts";
import { recordedAnswers } from "./recorded-answers.ts";
import { unansweredPeople } from "./replies.ts";

const RECHECK = { withWork: 4 * MINUTE, forPeople: HOUR };
const WIP_TITLE = /^\W{0,8}(?:wip\b|draft\s*[:\])]|do[ -]not[ -]merge\b|dnm\b)|[[(](?:wip|draft|do not merge)[\])]/i;

export function briefingOf(report: Report, context: RuleContext): Briefing {
  const comments = [...conversationComments(context), ...repliesInResolved(context)];
  const pause = hasWork(report, comments, context) ? RECHECK.withWork : RECHECK.forPeople;
  return {
    comments,
    approval: approvalOf(context),
    mergeState: context.snapshot.mergeState,
    directives: reportedDirectives(context),
    recheckAfter: report.verdict === "closed" ? null : pause / SECOND,
    tally: tallyOf(report, context),
  };
}

/** Notices about what is easy to misread: a draft, a WIP title, a stack without CI, an informal LGTM. */
export function briefingNotices(checks: ChecksReport, context: RuleContext): string[] {
  const { state, draft, title } = context.snapshot;
  if (state !== "open") return [];
  const approvers = informalApprovers(context);
  return [
    draft && "The pull request is a draft, which most reviewers leave alone and nobody can merge.",
    WIP_TITLE.test(title) && "The title marks the pull request as work in progress (WIP), which some reviewers skip.",
    isStacked(context.snapshot) &&
      checks.state === "missing" &&
      checks.items.every((item) => item.state === "missing") &&
      "No check has reported, and the base is not the default branch: CI may not run for a stacked pull request.",
    approvers.length > 0 && `${listed(approvers)} said LGTM, which is not a formal approval.`,
  ].filter((notice) => notice !== false);
}

/** A resolved thread is no finding, so the newest reply that awaits an answer in one is listed under the thread's id. */
function repliesInResolved(context: RuleContext): ConversationComment[] {
  return context.snapshot.threads
    .filter(({ resolved, opening }) => resolved && !isAmong(opening.author, context.policy.ignoreAuthors))
    .flatMap((thread) => {
      const reply = unansweredPeople(thread, context).at(-1);
      return reply ? [{ id: threadId(thread), ...remarkOf(reply, context), awaitsReply: true }] : [];
    });
}

function approvalOf(context: RuleContext): Briefing["approval"] {
  const states = formalReviews(context).map((review) => review.state);
  if (states.includes("changes_requested")) return "changes-requested";
  return states.includes("approved") ? "approved" : "none";
}

function informalApprovers(context: RuleContext): string[] {
  const approvals = formalReviews(context).filter(({ state }) => state === "approved");
  const people = conversationOf(context)
    .filter(({ author, body }) => author.kind === "human" && isPlainLgtm(body) && !isPullRequestAuthor(author, context))
    .filter(({ author }) => !approvals.some((approval) => isSameAccount(approval.author, author)));
  return [...new Set(people.map(({ author }) => fullLogin(author)))];
}

/** Whether it is the turn of the author, a bot or CI. Otherwise the wait is for another person, and will be longer. */
function hasWork(report: Report, comments: ConversationComment[], { snapshot }: RuleContext): boolean {
  const { reason, reviewers, findings, checks } = report;
  const isBotsTurn = reviewers.some((row) => row.reason === "in-progress" && !row.name.startsWith("@"));
  const isAuthorsTurn =
    unanswered({ findings, comments }).length > 0 ||
    findings.some((finding) => finding.blocking && finding.authorKind === "bot" && !finding.proposedAnswer) ||
    ["not-requested", "failed", "no-checks", "checks-pending"].includes(reason) ||
    snapshot.conflicted;
  return isBotsTurn || isAuthorsTurn || checks.items.some(({ state }) => state === "pending" || isFailure(state));
}

/** Each finding or comment counts once, under its newest answer. A repeat counts with what it restates. */
function tallyOf({ rounds, findings }: Pick<Report, "rounds" | "findings">, context: RuleContext): Tally {
  const repeats = new Set(findings.filter((finding) => finding.repeatOf).map((finding) => finding.id));
  const open = findings.filter((finding) => finding.open && !finding.repeatOf);
  const remaining = new Set(open.filter((finding) => !isPersonsThread(finding)).map((finding) => finding.id));
  const { threads, comments } = context.snapshot;
  const recorded = recordedAnswers([...threads.flatMap(({ replies }) => replies), ...comments], context);
  const outcomes = new Map<string, string>([
    ...recorded.map(({ id, outcome }) => [id, outcome] as const),
    ...findings.flatMap(({ id, answer }) =>
      answer ? [[id, claimsFix(answer) ? "fixed" : answer.outcome] as const] : [],
    ),
  ]);
  const settled = (closing: Closing): number =>
    [...outcomes].filter(([id, outcome]) => outcome === closing && !remaining.has(id) && !repeats.has(id)).length;
  return {
    rounds,
    fixed: settled("fixed"),
    rebutted: settled("rebutted"),
    deferred: settled("deferred"),
    remaining: remaining.size,
    humanThreadsOpen: open.length - remaining.size,
  };
}
