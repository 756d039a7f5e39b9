import { assessment, damageIn, workLeftUndone } from "../body/findings.ts";
import { linkedThread, openingBadgeSeverity } from "../body/labels.ts";
import { type BodyLine, findMarker, findProse, hasContent, openingOf } from "../body/line.ts";
import { readBody } from "../body/read.ts";
import { COMMIT, type Refusals, refusalBy, remarks } from "../body/readings.ts";
import { threadReader } from "../body/thread-reader.ts";
import { wordingOf } from "../body/wording.ts";
import { type BodyFinding, type Reading, reviewReading } from "../reading.ts";
import { type BotCheck, botIdentity, type Reviewer } from "../reviewer.ts";
import { findingsIn, isFindingsTitle, outsideDiffFindings, WRAPPING } from "./items.ts";

export const greptile: Reviewer = {
  name: "greptile",
  label: "Greptile",
  is: botIdentity(165735046, "greptile-apps", "greptile-apps-staging"),
  appId: 867647,
  triggers: ["@greptileai review", "@greptileai"],
  readReview: read,
  readComment: read,
  readCheck,
  readThread: threadReader(openingBadgeSeverity, WRAPPING),
};

const REFUSALS: Refusals = [
  [/^[^a-z]*Greptile has paused reviews/i, "limited"],
  [/^\S+ has reached the \d+-\w+ limit for trial accounts/, "limited"],
  [/^[^a-z]*Greptile encountered an error/i, "failed"],
  [/^[^a-z]*Too many files/i, "too-large"],
  [/^Review was cancell?ed/i, "failed"],
];
const SUMMARY_MARKER = /^greptile_(?:summary|comment|other_comments_section)$/;
const SUMMARY_LINE = /^(?:Greptile (?:Summary|Overview)$|Confidence Score: \d\/5$|Reviews \(\d+\)\W+Last reviewed)/;
const TALLY = /(?:^|\s)\d+ files? reviewed, (no|\d+) comments?/;
const SCORE = /^Confidence(?: score)?:? \d\/5.*/im;
const SCORE_TITLE = /^Confidence score: (\d)\/5$/i;
const SCORE_MARKER = /^greptile_confidence_score:(\d)$/;
const LAST_REVIEWED = "Last reviewed commit:";
/** The link's text is the commit's subject, which anyone could fill with another commit's URL. */
const COMMIT_URL = new RegExp(`/commits?/${COMMIT}$`);
const BARE_COMMIT = new RegExp(`${LAST_REVIEWED} ${COMMIT}`);

function read(source: string): Reading[] {
  const body = readBody(source);
  const { lines } = body;
  const refusal = refusalBy(REFUSALS, openingOf(lines));
  if (refusal) return [refusal];
  if (findMarker(lines, /^greptile-status$/)) return [{ kind: "refusal", reason: "skipped" }];

  if (!isSummary(lines) && findMarker(lines, /^greptile_outside_diff$/)) {
    return [{ kind: "remarks", findings: [...outsideDiffFindings(lines), ...damageIn(body)] }];
  }

  // The footer changes with every commit, and must not become part of the last finding.
  const findings = [...findingsIn(lines.filter((line) => !isFooter(line))), ...damageIn(body)];
  if (isSummary(lines) || TALLY.test(openingOf(lines)) || lines.some(isFindingsTitle)) {
    const linkedThreads = lines.flatMap(linkedThread);
    const doubts = findings.length === 0 && linkedThreads.length === 0 ? lowScoreIn(lines) : [];
    return [reviewReading({ commit: lastReviewedCommit(lines), findings: [...findings, ...doubts], linkedThreads })];
  }
  // Findings under a new title are still folded. A chat reply is not.
  return lines.find(hasContent)?.kind === "summary" ? remarks(findings) : [];
}

/** A score of 3/5 or less, with the reasons under it. A thread on the same commit says more, and takes its place. */
function lowScoreIn(lines: readonly BodyLine[]): BodyFinding[] {
  const start = lines.findIndex((line) => line.kind !== "code" && SCORE_TITLE.test(line.text));
  const [title, ...below] = start === -1 ? [] : lines.slice(start);
  const score = SCORE_TITLE.exec(title?.text ?? "")?.[1] ?? findMarker(lines, SCORE_MARKER)?.[1];
  if (score === undefined || Number(score) > 3) return [];
  const end = below.findIndex((line) => ["heading", "summary", "rule"].includes(line.kind) || isFooter(line));
  const reasons = wordingOf(end === -1 ? below : below.slice(0, end)).plainText;
  const text = `Greptile scores this change ${score}/5.\n\n${reasons}`.trimEnd();
  return [{ ...workLeftUndone(text), threadBy: { count: 1 } }];
}

/** Each section of the summary can be turned off, so any one of its signs is enough. */
function isSummary(lines: readonly BodyLine[]): boolean {
  return Boolean(findMarker(lines, SUMMARY_MARKER) ?? findProse(lines, SUMMARY_LINE));
}

function isFooter(line: BodyLine): boolean {
  return line.kind === "text" && line.prose.includes(LAST_REVIEWED);
}

/** A chat reply can mention the phrase too, so it counts only in a summary. */
function lastReviewedCommit(lines: readonly BodyLine[]): string | undefined {
  const footer = isSummary(lines) ? lines.findLast(isFooter) : undefined;
  const linked = footer?.links.map((link) => COMMIT_URL.exec(link)?.[1]).findLast(Boolean);
  return linked ?? BARE_COMMIT.exec(footer?.text ?? "")?.[1];
}

/** The check passes whatever the review found, and fails under a required score. Either way the review is done. */
function readCheck({ name, outcome, text }: BotCheck): Reading | undefined {
  if (name !== "Greptile Review") return undefined;
  if (outcome === "running") return { kind: "working" };
  const tally = TALLY.exec(text);
  const score = SCORE.exec(text)?.[0];
  if ((tally || score) && (outcome === "success" || outcome === "failure")) {
    const findings = outcome === "failure" ? [assessment(score ?? "Greptile's check is red for this commit.")] : [];
    return reviewReading({ findings, declaredThreads: Number(tally?.[1]) || 0 });
  }
  const refusals = text.split("\n").flatMap((line) => refusalBy(REFUSALS, line) ?? []);
  const isBroken = outcome === "failure" || outcome === "cancelled";
  return refusals[0] ?? (isBroken ? { kind: "refusal", reason: "failed" } : undefined);
}
