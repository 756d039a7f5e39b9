import type { Severity } from "../../model/report/severity.ts";
import { count, oneLine } from "../../model/text/text.ts";
import type { BodyFinding } from "../reading.ts";
import { isRatedWithoutThread, linkedThread } from "./labels.ts";
import { type BodyLine, hasContent, markdownOf } from "./line.ts";
import { NOWHERE, type Place } from "./places.ts";
import { isOnlyRating, ratingsIn } from "./ratings.ts";
import type { Body } from "./read.ts";
import { detailsIn, linesOf, nameAndCount, type Section, splitAt } from "./sections.ts";
import { plainWording, wordingOf } from "./wording.ts";

/**
 * The gist is hashed into a finding's id, and people's answers quote that id. A change here reopens every answered
 * finding, so it is a breaking change.
 */
export function gistOf(words: string): string {
  return oneLine(words.replace(/[*`]/g, "")).toLowerCase();
}

/** The words of a finding, without the code blocks and folded extras that differ from one repeat to the next. */
export function wordsOf(lines: readonly BodyLine[]): string {
  const words = detailsIn(lines).loose.filter((line) => hasContent(line) && line.kind !== "code");
  return textOf(words.length > 0 ? words : lines);
}

/** `words` is what makes a repeat the same finding. */
export function bodyFinding(
  place: Place,
  severity: Severity,
  lines: readonly BodyLine[],
  words = wordsOf(lines),
  wording = wordingOf(lines),
): BodyFinding {
  return { source: "body", ...place, severity, text: markdownOf(lines), gist: gistOf(words), wording };
}

/** A reviewer's reason for withholding approval, as plain text. */
export function assessment(text: string): BodyFinding {
  return {
    source: "assessment",
    ...NOWHERE,
    severity: "unknown",
    text,
    gist: gistOf(text),
    wording: plainWording(text),
  };
}

/** A review's own word that a limit cut it short, or that it has more findings elsewhere. */
export function workLeftUndone(text: string, severity: Severity = "unknown"): BodyFinding {
  return { ...assessment(text), severity, outlastsThreads: true };
}

/** Bots keep their least important findings off GitHub. */
export function onlyOnSite(bot: string, findings: number): BodyFinding[] {
  return findings > 0
    ? [workLeftUndone(`${bot} shows ${count(findings, "finding")} only on its own site.`, "low")]
    : [];
}

/** Free-form prose, which may or may not name a defect, as one thing to answer. */
export function proseAssessment(lines: readonly BodyLine[]): BodyFinding {
  // Its own first line is most often a heading such as "Code review".
  const wording = { ...wordingOf(lines), title: "A free-form review, which may name defects" };
  return { ...bodyFinding(NOWHERE, "unknown", lines, textOf(lines), wording), source: "assessment" };
}

/** Stands for whatever these lines hold. Its gist is all of them, so that an answer covers no other text. */
export function unparsed(problem: string, lines: readonly BodyLine[]): BodyFinding {
  const text = `${problem}\n\n${markdownOf(lines)}`.trimEnd();
  const wording = plainWording(`${problem}\n\n${wordingOf(lines).plainText}`.trimEnd());
  return { source: "unparsed", ...NOWHERE, severity: "unknown", text, gist: gistOf(textOf(lines)), wording };
}

export function unknownSection(section: Section): BodyFinding {
  return unparsed("This section is unfamiliar and may hold findings.", linesOf(section));
}

export function strayItems(lines: readonly BodyLine[]): BodyFinding {
  return unparsed("This looks like findings outside any familiar section.", lines);
}

/** For lines in which a bot is not known to put findings: what `templatedIn` finds, or else any rating in bold. */
export function unexpectedIn(lines: readonly BodyLine[]): BodyFinding[] {
  const templated = templatedIn(lines);
  return templated.length > 0 ? templated : strayRatings(lines);
}

/** One `unparsed` finding for all the lines that open with a severity and link to no thread. */
export function strayRatings(lines: readonly BodyLine[]): BodyFinding[] {
  const content = lines.filter(hasContent);
  const ratings = ratingsIn(content);
  const strays = content.flatMap((line, index) => {
    if (!ratings.has(line) || linkedThread(line).length > 0) return [];
    return content.slice(index, index + (isOnlyRating(line, ratings.get(line)) ? 2 : 1));
  });
  return strays.length > 0 ? [strayItems([...new Set(strays)])] : [];
}

/** What only a bot's template would write: any counted section, and any badge that has no thread. */
export function templatedIn(lines: readonly BodyLine[]): BodyFinding[] {
  const { loose, sections } = splitAt(lines, isCountedTitle);
  const badged = loose.findIndex(isRatedWithoutThread);
  return [...sections.map(unknownSection), ...(badged === -1 ? [] : [strayItems(loose.slice(badged))])];
}

function isCountedTitle(line: BodyLine): boolean {
  return (line.kind === "summary" || line.kind === "heading") && Boolean(nameAndCount(line).count);
}

/** Nothing if a section holds as many items as its title declares or, with no count in its title, at least one. */
export function miscounted(section: Section, found: number): BodyFinding[] {
  const declared = nameAndCount(section.title).count;
  if (declared === undefined ? found > 0 : declared === found) return [];
  const expected = declared === undefined ? "should hold items" : `declares ${count(declared, "item")}`;
  return [unparsed(`This section ${expected}, but ${found} could be read.`, linesOf(section))];
}

export function damageIn(body: Body): BodyFinding[] {
  return body.damaged ? [unparsed("This text is cut short or malformed, so it may hide findings.", body.lines)] : [];
}

function textOf(lines: readonly BodyLine[]): string {
  return lines
    .filter(hasContent)
    .map((line) => line.text)
    .join(" ");
}
