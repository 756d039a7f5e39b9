import type { Finding } from "../model/report.ts";
import { resolveCommand } from "../model/slash-command.ts";
import { count } from "../model/text.ts";
import type { Policy } from "../policy/policy.ts";
import type { AdviceContext, AdviceStep, RefreshAdvice } from "./advice.ts";
import { whoMay } from "./authority.ts";
import { type ReviewerStanding, roundsOf } from "./reviews/standing.ts";

/** Most ids that `next` names, and that one line to paste does. */
const MAX_IDS = { next: 3, wayOut: 20 };

export function isAtRoundLimit(standings: readonly ReviewerStanding[], { maxRounds }: Policy): boolean {
  return standings.some(({ activity }) => roundsOf([activity]) >= maxRounds);
}

/** Who answers the blocking findings, and who closes them and how. */
export function findingsStep(context: AdviceContext, refresh: RefreshAdvice): AdviceStep {
  const { blocking, standings, policy } = context;
  // A thread with a proposed answer is resolved already, and has to be named.
  const named = blocking.filter(({ source, proposedAnswer }) => source !== "thread" || proposedAnswer);
  const threads = blocking.length - named.length;
  const own = blocking.length === 1 ? "its thread" : "their threads";
  const resolving = threads === 0 ? [] : [`resolve ${named.length === 0 ? own : count(threads, "thread")}`];
  // Resolving a thread starts no workflow.
  const last = named.length === 0 ? `${refresh.step}.` : `comment ${commandInWords(named)} ${refresh.afterCommand}`;
  const wayOut = named.length === 0 ? refresh.wayOut : linesToPaste(named);

  const who = isAtRoundLimit(standings, policy)
    ? "The limit on rounds is reached, so a person should take over and"
    : "The author should";
  const findings = count(blocking.length, "finding");
  const answering = `${who} fix or answer ${findings}`;
  const besideFindings = stepsBeside(context, named.length, refresh);
  if (policy.answersBy === "author" || blocking.every(isPersonsThread)) {
    return { next: `${[answering, ...resolving].join(", ")}, and ${last}`, wayOut, besideFindings };
  }
  const closing = `${whoMay("answersBy", policy)} should then ${[...resolving, last].join(" and ")}`;
  const isAnswered = blocking.every((finding) => finding.proposedAnswer);
  const opening = isAnswered
    ? `The ${blocking.length === 1 ? "answer" : "answers"} to ${findings} must be checked`
    : answering;
  return { next: `${opening}, and ${closing}`, wayOut, besideFindings };
}

/** `named` is how many are closed by a command. That comment also refreshes the status, so it is the last step. */
function stepsBeside({ blocking, standings, policy }: AdviceContext, named: number, refresh: RefreshAdvice): string[] {
  const threads = blocking.length - named;
  const isGuarded = policy.answersBy !== "author" && !blocking.every(isPersonsThread);
  const resolving = `Resolve ${threads === 1 ? "the thread" : `the ${threads} threads`}`;
  const which = `${named === 1 ? "the" : "each"} ${threads > 0 ? "other " : ""}finding`;
  const several = named > 1 ? " One comment can hold them all." : "";
  const rerun = refresh.wayOut.length === 0 ? ` Then ${refresh.step}.` : "";
  return [
    isAtRoundLimit(standings, policy) && "The limit on review rounds is reached, so a person should take over.",
    !blocking.every((finding) => finding.proposedAnswer) &&
      `Fix ${blocking.length === 1 ? "the finding below, or decide that it needs" : "the findings below, or decide that they need"} no fix.`,
    isGuarded && `Ask ${whoMay("answersBy", policy)} to check that, and to do the closing that follows.`,
    threads > 0 && (named === 0 ? `${resolving}, then ${refresh.step}.` : `${resolving}.`),
    named > 0 && `Copy the line under ${which} into a comment, and add your reason.${several}${rerun}`,
  ].filter((step) => step !== false);
}

/** `answers-by` does not say who may resolve one. */
function isPersonsThread({ source, authorKind }: Finding): boolean {
  return source === "thread" && authorKind === "human";
}

function commandInWords(named: readonly Finding[]): string {
  if (named.length <= MAX_IDS.next) return resolveCommand(named.map(({ id }) => id));
  return canSayAll(named) ? resolveCommand("all") : "/review-gate resolve with each id,";
}

function linesToPaste(named: readonly Finding[]): string[] {
  if (named.length > MAX_IDS.wayOut && canSayAll(named)) return [`${resolveCommand("all")} <reason>`];
  const lines: string[] = [];
  for (let start = 0; start < named.length; start += MAX_IDS.wayOut) {
    lines.push(`${resolveCommand(named.slice(start, start + MAX_IDS.wayOut).map(({ id }) => id))} <reason>`);
  }
  return lines;
}

/** `all` stands for no thread. */
function canSayAll(named: readonly Finding[]): boolean {
  return named.every(({ source }) => source !== "thread");
}
