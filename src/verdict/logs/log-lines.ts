import { stripVTControlCharacters } from "node:util";
import { clip } from "../../model/text/text.ts";

/** What is kept of each end of a long line: tools put the cause last. It also bounds the time that a pattern spends. */
const LINE_END = 400;
const EXCERPT_LINES = 30;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
export const ERROR = "##[error]";

/** What other tools put before a line. */
const PREFIXES = [
  // BuildKit's step and seconds, and clocks.
  /^(?:(?:#\d+ )?\d+\.\d+|#\d+|\(?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.]*Z?\)?) /,
  // Task runners, Compose and boxes: `web:test:`, `[web]`, `web-1 |`.
  /^(?:[\w@/-]+:[a-z][\w:-]*:|[\w@./-]+ (?:test|build|(?:post)?install):|\[[^\]]{1,40}\]|[\w.-]+ +\||│) /,
];

export interface FailedStep {
  /** Its commands, for a `run` step. */
  script: string[];
  /** Up to its last error. */
  output: string[];
}

/** Without timestamps, escape sequences and blank lines. */
export function logLines(log: string): string[] {
  return log
    .split(/[\r\n]+/)
    .map((line) => shortened(stripVTControlCharacters(line.replace(TIMESTAMP, "")).trimEnd()))
    .filter(Boolean);
}

function shortened(line: string): string {
  if (line.length <= 2 * LINE_END) return line;
  return clip(line, LINE_END) + line.slice(-LINE_END).replace(/^[\udc00-\udfff]/, "");
}

export function textOf(line: string): string {
  return (isError(line) ? line.slice(ERROR.length) : line).trim();
}

/** Tries the line as it is, and without each prefix in turn. */
export function matchesOne(line: string, patterns: readonly RegExp[]): boolean {
  const forms = new Set([line]);
  let form = line;
  for (const prefix of PREFIXES) {
    form = form.replace(prefix, "").trimStart();
    forms.add(form);
  }
  return [...forms].some((it) => patterns.some((pattern) => pattern.test(it)));
}

/** Such a line goes on with the one before, as in a stack or a list of details. */
export function isIndented(line: string): boolean {
  return /^\s/.test(PREFIXES.reduce((rest, prefix) => rest.replace(prefix, ""), line));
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

/** A log that marks no error is taken for one step that failed. */
export function failedStepsIn(lines: readonly string[]): FailedStep[] {
  const steps: { header: string[]; output: string[] }[] = [{ header: [], output: [] }];
  let isHeader = false;
  for (const line of lines) {
    const startsStep = line.startsWith("##[group]Run ");
    if (startsStep || line === "Post job cleanup.") steps.push({ header: [], output: [] });
    // A step's header repeats its script and environment, which can mention anything.
    isHeader = startsStep || (isHeader && line !== "##[endgroup]" && !isError(line));
    if (line !== "##[endgroup]") steps.at(-1)?.[isHeader ? "header" : "output"].push(line);
  }
  const failed = steps.filter(({ output }) => output.some(isError));
  return (failed.length > 0 ? failed : steps.slice(-1)).map(({ header, output }) => {
    const settings = header.findIndex((line) => /^(?:shell: |with:$|env:$)/.test(line));
    return { script: settings < 0 ? header : header.slice(0, settings), output: upToLastError(output) };
  });
}

function upToLastError(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex(isError) + 1 || lines.length);
}
