import type { RequestRefusal } from "../../model/report/request-refusal.ts";
import { count } from "../../model/text/text.ts";
import { bodyFinding, damageIn, unparsed } from "../body/findings.ts";
import { linkedThread } from "../body/labels.ts";
import { type BodyLine, findMarker, findProse, hasContent, titleOf } from "../body/line.ts";
import { NOWHERE } from "../body/places.ts";
import { readBody } from "../body/read.ts";
import { remarks } from "../body/readings.ts";
import { type Section, sectionsIn } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import { type BodyFinding, type Reading, type RefusalReason, reviewReading } from "../reading.ts";
import { botIdentity, type Reviewer } from "../reviewer.ts";
import { commentsGenerated, fileCoverage, isCountSentence, isStatistic, openTotal } from "./counts.ts";
import { readThread } from "./items.ts";
import { type Contents, contentsOf } from "./sections.ts";

export const copilot: Reviewer = {
  name: "copilot",
  aliases: ["@copilot"],
  label: "Copilot",
  is: botIdentity(175728472, "copilot-pull-request-reviewer", "copilot"),
  triggers: [],
  request: { login: "copilot-pull-request-reviewer[bot]", mutation: "requestCopilotCodeReview" },
  readReview,
  // The coding agent's runs are `dynamic` too, and their workflow has a similar name.
  ownsRun: (run) => run.event === "dynamic" && /(?:^|\/)copilot-pull-request-reviewer(?:\/|$)/.test(run.workflowPath),
  readThread,
};

function readReview(source: string): Reading[] {
  const body = readBody(source);
  const contents = contentsOf(body.lines);
  const { narration, openThreads } = contents;
  const format = formatOf(body.lines);
  const refusal = refusalIn(narration);
  if (refusal === "unfamiliar") return [];

  const findings = [...contents.findings, ...unlistedThreads(contents), ...damageIn(body)];
  if (refusal) return [{ kind: "refusal", reason: refusal }, ...remarks(format ? findings : [])];
  if (!format) return [];

  const isItemised = openThreads.length > 0 || findings.some((finding) => finding.source === "body");
  const withheld = format.kind === "verdict" ? headlineFindings(format.headline, isItemised) : [];
  const declaredThreads =
    commentsGenerated(narration) || openThreads.filter(({ text }) => text.endsWith("· New")).length;
  const files = fileCoverage(narration);
  // A review of no files passes the gate, so one that opens threads or withholds approval is not taken for that.
  if (files?.read === 0 && declaredThreads === 0 && withheld.length === 0) {
    return [{ kind: "refusal", reason: noFilesReason(narration) }, ...remarks(findings)];
  }

  const isPartial = files !== undefined && files.read < files.changed;
  const partial = isPartial ? [`Copilot read ${files.read} of ${files.changed} files.`] : [];
  return [
    reviewReading({
      findings: [...findings, ...withheld],
      declaredThreads,
      linkedThreads: openThreads.flatMap(linkedThread),
      lead: format.kind === "verdict" ? withholdingLead(format.headline) : undefined,
      files: isPartial ? files : undefined,
      notices: [...partial, ...degradedNotices(body.lines)],
    }),
  ];
}

/** A total above the list of open threads means that part of the list is missing. */
function unlistedThreads({ narration, openThreads }: Contents): BodyFinding[] {
  const total = narration.find((line) => line.depth === 0 && openTotal(line) > openThreads.length);
  if (!total) return [];
  const declared = count(openTotal(total), "open finding");
  return [unparsed(`This review declares ${declared}, but lists ${openThreads.length}.`, narration)];
}

const CANNOT = "(?:was unable to|was not able to|is unable to|wasn['’]t able to|couldn['’]t|could not)";
const REFUSAL = new RegExp(`^[*_]*Copilot (?:encountered an error|${CANNOT} review)`, "i");
const NO_FILES = /review any files/i;
const SIZE = /exceeds the maximum|limits? (?:were|was) exceeded|diff limits?|too (?:large|big|many)/i;
const LIMIT = /quota|rate limit|\bbill(?:ing)?\b|ineligible|licen[sc]e|budget/i;

/**
 * Why Copilot did not review, if a line opens by saying so. A verdict can stand above that line and means nothing.
 * `unfamiliar` is a refusal whose cause is new.
 */
function refusalIn(lines: readonly BodyLine[]): RefusalReason | "unfamiliar" | undefined {
  const sentence = lines.find((line) => line.kind === "text" && REFUSAL.test(line.prose))?.prose;
  if (sentence === undefined) return undefined;
  if (SIZE.test(sentence)) return "too-large";
  if (LIMIT.test(sentence)) return "limited";
  if (/encountered an error/i.test(sentence)) return "failed";
  return NO_FILES.test(sentence) ? noFilesReason(lines) : "unfamiliar";
}

/** What stands behind a `limited` refusal that no waiting will lift. */
export function lastingRefusalIn(body: string): RequestRefusal | undefined {
  if (/\bno eligible user to bill\b/i.test(body)) return "not-billable";
  return /\bis ineligible\b|\blicen[sc]e\b/i.test(body) ? "requester-ineligible" : undefined;
}

/** `nothing-to-review` passes the gate, so the whole text is searched for a cause that must not pass. */
function noFilesReason(lines: readonly BodyLine[]): RefusalReason {
  return findProse(lines, SIZE) ? "too-large" : "nothing-to-review";
}

const DEGRADED = [
  {
    phrase: /^[*_]*Copilot was unable to run its full agentic suite/i,
    notice: "Copilot could not run its full agentic suite.",
  },
  {
    phrase: /Copilot was unable to complete this review at the selected tier/i,
    notice: "Copilot could not review at the selected tier.",
  },
];

function degradedNotices(lines: readonly BodyLine[]): string[] {
  return DEGRADED.filter(({ phrase }) => findProse(lines, phrase)).map(({ notice }) => notice);
}

const APPROVING = new Set(["approval recommended", "ready to approve", "approved"]);
const ASKING_FOR_PERSON = new Set(["needs a closer look", "human review recommended"]);
const WITHHOLDING = new Set(["changes recommended", "not ready to approve", ...ASKING_FOR_PERSON]);
/** Notes and boilerplate that can stand where the lead does. */
const NOT_A_LEAD = /^(?:\[!\w+\]|Copilot was unable to |\*(?:Get a fresh|Once you|This review doesn))/;

/** The classic formats give no verdict. The later ones open with a headline, and under it a lead. */
type Format = { kind: "classic" } | { kind: "verdict"; headline: Section };

function formatOf(lines: readonly BodyLine[]): Format | undefined {
  if (findMarker(lines, /^ccr-overview-(?!v2$)/)) return undefined;
  const { loose, sections } = sectionsIn(lines);
  const headline = sections.find(
    ({ title }) => title.kind === "heading" && titleOf(title) !== "copilot review overview",
  );
  const words = headline ? titleOf(headline.title) : "";
  const isMarked = findMarker(lines, /^ccr-overview-v2$/) !== undefined;
  if (!isMarked && /^(?:pull request|pr) overview$/.test(words)) return { kind: "classic" };
  // A re-review can open with its statistics, and have no headline at all.
  if (words === "review details" && lines.some(isStatistic)) {
    const later = sections.find(({ title }) => title.kind === "heading" && isKnown(titleOf(title)));
    return later ? { kind: "verdict", headline: later } : { kind: "classic" };
  }
  if (headline && (isMarked || isKnown(words) || lines.some(isStatistic))) return { kind: "verdict", headline };
  return !isMarked && loose.some(isCountSentence) ? { kind: "classic" } : undefined;
}

/** A headline that withholds approval is a finding only when the review itemises none. */
function headlineFindings({ title, lines }: Section, isItemised: boolean): BodyFinding[] {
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

/** The paragraph under a headline that withholds approval. It can name a defect that no item does. */
function withholdingLead({ title, lines }: Section): string | undefined {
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
