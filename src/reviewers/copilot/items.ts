import type { Severity } from "../../model/report/severity.ts";
import { bodyFinding, miscounted, unparsed, wordsOf } from "../body/findings.ts";
import { badgeSeverity } from "../body/labels.ts";
import { type BodyLine, hasContent, openingOf } from "../body/line.ts";
import { NOWHERE, type Place, placeLedBy } from "../body/places.ts";
import { detailsIn, linesOf, type Section, splitAt } from "../body/sections.ts";
import { threadReader } from "../body/thread-reader.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reading.ts";
import { isStatistic } from "./counts.ts";

const NITPICK = /^\s*\[nitpick\]/i;
const MISSED_SUBSET = /^\*\*Previously missed \((\d+)\)\*\*/;
const MISSED_PREAMBLE = /^In code that hasn['’]t changed/i;
/** Its line numbers move with every push. */
const ALSO_APPEARS = /^This issue also appears (?:on|in) /;

export const readThread = threadReader((lines) => nitpickSeverity(openingOf(lines)), NITPICK);

function nitpickSeverity(text: string): Severity {
  return NITPICK.test(text) ? "nit" : "unknown";
}

/** Reads items that are a `**path:line**`, a bullet, and perhaps more paragraphs and a code block. */
export function suppressedComments(section: Section): BodyFinding[] {
  const lines = section.lines.filter((line) => !isStatistic(line) && !MISSED_SUBSET.test(line.prose));
  const { loose, sections } = splitAt(lines, (line) => line.prose.startsWith("**") && placeLedBy(line) !== undefined);
  const items = sections.map(({ title, lines: [first, ...rest] }) => {
    const content: BodyLine[] = first
      ? [{ ...first, kind: first.kind === "bullet" ? "text" : first.kind }, ...rest]
      : [];
    return item(placeLedBy(title), nitpickSeverity(first?.text ?? ""), content.length > 0 ? content : [title]);
  });
  return [...items, ...leftOver(section, items.length, loose)];
}

/** Reads items that are each a `<details>` with a badge and a title, then `` `path:line` `` and prose. */
export function previouslyMissed(section: Section): BodyFinding[] {
  const { loose, sections } = detailsIn(section.lines);
  if (sections.length === 0) return suppressedComments(section);
  const items = sections.map(({ title, lines }) => {
    const place = lines[0] && placeLedBy(lines[0]);
    const heading: BodyLine = { ...title, kind: "text", markdown: `**${title.markdown}**` };
    return item(place, badgeSeverity([title]), [heading, ...lines.slice(place ? 1 : 0)]);
  });
  return [...items, ...leftOver(section, items.length, loose)];
}

function item(place: Place | undefined, severity: Severity, lines: BodyLine[]): BodyFinding {
  const words = wordsOf(lines.filter((line) => !ALSO_APPEARS.test(line.prose))).replace(NITPICK, "");
  return bodyFinding(place ?? NOWHERE, severity, lines, words, wordingOf(lines, NITPICK));
}

/** What the items do not account for: a count that differs, or text that belongs to none of them. */
function leftOver(section: Section, found: number, loose: BodyLine[]): BodyFinding[] {
  const mismatch = miscounted(section, found);
  if (mismatch.length > 0) return mismatch;
  const stray = loose.filter((line) => hasContent(line) && !MISSED_PREAMBLE.test(line.prose));
  const isSuspect = found === 0 ? stray.length > 0 : stray.some((line) => line.kind === "bullet" || placeLedBy(line));
  const hasLargerSubset = section.lines.some((line) => Number(MISSED_SUBSET.exec(line.prose)?.[1]) > found);
  if (!isSuspect && !hasLargerSubset) return [];
  return [unparsed("This section holds more than could be read as items.", linesOf(section))];
}
