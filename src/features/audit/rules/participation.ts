import { claimsFix } from "../../../model/report/fix-claims.ts";
import type { Answer, Finding } from "../../../model/report/report.ts";
import { haveLinesChanged } from "../../../model/snapshot/line-digests.ts";
import { Oid, type Snapshot } from "../../../model/snapshot/snapshot.ts";
import { latest } from "../../../model/time.ts";
import { type ReviewerActivity, reviewsIn } from "../../../reviewers/activity.ts";
import { isPlainPath } from "../../../reviewers/body/places.ts";
import { isBotReviewer } from "../../../reviewers/named.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { Reviewer } from "../../../reviewers/reviewer.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { isGateThread } from "../../../verdict/findings/listings.ts";
import { answerInReplies } from "../../../verdict/findings/resolved-threads.ts";
import { activeReviewer, otherBots } from "../../../verdict/findings/threadless.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { Judgement } from "../../../verdict/judge.ts";
import type { FindingEnding } from "../report.ts";
import { authorOf } from "./exceptions.ts";
import { hadReviewed, hasReviewOfHead } from "./review-at-merge.ts";

/** What one reviewer did on one pull request. */
export interface Participation {
  name: string;
  label: string;
  isBot: boolean;
  required: boolean;
  /** It had reviewed the head by the time of the merge. */
  reviewed: boolean;
  refused: boolean;
  /** Milliseconds until its first review, even if that came after the merge. */
  wait: number | undefined;
  findings: FindingFate[];
}

/** What became of one finding. */
export interface FindingFate {
  ending: FindingEnding;
  /** Its lines then changed, or it was answered as fixed. */
  actedOn: boolean;
}

/** Of one merge, the most findings without a thread whose files are read to see whether their lines changed. */
const MAX_COMPARED = 25;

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
      isBot: isBotReviewer(reviewer),
      required,
      reviewed,
      refused: activity.signals.some((it) => it.kind === "refusal" && it.reason !== "nothing-to-review"),
      wait: firstWait(activeReviewer(reviewer, later).activity, snapshot),
      findings: fatesOf(reviewer, today.report.findings, later),
    }))
    .filter(isWorthListing);
}

export function isWorthListing({ required, refused, wait, findings }: Participation): boolean {
  return required || refused || wait !== undefined || findings.length > 0;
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

function fatesOf(reviewer: Reviewer, findings: readonly Finding[], context: RuleContext): FindingFate[] {
  const { snapshot, policy } = context;
  const ids = new Set(findings.map(({ id }) => id));
  // A report does not list resolved threads.
  const resolved = snapshot.threads
    .filter((thread) => thread.resolved && !ids.has(threadId(thread)) && !isGateThread(thread, context))
    .filter(({ opening: { author } }) => reviewer.is(author) && !isAmong(author, policy.ignoreAuthors));
  const listed = findings.filter((finding) => !finding.repeatOf && reviewer.is(authorOf(finding)));
  const changed = withChangedLines(listed, context);
  return [
    ...resolved.map((thread) => fateOf(answerInReplies(thread, context)?.answer, "resolved", thread.outdated)),
    ...listed.map((finding) => fateOf(finding.answer ?? undefined, "open", changed.includes(finding))),
  ];
}

/** A resolve with no word is not taken for a fix here, since that is what an audit is asked to tell apart. */
function fateOf(answer: Answer | undefined, unanswered: FindingEnding, isChanged: boolean): FindingFate {
  const ending = answer?.reason && claimsFix(answer) ? "fixed" : (answer?.outcome ?? unanswered);
  return { ending, actedOn: isChanged || ending === "fixed" || ending === "changed" };
}

/** GitHub marks a thread as outdated when its lines change. For any other finding, two copies of its file tell. */
function withChangedLines(findings: readonly Finding[], { snapshot, lookups }: RuleContext): Finding[] {
  const { repository, head } = snapshot;
  const outdated = findings.filter((finding) => finding.outdated);
  const comparable = outdated.flatMap((finding) => {
    const { source, path, answer } = finding;
    const commit = Oid.safeParse(finding.commit).data;
    const isKnown = answer?.outcome === "fixed" || answer?.outcome === "changed";
    if (source === "thread" || isKnown || !commit || path === null || !isPlainPath(path)) return [];
    return [{ finding, copies: [commit, head].map((revision) => ({ repository, revision, path })) }];
  });
  const changed = comparable.slice(0, MAX_COMPARED).filter(({ finding, copies }) =>
    haveLinesChanged(
      finding.line,
      copies.map((copy) => lookups.lines(copy)),
    ),
  );
  return [...outdated.filter(({ source }) => source === "thread"), ...changed.map(({ finding }) => finding)];
}
