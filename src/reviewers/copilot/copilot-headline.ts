import { bodyFinding, unparsed } from "../body/body-findings.ts";
import { type BodyLine, findMarker, hasContent, titleOf } from "../body/line.ts";
import { NOWHERE } from "../body/places.ts";
import { type Section, sectionsIn } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import type { BodyFinding } from "../reviewer.ts";
import { isCountSentence, isStatistic } from "./copilot-counts.ts";

const APPROVING = new Set(["approval recommended", "ready to approve", "approved"]);
const ASKING_FOR_PERSON = new Set(["needs a closer look", "human review recommended"]);
const WITHHOLDING = new Set(["changes recommended", "not ready to approve", ...ASKING_FOR_PERSON]);
/** Notes and boilerplate that can stand where the lead does. */
const NOT_A_LEAD = /^(?:\[!\w+\]|Copilot was unable to |\*(?:Get a fresh|Once you|This review doesn))/;

/** The classic formats give no verdict. The later ones open with a headline, and under it a lead. */
export type Format = { kind: "classic" } | { kind: "verdict"; headline: Section };

export function formatOf(lines: readonly BodyLine[]): Format | undefined {
  if (findMarker(lines, /^ccr-overview-(?!v2$)/)) return undefined;
  const { loose, sections } = sectionsIn(lines);
  const headline = sections.find(
    ({ title }) => title.kind === "heading" && titleOf(title) !== "copilot review overview",
  );
  const words = headline ? titleOf(headline.title) : "";
  const isMarked = findMarker(lines, /^ccr-overview-v2$/) !== undefined;
  if (!isMarked && /^(?:pull request|pr) overview$/.test(words)) return { kind: "classic" };
  if (headline && (isMarked || isKnown(words) || lines.some(isStatistic))) return { kind: "verdict", headline };
  return !isMarked && loose.some(isCountSentence) ? { kind: "classic" } : undefined;
}

/** What a headline leaves open. One that withholds approval speaks for itself only when nothing is itemised. */
export function headlineFindings({ title, lines }: Section, isItemised: boolean): BodyFinding[] {
  const lead = leadIn(lines);
  const words = titleOf(title);
  if (!isKnown(words)) return [unparsed("This headline is unfamiliar and may withhold approval.", [title, ...lead])];
  if (APPROVING.has(words) || isItemised) return [];
  return [
    {
      ...bodyFinding(NOWHERE, "unknown", lead.length > 0 ? lead : [title]),
      source: "assessment",
      asksForPerson: ASKING_FOR_PERSON.has(words),
    },
  ];
}

/** It can name a defect that no item does. */
export function withholdingLead({ title, lines }: Section): string | undefined {
  return (WITHHOLDING.has(titleOf(title)) && wordingOf(leadIn(lines)).plainText) || undefined;
}

function isKnown(words: string): boolean {
  return APPROVING.has(words) || WITHHOLDING.has(words);
}

/** The first paragraph. */
function leadIn(lines: readonly BodyLine[]): BodyLine[] {
  const content = lines.filter((line) => hasContent(line) && !NOT_A_LEAD.test(line.prose));
  const end = content.findIndex((line, index) => index > 0 && !line.continues);
  return end === -1 ? content : content.slice(0, end);
}
