import { miscounted, strayItems, unknownSection } from "../body/findings.ts";
import { linkedThread } from "../body/labels.ts";
import type { BodyLine } from "../body/line.ts";
import { placeLedBy } from "../body/places.ts";
import { linesOf, nameAndCount, type Section, sectionsIn } from "../body/sections.ts";
import type { BodyFinding } from "../reading.ts";
import { isStatistic } from "./counts.ts";
import { previouslyMissed, suppressedComments } from "./items.ts";
import { taggedFindings } from "./tags.ts";

/** A part of a review, sorted by what it is for. */
export interface Contents {
  findings: BodyFinding[];
  /** The items of the list of open threads. */
  openThreads: BodyLine[];
  /** What Copilot says in its own voice, outside any finding. */
  narration: BodyLine[];
}

const SUPPRESSED = /^(?:suppressed comments?|comments? suppressed due to low confidence)$/;
const MISSED = /^previously missed(?: (?:issue|finding)s?)?$/;
const OPEN = /^open(?: (?:issue|finding)s?)?$/;
const RESOLVED = /^resolved since last review$/;
const DESCRIPTIVE = new Set([
  "pull request overview",
  "what changed in this pr",
  "reviewed changes",
  "show a summary per file",
  "file summaries",
  "files not reviewed",
  "review details",
]);
/** `**Name (2)**` or `**2 new findings**`, but not the total of open threads. */
const COUNTED_IN_BOLD = /^\*\*(?:[^*]+ \(\d+\)|[1-9]\d* (?!open )[^*]*(?:finding|issue|comment)s?):?\*\*(?:$| —)/;

export function contentsOf(lines: readonly BodyLine[]): Contents {
  const { loose, sections } = sectionsIn(lines);
  const parts = [readNarration(loose), ...sections.map(readSection)];
  return {
    findings: parts.flatMap((part) => part.findings),
    openThreads: parts.flatMap((part) => part.openThreads),
    narration: parts.flatMap((part) => part.narration),
  };
}

function readSection(section: Section): Contents {
  const { name, count } = nameAndCount(section.title);
  const holding = (findings: BodyFinding[]) => ({
    findings,
    openThreads: [],
    narration: section.lines.filter(isStatistic),
  });
  if (SUPPRESSED.test(name)) return holding(suppressedComments(section));
  if (MISSED.test(name)) return holding(previouslyMissed(section));
  if (OPEN.test(name)) return readThreadList(section);
  if (RESOLVED.test(name)) return { ...readThreadList(section), openThreads: [] };
  // The model writes headings of its own into the overview. A fold or a count is the template's doing.
  if (section.title.kind === "heading" && count === undefined) return readNarration(linesOf(section));
  return DESCRIPTIVE.has(name) ? contentsOf(section.lines) : holding([unknownSection(section)]);
}

function readThreadList(section: Section): Contents {
  const isLink = (line: BodyLine) => line.kind === "bullet" && linkedThread(line).length > 0;
  const links = section.lines.filter(isLink);
  const mismatch = miscounted(section, links.length);
  const findings = mismatch.length > 0 ? mismatch : contentsOf(section.lines.filter((line) => !isLink(line))).findings;
  return { findings, openThreads: links, narration: [] };
}

function readNarration(lines: BodyLine[]): Contents {
  const strayAt = lines.findIndex((line) => placeLedBy(line) || COUNTED_IN_BOLD.test(line.prose));
  if (strayAt === -1) return { findings: taggedFindings(lines), openThreads: [], narration: lines };
  const stray = strayItems(lines.slice(strayAt));
  return { findings: [...taggedFindings(lines.slice(0, strayAt)), stray], openThreads: [], narration: lines };
}
