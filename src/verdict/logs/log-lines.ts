import { clip, withoutColours } from "../../model/text.ts";

/** It also bounds the time that any pattern spends on a line. */
const MAX_LINE = 500;
const EXCERPT_LINES = 30;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
export const ERROR = "##[error]";

/** Without timestamps, colours and blank lines. */
export function logLines(log: string): string[] {
  return log
    .split(/[\r\n]+/)
    .map((line) => clip(withoutColours(line.replace(TIMESTAMP, "")), MAX_LINE).trimEnd())
    .filter(Boolean);
}

export function isError(line: string): boolean {
  return line.startsWith(ERROR);
}

/** The lines up to the last error. What follows that is clean-up. */
export function endOfLog(log: string): string {
  const shown = upToLastError(logLines(log)).filter((line) => line !== "##[endgroup]");
  return shown
    .slice(-EXCERPT_LINES)
    .map((line) => line.replace(/^##\[(?:group|command)\]/, "").replace(/^##\[error\]/, "Error: "))
    .join("\n");
}

/** What each step that failed printed. A log that marks no error is taken for one such step. */
export function failedOutputs(lines: readonly string[]): string[][] {
  const steps: string[][] = [[]];
  let isHeader = false;
  for (const line of lines) {
    const startsStep = line.startsWith("##[group]Run ");
    if (startsStep || line === "Post job cleanup.") steps.push([]);
    // A step's header repeats its script and environment, which can mention anything.
    isHeader = startsStep || (isHeader && line !== "##[endgroup]" && !isError(line));
    if (!isHeader && line !== "##[endgroup]") steps.at(-1)?.push(line);
  }
  const failed = steps.filter((step) => step.some(isError));
  return failed.length > 0 ? failed.map(upToLastError) : steps.slice(-1);
}

function upToLastError(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex(isError) + 1 || lines.length);
}
