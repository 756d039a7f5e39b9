import { isFailure } from "../model/checks.ts";
import type { Finding } from "../model/report.ts";
import { REFRESH_COMMAND, resolveCommand, waiveCommand } from "../model/slash-command.ts";
import { count, listed, shortCommit } from "../model/text.ts";
import type { Decision, Reason } from "../model/verdict.ts";
import type { ChecksPolicy } from "../policy/policy.ts";
import type { ChecksOutcome } from "./checks/checks-outcome.ts";
import type { ReviewerStanding } from "./reviews/standing.ts";

/** Who does what next. People paste `next` into scripts, so it has no text from the pull request and no quotes. */
export interface Advice {
  next: string;
  wayOut: string[];
}

export interface AdviceContext {
  head: string;
  policy: ChecksPolicy;
  /** The reviewers who stand as the decision says. */
  reviewers: readonly ReviewerStanding[];
  blocking: readonly Finding[];
  checks: ChecksOutcome;
  /** Whether some reviewer has reached `max-rounds`. */
  isAtRoundLimit?: boolean;
}

/** Most ids that one line to paste names. */
const MAX_IDS = 20;

/** How to have the gate look again. */
interface RefreshAdvice {
  /** As a step of its own. */
  step: string;
  wayOut: string[];
  /** Ends a sentence whose last step is a command. */
  afterCommand: string;
}

/** Any comment refreshes a status. Where the job itself is the gate, only running it again does. */
function refreshAdviceFor({ caller, statusContext }: ChecksPolicy): RefreshAdvice {
  return caller && !statusContext
    ? { step: "re-run this job", wayOut: [], afterCommand: "followed by a reason, then re-run this job." }
    : { step: `comment ${REFRESH_COMMAND}`, wayOut: [REFRESH_COMMAND], afterCommand: "followed by a reason." };
}

export function adviceFor({ reason }: Decision, context: AdviceContext): Advice {
  const { head, reviewers, checks } = context;
  const refresh = refreshAdviceFor(context.policy);
  const who = listed(reviewers.map(({ reviewer }) => reviewer.label));
  const waiver = waiveCommand(shortCommit(head));
  const triggers = reviewers.flatMap(({ reviewer }) => reviewer.triggers.slice(0, 1));
  const cannotBeAsked = reviewers.every(({ reviewer }) => reviewer.findsOwnWork);
  const say = (next: string, ...wayOut: string[]): Advice => ({ next, wayOut });
  const orWaive = (first: string, asks = true): Advice =>
    say(
      `${first}, or a person with write permission can comment ${waiver} ${refresh.afterCommand}`,
      ...(asks ? triggers : []),
      `${waiver} <reason>`,
    );
  const failed = checks.deciding.filter(({ state }) => isFailure(state)).length;

  switch (reason) {
    case "open-findings":
      return aboutFindings(context, refresh);
    case "changes-requested":
      return say(
        "The author should make the requested changes, and whoever asked should then approve or dismiss the review.",
      );
    case "checks-failed":
      return say(
        `The author should fix or re-run ${count(failed, "failed check")}, then run the gate again.`,
        ...refresh.wayOut,
      );
    case "conflict":
      return say("The author should resolve the conflict with the base branch, since no checks run until then.");
    case "in-progress":
      return say(`Wait for ${who} to finish, then run the gate again.`, ...refresh.wayOut);
    case "not-requested":
      return orWaive(cannotBeAsked ? aboutQueue(who, reviewers) : `The author should request a review from ${who}`);
    case "round-limit":
      return say(
        `${who} reached the limit on rounds, so a person with write permission should review this commit and comment ${waiver} ${refresh.afterCommand}`,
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
    default:
      return say(nothingToDo(reason, who));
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
    waived: "this passes without a review, because a person with write permission waived it",
    overridden: "this commit passes, because a person with write permission overrode the gate",
    "nothing-to-review": `this passes without a review, because ${who} found no file that it reviews`,
    merged: "the pull request is merged",
    closed: "the pull request is closed",
    "no-pull-request": "this event has no open pull request",
  };
  return `Nothing to do: ${why[reason]}.`;
}

/** A queue can be set to wait for the author's word, and the gate cannot tell whether it is. */
function aboutQueue(who: string, reviewers: readonly ReviewerStanding[]): string {
  const hasBlockers = reviewers.some(({ activity }) => activity.statements.some(({ withdrawal }) => !withdrawal));
  const first = hasBlockers ? "The author should comment that all is addressed and wait" : "Wait";
  return `${first} for ${who} to take this commit`;
}

function aboutFindings({ blocking, isAtRoundLimit }: AdviceContext, refresh: RefreshAdvice): Advice {
  const ids = blocking.filter((finding) => finding.source !== "thread").map((finding) => finding.id);
  const who = isAtRoundLimit ? "The limit on rounds is reached, so a person should take over and" : "The author should";
  const opening = `${who} fix or answer ${count(blocking.length, "finding")}`;
  if (ids.length === 0) {
    // Resolving a thread starts no workflow.
    const threads = blocking.length === 1 ? "its thread" : "their threads";
    return { next: `${opening}, resolve ${threads}, and ${refresh.step}.`, wayOut: refresh.wayOut };
  }
  const resolve = (most: number): string => resolveCommand(ids.length > most ? "all" : ids);
  const threads = ids.length < blocking.length ? `, resolve ${count(blocking.length - ids.length, "thread")}` : "";
  return {
    next: `${opening}${threads}, and comment ${resolve(3)} ${refresh.afterCommand}`,
    wayOut: [`${resolve(MAX_IDS)} <reason>`],
  };
}

function aboutUnfinished({ deciding }: ChecksOutcome): string {
  const running = deciding.filter((item) => item.state === "pending").length;
  const missing = deciding.filter((item) => item.state === "missing").length;
  if (running > 0)
    return `Wait for ${count(running, "check")} to finish, or approve the runs that await it, then run the gate again.`;
  if (missing > 0)
    return `The author should start ${count(missing, "expected check")} that did not report, then run the gate again.`;
  return "Run the gate again, since it could not tell which checks count.";
}

function aboutNoChecks({ policy, checks }: AdviceContext): string {
  if (checks.deciding.length > 0) return aboutUnfinished(checks);
  const none =
    policy.checks === "required"
      ? "No check is required, so set checks to all"
      : "No check has reported, so wait for CI to start";
  return `${none}, or set allow-no-checks if this commit needs none.`;
}
