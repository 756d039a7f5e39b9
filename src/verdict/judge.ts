import { blankReport, type Finding, type Lead, type Report } from "../model/report/report.ts";
import { type Decision, worst } from "../model/report/verdict.ts";
import { type Account, fullLogin, isSameAccount } from "../model/snapshot/account.ts";
import type { Lookups } from "../model/snapshot/lookups.ts";
import type { AnySnapshot, CommitSnapshot } from "../model/snapshot/snapshot.ts";
import type { Policy } from "../policy/policy.ts";
import { advised } from "../render/obstacles/advice.ts";
import { reviewsIn } from "../reviewers/activity.ts";
import { reviewersNamed } from "../reviewers/named.ts";
import { ReadingCache } from "../reviewers/reading-cache.ts";
import { checksOutcome } from "./checks/outcome.ts";
import type { RuleContext } from "./context.ts";
import { briefingNotices, briefingOf } from "./conversation/briefing.ts";
import { type CommandResult, commandNotices, commandResults } from "./conversation/command-results.ts";
import { consolidateFindings } from "./findings/consolidate.ts";
import type { ActiveReviewer } from "./findings/ids.ts";
import { otherBots, threadlessFindings } from "./findings/threadless.ts";
import { canBlock, threadFindings } from "./findings/threads.ts";
import { gateStatusNotices } from "./gate-status.ts";
import { obstaclesOf } from "./obstacles/list.ts";
import type { Situation } from "./obstacles/situation.ts";
import { formalReviews, objectingReviewers } from "./reviews/approvals.ts";
import { type ReviewOutcome, reviewerRow, reviewOutcome } from "./reviews/outcome.ts";
import { findOverride, type PostedPermit, reportedPermit } from "./reviews/permits.ts";
import { type ReviewerStanding, roundsOf, standingOf } from "./reviews/standing.ts";

/** A report, with the reasoning that waiting and requesting build on. */
export interface Judgement<S extends AnySnapshot = AnySnapshot> extends Situation {
  snapshot: S;
  report: Report;
  /** Every comment command, and what became of it. */
  commands: CommandResult[];
}

export function judge<S extends AnySnapshot>(
  snapshot: S,
  policy: Policy,
  lookups: Lookups,
  readings = new ReadingCache(),
): Judgement<S> {
  const subject: AnySnapshot = snapshot;
  const judged =
    subject.subject === "commit"
      ? judgeCommit({ snapshot: subject, policy, lookups, readings })
      : judgePullRequest({ snapshot: subject, policy, lookups, readings });
  const { source, rule, notices } = policy.origin;
  const report = { ...judged.report, policy: { source, rule }, notices: [...notices, ...judged.report.notices] };
  return { ...judged, report, snapshot };
}

const NO_FINDINGS: Decision = { verdict: "clean", reason: "no-findings" };

function judgeCommit(context: RuleContext<CommitSnapshot>): Judgement {
  const { snapshot, policy, lookups } = context;
  const checks = checksOutcome(snapshot, policy, lookups);
  const nothing = { standings: [], review: undefined, blocking: [], objectors: [] };
  const situation: Situation = { ...context, ...nothing, asker: "gate", checks };
  const advice = advised(checks.decision ?? NO_FINDINGS, obstaclesOf(situation));
  const { repository, head } = snapshot;
  const report = {
    ...blankReport(advice),
    ...advice,
    repository,
    head,
    checks: checks.report,
    notices: checks.notices,
  };
  return { ...situation, report, commands: [] };
}

function judgePullRequest(context: RuleContext): Judgement {
  const { snapshot, policy, lookups } = context;
  const standings = reviewersNamed(policy.reviewers, policy.bots).map((reviewer) => standingOf(reviewer, context));
  const checks = checksOutcome(snapshot, policy, lookups);
  const unlisted = otherBots(standings, context);
  const objections = objectionsOf(standings, context);
  const raised = [...threadFindings(standings, context), ...threadlessFindings(standings, unlisted, context)];
  const consolidated = consolidateFindings(raised, standings, unlisted, context);
  const { review, findings, isObjectedTo, override } = afterOverride(
    {
      review: reviewOutcome(standings, context),
      findings: consolidated.findings,
      isObjectedTo: objections.some((objection) => objection.blocks),
    },
    context,
  );
  const blocking = findings.filter((finding) => finding.blocking);

  const holding: Decision[] = [];
  if (snapshot.state !== "open") holding.push({ verdict: "closed", reason: snapshot.state });
  if (blocking.length > 0) holding.push({ verdict: "findings", reason: "open-findings" });
  if (isObjectedTo) holding.push({ verdict: "findings", reason: "changes-requested" });
  if (review) holding.push(review.decision);
  if (checks.decision) holding.push(checks.decision);
  const [first = NO_FINDINGS, ...others] = holding;
  const decision = worst(first, ...others);

  const objectors = objections.filter(({ blocks }) => blocks && isObjectedTo).map(({ author }) => author);
  const situation: Situation = { ...context, asker: "gate", standings, review, blocking, objectors, checks };
  const carriers = review?.deciding.map(({ reviewer }) => reviewer.label);
  const advice = advised(decision, obstaclesOf(situation), carriers);
  const commands = commandResults({ ...context, standings, unlisted, findings });
  const waiver = review?.decision.verdict === "exempt" ? standings.find((it) => it.waiver)?.waiver : undefined;
  const report: Report = {
    ...blankReport(advice),
    ...advice,
    repository: snapshot.repository,
    pullRequest: snapshot.number,
    url: snapshot.url,
    head: snapshot.head,
    rounds: roundsOf(standings.map((standing) => standing.activity)),
    reviewers: standings.map(reviewerRow),
    waiver: reportedPermit(waiver),
    override: reportedPermit(override),
    findings: findings.toSorted(mostPressingFirst),
    leads: leadsOf([...standings, ...unlisted], findings, context),
    checks: checks.report,
    notices: [
      ...standings.flatMap((standing) => standing.notices ?? []),
      ...(review?.notices ?? []),
      ...consolidated.notices,
      ...commandNotices(commands),
      ...objections.map(({ author }) => `${fullLogin(author)} has requested changes.`),
      ...checks.notices,
      ...gateStatusNotices(context, advice),
      ...briefingNotices(checks.report, context),
    ],
  };
  return { ...situation, report: { ...report, ...briefingOf(report, context) }, commands };
}

/** Who has requested changes, and whether that blocks. */
function objectionsOf(
  standings: readonly ReviewerStanding[],
  context: RuleContext,
): { author: Account; blocks: boolean }[] {
  const reviewers = objectingReviewers(standings, context.snapshot);
  const people = formalReviews(context).filter(
    ({ state, author }) => state === "changes_requested" && !reviewers.some((it) => isSameAccount(it, author)),
  );
  return [
    ...reviewers.map((author) => ({ author, blocks: true })),
    ...people.map(({ author }) => ({ author, blocks: canBlock(author, standings, context) })),
  ];
}

/** All that an override can excuse. Checks are no part of it. */
interface Excusable {
  review: ReviewOutcome | undefined;
  findings: Finding[];
  isObjectedTo: boolean;
}

/** An override is used only where it is needed. The findings stay open, and no longer block. */
function afterOverride(before: Excusable, context: RuleContext): Excusable & { override?: PostedPermit } {
  const { review, findings, isObjectedTo } = before;
  const lacksReview = review?.decision.verdict === "pending" || review?.decision.verdict === "unavailable";
  const override = (lacksReview || isObjectedTo || findings.some((it) => it.blocking)) && findOverride(context);
  if (!override) return before;
  return {
    review: { decision: { verdict: "exempt", reason: "overridden" }, deciding: [], notices: [] },
    findings: findings.map((finding) => ({ ...finding, blocking: false })),
    isObjectedTo: false,
    override,
  };
}

function mostPressingFirst(a: Finding, b: Finding): number {
  return Number(b.blocking) - Number(a.blocking) || Number(b.open) - Number(a.open);
}

/** Why each reviewer's newest review withholds approval, unless that is one of the findings already. */
function leadsOf(active: readonly ActiveReviewer[], findings: readonly Finding[], { snapshot }: RuleContext): Lead[] {
  return active.flatMap(({ reviewer, activity }) => {
    const newest = reviewsIn(activity).at(-1);
    if (!newest?.lead || findings.some(({ source, url }) => source === "assessment" && url === newest.url)) return [];
    const outdated = newest.commit !== snapshot.head;
    return [{ reviewer: reviewer.name, text: newest.lead, url: newest.url ?? snapshot.url, outdated }];
  });
}
