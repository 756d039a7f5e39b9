import type { Severity } from "../../model/report/severity.ts";
import { gistOf } from "../body/findings.ts";
import { badgeSeverity, severityAmong } from "../body/labels.ts";
import { type BodyLine, hasContent } from "../body/line.ts";
import { LONGEST_PATH, NOWHERE, type Place, placeNamed } from "../body/places.ts";
import { isOnlyRating, type Rating, ratingsIn, scaleFinder } from "../body/ratings.ts";
import { readBody } from "../body/read.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reading.ts";

const LEVEL = "(?:critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial)s?";
const NOUN = " (?:issue|finding|concern|severity)s?";
const VOTES = "\\d{1,3} votes?(?: each)?";
const AT_START = "(?<=^|[|.;:] )";
const LABEL = "(?:review|outstanding|unresolved|remaining) findings?";

/** Level words are everyday words too, so each form needs more than the word: votes, bold, a colon or its position. */
const TAG = new RegExp(
  [
    `(?:\\*\\*)?\\b${LEVEL}(?:${NOUN})?(?:\\*\\*)?(?: \\(${VOTES}\\)|, ${VOTES}(?=[:*])):?(?:\\*\\*)?:?`,
    `\\*\\*${LEVEL}(?:${NOUN})?(?::\\*\\*|\\*\\*:)`,
    `${AT_START}\\*\\*\\[?${LEVEL}(?:${NOUN})?\\]?\\*\\*`,
    `${AT_START}(?:${LEVEL}${NOUN}|critical|moderate|nit):`,
    `${AT_START}\\[nitpick\\]`,
    `\\*\\*${LABEL}(?::\\*\\*|\\*\\*:)`,
    `${AT_START}${LABEL}:`,
  ].join("|"),
  "gi",
);
/** A line that is nothing but this rates the list or the paragraph below it. */
const LIST_TITLE = new RegExp(`^(?:${LEVEL}${NOUN}|${LABEL}):?$`, "i");
/** The model words its tags freely, so votes in brackets or beside a level mark a finding wherever they stand. */
const LOOSE_VOTES = new RegExp(
  `\\((?:${LEVEL}[,;] )?${VOTES}(?:[,;] ${LEVEL})?\\)|\\b${LEVEL}\\W{1,6}${VOTES}\\b`,
  "gi",
);
/** A file in code that opens a finding. With no line, a separator must follow, or it could be any name. */
const OPENING_PLACE = /^`([^`\s]+:\d[\d-]*|[^`\s]*[./]\w+(?=`(?::| [—–-])))`(?::| [—–-])? ?/;
const NOTHING = /^(?:none|n\/a|no (?:\w+ )?(?:issues|findings|concerns)(?: found| identified)?)\.?$/i;

/** Findings that a severity tag marks in the summary's prose, bullets and table cells. */
export function taggedFindings(lines: readonly BodyLine[]): BodyFinding[] {
  const content = lines.filter((line) => hasContent(line) && line.kind !== "code");
  const ratings = ratingsIn(content);
  const isOfWholeChange = scaleFinder(content);
  let heading: Severity | undefined;
  return content.flatMap((line, index) => {
    const tags = [...line.prose.matchAll(TAG)]
      .map(({ index, 0: text }) => ({ index, text }))
      .filter((tag) => !isOfWholeChange(line, tag));
    const rated = ratings.get(line) ?? [];
    const isTitle = tags[0] ? tags[0].text === line.prose : isOnlyRating(line, rated);
    if (isTitle || (line.kind !== "bullet" && LIST_TITLE.test(line.text))) {
      heading = severityIn(line.prose);
      return [];
    }
    const inherited = heading;
    if (line.kind !== "bullet" || content[index + 1]?.kind !== "bullet") heading = undefined;
    const known = tags.length > 0 ? findingsAfter(tags, line) : wholeLineFinding(line, inherited);
    // Ratings in other notations take only the words that are left, since a finding's words make its id.
    const end = tags[0]?.index ?? (known.length > 0 ? 0 : line.prose.length);
    const others = rated.filter((rating) => rating.index + rating.text.length <= end);
    return [...findingsAfter(others, { ...line, markdown: line.markdown.slice(0, end) }), ...known];
  });
}

/** Each tag's finding runs to the next tag. */
function findingsAfter(tags: readonly Rating[], line: BodyLine): BodyFinding[] {
  const place = placeOf(line);
  const parts = tags.map((tag, index) => ({
    tag: tag.text,
    words: trimmed(line.markdown.slice(tag.index + tag.text.length, tags[index + 1]?.index)),
  }));
  const last = parts.at(-1);
  // A tag with nothing after it rates what stands before it.
  if (last?.words === "") return [finding(place, severityIn(parts.map(({ tag }) => tag).join(" ")), line.markdown)];
  return parts
    .filter(({ words }) => words !== "" && !NOTHING.test(words))
    .map(({ tag, words }) => finding(place, severityIn(tag), `${tag} ${words}`, words));
}

function wholeLineFinding(line: BodyLine, inherited: Severity | undefined): BodyFinding[] {
  const votes = line.prose.match(LOOSE_VOTES);
  if (votes) return [finding(placeOf(line), severityIn(votes.join(" ")), line.markdown)];
  const badge = line.kind === "bullet" || line.kind === "row" ? badgeSeverity([line]) : "unknown";
  const severity = badge === "unknown" ? inherited : badge;
  return severity === undefined || NOTHING.test(line.text) ? [] : [finding(placeOf(line), severity, line.markdown)];
}

function finding(place: Place, severity: Severity, text: string, words = text): BodyFinding {
  // The line number moves with every push.
  const gist = gistOf(words.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, ""));
  const wording = wordingOf(readBody(untagged(words)).lines);
  return { source: "body", ...(openingPlace(words) ?? place), severity, text, gist, wording };
}

/** The words alone. Of a whole row, those are its cells after the file. */
function untagged(words: string): string {
  const cells = words.startsWith("|") ? words.split("|").slice(2).join("|") : words;
  return trimmed(cells.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, "")) || words;
}

function severityIn(tags: string): Severity {
  return severityAmong((tags.match(/\bp[0-3]\b|[a-z]+/gi) ?? []).map((word) => word.replace(/s$/i, "")));
}

/** A row is about the file in its first cell, and any other line about the file that it opens with. */
function placeOf(line: BodyLine): Place {
  return (line.kind === "row" ? fileNamed(line.text.split("|", 2)[1]?.trim()) : openingPlace(line.markdown)) ?? NOWHERE;
}

function openingPlace(markdown: string): Place | undefined {
  return fileNamed(OPENING_PLACE.exec(markdown)?.[1]);
}

function fileNamed(name: string | undefined): Place | undefined {
  if (!name || name.includes(" ") || name.length > LONGEST_PATH) return undefined;
  return placeNamed(name) ?? { path: name, line: null };
}

/** Drops the cell borders and dashes around a finding. */
function trimmed(words: string): string {
  return words.replace(/^[ |—–]+/, "").replace(/(?<![ |;])[ |;]+$/, "");
}
