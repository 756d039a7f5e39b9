import * as z from "zod";
import { SCHEMA_VERSION } from "../../../model/report/report.ts";
import { RATED_SEVERITIES, type Severity } from "../../../model/report/severity.ts";
import { count, listed } from "../../../model/text/text.ts";
import { SECOND } from "../../../model/time.ts";
import {
  type AuditReport,
  FindingEnding,
  type MergedFinding,
  ReviewAtMerge,
  type ReviewerFigures,
  type Unread,
} from "../report.ts";
import type { MergeRecord } from "./merge-record.ts";

export interface AuditResult extends Pick<AuditReport, "since" | "truncated"> {
  records: readonly MergeRecord[];
  unread: readonly Unread[];
}

export function auditReport({ records: read, unread, since, truncated }: AuditResult): AuditReport {
  const records = read.toSorted((a, b) => Date.parse(b.merge.mergedAt) - Date.parse(a.merge.mergedAt));
  const merges = records.map(({ merge }) => merge);
  const findings = records.flatMap((record) => record.findings).sort(worstFindingFirst);
  const reviewers = reviewerFigures(records);
  const totals = {
    merges: merges.length,
    wouldBlock: merges.filter(({ wouldBlock }) => wouldBlock).length,
    uncertain: merges.filter(({ uncertain }) => uncertain).length,
    withOpenFindings: merges.filter(({ openFindings }) => openFindings > 0).length,
    stillOpen: findings.length,
    review: countsOf(
      ReviewAtMerge,
      merges.map(({ review }) => review),
    ),
  };
  const [failure] = unread;
  return {
    schemaVersion: SCHEMA_VERSION,
    ...(failure && { verdict: "error", reason: failure.reason }),
    next: failure?.message ?? nextFor(totals, reviewers),
    complete: !failure,
    since,
    truncated,
    totals,
    merges,
    reviewers,
    exceptions: records.flatMap((record) => record.exceptions),
    findings,
    unread: [...unread],
    notices: [
      ...(truncated ? ["The period has older merges than these. Raise limit to take them in."] : []),
      ...aboutOtherBots(records),
    ],
  };
}

/** Without this, a merge that a bot did review would seem to have had no review at all. */
function aboutOtherBots(records: readonly MergeRecord[]): string[] {
  const standIns = records
    .filter(({ merge }) => merge.review === "absent")
    .map(({ participations }) => participations.filter(({ required, reviewed }) => reviewed && !required))
    .filter((bots) => bots.length > 0);
  if (standIns.length === 0) return [];
  const labels = listed([...new Set(standIns.flat().map(({ label }) => label))], "or");
  return [
    `${labels} reviewed ${count(standIns.length, "merge")} that no required reviewer did. To count such a review, name its bot in reviewers and set require to any.`,
  ];
}

function nextFor(
  { merges, wouldBlock, stillOpen }: AuditReport["totals"],
  reviewers: readonly ReviewerFigures[],
): string {
  if (merges === 0) return "Set since to an earlier time, such as 90d.";
  const isSeen = ({ medianSecondsToReview, refusals }: ReviewerFigures): boolean =>
    medianSecondsToReview !== null || refusals > 0;
  const unseen = reviewers.filter((it) => it.required && it.merges > 0 && !isSeen(it)).map(({ label }) => label);
  const seen = reviewers.filter(isSeen).map(({ name }) => name);
  // With no policy file the required reviewer is a default, which may be no bot that this team uses.
  if (unseen.length > 0 && wouldBlock > 0) {
    const remedy =
      seen.length > 0
        ? `run this again with reviewers set to ${seen.join(",")}`
        : "set reviewers to whoever reviews here";
    return `${listed(unseen)} reviewed none of these, so ${remedy}.`;
  }
  if (stillOpen > 0)
    return `Fix or answer the ${count(stillOpen, "finding")} that ${stillOpen === 1 ? "is" : "are"} still open.`;
  return wouldBlock > 0
    ? "Make the gate a required check, and it will hold such merges back."
    : "There is nothing to do.";
}

function reviewerFigures(records: readonly MergeRecord[]): ReviewerFigures[] {
  const all = records.flatMap(({ merge, participations }) =>
    participations.map((it) => ({ ...it, isExempt: merge.review === "exempt" })),
  );
  const needingReview = records.filter(({ merge }) => merge.review !== "exempt").length;
  // A policy can spell one bot in two ways.
  const figures = [...new Map(all.map(({ label, name }) => [label, name]))].map(([label, name]) => {
    const own = all.filter((it) => it.label === label);
    const merges = needingReview + own.filter((it) => it.isExempt && it.reviewed).length;
    const reviewed = own.filter((it) => it.reviewed).length;
    const wait = median(own.flatMap((it) => it.wait ?? []));
    const endings = own.flatMap((it) => it.endings);
    return {
      name,
      label,
      required: own.some((it) => it.required),
      merges,
      reviewed,
      coverage: merges > 0 ? reviewed / merges : null,
      refusals: own.filter((it) => it.refused).length,
      medianSecondsToReview: wait === undefined ? null : Math.round(wait / SECOND),
      findings: endings.length,
      endings: countsOf(FindingEnding, endings),
    };
  });
  return figures.sort((a, b) => Number(b.required) - Number(a.required) || b.reviewed - a.reviewed);
}

function countsOf<Word extends string>(
  words: z.ZodEnum<{ [W in Word]: W }>,
  items: readonly Word[],
): Record<Word, number> {
  const counts = words.options.map((word) => [word, items.filter((item) => item === word).length]);
  return z.record(words, z.number()).parse(Object.fromEntries(counts));
}

function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

function worstFindingFirst(a: MergedFinding, b: MergedFinding): number {
  return rankOf(b.severity) - rankOf(a.severity) || Number(b.blocking) - Number(a.blocking);
}

/** An unrated finding always blocks, but one that its reviewer calls high is the surer place to start. */
export function rankOf(severity: Severity): number {
  return RATED_SEVERITIES.indexOf(severity === "unknown" ? "medium" : severity);
}
