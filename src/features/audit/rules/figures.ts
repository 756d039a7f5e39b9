import * as z from "zod";
import { groupedBy } from "../../../model/grouped-by.ts";
import { SCHEMA_VERSION } from "../../../model/report/report.ts";
import { RATED_SEVERITIES, type Severity } from "../../../model/report/severity.ts";
import type { Unread } from "../../../model/report/unread.ts";
import { count, listed } from "../../../model/text/text.ts";
import { SECOND } from "../../../model/time.ts";
import {
  type AuditReport,
  Exception,
  FindingEnding,
  type MergedFinding,
  type PersonFigures,
  type RepositoryFigures,
  ReviewAtMerge,
  type ReviewerFigures,
} from "../report.ts";
import { expectedBots } from "./expected-bots.ts";
import type { MergeRecord } from "./merge-record.ts";
import { isWorthListing } from "./participation.ts";

export interface AuditResult extends Pick<AuditReport, "since" | "truncated"> {
  records: readonly MergeRecord[];
  unread: readonly Unread[];
}

export function auditReport({ records: read, unread, since, truncated }: AuditResult): AuditReport {
  const records = read.toSorted((a, b) => Date.parse(b.merge.mergedAt) - Date.parse(a.merge.mergedAt));
  const merges = records.map(({ merge }) => merge);
  const findings = records.flatMap((record) => record.findings).sort(worstFindingFirst);
  const exceptions = records.flatMap((record) => record.exceptions);
  const byRepository = groupedBy(records, ({ merge }) => merge.repository);
  const repositories = [...byRepository].map(([name, own]) => repositoryFigures(name, own));
  const reviewers = reviewerFigures([...byRepository.values()].map(withExpectedBots));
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
    repositories: repositories.sort((a, b) => b.wouldBlock - a.wouldBlock || b.stillOpen - a.stillOpen),
    people: peopleFigures(exceptions),
    exceptions,
    findings,
    unread: [...unread],
    notices: [
      ...(truncated ? ["The period has older merges than these. Raise limit to take them in."] : []),
      ...aboutExpectedBots(repositories),
      ...aboutOtherBots(records),
    ],
  };
}

function aboutExpectedBots(repositories: readonly RepositoryFigures[]): string[] {
  const unnamed = repositories.filter(({ expected }) => expected.length > 0);
  return [...groupedBy(unnamed, ({ expected }) => listed(expected, "or"))].map(([bots, those]) => {
    const names = listed(
      those.map(({ repository }) => repository),
      "and",
      3,
    );
    return `No reviewers are set for ${names}, so the audit expected a review by ${bots}.`;
  });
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

/** A merge was judged before the older ones were read, so only now is it known which bots its repository has. */
function withExpectedBots(records: readonly MergeRecord[]): MergeRecord[] {
  const expected = expectedBots(records);
  return records.map((record) => {
    if (record.namesReviewers) return record;
    const participations = record.participations.map((it) => ({ ...it, required: expected.includes(it.label) }));
    return { ...record, participations: participations.filter(isWorthListing) };
  });
}

function repositoryFigures(repository: string, records: readonly MergeRecord[]): RepositoryFigures {
  return {
    repository,
    expected: expectedBots(records),
    merges: records.length,
    wouldBlock: records.filter(({ merge }) => merge.wouldBlock).length,
    stillOpen: records.flatMap(({ findings }) => findings).length,
    exceptions: exceptionCounts(records.flatMap(({ exceptions }) => exceptions)),
  };
}

function peopleFigures(exceptions: readonly Exception[]): PersonFigures[] {
  return [...groupedBy(exceptions, ({ by }) => by)]
    .map(([login, own]) => ({ login, exceptions: exceptionCounts(own) }))
    .sort((a, b) => totalOf(b.exceptions) - totalOf(a.exceptions));
}

/** An answer counts once for each finding that it closed. */
function exceptionCounts(exceptions: readonly Exception[]): PersonFigures["exceptions"] {
  const types = exceptions.flatMap(({ type, findings }) => (findings.length > 0 ? findings.map(() => type) : [type]));
  return countsOf(Exception.shape.type, types);
}

export function totalOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((sum, n) => sum + n, 0);
}

/** `repositories` holds the records of each. */
function reviewerFigures(repositories: readonly (readonly MergeRecord[])[]): ReviewerFigures[] {
  const all = repositories
    .flat()
    .flatMap(({ merge, participations }) =>
      participations.map((it) => ({ ...it, isExempt: merge.review === "exempt" })),
    );
  // By label, since a policy can spell one bot in two ways.
  const figures = [...new Map(all.map(({ label, name }) => [label, name]))].map(([label, name]) => {
    const own = all.filter((it) => it.label === label);
    const tookPart = ({ participations }: MergeRecord): boolean => participations.some((it) => it.label === label);
    const withinReach = repositories.filter((records) => records.some(tookPart)).flat();
    const needingReview = withinReach.filter(({ merge }) => merge.review !== "exempt").length;
    const merges = needingReview + own.filter((it) => it.isExempt && it.reviewed).length;
    const reviewed = own.filter((it) => it.reviewed).length;
    const wait = median(own.flatMap((it) => it.wait ?? []));
    const findings = own.flatMap((it) => it.findings);
    return {
      name,
      label,
      required: own.some((it) => it.required),
      merges,
      reviewed,
      coverage: merges > 0 ? reviewed / merges : null,
      refusals: own.filter((it) => it.refused).length,
      medianSecondsToReview: wait === undefined ? null : Math.round(wait / SECOND),
      findings: findings.length,
      actedOn: findings.length > 0 ? findings.filter(({ actedOn }) => actedOn).length / findings.length : null,
      endings: countsOf(
        FindingEnding,
        findings.map(({ ending }) => ending),
      ),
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

/** An unrated finding ranks as medium, so that those which a reviewer rated high come first. */
export function rankOf(severity: Severity): number {
  return RATED_SEVERITIES.indexOf(severity === "unknown" ? "medium" : severity);
}
