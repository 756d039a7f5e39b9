import { bodyFinding, miscounted, strayItems, unexpectedIn, wordsOf } from "../body/findings.ts";
import { badgeSeverity, isRatedWithoutThread } from "../body/labels.ts";
import { type BodyLine, blankLine, findProse, hasContent } from "../body/line.ts";
import { blobLinkIn, NOWHERE, type Place, placeAt, placeNamed } from "../body/places.ts";
import { linesOf, nameAndCount, type Section, splitAt, withoutPrompts } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reading.ts";

const SECTION = /^(?:additional comments?|comments? outside diff)$/;
const CLEARED = /^No findings outside the diff remain/;
/** `` **`path`** ``, or a list item `` `path`, line 12 ``. */
const FILE_LEAD = /^(?:\*\*`([^`]+)`\*\*$|`([^`]+)`, line (\d{1,9})(?:-(\d{1,9}))?)/;
/** The category before a finding, and the arrow that links to its thread. */
export const WRAPPING = /^(?:\*\*)?(?:logic|style|syntax):(?:\*\*)?|\[▶\]\([^()]*\)$/;

export function isFindingsTitle(line: BodyLine): boolean {
  return (line.kind === "summary" || line.kind === "heading") && SECTION.test(nameAndCount(line).name);
}

/** The findings that have no thread, and whatever could be some. */
export function findingsIn(lines: readonly BodyLine[]): BodyFinding[] {
  const { loose, sections } = splitAt(withoutPrompts(lines), isFindingsTitle);
  // The summary lists every finding. One that links to no thread has none.
  const listed = new Set(loose.filter(isRatedBullet));
  const rest = loose.filter((line) => !listed.has(line));
  const hasStrays = rest.some((line) => isFileLead(line) && line.depth > 0 && line.kind === "text");
  return [
    ...sections.flatMap(sectionFindings),
    ...[...listed].map((title) => item({ title, lines: [] })),
    ...(hasStrays ? [strayItems(rest)] : unexpectedIn(rest)),
  ];
}

/** A whole comment of findings, which Greptile edits as they go away. */
export function outsideDiffFindings(lines: readonly BodyLine[]): BodyFinding[] {
  const title = lines.find(isFindingsTitle) ?? blankLine("heading", 0);
  return sectionFindings({ title, lines: withoutPrompts(lines).filter((line) => line !== title) });
}

function sectionFindings(section: Section): BodyFinding[] {
  // An item's own text can hold bullets, so they lead items only when nothing else does.
  const isLead =
    [isFileLead, isRatedBullet].find((test) => section.lines.some(test)) ?? ((line) => line.kind === "bullet");
  const items = splitAt(section.lines, isLead).sections.map(item);
  if (items.length === 0 && findProse(section.lines, CLEARED)) return [];
  return [...items, ...miscounted(section, items.length)];
}

function isFileLead(line: BodyLine): boolean {
  return FILE_LEAD.test(line.markdown);
}

function isRatedBullet(line: BodyLine): boolean {
  return line.kind === "bullet" && isRatedWithoutThread(line);
}

function item(section: Section): BodyFinding {
  const { title, lines } = section;
  const place = placeOf(title);
  const isPlaceOnly = isFileLead(title) && lines.some(hasContent);
  const content = isPlaceOnly ? lines : linesOf(section);
  // The line number moves with every push.
  const words = wordsOf(content).replace(`${place.path}:${place.line}`, "").replace("▶", "");
  return bodyFinding(place, badgeSeverity(linesOf(section)), content, words, wordingOf(content, WRAPPING));
}

function placeOf(lead: BodyLine): Place {
  const [, bold, listed, line, last] = FILE_LEAD.exec(lead.markdown) ?? [];
  if (bold) return placeNamed(bold) ?? { path: bold, line: null };
  if (listed) return placeAt(listed, line, last);
  const spans = lead.markdown.split("`").filter((_, index) => index % 2 === 1);
  return blobLinkIn(lead)?.place ?? spans.map(placeNamed).findLast(Boolean) ?? NOWHERE;
}
