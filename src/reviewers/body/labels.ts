import { RATED_SEVERITIES, type Severity, severityNamed } from "../../model/report/severity.ts";
import type { ReviewContent } from "../reading.ts";
import { type BodyLine, firstMatch, hasContent } from "./line.ts";

/** The highest of some labels. One that is no severity is left out. */
export function severityAmong(labels: readonly string[]): Severity {
  const named = new Set(labels.map(severityNamed));
  return RATED_SEVERITIES.findLast((severity) => named.has(severity)) ?? "unknown";
}

/** Reads badges such as `High severity`, `P1 Badge` and `security-high`. */
export function badgeSeverity(lines: readonly BodyLine[]): Severity {
  const badges = lines.flatMap((line) => line.badges);
  return severityAmong(badges.map((badge) => badge.replace(/^security-| (?:severity|badge)$/gi, "")));
}

/** The badges before or beside a comment's first words. One further down is quoted or part of an example. */
export function openingBadgeSeverity(lines: readonly BodyLine[]): Severity {
  const firstWords = lines.findIndex(hasContent);
  return badgeSeverity(firstWords === -1 ? lines : lines.slice(0, firstWords + 1));
}

const LEVEL = "(critical|high|major|medium|moderate|minor|low|nitpick|nit|trivial|p[0-3])";
const RATED = `${LEVEL}(?: (?:severity|priority|issue))?`;
/** Level words are everyday words too, so each needs brackets, bold or punctuation to set it apart from the sentence. */
const OPENING_RATINGS = [
  `[[(]${RATED}[\\])](?!\\()`,
  `${RATED}[*_]*(?::| [—–-] |$)`,
  `(?:severity|priority)[*_]*:[*_ ]*${LEVEL}\\b`,
  `(?<=\\*\\*)${RATED}\\*\\*(?= *[^\\p{L} ])`,
  "(?<=\\*\\*)(p[0-3])\\*\\*",
].map((form) => new RegExp(`^[^\\p{L}\\p{N}\`>"'\\[(]*${form}`, "iu"));

/** The rating that opens a finding's Markdown or its title, such as `P1:` or `[CRITICAL]`. Repositories tell bots to write one. */
export function openingSeverity(markdown: string, title = ""): Severity {
  const [firstLine = ""] = markdown
    .slice(0, 1000)
    .replace(/<!--.*?-->/gs, "")
    .trim()
    .split(/[\r\n]/, 1);
  const ratings = [firstLine, title].flatMap((line) => OPENING_RATINGS.map((form) => form.exec(line)?.[1]));
  return severityNamed(ratings.find(Boolean));
}

/** Reads the emoji that a finding opens with. */
export function markSeverity(marks: Readonly<Record<string, Severity>>): (lines: readonly BodyLine[]) => Severity {
  return (lines) => {
    const opening = lines.find(hasContent)?.text ?? "";
    return Object.entries(marks).find(([mark]) => opening.startsWith(mark))?.[1] ?? "unknown";
  };
}

/** The thread that a line links to, rated by the line's badge. */
export function linkedThread(line: BodyLine): ReviewContent["linkedThreads"] {
  const id = firstMatch(line.links, /#discussion_r(\d+)$/)?.[1];
  return id ? [{ id, severity: badgeSeverity([line]) }] : [];
}

/** Whether a line is rated like a finding and has no thread to stand for it. */
export function isRatedWithoutThread(line: BodyLine): boolean {
  return badgeSeverity([line]) !== "unknown" && linkedThread(line).length === 0;
}
