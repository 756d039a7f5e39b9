import { bodyFinding, damageIn, unexpectedIn } from "../body/body-findings.ts";
import { badgeSeverity, openingBadgeSeverity } from "../body/labels.ts";
import { type BodyLine, findProse, firstMatch, hasContent, openingOf, titleOf } from "../body/line.ts";
import { blobLinkIn, NOWHERE } from "../body/places.ts";
import { type Body, readBody } from "../body/read.ts";
import { COMMIT, type Refusals, refusalBy, remarks } from "../body/readings.ts";
import { linesOf, type Section, splitAt } from "../body/sections.ts";
import { threadReader } from "../body/thread-reader.ts";
import { type BodyFinding, botIdentity, type Reading, type Reviewer, reviewReading } from "../reviewer.ts";
import { isSummary, readSummary } from "./codex-summary.ts";

export const codex: Reviewer = {
  name: "codex",
  label: "Codex",
  is: botIdentity(199175422, "chatgpt-codex-connector"),
  appId: 1144995,
  triggers: ["@codex review"],
  readReview: (source) => read(readBody(source), "review"),
  readComment: (source) => read(readBody(source), "comment"),
  readThread: threadReader(openingBadgeSeverity),
};

const LIMITED = "(?:You have reached your Codex usage limits|Codex usage limits have been reached)";
const REFUSALS: Refusals = [
  [new RegExp(`^${LIMITED}`), "limited"],
  [/^Codex Review: Something went wrong/, "failed"],
  [/^To use Codex here, /, "failed"],
];
const OTHER_LEG_LIMITED = new RegExp(`^${LIMITED} for security reviews`);
const RESULT = /^[^a-z]*Codex Review(?:$|: Didn['’]t find any major issues)/i;
const SECURITY_REVIEW = /^[^a-z]*Codex Security Review/i;
const SUGGESTIONS = /^Here are some automated review suggestions/;
const REVIEWED_COMMIT = new RegExp(`Reviewed commit: ${COMMIT}`);

function read(body: Body, where: "review" | "comment"): Reading[] {
  const { lines } = body;
  if (isSummary(lines)) return readSummary(lines);
  const opening = openingOf(lines);
  // A task's report can quote anything, a review included.
  const isTaskReply = lines.findLast(hasContent)?.text.endsWith("View task →");
  if (isTaskReply || OTHER_LEG_LIMITED.test(opening)) return [{ kind: "chatter" }];
  const refusal = refusalBy(REFUSALS, opening);
  if (refusal) return [refusal];

  const { loose, sections } = splitAt(withoutAbout(lines), isFindingLead);
  const found = sections.map(finding);
  const findings = [...found, ...unexpectedIn(loose), ...damageIn(body)];
  // It is no code review, and can be of another commit.
  if (SECURITY_REVIEW.test(opening)) return [{ kind: "remarks", findings }];
  if (!RESULT.test(opening)) return remarks(found.filter(({ severity }) => severity !== "unknown"));

  const texts = lines.filter((line) => line.prose.includes("Reviewed commit:")).map(({ text }) => text);
  // A review whose findings are all in its body names its commit only in their links.
  const linked = where === "comment" && sections[0] ? blobLinkIn(sections[0].title)?.commit : undefined;
  return [
    reviewReading({
      commit: firstMatch(texts, REVIEWED_COMMIT)?.[1] ?? linked?.match(`^${COMMIT}$`)?.[1],
      findings,
      declaredThreads: where === "review" && found.length === 0 && findProse(lines, SUGGESTIONS) ? 1 : 0,
    }),
  ];
}

function withoutAbout(lines: readonly BodyLine[]): BodyLine[] {
  return splitAt(lines, (line) => line.kind === "summary" && titleOf(line) === "about codex in github").loose;
}

/** A bare URL of some lines of a file. */
function isFindingLead(line: BodyLine): boolean {
  return line.prose.startsWith("http") && blobLinkIn(line) !== undefined;
}

function finding(section: Section): BodyFinding {
  const content = section.lines.filter((line) => hasContent(line) && !REVIEWED_COMMIT.test(line.text));
  const severity = badgeSeverity(section.lines);
  return bodyFinding(
    blobLinkIn(section.title)?.place ?? NOWHERE,
    severity,
    content.length > 0 ? content : linesOf(section),
  );
}
