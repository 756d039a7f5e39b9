import { type BodyLine, findProse } from "../body/line.ts";
import type { RefusalReason } from "../reviewer.ts";

const CANNOT = "(?:was unable to|was not able to|is unable to|wasn['’]t able to|couldn['’]t|could not)";
const REFUSAL = new RegExp(`^[*_]*Copilot (?:encountered an error|${CANNOT} review)`, "i");
const NO_FILES = /review any files/i;
const SIZE = /exceeds the maximum|limits? (?:were|was) exceeded|diff limits?|too (?:large|big|many)/i;
const LIMIT = /quota|rate limit|\bbill(?:ing)?\b|ineligible|licen[sc]e|budget/i;

/**
 * Why Copilot did not review, if a line opens by saying so. A verdict can stand above that line and means nothing.
 * `unfamiliar` is a refusal whose cause is new.
 */
export function refusalIn(lines: readonly BodyLine[]): RefusalReason | "unfamiliar" | undefined {
  const sentence = lines.find((line) => line.kind === "text" && REFUSAL.test(line.prose))?.prose;
  if (sentence === undefined) return undefined;
  if (SIZE.test(sentence)) return "too-large";
  if (LIMIT.test(sentence)) return "limited";
  if (/encountered an error/i.test(sentence)) return "failed";
  return NO_FILES.test(sentence) ? noFilesReason(lines) : "unfamiliar";
}

/** Reading no files passes the gate, so a cause given anywhere near the refusal must be heard. */
export function noFilesReason(lines: readonly BodyLine[]): RefusalReason {
  return findProse(lines, SIZE) ? "too-large" : "nothing-to-review";
}

const DEGRADED = [
  {
    phrase: /^[*_]*Copilot was unable to run its full agentic suite/i,
    notice: "Copilot could not run its full agentic suite.",
  },
  {
    phrase: /Copilot was unable to complete this review at the selected tier/i,
    notice: "Copilot could not review at the selected tier.",
  },
];

export function degradedNotices(lines: readonly BodyLine[]): string[] {
  return DEGRADED.filter(({ phrase }) => findProse(lines, phrase)).map(({ notice }) => notice);
}
