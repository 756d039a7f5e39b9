import { capitalised, clip, count, listed, pathAndLine } from "../../model/text/text.ts";
import { DAY, formatDuration, MINUTE, SECOND } from "../../model/time.ts";
import { phraseFor } from "../../render/headline.ts";
import { errorView, footer, noticesBlocks, unreadLine } from "../../render/report-view.ts";
import {
  type Block,
  bars,
  type Line,
  list,
  type Span,
  section,
  shortTable,
  type Tone,
  type View,
} from "../../render/view.ts";
import {
  type AuditReport,
  type Exception,
  FindingEnding,
  type Merge,
  type MergedFinding,
  type PersonFigures,
  type RepositoryFigures,
  type ReviewAtMerge,
  type ReviewerFigures,
} from "./report.ts";
import { rankOf, totalOf } from "./rules/figures.ts";

/** Of each list, this many are shown, and the summary folds the rest away. */
const SHOWN = 5;
const SHOWN_ROWS = 10;
const MAX_FOLDED = 200;
const MAX_TITLE = 60;

/** Best first. */
const REVIEWS: readonly { review: ReviewAtMerge; tone: Tone; meaning: string }[] = [
  { review: "reviewed", tone: "good", meaning: "reviewed before the merge" },
  { review: "exempt", tone: "neutral", meaning: "needed no review" },
  { review: "waived", tone: "warning", meaning: "the review was waived" },
  { review: "overridden", tone: "warning", meaning: "the gate was overridden" },
  { review: "late", tone: "bad", meaning: "reviewed after the merge" },
  { review: "stale", tone: "bad", meaning: "only other code was reviewed" },
  { review: "refused", tone: "bad", meaning: "the review was refused" },
  { review: "absent", tone: "bad", meaning: "no review by a required reviewer" },
];

type Placed = Pick<Merge, "repository" | "pullRequest" | "url">;

/** `subject` names what was audited. */
export function auditView(report: AuditReport, subject: string): View {
  const { merges, totals, findings, exceptions, unread } = report;
  const [failure, ...otherFailures] = unread;
  if (merges.length === 0 && failure && otherFailures.length === 0)
    return [...errorView({ ...failure, next: failure.message }), ...noticesBlocks(report.notices)];

  const hasSeveral = merges.some(({ repository }) => repository !== merges[0]?.repository);
  const link = ({ repository, pullRequest, url }: Placed): Span => ({
    text: `${hasSeveral ? repository : ""}#${pullRequest}`,
    href: url,
  });
  return [
    titleOf(report),
    { type: "text", line: summaryOf(report, subject) },
    ...section("Not read", shortList(unread.map(unreadLine))),
    ...section("Review at the merge", reviewBars(report)),
    ...mergesChart(merges),
    ...section("Coverage by reviewer", reviewerBlocks(report.reviewers)),
    ...section("By repository", hasSeveral ? repositoryTable(report.repositories) : []),
    ...section("Who let what through", peopleTable(report.people)),
    ...section("Worst merges", shortList(worstMerges(report).map((it) => [link(it), ...mergeLine(it)]))),
    ...section(
      `Merged and still open (${totals.stillOpen})`,
      shortList(findings.map((it) => [link(it), ...findingLine(it)])),
    ),
    ...section(
      `Exceptions (${exceptions.length})`,
      shortList(gravestFirst(exceptions).map((it) => [link(it), ...exceptionLine(it)])),
    ),
    ...noticesBlocks(report.notices),
    ...(report.next === failure?.message ? [] : section("Next", [{ type: "text", line: report.next }])),
    footer(report.cost, subject),
  ];
}

function titleOf({ totals: { merges, wouldBlock }, complete }: AuditReport): Block {
  const share = wouldBlock > 0 ? `${wouldBlock} of` : "none of";
  const found = merges === 0 ? "no merge was judged" : `the gate would have blocked ${share} ${count(merges, "merge")}`;
  if (!complete) return { type: "title", tone: "warning", text: `Incomplete: ${found}` };
  return {
    type: "title",
    tone: merges === 0 ? "neutral" : wouldBlock > 0 ? "bad" : "good",
    text: merges === 0 ? "Nothing was merged" : capitalised(found),
  };
}

function summaryOf({ merges, totals, since, truncated, complete }: AuditReport, subject: string): string {
  const start = ((truncated || !complete ? merges.at(-1)?.mergedAt : undefined) ?? since)?.slice(0, 10);
  const unreviewed = REVIEWS.reduce((sum, { review, tone }) => sum + (tone === "bad" ? totals.review[review] : 0), 0);
  if (totals.merges === 0) return `In ${subject} since ${start}.`;
  const figures = `${unreviewed || "none"} merged with a review missing, and ${totals.withOpenFindings || "none"} with findings open`;
  const doubt = `What GitHub no longer shows leaves ${totals.uncertain} uncertain.`;
  return `In ${subject} since ${start}, ${figures}. ${totals.uncertain > 0 ? doubt : ""}`;
}

function reviewBars({ totals }: AuditReport): Block[] {
  const rows = REVIEWS.filter(({ review }) => totals.review[review] > 0);
  return bars(
    ["Review", "Merges", "Meaning"],
    rows.map(({ review, tone, meaning }) => ({
      label: review,
      tone,
      value: totals.review[review],
      total: totals.merges,
      note: meaning,
    })),
  );
}

function reviewerBlocks(reviewers: readonly ReviewerFigures[]): Block[] {
  const rows = reviewers.map(({ label, required, reviewed, merges, medianSecondsToReview: wait, refusals }) => ({
    label,
    value: reviewed,
    total: merges,
    note: [
      wait !== null && `median wait ${roughly(wait * SECOND)}`,
      refusals > 0 && `refused ${refusals}`,
      !required && "not required",
    ]
      .filter(Boolean)
      .join(", "),
  }));
  const endings = reviewers
    .filter(({ findings }) => findings > 0)
    .map(({ label, findings, actedOn, endings }) => {
      const ended = FindingEnding.options
        .filter((it) => endings[it] > 0)
        .map((it) => `${endings[it]} ${ENDINGS[it] ?? it}`);
      return `${label} made ${count(findings, "finding")}, and ${Math.round((actedOn ?? 0) * 100)}% were acted on. Today: ${listed(ended)}.`;
    });
  return [...bars(["Reviewer", "Reviewed by the merge", "Details"], rows), ...list(endings)];
}

const ENDINGS: Partial<Record<FindingEnding, string>> = {
  changed: "closed by a change",
  approved: "closed by an approval",
  open: "still open",
};

function roughly(ms: number): string {
  return formatDuration(ms < 10 * MINUTE ? ms : Math.round(ms / MINUTE) * MINUTE);
}

/** By their worst blocking finding that is still open, and then by what was open and missing at the merge. */
function worstMerges({ merges, findings }: AuditReport): Merge[] {
  const keyOf = ({ repository, pullRequest }: Placed): string => `${repository}#${pullRequest}`;
  const blocking = findings.filter((finding) => finding.blocking && !finding.late);
  // They come worst first, and a map keeps the last.
  const worstRanks = new Map(blocking.toReversed().map((finding) => [keyOf(finding), rankOf(finding.severity)]));
  const weight = (merge: Merge): number => worstRanks.get(keyOf(merge)) ?? -1;
  const lack = (merge: Merge): number => REVIEWS.findIndex(({ review }) => review === merge.review);
  return merges
    .filter(({ wouldBlock }) => wouldBlock)
    .sort((a, b) => weight(b) - weight(a) || b.blockingFindings - a.blockingFindings || lack(b) - lack(a));
}

/** Answers and resolves are many, and would push a waiver or an override out of sight. */
function gravestFirst(exceptions: readonly Exception[]): Exception[] {
  const rank = ({ type }: Exception): number => ["answer", "resolve"].indexOf(type);
  return exceptions.toSorted((a, b) => rank(a) - rank(b));
}

function repositoryTable(repositories: readonly RepositoryFigures[]): Block[] {
  return shortTable(
    { shown: SHOWN_ROWS, folded: MAX_FOLDED },
    ["Repository", "Merges", "Would block", "Still open", "Exceptions"],
    repositories.map((it) =>
      [it.repository, it.merges, it.wouldBlock, it.stillOpen, totalOf(it.exceptions)].map(String),
    ),
  );
}

function peopleTable(people: readonly PersonFigures[]): Block[] {
  return shortTable(
    { shown: SHOWN_ROWS, folded: MAX_FOLDED },
    ["Person", "Resolved silently", "Answered", "Waived", "Overrode"],
    people.map(({ login, exceptions: made }) =>
      [login, made.resolve, made.answer, made.waiver, made.override].map(String),
    ),
  );
}

function mergeLine({ title, review, blockingFindings, reason, uncertain }: Merge): Span[] {
  const lack = REVIEWS.find((it) => it.review === review && it.tone === "bad")?.meaning;
  const faults = [blockingFindings > 0 && count(blockingFindings, "open finding"), lack].filter(Boolean).join(", ");
  return [
    { text: ` ${clip(title, MAX_TITLE)}: ` },
    { text: faults || phraseFor(reason), style: "strong" },
    ...aside(uncertain && "uncertain"),
  ];
}

function findingLine({ severity, title, path, line, late }: MergedFinding): Span[] {
  return [
    { text: " " },
    ...(severity === "unknown" ? [] : [{ text: severity, style: "strong" as const }, { text: " " }]),
    ...(path ? [{ text: pathAndLine(path, line), style: "code" as const }, { text: " " }] : []),
    { text: clip(title, 2 * MAX_TITLE) },
    ...aside(late && "posted after the merge"),
  ];
}

function exceptionLine({ type, by, reason, findings }: Exception): Span[] {
  const did = {
    waiver: "waived the review",
    override: "overrode the gate",
    answer: `answered ${count(findings.length, "finding")}`,
    resolve: "resolved a thread with no reply and no change",
  }[type];
  return [{ text: ` ${by} ${did}${reason && `: ${clip(reason, 2 * MAX_TITLE)}`}` }];
}

function aside(text: string | false): Span[] {
  return text ? [{ text: ` (${text})`, style: "dim" }] : [];
}

function shortList(lines: readonly Line[]): Block[] {
  const rest = lines.slice(SHOWN);
  if (rest.length <= 1) return list(lines);
  const beyond = rest.length > MAX_FOLDED ? [`The report has ${rest.length - MAX_FOLDED} more.`] : [];
  return [
    ...list(lines.slice(0, SHOWN)),
    {
      type: "folded",
      label: `${rest.length} more, also in the JSON report`,
      blocks: list([...rest.slice(0, MAX_FOLDED), ...beyond]),
    },
  ];
}

/** More would leave no room for their labels. */
const MAX_COLUMNS = 8;
const DATES = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

/** The merges over time: by the day, or over a longer period by one or more weeks. They come newest first. */
function mergesChart(merges: readonly Merge[]): Block[] {
  const dayOf = ({ mergedAt }: Merge): number => Math.floor(Date.parse(mergedAt) / DAY);
  const [newest, oldest] = [merges[0], merges.at(-1)];
  if (!newest || !oldest) return [];
  const days = dayOf(newest) - dayOf(oldest) + 1;
  const step = days <= MAX_COLUMNS ? 1 : 7 * Math.ceil(days / 7 / MAX_COLUMNS);
  const length = Math.ceil(days / step);
  // Counted back from the newest day: a last column that was only partly filled would look like a drop.
  const firstDay = dayOf(newest) + 1 - length * step;
  const columns = Array.from({ length }, (_, index) => {
    const within = merges.filter((merge) => Math.floor((dayOf(merge) - firstDay) / step) === index);
    const start = (firstDay + index * step) * DAY;
    return {
      label: DATES.format(start),
      total: within.length,
      part: within.filter(({ wouldBlock }) => wouldBlock).length,
    };
  });
  const unit = step === 1 ? "day" : step === 7 ? "week" : `${step / 7} weeks`;
  return [{ type: "chart", title: `Merges per ${unit}, in red where the gate would have blocked`, columns }];
}
