import { type OpenFindings, type WayOut, wayOutOf } from "../../model/report/obstacle.ts";
import { resolveCommand } from "../../model/text/slash-command.ts";
import { capitalised, count } from "../../model/text/text.ts";
import { CIRCLES, neededFrom, type Phrases, sentences } from "./phrases.ts";

/** Most ids that `next` names. */
const MAX_NAMED = 3;

/** Who answers the findings, and who closes them and how. */
export function findingsNext(obstacle: OpenFindings, { refresh, afterComment }: Phrases): string {
  const { threads, closedBy } = obstacle;
  const findings = count(obstacle.count, "finding");
  const command = wayOutOf(obstacle, "resolve");
  const ownThreads = `${obstacle.count === 1 ? "its" : "their"} ${threads === 1 ? "thread" : "threads"}`;
  const resolving = threads > 0 ? [`resolve ${command ? count(threads, "thread") : ownThreads}`] : [];
  const last = command
    ? [`comment ${commandInWords(command)} followed by a reason${afterComment}`]
    : refresh
      ? [refresh]
      : [];
  const who = obstacle.atRoundLimit
    ? "The limit on rounds is reached, so a person should take over and"
    : "The author should";
  const answering =
    obstacle.answered === obstacle.count
      ? `The ${obstacle.count === 1 ? "answer" : "answers"} to ${findings} must be checked`
      : `${who} fix or answer ${findings}`;
  const closing = [...resolving, ...last];
  const steps = closedBy === "author" ? closing : [`${CIRCLES[closedBy]} should then ${closing.join(" and ")}`];
  return `${[answering, ...steps.slice(0, -1)].join(", ")}, and ${steps.at(-1)}${aboutFix(obstacle)}`;
}

function commandInWords({ ids, allowsAll }: WayOut & { type: "resolve" }): string {
  if (ids.length <= MAX_NAMED) return resolveCommand(ids);
  return allowsAll ? resolveCommand("all") : "/review-gate resolve with each id,";
}

function aboutFix({ reviewOfFix, atRoundLimit }: OpenFindings): string {
  if (!reviewOfFix) return "";
  const request = reviewOfFix.startsByItself ? "" : ", so request one if none starts";
  return `. A pushed fix will need a new review from ${neededFrom(reviewOfFix)}${atRoundLimit ? ", or a waiver" : request}`;
}

/** The same, spoken to a reader who has the findings listed below. */
export function findingsStep(obstacle: OpenFindings, { refresh, afterComment }: Phrases): string {
  const { threads, closedBy, needs } = obstacle;
  const isOne = obstacle.count === 1;
  const closer = closedBy === "author" ? undefined : CIRCLES[closedBy];
  const byCommand = wayOutOf(obstacle, "resolve")?.ids.length ?? 0;
  const ownThreads = threads === 1 ? "the thread" : `the ${threads} threads`;
  const which = `${byCommand === 1 ? "the" : "each"} ${threads > 0 ? "other " : ""}finding`;
  const closing = [
    ...(threads > 0 ? [`resolve ${ownThreads}`] : []),
    ...(byCommand > 0 ? [`post the command inside ${which} as a comment, with a reason`] : []),
  ].join(", and ");
  const then = refresh && `, then ${refresh}`;

  if (needs === "approval" && byCommand === 0 && !closer) {
    return `The review asks only that a person look. Once someone has, ${closing}${then}.`;
  }
  if (needs === "approval") {
    return `The review asks only that a person look. Get an approval from a person with write permission${then}. Or ${closer ? `have ${closer} ` : ""}${closing}${byCommand > 0 ? afterComment : then}.`;
  }
  const fixing = `Fix ${isOne ? "the finding below, or decide that it needs" : "the findings below, or decide that they need"} no fix.`;
  const checked = needs === "fix" ? "that" : `the ${isOne ? "answer" : "answers"} below`;
  return sentences(
    needs === "fix" && fixing,
    closer ? `Ask ${closer} to check ${checked}, and to ${closing}${then}.` : `${capitalised(closing)}${then}.`,
    needs === "fix" && obstacle.closesByItself && CLOSES_BY_ITSELF,
  );
}

/** Without this, people answer what the next review would have closed. */
const CLOSES_BY_ITSELF =
  "A finding with no thread closes by itself once its lines change and the next review leaves it out, unless it is high or critical.";
