import { fullLogin } from "../model/account.ts";
import type { Lookups } from "../model/lookups.ts";
import { blankReport, type Finding, type Report } from "../model/report.ts";
import type { AnySnapshot, CommitSnapshot } from "../model/snapshot.ts";
import { type Decision, worst } from "../model/verdict.ts";
import type { Policy } from "../policy/policy.ts";
import { reviewersNamed } from "../reviewers/named.ts";
import { ReadingCache } from "../reviewers/reading-cache.ts";
import { adviceFor } from "./advice.ts";
import { type ChecksOutcome, checksOutcome } from "./checks/checks-outcome.ts";
import type { RuleContext } from "./context.ts";
import { briefingNotices, briefingOf } from "./conversation/briefing.ts";
import { commandNotices } from "./conversation/comment-commands.ts";
import { leadsOf } from "./findings/leads.ts";
import { otherBots, threadlessFindings } from "./findings/threadless.ts";
import { canBlock, formalReviews, threadFindings } from "./findings/threads.ts";
import { waiverNotices } from "./reviews/exemptions.ts";
import { type ReviewOutcome, reviewerRow, reviewOutcome } from "./reviews/review-outcome.ts";
import { type ReviewerStanding, roundsOf, standingOf } from "./reviews/standing.ts";

/** A report, with the reasoning that waiting and requesting build on. */
export interface Judgement<S extends AnySnapshot = AnySnapshot> {
  snapshot: S;
  policy: Policy;
  report: Report;
  standings: ReviewerStanding[];
  review: ReviewOutcome | undefined;
  checks: ChecksOutcome;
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
      ? judgeCommit(subject, policy, lookups)
      : judgePullRequest({ snapshot: subject, policy, lookups, readings });
  return { ...judged, snapshot, policy };
}

type Judged = Omit<Judgement, "snapshot" | "policy">;

const NO_FINDINGS: Decision = { verdict: "clean", reason: "no-findings" };

function judgeCommit(snapshot: CommitSnapshot, policy: Policy, lookups: Lookups): Judged {
  const { repository, head } = snapshot;
  const checks = checksOutcome(snapshot, policy, lookups);
  const decision = checks.decision ?? NO_FINDINGS;
  const advice = adviceFor(decision, { head, policy, reviewers: [], blocking: [], checks });
  // A commit has no conversation to paste a way out into.
  const report = {
    ...blankReport({ ...decision, ...advice }),
    repository,
    head,
    checks: checks.report,
    notices: checks.notices,
  };
  return { report, standings: [], review: undefined, checks };
}

function judgePullRequest(context: RuleContext): Judged {
  const { snapshot, policy, lookups } = context;
  const standings = reviewersNamed(policy.reviewers).map((reviewer) => standingOf(reviewer, context));
  const review = reviewOutcome(standings, context);
  const checks = checksOutcome(snapshot, policy, lookups);
  const unlisted = otherBots(standings, context);
  const findings = [...threadFindings(standings, context), ...threadlessFindings(standings, unlisted, context)].sort(
    mostPressingFirst,
  );
  const blocking = findings.filter((finding) => finding.blocking);
  const objectors = formalReviews(context)
    .filter(({ state }) => state === "changes_requested")
    .map(({ author }) => author);

  const holding: Decision[] = [];
  if (snapshot.state !== "open") holding.push({ verdict: "closed", reason: snapshot.state });
  if (blocking.length > 0) holding.push({ verdict: "findings", reason: "open-findings" });
  if (objectors.some((person) => canBlock(person, standings, context))) {
    holding.push({ verdict: "findings", reason: "changes-requested" });
  }
  if (review) holding.push(review.decision);
  if (checks.decision) holding.push(checks.decision);
  const [first = NO_FINDINGS, ...others] = holding;
  const decision = worst(first, ...others);

  const { head } = snapshot;
  const isAtRoundLimit = standings.some(({ activity }) => roundsOf([activity]) >= policy.maxRounds);
  const reviewers = review?.deciding ?? [];
  const advice = adviceFor(decision, { head, policy, reviewers, blocking, checks, isAtRoundLimit });
  const lacksReview = review?.decision.verdict === "pending" || review?.decision.verdict === "unavailable";
  const report: Report = {
    ...blankReport({ ...decision, ...advice }),
    repository: snapshot.repository,
    pullRequest: snapshot.number,
    url: snapshot.url,
    head,
    wayOut: advice.wayOut,
    rounds: roundsOf(standings.map((standing) => standing.activity)),
    reviewers: standings.map(reviewerRow),
    findings,
    leads: leadsOf([...standings, ...unlisted], findings, context),
    checks: checks.report,
    notices: [
      ...standings.flatMap((standing) => standing.notices ?? []),
      ...(review?.notices ?? []),
      ...(lacksReview ? waiverNotices(context) : []),
      ...commandNotices(context),
      ...objectors.map((person) => `${fullLogin(person)} has requested changes.`),
      ...checks.notices,
      ...briefingNotices(checks.report, context),
    ],
  };
  return { report: { ...report, ...briefingOf(report, context) }, standings, review, checks };
}

function mostPressingFirst(a: Finding, b: Finding): number {
  return Number(b.blocking) - Number(a.blocking) || Number(b.open) - Number(a.open);
}
