import type { Wording } from "../../model/report/report.ts";
import type { Severity } from "../../model/report/severity.ts";
import { bodyFinding, wordsOf } from "../body/findings.ts";
import { severityAmong } from "../body/labels.ts";
import { type BodyLine, hasContent, without } from "../body/line.ts";
import { blobLinkIn, LONGEST_PATH, type Place, placeAt, placeLedBy } from "../body/places.ts";
import { detailsIn, linesOf, type Section, splitAt, withoutPrompts } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reading.ts";

/** `` `12-14`: ``. Comments that failed to post have no backticks, and there a label must follow. */
const LINE_RANGE = /^(?:Line range hint )?(?:`(\d{1,9})(?:-(\d+))?`:|(\d{1,9})(?:-(\d+))?:(?= [_*])) ?/;
/** `path (2)` or `path: 2`. Some sections add the item's lines, as in `path-12-14 (1)`. */
const FILE_TITLE = /^(.+?)(?:-\d{1,9}-\d{1,9})?(?: \(\d+\)|: \d+)$/;
/** `_Category_ | _🟠 Major_`, or the same in bold with `|` or `·` between. */
const LABELS = /^[_*]+[^_*]+[_*]+(?: [|·] [_*]+[^_*]+[_*]+)*$/;

/** The notes that CodeRabbit adds under a finding. */
const NOTES = /^(?:✅ (?:Addressed in|Confirmed as addressed)|_Sources?: ).*/;

/** What the lines around an item say about it. */
export interface Context {
  path: string | null;
  severity: Severity;
}

/** Items stand under a `<details>` for their file, or each in a `<details>` of its own, or both. */
export function itemsIn(lines: readonly BodyLine[], context: Context): BodyFinding[] {
  const leads = lines.filter((line) => line.depth === lines[0]?.depth && isItemLead(line));
  // Among items led by their lines, a `path:line` is one that an item cites.
  const ranges = leads.filter((line) => LINE_RANGE.test(line.markdown));
  const titles = new Set(ranges.length > 0 ? ranges : leads);
  const { loose, sections } = splitAt(lines, (line) => titles.has(line));
  const folded = detailsIn(loose).sections.flatMap((section) => {
    const path = fileTitled(section.title);
    if (path) return itemsIn(section.lines, { ...context, path });
    return holdsItems(linesOf(section)) ? [item(section, context)] : [];
  });
  return [...folded, ...sections.map((section) => item(section, context))];
}

export function holdsItems(lines: readonly BodyLine[]): boolean {
  return lines.some((line) => isItemLead(line) || isItemMarker(line) || line.badges.includes("Outside diff"));
}

export function isItemMarker(line: BodyLine): boolean {
  return line.kind === "marker" && line.text.startsWith("cr-comment:");
}

/** The level on a line of labels. */
export function labelledSeverity(line: BodyLine | undefined): Severity {
  const labels = line?.markdown.replace(LINE_RANGE, "") ?? "";
  if (!LABELS.test(labels)) return "unknown";
  return severityAmong(labels.split(/[|·]/).map((label) => label.replace(/\([a-z]+\)|[^a-z]/gi, "")));
}

/** What a thread or an item says, without the line of labels that it opens with. */
export function itemWording(lines: readonly BodyLine[]): Wording {
  const opening = lines.filter(hasContent).slice(0, 2);
  const labels = opening.find((line) => labelledSeverity(line) !== "unknown" || isCategory(line));
  const said = lines.filter((line) => line !== labels && !placeLedBy(line) && !isSourceLink(line));
  return wordingOf(
    said.map((line) => (line === opening[0] ? without(LINE_RANGE, line) : line)),
    NOTES,
  );
}

/** Older findings have a category, such as `_⚠️ Potential issue_`, and no level. */
function isCategory(line: BodyLine): boolean {
  const labels = line.markdown.replace(LINE_RANGE, "");
  return /^_\W/.test(labels) && LABELS.test(labels);
}

function isItemLead(line: BodyLine): boolean {
  return line.kind === "text" && !line.continues && (LINE_RANGE.test(line.markdown) || placeLedBy(line) !== undefined);
}

function fileTitled(title: BodyLine): string | undefined {
  return title.badges.length === 0 && title.text.length <= LONGEST_PATH ? FILE_TITLE.exec(title.text)?.[1] : undefined;
}

function item({ title, lines }: Section, context: Context): BodyFinding {
  // The title of an item's own `<details>` only shortens what is inside.
  const inside = title.kind === "summary" && lines.some(hasContent) ? lines : [title, ...lines];
  const content = withoutPrompts(inside).filter(hasContent);
  const labelled = content.slice(0, 2).find((line) => labelledSeverity(line) !== "unknown");
  const said = content
    .filter((line) => line !== labelled && !placeLedBy(line) && !isSourceLink(line))
    .map((line) => ({ ...line, text: line.text.replace(/^\d+(?:-\d+)?: /, "") }));
  const severity = labelled ? labelledSeverity(labelled) : context.severity;
  const words = wordsOf(said.length > 0 ? said : content);
  return bodyFinding(placeOf(content, context), severity, content, words, itemWording(inside));
}

function isSourceLink(line: BodyLine): boolean {
  return /^\[[^\]]*\]\([^)]*\)$/.test(line.markdown) && blobLinkIn(line) !== undefined;
}

function placeOf(content: readonly BodyLine[], { path }: Context): Place {
  const [lead] = content;
  const link = content.findLast(isSourceLink);
  const range = LINE_RANGE.exec(lead?.markdown ?? "");
  const ranged = placeAt(path, range?.[1] ?? range?.[3], range?.[2] ?? range?.[4]);
  return (lead && placeLedBy(lead)) ?? (link && blobLinkIn(link)?.place) ?? ranged;
}
