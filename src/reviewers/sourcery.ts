import { severityNamed } from "../model/report/severity.ts";
import { assessment, bodyFinding, damageIn, unexpectedIn, unparsed } from "./body/findings.ts";
import { type BodyLine, findProse, hasContent, openingOf, titleOf } from "./body/line.ts";
import { NOWHERE } from "./body/places.ts";
import { readBody } from "./body/read.ts";
import { progressCheck, type Refusals, refusalsBy } from "./body/readings.ts";
import { linesOf, splitAt, withoutPrompts } from "./body/sections.ts";
import { threadReader } from "./body/thread-reader.ts";
import { wordingOf } from "./body/wording.ts";
import { type Reading, reviewReading } from "./reading.ts";
import { botIdentity, type Reviewer } from "./reviewer.ts";

const REFUSALS: Refusals = [
  [/^Sorry\b.{0,120}(?:rate limit|review budget)/s, "limited"],
  [/^Sorry\b.{0,120}(?:larger than|exceeding|too large|too many)/s, "too-large"],
  [/^Sorry\b.{0,120}unable to review/s, "failed"],
];
const GREETING = /^Hey(?: there| @\S+)? - I['’]ve (?:reviewed|found|left)\b/;
const PROMISES_FEEDBACK = /(?:high.level|some) feedback/;
/** `**suggestion (bug_risk):**`. It names a kind of comment, and only a nitpick's is a severity too. */
const LABEL = /^[^\w*`]*\*\*[^\w*`]*([a-z]+)(?: \([^()]*\))?:\*\*/;

export const sourcery: Reviewer = {
  name: "sourcery",
  nameInIds: "sourcery-ai[bot]",
  label: "Sourcery",
  is: botIdentity(58596630, "sourcery-ai"),
  appId: 48477,
  triggers: ["@sourcery-ai review"],
  approvalIsProof: true,
  readReview,
  readComment: (source) => refusalIn(readBody(source).lines),
  readCheck: progressCheck("Sourcery review", REFUSALS),
  readThread: threadReader((lines) => severityNamed(LABEL.exec(openingOf(lines))?.[1]), LABEL),
};

function readReview(source: string): Reading[] {
  const body = readBody(source);
  const lines = withoutPrompts(body.lines);
  const greeting = openingOf(lines);
  // An assessment alone is the quick check after a push.
  if (!GREETING.test(greeting)) return lines[0] && isAssessmentTitle(lines[0]) ? [{ kind: "blank" }] : refusalIn(lines);

  const end = lines.findIndex(({ kind }) => kind === "summary" || kind === "heading" || kind === "rule");
  const opening = end === -1 ? lines : lines.slice(0, end);
  const { loose, sections } = splitAt(
    opening.filter((line) => !isListTitle(line)),
    (line) => line.kind === "bullet",
  );
  // A security issue is listed here too, with a link to the lines of its thread.
  const feedback = sections.filter(({ title }) => !/\[link\]\([^()]*#diff-/.test(title.prose));
  const items = feedback.map(({ title, lines: rest }) =>
    bodyFinding(NOWHERE, "unknown", linesOf({ title: { ...title, kind: "text" }, lines: rest })),
  );
  const isUnread = items.length === 0 && PROMISES_FEEDBACK.test(greeting) && loose.filter(hasContent).length > 1;
  const lead = withholdingLead(lines);
  const counts = [...greeting.matchAll(/\b(\d{1,9}) (?:[a-z]+ )?issues?/g)].map(([, count]) => Number(count));
  const findings = [
    ...items,
    ...(isUnread ? [unparsed("This feedback could not be read as items.", opening)] : []),
    ...(lead && items.length === 0 ? [assessment(lead)] : []),
    ...unexpectedIn(isUnread ? lines.slice(opening.length) : [...loose, ...lines.slice(opening.length)]),
    ...damageIn(body),
  ];
  return [reviewReading({ findings, lead, declaredThreads: counts.reduce((sum, count) => sum + count, 0) })];
}

function refusalIn(lines: readonly BodyLine[]): Reading[] {
  const [first, second] = lines.filter(hasContent);
  return refusalsBy(REFUSALS, `${first?.prose}\n${second?.prose}`);
}

function isAssessmentTitle(line: BodyLine): boolean {
  return line.kind === "heading" && titleOf(line) === "sourcery assessment";
}

function isListTitle(line: BodyLine): boolean {
  return (
    line.kind === "text" && /^(?:(?:general|overall) comments|(?:security|blocking) issues):?$/.test(titleOf(line))
  );
}

function withholdingLead(lines: readonly BodyLine[]): string | undefined {
  const title = lines.findIndex(isAssessmentTitle);
  const verdict = title === -1 ? [] : lines.slice(title + 1, title + 2);
  return findProse(verdict, /^\*\*Approved\b/) ? undefined : wordingOf(verdict).plainText || undefined;
}
