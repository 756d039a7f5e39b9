import { bodyFinding, strayRatings, unparsed } from "../body/findings.ts";
import { severityAmong } from "../body/labels.ts";
import { type BodyLine, findMarker, findProse, firstMatch, hasContent, titleOf } from "../body/line.ts";
import { NOWHERE } from "../body/places.ts";
import { COMMIT, remarks } from "../body/readings.ts";
import { linesOf, splitAt } from "../body/sections.ts";
import { wordingOf } from "../body/wording.ts";
import { type BodyFinding, type Reading, type RefusalReason, reviewReading } from "../reading.ts";
import { findingsIn, isRecentTitle } from "./sections.ts";

const NOTICES = {
  "review in progress": "working",
  "rate limited": "limited",
  "skip review": "skipped",
  "review paused": "paused",
  failure: "failed",
} as const;

const RANGE_END = new RegExp(`^Reviewing files that changed .{0,60}between [0-9a-f]+ and ${COMMIT}`);
const ASSESSED = new RegExp(`^change_assessment_commit: ?"${COMMIT}"`);
const SOURCE = new RegExp(`"sourceCommitId": ?"${COMMIT}"`);
const COVERED = new RegExp(`"coveredCommitId": ?"${COMMIT}"`);
const NOTHING_FOUND = /^No actionable comments were generated in the recent review/;

type Notice = Extract<Reading, { kind: "working" | "refusal" }>;

export function isSummary(lines: readonly BodyLine[]): boolean {
  return findMarker(lines, /^This is an auto-generated comment: summarize by coderabbit\.ai$/) !== undefined;
}

/** The summary is edited in place, so the last review's result stays beside a notice about a newer commit. */
export function readSummary(lines: readonly BodyLine[]): Reading[] {
  const notices = noticesIn(lines);
  // The Free plan writes the same summary and reviews no lines.
  if (lines.some((line) => line.kind === "summary" && line.text.endsWith("Summarized by CodeRabbit Free"))) {
    const skipped: Reading = { kind: "refusal", reason: "skipped", commit: assessedCommit(lines) };
    return [...(notices.length > 0 ? notices : [skipped]), { kind: "summary-only" }];
  }
  const recent = recentIn(lines);
  const concerns = concernLines(lines);
  const read = new Set([...recent, ...concerns]);
  const findings = [
    ...findingsIn(recent),
    ...retainedConcerns(concerns),
    ...strayRatings(lines.filter((line) => !read.has(line))),
  ];
  const isRedoing = (commit: string) => notices.some((notice) => notice.kind === "working" && notice.commit === commit);
  const reviewed = reviewedCommits(lines, recent, notices).filter((commit) => !isRedoing(commit));
  return [...reviewed.map((commit) => reviewReading({ commit })), ...remarks(findings), ...notices];
}

/** What the summary says of the last run. Many summaries have no markers around it. */
function recentIn(lines: readonly BodyLine[]): BodyLine[] {
  const marked = between(lines, "recent_review_start", "recent_review_end") ?? [];
  const known = new Set([...marked, ...Object.keys(NOTICES).flatMap((name) => noticeNamed(name, lines) ?? [])]);
  return [
    ...marked,
    ...splitAt(
      lines.filter((line) => !known.has(line)),
      isRecentTitle,
    ).sections.flatMap(linesOf),
  ];
}

function noticeNamed(name: string, lines: readonly BodyLine[]): BodyLine[] | undefined {
  const signed = `auto-generated comment: ${name} by coderabbit.ai`;
  return between(lines, `This is an ${signed}`, `end of ${signed}`);
}

export function noticesIn(lines: readonly BodyLine[]): Notice[] {
  return Object.entries(NOTICES).flatMap(([name, meaning]): Notice[] => {
    const notice = noticeNamed(name, lines);
    if (!notice) return [];
    const commit = findProse(notice, RANGE_END)?.[1];
    if (meaning === "working") return [{ kind: meaning, commit }];
    return [{ kind: "refusal", reason: causeOf(notice, meaning), commit }];
  });
}

/** A pull request that is too large is marked as rate limited, though waiting will not help. */
function causeOf(notice: readonly BodyLine[], marked: RefusalReason): RefusalReason {
  return findProse(notice, /^(?:Too many files|More than \d+% of the files skipped)/i) ? "too-large" : marked;
}

function reviewedCommits(lines: readonly BodyLine[], recent: readonly BodyLine[], notices: Notice[]): string[] {
  // A range proves nothing alone: the notices state one too.
  const hasResult = findProse(lines, NOTHING_FOUND) ?? recent.find((line) => /^recent nitpick/.test(titleOf(line)));
  const cleanRun = hasResult && findProse(recent, RANGE_END)?.[1];
  const stated = [coveredCommit(lines), cleanRun].filter((commit) => commit !== undefined);
  if (stated.length > 0) return [...new Set(stated)];
  // The assessment is part of the walkthrough, which can be written though the review then fails.
  const implied = assessedCommit(lines) ?? detailedCommit(lines, recent);
  return implied && notices.every((notice) => isAboutLaterPush(notice, implied)) ? [implied] : [];
}

/** Before there were markers or a sentence for it, a run with nothing to post left only its details in the summary. */
function detailedCommit(lines: readonly BodyLine[], recent: readonly BodyLine[]): string | undefined {
  const isOlder =
    !findMarker(lines, /^recent_review_/) && recent.some((line) => titleOf(line) === "recent review details");
  return isOlder ? findProse(recent, RANGE_END)?.[1] : undefined;
}

function isAboutLaterPush(notice: Notice, commit: string): boolean {
  if (notice.commit) return notice.commit !== commit;
  return notice.kind === "refusal" && notice.reason === "paused";
}

function assessedCommit(lines: readonly BodyLine[]): string | undefined {
  return findMarker(lines, ASSESSED)?.[1];
}

/** A result that is carried over a merge was reviewed at its source. Whether it still holds is for `coverage` to say. */
function coveredCommit(lines: readonly BodyLine[]): string | undefined {
  // The marker is sometimes entity-escaped, in part or whole, and then shows as text.
  const texts = lines.map((line) => (line.kind === "marker" ? `<!-- ${line.text}` : line.prose));
  const coverage = firstMatch(texts, /^<!-- final_review_risk_coverage:.*/)?.[0].replace(/&(?:quot|#34);/g, '"') ?? "";
  return (/"kind": ?"reviewed"/.test(coverage) ? COVERED : SOURCE).exec(coverage)?.[1];
}

/** The lines between two markers, or to the end if the second is missing. */
function between(lines: readonly BodyLine[], opening: string, closing: string): BodyLine[] | undefined {
  const indexOf = (text: string, from: number) =>
    lines.findIndex((line, index) => index >= from && line.kind === "marker" && line.text === text);
  const start = indexOf(opening, 0);
  if (start === -1) return undefined;
  const end = indexOf(closing, start);
  return lines.slice(start + 1, end === -1 ? undefined : end);
}

const TITLE = /^retained concerns?(?: \(\d+\))?:?$/;
/** `**Low · reliability · inferred:**` */
const LABEL = /^\*\*[^*]+:\*\*/;
const NONE = /^[_*]*(?:None\b|No (?:[\w-]+ ){0,3}concerns\b)/;

/** The `Retained concerns` of the summary's architecture review, with their title. */
function concernLines(lines: readonly BodyLine[]): BodyLine[] {
  const start = lines.findIndex((line) => TITLE.test(titleOf(line)));
  const title = lines[start];
  if (!title) return [];
  const depth = title.depth + Number(title.kind === "summary");
  const endsList = ({ kind, prose, depth: own }: BodyLine) =>
    own < depth || ["summary", "heading", "marker", "rule"].includes(kind) || /^\*\*[^*]+\*\*$/.test(prose);
  const end = lines.findIndex((line, index) => index > start && endsList(line));
  return lines.slice(start, end === -1 ? undefined : end);
}

function retainedConcerns([title, ...lines]: readonly BodyLine[]): BodyFinding[] {
  const { loose, sections } = splitAt(lines, (line) => line.kind === "bullet");
  const concerns = sections
    .filter((concern) => !NONE.test(concern.title.prose))
    .map(({ title: first, lines: rest }) => {
      const content: BodyLine[] = [{ ...first, kind: "text" }, ...rest];
      const severity = severityAmong(LABEL.exec(first.prose)?.[0].split(/\W+/) ?? []);
      const wording = wordingOf(content, LABEL);
      return bodyFinding(NOWHERE, severity, content, wording.plainText, wording);
    });
  const isUnread = concerns.length === 0 && loose.some((line) => hasContent(line) && !NONE.test(line.prose));
  return title && isUnread ? [unparsed("This section could not be read as items.", [title, ...lines])] : concerns;
}
