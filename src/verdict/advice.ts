import type { Finding, Step } from "../model/report/report.ts";
import type { Decision, Reason } from "../model/report/verdict.ts";
import { isFailure } from "../model/snapshot/checks.ts";
import { overrideCommand, REFRESH_COMMAND, waiveCommand } from "../model/text/slash-command.ts";
import { count, listed, shortCommit } from "../model/text/text.ts";
import type { ChecksPolicy, Policy } from "../policy/policy.ts";
import { whoMay } from "./authority.ts";
import type { ChecksOutcome } from "./checks/outcome.ts";
import { callsForFix, findingsStep, isAtRoundLimit } from "./findings-advice.ts";
import type { ReviewerStanding } from "./reviews/standing.ts";

/** Who does what next. People paste `next` into scripts, so it has no text from the pull request and no quotes. */
export interface Advice {
  next: string;
  /** Most pressing first. Empty when there is nothing to do. */
  steps: Step[];
  wayOut: string[];
}

/** What one obstacle calls for. */
export interface AdviceStep extends Omit<Advice, "steps"> {
  /** In place of `next` and `wayOut` in a view, which may name people, and shows each finding with its line to paste. */
  inView?: string[];
}

export interface AdviceContext {
  head: string;
  policy: Policy;
  /** What the findings, the review and the checks each come to. The verdict is the worst of them. */
  holding: readonly Decision[];
  standings: readonly ReviewerStanding[];
  /** The reviewers who stand as the decision on the review says. */
  reviewers: readonly ReviewerStanding[];
  blocking: readonly Finding[];
  /** The logins of those whose change requests block. */
  objectors: readonly string[];
  checks: ChecksOutcome;
}

/** How to have the gate look again. */
export interface RefreshAdvice {
  /** As a step of its own. */
  step: string;
  wayOut: string[];
  /** Ends a sentence whose last step is a command. */
  afterCommand: string;
}

/** Any comment refreshes a status. Where the job itself is the gate, only running it again does. */
export function refreshAdviceFor({ caller, statusContext }: ChecksPolicy): RefreshAdvice {
  return caller && !statusContext
    ? { step: "re-run this job", wayOut: [], afterCommand: "followed by a reason, then re-run this job." }
    : { step: `comment ${REFRESH_COMMAND}`, wayOut: [REFRESH_COMMAND], afterCommand: "followed by a reason." };
}

type Obstacle = Decision<"findings" | "unavailable" | "pending">;

function isObstacle(decision: Decision): decision is Obstacle {
  return decision.verdict === "findings" || decision.verdict === "unavailable" || decision.verdict === "pending";
}

/** Names every step at once, so that nobody takes one only to be told of the next. */
export function adviceFor(decision: Decision, context: AdviceContext): Advice {
  if (!isObstacle(decision)) {
    return { next: nothingToDo(decision.reason, labelsOf(context.reviewers)), steps: [], wayOut: [] };
  }
  const obstacles = [decision, ...context.holding.filter(isObstacle).filter((other) => other !== decision)];
  const all = [
    ...obstacles.map((obstacle) => stepFor(obstacle, context)),
    ...reviewOfFix(context),
    ...lastResort(obstacles, context),
  ];
  const steps = all.flatMap(
    ({ next, wayOut, inView }) => inView?.map((text) => ({ text, paste: [] })) ?? { text: next, paste: wayOut },
  );
  return {
    next: all.map((step) => step.next).join(" "),
    steps,
    wayOut: [...new Set(all.flatMap((step) => step.wayOut))],
  };
}

function labelsOf(standings: readonly ReviewerStanding[], conjunction?: "or"): string {
  return listed(
    standings.map(({ reviewer }) => reviewer.label),
    conjunction,
  );
}

/** What covers the head will not cover a fix. Where nothing covers it, another step has asked for a review. */
function reviewOfFix(context: AdviceContext): AdviceStep[] {
  const { holding, standings, policy } = context;
  const isCovered = holding.some(({ reason }) => ["reviewed", "same-patch", "waived"].includes(reason));
  if (!isCovered || !callsForFix(context) || policy.coverage === "once") return [];
  const who = labelsOf(standings, policy.require === "any" ? "or" : undefined);
  const request = standings.every(({ reviewer }) => reviewer.findsOwnWork) ? "" : ", so request one if none starts";
  const how = isAtRoundLimit(standings, policy) ? ", or a waiver" : request;
  return [{ next: `A pushed fix will need a new review from ${who}${how}.`, wayOut: [] }];
}

/** An override excuses no check, and is not offered for what only takes waiting or a click. */
function lastResort(obstacles: readonly Obstacle[], { head, policy, checks }: AdviceContext): AdviceStep[] {
  const isExcused = (obstacle: Obstacle): boolean =>
    obstacle !== checks.decision && obstacle.reason !== "in-progress" && obstacle.reason !== "draft";
  if (policy.overridesBy === "none" || !obstacles.some(isExcused)) return [];
  const command = overrideCommand(shortCommit(head));
  const who = whoMay("overridesBy", policy);
  const next = `In an emergency, ${who} can comment ${command} ${refreshAdviceFor(policy).afterCommand}`;
  return [{ next, wayOut: [`${command} <reason>`] }];
}

function stepFor({ reason }: Obstacle, context: AdviceContext): AdviceStep {
  const { head, reviewers, checks } = context;
  const waives = whoMay("waiversBy", context.policy);
  const refresh = refreshAdviceFor(context.policy);
  const who = labelsOf(reviewers);
  const waiver = waiveCommand(shortCommit(head));
  const triggers = reviewers.flatMap(({ reviewer }) => reviewer.triggers.slice(0, 1));
  const cannotBeAsked = reviewers.every(({ reviewer }) => reviewer.findsOwnWork);
  const say = (next: string, ...wayOut: string[]): AdviceStep => ({ next, wayOut });
  const orWaive = (first: string, asks = true): AdviceStep =>
    say(
      `${first}, or ${waives} can comment ${waiver} ${refresh.afterCommand}`,
      ...(asks ? triggers : []),
      `${waiver} <reason>`,
    );

  switch (reason) {
    case "open-findings":
      return findingsStep(context, refresh);
    case "changes-requested":
      return aboutObjections(context, refresh);
    case "checks-failed":
      return say(aboutFailures(checks), ...refresh.wayOut);
    case "conflict":
      return say("The author should resolve the conflict with the base branch, since no checks run until then.");
    case "in-progress":
      return aboutProgress(who, context, refresh);
    case "not-requested":
      return orWaive(cannotBeAsked ? aboutQueue(who, reviewers) : `The author should request a review from ${who}`);
    case "round-limit":
      return say(
        `${who} reached the limit on rounds, so ${waives} should review this commit and comment ${waiver} ${refresh.afterCommand}`,
        `${waiver} <reason>`,
      );
    case "draft":
      return say("The author should mark the pull request ready for review.");
    case "checks-pending":
      return say(aboutUnfinished(checks), ...refresh.wayOut);
    case "no-checks":
      return say(aboutNoChecks(context), ...refresh.wayOut);
    case "limited":
      return orWaive(`${who} hit a usage limit, so the author should request a review once it lifts`);
    case "failed":
      return orWaive(
        cannotBeAsked
          ? `The author should remove what blocked ${who} and push`
          : `${who} failed, so the author should request another review`,
      );
    case "too-large":
      return orWaive(`The change is too large for ${who}, so the author should split it`, false);
    case "skipped":
      return orWaive(`${who} skipped this commit, so the author should request a review`);
    case "paused":
      return orWaive(`${who} has paused its reviews, so the author should request one`);
    case "unrecognized":
      return orWaive(
        `${who} posted something that is not a known kind of review, so the author should request another`,
      );
  }
}

function nothingToDo(reason: Reason<"clean" | "exempt" | "closed">, who: string): string {
  const why: Record<typeof reason, string> = {
    reviewed: `${who} reviewed this commit and nothing blocking is open`,
    "same-patch": `${who} reviewed the same changes in an earlier commit and nothing blocking is open`,
    "reviewed-once": `${who} reviewed an earlier commit and nothing blocking is open`,
    "checks-passed": "the checks passed",
    "no-findings": "no review is asked for and nothing blocking is open",
    author: "this passes without a review, because its author is exempt",
    rule: "this passes without a review, because a rule of the policy file exempts it",
    waived: "this passes without a review, because a person with write permission waived it",
    overridden: "this commit passes, because a person with write permission overrode the gate",
    "nothing-to-review": `this passes without a review, because ${who} found no file that it reviews`,
    merged: "the pull request is merged",
    closed: "the pull request is closed",
    "no-pull-request": "this event has no open pull request",
  };
  return `Nothing to do: ${why[reason]}.`;
}

/** An approval starts no workflow. */
function aboutObjections({ objectors }: AdviceContext, { step, wayOut }: RefreshAdvice): AdviceStep {
  return {
    next: `The author should make the requested changes, and whoever asked should then approve or dismiss the review, and ${step}.`,
    wayOut,
    inView: [`Make the changes that ${listed(objectors)} requested, and ask for an approval. Then ${step}.`],
  };
}

/** A status usually has a run that is waiting for this review, and then nobody need do anything. */
function aboutProgress(who: string, { policy }: AdviceContext, { step, wayOut }: RefreshAdvice): AdviceStep {
  const advice = { next: `Wait for ${who} to finish, then run the gate again.`, wayOut };
  if (!policy.statusContext) return advice;
  return { ...advice, inView: [`Wait for ${who} to finish. If the status does not change after that, ${step}.`] };
}

/** A queue can be set to wait for the author's word, and the gate cannot tell whether it is. */
function aboutQueue(who: string, reviewers: readonly ReviewerStanding[]): string {
  const hasBlockers = reviewers.some(({ activity }) => activity.statements.some(({ withdrawal }) => !withdrawal));
  const first = hasBlockers ? "The author should comment that all is addressed and wait" : "Wait";
  return `${first} for ${who} to take this commit`;
}

function aboutFailures({ deciding }: ChecksOutcome): string {
  const failed = deciding.filter(({ state }) => isFailure(state));
  return failed.every(({ detail }) => detail === "skipped")
    ? `The author should remove what skipped ${count(failed.length, "check")} in must-run-checks, then run the gate again.`
    : `The author should fix or re-run ${count(failed.length, "failed check")}, then run the gate again.`;
}

function aboutUnfinished({ deciding }: ChecksOutcome): string {
  const stuck = deciding.filter((item) => item.detail === "stuck").length;
  if (stuck > 0)
    return `A finished run left ${count(stuck, "job")} stuck, so the author should re-run it or use rerun-checks, then run the gate again.`;
  const running = deciding.filter((item) => item.state === "pending").length;
  const missing = deciding.filter((item) => item.state === "missing").length;
  if (running > 0)
    return `Wait for ${count(running, "check")} to finish, or approve the runs that await it, then run the gate again.`;
  if (missing > 0)
    return `The author should start ${count(missing, "expected check")} that did not report, then run the gate again.`;
  return "Run the gate again, since it could not tell which checks count.";
}

function aboutNoChecks({ policy, checks }: AdviceContext): string {
  if (checks.deciding.some(({ detail }) => detail === "skipped-as-draft"))
    return "CI skipped the draft, so the author should mark it ready and start CI again, by a push or with ready_for_review among its triggers.";
  if (checks.deciding.length > 0) return aboutUnfinished(checks);
  const none =
    policy.checks === "required"
      ? "No check is required, so set checks to all"
      : "No check has reported, so wait for CI to start";
  return `${none}, or set allow-no-checks if this commit needs none.`;
}
