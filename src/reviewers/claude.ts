import { count } from "../model/text/text.ts";
import { assessment, bodyFinding, proseAssessment, unparsed } from "./body/findings.ts";
import { markSeverity } from "./body/labels.ts";
import { type BodyLine, findMarker, firstMatch, hasContent, openingOf } from "./body/line.ts";
import { NOWHERE, placeNamed } from "./body/places.ts";
import { readBody } from "./body/read.ts";
import { type Refusals, refusalBy, refusalsBy } from "./body/readings.ts";
import { threadReader } from "./body/thread-reader.ts";
import { type BodyFinding, type Reading, reviewReading } from "./reading.ts";
import { type BotCheck, botIdentity, type Reviewer } from "./reviewer.ts";

const REFUSALS: Refusals = [
  [/^[^a-z]*Code review skipped\b.{0,200}\b(?:limit|credits?|spend)\b/is, "limited"],
  [/^[^a-z]*Code review skipped\b|^This pull request is from a fork\b/i, "skipped"],
  [/^[^a-z]*Code review (?:encountered an error|timed out|failed)/i, "failed"],
];
const TALLY = /bughunter-severity: (\{[^{}]*\})\s*(?:-->)?\s*$/;
const MARKS = { "🔴": "high", "🟣": "low", "🟡": "nit" } as const;
const WRAPPING =
  /^(?:🔴|🟣|🟡) ?(?:\**(?:Important|Pre-existing|nit)\b(?: \(optional\))?(?::\**|\*\*:?)|\(optional\))?/i;
const severityIn = markSeverity(MARKS);

/** The managed Code Review, whose proof is its check, and the GitHub action, whose proof is its tracking comment. */
export const claude: Reviewer = {
  name: "claude",
  nameInIds: "claude[bot]",
  label: "Claude",
  is: botIdentity(209825114, "claude"),
  appId: 1236702,
  triggers: ["@claude review", "@claude review once", "@claude review always"],
  approvalIsProof: true,
  threadsProveNothing: true,
  readReview,
  readComment,
  readCheck,
  readThread: threadReader(severityIn, WRAPPING),
};

function readReview(source: string): Reading[] {
  const { lines } = readBody(source);
  const refusal = refusalIn(lines);
  // The body is prose about what the check and the threads hold.
  return refusal.length === 0 && findMarker(lines, /^(?:bhrv:|bughunter[:-])/) ? [{ kind: "blank" }] : refusal;
}

/** The action keeps one comment for a run. It shows progress there, and at the end puts a heading above its result. */
function readComment(source: string): Reading[] {
  const { lines } = readBody(source);
  const [heading, ...result] = lines.filter(hasContent);
  const runId = runLinkedIn(heading);
  if (heading && runId && /^\*\*Claude finished\b/.test(heading.prose)) {
    const finding = { ...proseAssessment(result.length > 0 ? result : [heading]), outlastsThreads: true };
    return [reviewReading({ runId, findings: [finding] })];
  }
  if (/^\*\*Claude encountered an error\b/.test(heading?.prose ?? "")) {
    return [{ kind: "refusal", reason: "failed", runId }];
  }
  const progress = lines.findLast((line) => line.prose.startsWith("[View job run]("));
  const isWorking = progress !== undefined || source.startsWith("Claude Code is working…");
  return isWorking ? [{ kind: "working", runId: runLinkedIn(progress) }] : refusalIn(lines);
}

function runLinkedIn(line: BodyLine | undefined): number | undefined {
  return Number(firstMatch(line?.links ?? [], /\/actions\/runs\/(\d+)/)?.[1]) || undefined;
}

function refusalIn(lines: readonly BodyLine[]): Reading[] {
  return refusalsBy(REFUSALS, openingOf(lines.filter((line) => line.kind !== "heading")));
}

/** The check is neutral whatever happened. Without the tally that ends its text there is no verdict. */
function readCheck({ name, outcome, text, details }: BotCheck): Reading | undefined {
  if (name !== "Claude Code Review") return undefined;
  if (outcome === "running") return { kind: "working" };
  const [title = ""] = text.split("\n", 1);
  // After a push that leaves the diff as it was, Claude keeps its last result.
  if (/^Code review not repeated\b/.test(title)) return reviewReading({ findings: [assessment(title)] });
  if (/^Code review skipped\W+no new changes/.test(title)) return reviewReading();
  const refusal = refusalBy(REFUSALS, text);
  const report = details ?? text;
  const counts = TALLY.exec(report)?.[1]?.match(/\d+/g);
  if (refusal || !counts)
    return refusal ?? (outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined);

  const { lines } = readBody(report);
  const rows = lines.flatMap(findingInRow);
  const total = counts.reduce((sum, number) => sum + Number(number), 0);
  const problem = `Claude's check counts ${count(total, "finding")}, and not all of them are listed or have a thread.`;
  const unlisted: BodyFinding[] =
    total > rows.length ? [{ ...unparsed(problem, lines), threadBy: { count: total } }] : [];
  return reviewReading({ findings: [...rows, ...unlisted] });
}

/** `| 🔴 Important | path:line | The issue |`. GitHub refuses a thread on a line that has moved, so one may have none. */
function findingInRow(row: BodyLine): BodyFinding[] {
  const [, level = "", place = "", ...issue] = row.kind === "row" ? row.markdown.split("|") : [];
  const severity = severityIn(readBody(level).lines);
  if (severity === "unknown") return [];
  const { lines } = readBody(issue.join("|").replace(/\|$/, "").trim());
  const at = placeNamed(readBody(place.trim()).lines[0]?.text ?? "") ?? NOWHERE;
  return [{ ...bodyFinding(at, severity, lines), threadBy: "line" }];
}
