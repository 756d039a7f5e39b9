import { severityNamed } from "../../model/report/severity.ts";
import { miscounted, strayItems, strayRatings, unknownSection } from "../body/findings.ts";
import { type BodyLine, titleOf } from "../body/line.ts";
import { detailsIn, linesOf, nameAndCount, type Section, splitAt } from "../body/sections.ts";
import type { BodyFinding } from "../reading.ts";
import { holdsItems, isItemMarker, itemsIn } from "./items.ts";

const FINDINGS =
  /^(?:(?:recent )?(outside diff range|duplicate|follow-up|other|nitpick|trivial|minor|major|critical) comments?|comments? failed to post)$/;
/** Praise, and text that repeats findings or quotes other tools. These can look like items and are none. */
const ASIDES = /^(?:additional (?:comments?|context)\b|prompt (?:for|to) )/;
/** How the review ran. The counts in here are of files, rules and checks. */
const RUN_DETAILS =
  /^(?:(?:recent )?review (?:details|info)$|files? (?:selected|ignored|skipped|with no|not reviewed))/;

/** The findings that have no thread, and whatever could be some. */
export function findingsIn(lines: readonly BodyLine[], isRunDetails = false): BodyFinding[] {
  const { loose, sections } = splitAt(lines, isTitle);
  const found = sections.flatMap((section) => {
    const { name } = nameAndCount(section.title);
    if (FINDINGS.test(name)) return sectionFindings(section);
    if (RUN_DETAILS.test(name)) return findingsIn(section.lines, true);
    return ASIDES.test(name) ? [] : [unknownSection(section)];
  });
  return [...found, ...unfamiliarIn(loose, isRunDetails)];
}

/** Whether a line opens a fold about the last run, or about what that run found. */
export function isRecentTitle(line: BodyLine): boolean {
  const { name } = nameAndCount(line);
  return line.kind === "summary" && name.startsWith("recent ") && (FINDINGS.test(name) || RUN_DETAILS.test(name));
}

/** Most sections are a `<details>`. The newer ones are a heading or a bold line, with their items after it. */
function isTitle(line: BodyLine): boolean {
  const isFlat = line.kind === "heading" || /^\*\*[^*]+\*\*$/.test(line.prose);
  if (!isFlat && line.kind !== "summary") return false;
  const { name, count } = nameAndCount(line);
  if (FINDINGS.test(name)) return true;
  if (line.kind === "summary") return ASIDES.test(name) || RUN_DETAILS.test(name);
  return line.depth === 0 && count !== undefined && name !== "actionable comments posted";
}

function sectionFindings(section: Section): BodyFinding[] {
  const severity = severityNamed(FINDINGS.exec(nameAndCount(section.title).name)?.[1]);
  const items = itemsIn(section.lines, { path: null, severity });
  const mismatch = miscounted(section, items.length);
  const hasSpareMarkers = new Set(section.lines.filter(isItemMarker).map(({ text }) => text)).size > items.length;
  return [...items, ...(mismatch.length === 0 && hasSpareMarkers ? [strayItems(linesOf(section))] : mismatch)];
}

/** CodeRabbit adds folded extras often, so only one that is counted or holds items is suspect. */
function unfamiliarIn(lines: readonly BodyLine[], isRunDetails: boolean): BodyFinding[] {
  const { loose, sections } = detailsIn(lines);
  const isCounted = ({ title }: Section) =>
    nameAndCount(title).count !== undefined && (!isRunDetails || /\bcomments?\b/.test(titleOf(title)));
  const suspects = sections.filter((section) => isCounted(section) || holdsItems(linesOf(section)));
  const strays = holdsItems(loose.filter((line) => !isItemMarker(line))) ? [strayItems(loose)] : [];
  const found = [...suspects.map(unknownSection), ...strays];
  return found.length > 0 ? found : strayRatings(lines);
}
