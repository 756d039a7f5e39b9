import type { Finding } from "../../../model/report/report.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import { latest } from "../../../model/time.ts";
import { type ReviewerActivity, reviewsIn } from "../../../reviewers/activity.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { Reviewer } from "../../../reviewers/reviewer.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { activeReviewer, otherBots } from "../../../verdict/findings/threadless.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { Judgement } from "../../../verdict/judge.ts";
import type { FindingEnding } from "../report.ts";
import { authorOf, recordedAnswer } from "./exceptions.ts";
import { hadReviewed, hasReviewOfHead } from "./review-at-merge.ts";

/** What one reviewer did on one pull request. */
export interface Participation {
  name: string;
  label: string;
  required: boolean;
  /** The head, by the merge. */
  reviewed: boolean;
  refused: boolean;
  /** Milliseconds until its first review, even if that came after the merge. */
  wait: number | undefined;
  endings: FindingEnding[];
}

/** Of the required reviewers, and of every known bot that said anything. `context` is that of the merge. */
export function participationsIn(
  { standings }: Judgement<Snapshot>,
  today: Judgement<Snapshot>,
  context: RuleContext,
): Participation[] {
  const { snapshot } = context;
  const later = { ...context, snapshot: today.snapshot };
  // No diff is fetched for a bot that decides nothing, so only its review of the head itself counts.
  const reviewers = [
    ...standings.map((it) => ({ ...it, required: true, reviewed: hadReviewed(it, snapshot) })),
    ...otherBots(standings, context).map((it) => ({
      ...it,
      required: false,
      reviewed: hasReviewOfHead(it.activity.signals, snapshot),
    })),
  ];
  return reviewers
    .map(({ reviewer, activity, required, reviewed }) => ({
      name: reviewer.name,
      label: reviewer.label,
      required,
      reviewed,
      refused: activity.signals.some((it) => it.kind === "refusal" && it.reason !== "nothing-to-review"),
      wait: firstWait(activeReviewer(reviewer, later).activity, snapshot),
      endings: endingsOf(reviewer, today.report.findings, later),
    }))
    .filter(({ required, refused, wait, endings }) => required || refused || wait !== undefined || endings.length > 0);
}

/** The wait begins with the last thing that could have started the review. */
function firstWait(activity: ReviewerActivity, { createdAt, commits, events }: Snapshot): number | undefined {
  const [review] = reviewsIn(activity);
  if (!review) return undefined;
  const starts = [
    createdAt,
    ...commits.filter(({ oid }) => oid === review.commit).map(({ committedAt }) => committedAt),
    ...events
      .filter(
        (event) => event.type === "marked-ready" || (event.type === "force-pushed" && event.after === review.commit),
      )
      .map(({ at }) => at),
  ].map(Date.parse);
  const requests = activity.signals.filter(({ kind }) => kind === "request").map(({ at }) => at);
  const start = latest([...starts, ...requests].filter((at) => at <= review.at));
  return Number.isFinite(start) ? review.at - start : 0;
}

function endingsOf(reviewer: Reviewer, findings: readonly Finding[], context: RuleContext): FindingEnding[] {
  const { snapshot, policy } = context;
  const ids = new Set(findings.map(({ id }) => id));
  // A report does not list resolved threads.
  const resolved = snapshot.threads
    .filter((thread) => thread.resolved && !ids.has(threadId(thread)))
    .filter(({ opening: { author } }) => reviewer.is(author) && !isAmong(author, policy.ignoreAuthors));
  const listed = findings.filter((finding) => !finding.repeatOf && reviewer.is(authorOf(finding)));
  return [
    ...resolved.map((thread) => recordedAnswer(thread, context)?.outcome ?? ("resolved" as const)),
    ...listed.map(({ answer }) => answer?.outcome ?? ("open" as const)),
  ];
}
