import type { Severity } from "../../model/severity.ts";
import { gistOf } from "../body/findings.ts";
import { badgeSeverity, severityAmong } from "../body/labels.ts";
import { hasContent, type Line } from "../body/line.ts";
import { LONGEST_PATH, NOWHERE, type Place, placeNamed } from "../body/places.ts";
import type { BodyFinding } from "../reviewer.ts";

const LEVEL = "(?:critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial)s?";
const NOUN = " (?:issue|finding|concern|severity)s?";
const VOTES = "\\d{1,3} votes?(?: each)?";
const AT_START = "(?<=^|[|.;:] )";

/** Level words are everyday words too, so each form needs more than the word: votes, bold, a colon or its position. */
const TAG = new RegExp(
  [
    `(?:\\*\\*)?\\b${LEVEL}(?:${NOUN})?(?:\\*\\*)?(?: \\(${VOTES}\\)|, ${VOTES}(?=[:*])):?(?:\\*\\*)?:?`,
    `\\*\\*${LEVEL}(?:${NOUN})?(?::\\*\\*|\\*\\*:)`,
    `${AT_START}\\*\\*\\[?${LEVEL}(?:${NOUN})?\\]?\\*\\*`,
    `${AT_START}(?:${LEVEL}${NOUN}|critical|moderate|nit):`,
    `${AT_START}\\[nitpick\\]`,
    "\\*\\*review findings?(?::\\*\\*|\\*\\*:)",
    `${AT_START}review findings?:`,
  ].join("|"),
  "gi",
);
/** Votes that follow their finding, as in `(moderate, 2 votes)`. */
const TRAILING_VOTES = new RegExp(`\\((?:${LEVEL}[,;] )?${VOTES}(?:[,;] ${LEVEL})?\\)`, "gi");
const NOTHING = /^(?:none|n\/a|no (?:\w+ )?(?:issues|findings|concerns)(?: found| identified)?)\.?$/i;

/** Findings that a severity tag marks in the summary's prose, bullets and table cells. */
export function taggedFindings(lines: readonly Line[]): BodyFinding[] {
  const content = lines.filter((line) => hasContent(line) && line.kind !== "code");
  // A tag alone on its line heads the list or the paragraph below it.
  let heading: Severity | undefined;
  return content.flatMap((line, index) => {
    const tags = [...line.prose.matchAll(TAG)];
    if (tags[0]?.[0] === line.prose) {
      heading = severityIn(line.prose);
      return [];
    }
    const inherited = heading;
    if (line.kind !== "bullet" || content[index + 1]?.kind !== "bullet") heading = undefined;
    return tags.length > 0 ? findingsAfter(tags, line) : wholeLineFinding(line, inherited);
  });
}

/** Each tag's finding runs to the next tag. */
function findingsAfter(tags: RegExpExecArray[], line: Line): BodyFinding[] {
  const place = placeOf(line);
  const parts = tags.map((tag, index) => ({
    tag: tag[0],
    words: trimmed(line.markdown.slice(tag.index + tag[0].length, tags[index + 1]?.index)),
  }));
  const last = parts.at(-1);
  // A tag with nothing after it rates what stands before it.
  if (last?.words === "") return [finding(place, severityIn(parts.map(({ tag }) => tag).join(" ")), line.markdown)];
  return parts
    .filter(({ words }) => words !== "" && !NOTHING.test(words))
    .map(({ tag, words }) => finding(place, severityIn(tag), `${tag} ${words}`, words));
}

function wholeLineFinding(line: Line, inherited: Severity | undefined): BodyFinding[] {
  const votes = line.prose.match(TRAILING_VOTES);
  if (votes) return [finding(placeOf(line), severityIn(votes.join(" ")), line.markdown)];
  const badge = line.kind === "bullet" || line.kind === "row" ? badgeSeverity([line]) : "unknown";
  const severity = badge === "unknown" ? inherited : badge;
  return severity === undefined || NOTHING.test(line.text) ? [] : [finding(placeOf(line), severity, line.markdown)];
}

function finding(place: Place, severity: Severity, text: string, words = text): BodyFinding {
  const gist = gistOf(words.replace(TAG, "").replace(TRAILING_VOTES, ""));
  return { source: "body", ...place, severity, text, gist };
}

function severityIn(tags: string): Severity {
  return severityAmong(tags.split(/[^a-z]+/i).map((word) => word.replace(/s$/i, "")));
}

/** A row is about the file in its first cell. */
function placeOf(line: Line): Place {
  const cell = line.kind === "row" ? line.text.split("|", 2)[1]?.trim() : undefined;
  if (!cell || cell.includes(" ") || cell.length > LONGEST_PATH) return NOWHERE;
  return placeNamed(cell) ?? { path: cell, line: null };
}

/** Drops the cell borders and dashes around a finding. */
function trimmed(words: string): string {
  return words.replace(/^[ |—–]+/, "").replace(/(?<![ |;])[ |;]+$/, "");
}
