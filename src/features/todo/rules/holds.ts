import type { Review, Snapshot } from "../../../model/snapshot/snapshot.ts";
import { waiveCommand } from "../../../model/text/slash-command.ts";
import { count, shortCommit } from "../../../model/text/text.ts";
import { formatDuration, HOUR, latest, MINUTE } from "../../../model/time.ts";
import { isAnswer } from "../../../reviewers/activity.ts";
import { whoMay } from "../../../verdict/authority.ts";
import type { ChecksOutcome } from "../../../verdict/checks/outcome.ts";
import type { Result } from "../../../verdict/checks/results.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { headTime } from "../../../verdict/history.ts";
import type { Judgement } from "../../../verdict/judge.ts";
import { aboutHead } from "../../../verdict/reviews/in-flight.ts";
import { whyNotAsk } from "../../../verdict/reviews/next-round.ts";
import type { ReviewerStanding } from "../../../verdict/reviews/standing.ts";

/** What keeps a pull request from `done`, other than the author's items. No text from the pull request is in it. */
export type Hold =
  /** `on` completes "Waiting for". */
  { state: "waiting"; on: string } | { state: "needs-person"; why: string } | { state: "work"; ask: ReviewerStanding };

const MISSING_FOR = 30 * MINUTE;
/** The longest that GitHub lets a hosted job run. */
const RUNNING_FOR = 6 * HOUR;
const MAX_REQUESTS = 2;

const REFUSALS = {
  limited: "hit a usage limit",
  failed: "failed",
  "too-large": "finds the change too large",
  skipped: "skipped this commit",
  paused: "has paused its reviews",
  unrecognized: "posted something that is not a known kind of review",
} as const;

const waiting = (on: string): Hold => ({ state: "waiting", on });
const person = (why: string): Hold => ({ state: "needs-person", why });

/** `grace` is how long after a push a reviewer that cannot be asked may still start by itself. */
export function reviewHolds({ review, standings }: Judgement, grace: number, context: RuleContext): Hold[] {
  if (review?.decision.verdict !== "pending" && review?.decision.verdict !== "unavailable") return [];
  const atWork = standings.filter(({ decision }) => decision.reason === "in-progress");
  const awaited = atWork.map(({ reviewer }) => waiting(`the review by ${reviewer.label}`));
  if (context.policy.require === "any" && awaited.length > 0) return awaited;
  if (review.decision.reason === "draft") {
    return [...awaited, person("The pull request is a draft, so a person should mark it ready for review.")];
  }
  const idle = standings.filter((standing) => !atWork.includes(standing));
  return [...awaited, ...idle.flatMap((standing) => idleHold(standing, grace, context) ?? [])];
}

function idleHold(standing: ReviewerStanding, grace: number, context: RuleContext): Hold | undefined {
  const { snapshot, policy, readings } = context;
  const { reviewer, decision, activity } = standing;
  const handOver = (what: string, remedy: string): Hold =>
    person(
      `${reviewer.label} ${what}, so ${remedy}, or ${whoMay("waiversBy", policy)} can comment ${waiveCommand(shortCommit(snapshot.head))} with a reason.`,
    );
  if (decision.verdict === "unavailable") {
    const remedy = decision.reason === "too-large" ? "to split it" : "to request another review";
    return handOver(REFUSALS[decision.reason], `a person should decide whether ${remedy}`);
  }
  if (decision.verdict !== "pending") return undefined;

  const forcing = "a person should decide whether to run request-review --force";
  switch (whyNotAsk(standing, snapshot, policy.maxRounds, readings)) {
    case "round-limit":
      return handOver("reached the limit on rounds", forcing);
    case "only-nits":
      return handOver("found only minor things in its last two rounds", forcing);
    case "cannot-be-asked":
      return ageOf(headTime(snapshot), snapshot) < grace
        ? waiting(`${reviewer.label} to start`)
        : handOver("cannot be asked and has not started", "wait for it with --until closed");
    default: {
      // A request lapses when nothing comes of it, and asking again each time would never end.
      const sinceAnswer = activity.signals.slice(activity.signals.findLastIndex(isAnswer) + 1);
      const requests = aboutHead(sinceAnswer, snapshot).filter(({ kind }) => kind === "request").length;
      const most = reviewer.name.startsWith("@") ? 1 : MAX_REQUESTS;
      if (requests < most) return { state: "work", ask: standing };
      return handOver(`has left ${count(requests, "request")} unanswered`, "a person should find out why");
    }
  }
}

/** `checks` are all of them, and `ofGate` those that the gate counts. */
export function checkHolds(checks: ChecksOutcome, ofGate: ChecksOutcome, snapshot: Snapshot): Hold[] {
  const unfinished = checks.results.filter(({ state, detail }) => state === "pending" && detail !== "stuck");
  const unapproved = unfinished.filter(awaitsApproval);
  const started = unfinished.filter((check) => !awaitsApproval(check));
  const overdue = started.filter(({ order: [startedAt] }) => ageOf(startedAt, snapshot) >= RUNNING_FOR).length;
  const running = started.length - overdue;
  const missing = checks.deciding.filter(({ state }) => state === "missing").length;
  const needsAny = checks.results.length === 0 && ofGate.decision?.reason === "no-checks";
  const absent = missing > 0 ? count(missing, "required check") : needsAny && "CI";
  const isLate = ageOf(pushTime(snapshot), snapshot) >= MISSING_FOR;
  return [
    running > 0 && waiting(count(running, "check")),
    overdue > 0 &&
      person(`A person should look at ${count(overdue, "check")} pending for over ${formatDuration(RUNNING_FOR)}.`),
    unapproved.length > 0 &&
      person(`A maintainer should approve ${count(new Set(unapproved.map(({ run }) => run)).size, "workflow run")}.`),
    // What is missing may be a job of a run that has yet to be approved.
    absent !== false &&
      unapproved.length === 0 &&
      (isLate
        ? person(`No report has come from ${absent} in ${formatDuration(MISSING_FOR)}, so a person should start CI.`)
        : waiting(`${absent} to report`)),
    snapshot.mergeState === "unknown" && waiting("GitHub to say whether it conflicts"),
  ].filter((hold) => hold !== false);
}

/** A first-time contributor's run, or a job that deploys to a protected environment. */
function awaitsApproval({ detail, run, jobId }: Result): boolean {
  return detail === "awaits-approval" || run?.jobs.find(({ id }) => id === jobId)?.status === "waiting";
}

/** What the author has answered, and only someone else can close. */
export function answeredHolds({ report, policy }: Judgement, requests: readonly Review[]): Hold[] {
  const blocking = report.findings.filter((finding) => finding.blocking);
  const proposed = blocking.filter(({ proposedAnswer }) => proposedAnswer).length;
  const open = blocking.length - proposed;
  return [
    requests.length > 0 &&
      person("Whoever requested changes should read the answer, and then approve or dismiss the review."),
    proposed > 0 &&
      person(
        `With answers-by: ${policy.answersBy}, ${whoMay("answersBy", policy)} must close ${count(proposed, "answered finding")}, as review-state shows.`,
      ),
    open > 0 &&
      person(`A person should reply to, or resolve, ${count(open, "answered finding")} that the gate still counts.`),
  ].filter((hold) => hold !== false);
}

/** A commit can be pushed long after it was made. Its first run shows when. */
export function pushTime(snapshot: Snapshot): number {
  const starts = (snapshot.checks?.runs ?? []).map(({ createdAt }) => Date.parse(createdAt));
  return latest([
    headTime(snapshot),
    Date.parse(snapshot.createdAt),
    ...(starts.length > 0 ? [Math.min(...starts)] : []),
  ]);
}

function ageOf(time: number, { readAt }: Snapshot): number {
  return Date.parse(readAt) - time;
}
