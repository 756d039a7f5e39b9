import type { Finding } from "../model/report/report.ts";
import { resolveCommand } from "../model/text/slash-command.ts";
import { count } from "../model/text/text.ts";
import type { Policy } from "../policy/policy.ts";
import type { AdviceContext, AdviceStep, RefreshAdvice } from "./advice.ts";
import { whoMay } from "./authority.ts";
import { isSevere } from "./findings/closures.ts";
import { type ReviewerStanding, roundsOf } from "./reviews/standing.ts";

/** Most ids that `next` names, and that one line to paste does. */
const MAX_IDS = { next: 3, wayOut: 20 };

export function isAtRoundLimit(standings: readonly ReviewerStanding[], { maxRounds }: Policy): boolean {
  return standings.some(({ activity }) => roundsOf([activity]) >= maxRounds);
}

/** Whether any blocking finding may yet lead to a push. */
export function callsForFix({ blocking, standings }: AdviceContext): boolean {
  return blocking.some((finding) => !finding.proposedAnswer && !asksForPerson(finding, standings));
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
  const inView = stepsInView(context, named.length, refresh);
  if (policy.answersBy === "author" || blocking.every(isPersonsThread)) {
    return { next: `${[answering, ...resolving].join(", ")}, and ${last}`, wayOut, inView };
  }
  const closing = `${whoMay("answersBy", policy)} should then ${[...resolving, last].join(" and ")}`;
  const isAnswered = blocking.every((finding) => finding.proposedAnswer);
  const opening = isAnswered
    ? `The ${blocking.length === 1 ? "answer" : "answers"} to ${findings} must be checked`
    : answering;
  return { next: `${opening}, and ${closing}`, wayOut, inView };
}

/** `named` is how many are closed by a command. That comment also refreshes the status, so it is the last step. */
function stepsInView(context: AdviceContext, named: number, refresh: RefreshAdvice): string[] {
  const { blocking, standings, policy } = context;
  const threads = blocking.length - named;
  const isOne = blocking.length === 1;
  const isGuarded = policy.answersBy !== "author" && !blocking.every(isPersonsThread);
  const closer = whoMay("answersBy", policy);
  const rerun = refresh.wayOut.length === 0 ? ` Then ${refresh.step}.` : "";
  if (blocking.every((finding) => asksForPerson(finding, standings))) {
    return [
      `The review asks only that a person look. Get an approval from a person with write permission, then ${refresh.step}. Or ${isGuarded ? `have ${closer} ` : ""}post the command inside the finding as a comment, with a reason.${rerun}`,
    ];
  }

  const needsFix = callsForFix(context);
  const fixing = `Fix ${isOne ? "the finding below, or decide that it needs" : "the findings below, or decide that they need"} no fix.`;
  const checked = needsFix ? "that" : `the ${isOne ? "answer" : "answers"} below`;
  const resolving =
    named === 0
      ? `Resolve ${isOne ? "the thread" : `the ${threads} threads`}, then ${refresh.step}.`
      : `Resolve the ${threads === 1 ? "thread of the finding that has" : `threads of the ${threads} findings that have`} one.`;
  const which = `${named === 1 ? "the" : "each"} ${threads > 0 ? "other " : ""}finding`;
  const several = named > 1 ? " One comment can hold them all." : "";
  return [
    isAtRoundLimit(standings, policy) && "The limit on review rounds is reached, so a person should take over.",
    needsFix && `${fixing}${blocking.some((finding) => canCloseByItself(finding, context)) ? CLOSES_BY_ITSELF : ""}`,
    isGuarded && `Ask ${closer} to check ${checked}, and to close ${isOne ? "it" : "the findings"} as follows.`,
    threads > 0 && resolving,
    named > 0 && `Post the command inside ${which} as a comment, with your reason.${several}${rerun}`,
  ].filter((step) => step !== false);
}

/** Without this, people answer what the next review would have closed. */
const CLOSES_BY_ITSELF =
  " A finding with no thread closes by itself once its lines change and the next review leaves it out, unless it is high or critical.";

function canCloseByItself(finding: Finding, { standings, policy }: AdviceContext): boolean {
  const { source, path, severity, authorName } = finding;
  const isOfBot = standings.some(({ reviewer }) => reviewer.label === authorName && !reviewer.findsOwnWork);
  return policy.changedFindings === "close" && source === "body" && path !== null && !isSevere(severity) && isOfBot;
}

/** An assessment such as "Needs a closer look", which an approval answers. */
function asksForPerson({ source, url }: Finding, standings: readonly ReviewerStanding[]): boolean {
  if (source !== "assessment") return false;
  return standings
    .flatMap(({ activity }) => activity.statements)
    .some((statement) => statement.asksForPerson && statement.url === url);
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
