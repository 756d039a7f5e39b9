import type { Account } from "../model/snapshot/account.ts";
import type { CheckRun, Checks, CommitRun } from "../model/snapshot/checks.ts";
import { type Comment, knownCommits, type Review, type Snapshot, type Thread } from "../model/snapshot/snapshot.ts";
import { isReviewGatePost } from "../model/stored/marker.ts";
import { isGateThreadPost } from "../model/stored/thread-marker.ts";
import { opensWithCommand } from "../model/text/slash-command.ts";
import { oneLine } from "../model/text/text.ts";
import { lastChanged, latest, MINUTE } from "../model/time.ts";
import type { ReviewerActivity, Signal, Source, SourcedReading, Statement } from "./activity.ts";
import { gistOf } from "./body/findings.ts";
import { openingSeverity } from "./body/labels.ts";
import { NOWHERE } from "./body/places.ts";
import { plainWording } from "./body/wording.ts";
import { type Reading, reviewReading } from "./reading.ts";
import type { ReadingCache } from "./reading-cache.ts";
import { KNOWN_BOTS } from "./registry.ts";
import type { BotCheck, Reviewer } from "./reviewer.ts";
import { boundToRun, inWorkflowRuns } from "./runs.ts";

/** A run edits its summary and ends its check within moments of each other. */
const SAME_RUN = 5 * MINUTE;

/** What only the policy, or another request, can tell. */
interface Surroundings {
  /** Every bot that review-gate may have asked for a review. */
  bots: readonly Reviewer[];
  /** The runs of commits before the head. It may cost a request. */
  earlierRuns: () => CommitRun[];
}

/** All that a reviewer has said. `trusts` says whose markers count, beside its own. */
export function activityOf(
  reviewer: Reviewer,
  snapshot: Snapshot,
  trusts: (account: Account) => boolean,
  readings: ReadingCache,
  { bots = KNOWN_BOTS, earlierRuns = () => [] }: Partial<Surroundings> = {},
): ReviewerActivity {
  const { signals, statements } =
    reviewer.readActivity?.(snapshot, trusts) ?? bySharedRules(reviewer, snapshot, readings, { bots, earlierRuns });
  return { signals: signals.sort((a, b) => a.at - b.at), statements: statements.sort((a, b) => a.at - b.at) };
}

/** Applies the rules that hold for every reviewer to what its own module makes of each text and check. */
function bySharedRules(
  reviewer: Reviewer,
  whole: Snapshot,
  readings: ReadingCache,
  { bots, earlierRuns }: Surroundings,
): ReviewerActivity {
  const requests = requestsTo(reviewer, whole);
  const snapshot = withOnlyPostsOf(reviewer, whole, bots);
  const written = [
    ...inReviews(reviewer, snapshot, readings),
    ...inComments(reviewer, snapshot, readings).flatMap((it) => boundToRun(it, snapshot, earlierRuns)),
    ...inWorkflowRuns(reviewer, snapshot, earlierRuns),
  ];
  const checked = inChecks(reviewer, snapshot).filter(
    (check) => !written.some((text) => overrules(text, check, requests)),
  );
  const hasThread = threadFinder(snapshot, readings);
  const all = [...written, ...checked].map((it) => withNamedCommit(it, whole));
  return {
    signals: [...requests, ...all.flatMap(signalsIn)],
    statements: all.flatMap(statementsIn).filter((statement) => !hasThread(statement)),
  };
}

/** A workflow that reviews shares its account with review-gate, whose own posts, commands and triggers are left out. */
function withOnlyPostsOf(reviewer: Reviewer, snapshot: Snapshot, bots: readonly Reviewer[]): Snapshot {
  const isTheirs = (post: Comment): boolean =>
    reviewer.is(post.author) &&
    !(reviewer.description && (isReviewGatePost(post) || opensWithCommand(post.body))) &&
    ![reviewer, ...bots].some((bot) => isBareTrigger(bot, post.body));
  return {
    ...snapshot,
    reviews: snapshot.reviews.filter(isTheirs),
    comments: snapshot.comments.filter(isTheirs),
    threads: snapshot.threads.filter(({ opening }) => isTheirs(opening)),
  };
}

/** The commit that a text names overrides its review's. One that the pull request never had matches no head. */
function withNamedCommit(sourced: SourcedReading, snapshot: Snapshot): SourcedReading {
  const prefix = "commit" in sourced.reading ? sourced.reading.commit?.toLowerCase() : undefined;
  if (!prefix) return sourced;
  const whole = prefix.length >= 7 ? knownCommits(snapshot).find((oid) => oid.startsWith(prefix)) : undefined;
  return { ...sourced, source: { ...sourced.source, commit: whole ?? prefix } };
}

function signalsIn({ reading, source, review, until }: SourcedReading): Signal[] {
  if (reading.kind === "refusal") return [{ kind: "refusal", ...source, reason: reading.reason }];
  if (reading.kind === "working") return [{ kind: "working", ...source, ...(until && { until }) }];
  if (reading.kind !== "review" || !(source.commit || review)) return [];
  const { declaredThreads, linkedThreads, files, notices, lead } = reading;
  const object = { nodeId: review?.nodeId ?? null, dismissed: review?.state === "dismissed" };
  return [{ kind: "review", ...source, ...object, declaredThreads, linkedThreads, files, notices, lead }];
}

function statementsIn({
  reading,
  source,
  author,
  changedAt = source.at,
  inCheck = false,
}: SourcedReading): Statement[] {
  if (!author || !("findings" in reading)) return [];
  return reading.findings.map((finding) => {
    const isUnrated = finding.source === "body" && finding.severity === "unknown";
    const severity = isUnrated ? openingSeverity(finding.text, finding.wording.title) : finding.severity;
    return { ...finding, severity, ...source, at: changedAt, author, inCheck };
  });
}

/** Whether a text shows that a check which says "finished" stands for no review. */
function overrules({ reading, source }: SourcedReading, check: SourcedReading, requests: readonly Signal[]): boolean {
  if (check.reading.kind !== "review" || !check.reading.unlessRefused) return false;
  if (reading.kind === "summary-only") return true;
  if (reading.kind !== "refusal" || reading.reason === "unrecognized") return false;
  if (reading.commit && !check.source.commit?.startsWith(reading.commit)) return false;
  // A request between the two started another run.
  const first = Math.min(source.at, check.source.at);
  const last = Math.max(source.at, check.source.at);
  if (requests.some(({ kind, at }) => kind === "request" && at > first && at <= last)) return false;
  // A notice in a comment that is edited in place can be as old as the comment.
  return source.at > check.source.at - SAME_RUN && (source.postedAt ?? source.at) < check.source.at + SAME_RUN;
}

/** Whether a comment asks this reviewer for a review. Bots take no notice of what follows the trigger. */
export function startsWithTrigger({ triggers }: Reviewer, body: string): boolean {
  const opening = oneLine(body.trimStart().slice(0, 500)).toLowerCase();
  return triggers.some(
    (trigger) => opening.startsWith(trigger.toLowerCase()) && !/^[\w-]/.test(opening.slice(trigger.length)),
  );
}

/** Whether a comment is a trigger and says nothing else, so that nobody needs to read it. */
export function isBareTrigger({ triggers }: Reviewer, body: string): boolean {
  return body.length < 500 && triggers.some((trigger) => trigger.toLowerCase() === oneLine(body).toLowerCase());
}

function inReviews(reviewer: Reviewer, snapshot: Snapshot, cache: ReadingCache): SourcedReading[] {
  const withThreads = new Set(
    snapshot.threads.filter(({ opening }) => !isGateThreadPost(opening)).map(({ opening }) => opening.reviewNodeId),
  );
  return snapshot.reviews.flatMap((review) => {
    const { author, commit, url, body } = review;
    // An edit is no new review, so the signal keeps the time of submission.
    const source = { at: Date.parse(review.createdAt), commit, url, body };
    const readings = readReview(reviewer, review, cache.review(review, reviewer), withThreads.has(review.nodeId));
    return readings.map((reading) => ({ reading, source, author, review, changedAt: lastChanged(review) }));
  });
}

function readReview(
  reviewer: Reviewer,
  { body, state }: Review,
  readings: readonly Reading[],
  openedThreads: boolean,
): readonly Reading[] {
  // An approval with a familiar text means what that text does: Sourcery approves after a light re-check too.
  const saysNothingFamiliar = readings.length === 0 || body.trim() === "";
  if (state === "approved" && reviewer.approvalIsProof && saysNothingFamiliar) return [reviewReading()];
  // A reply in a thread makes an empty review, which opens none.
  const isProvedByThreads = openedThreads && !(reviewer.threadsProveNothing && saysNothingFamiliar);
  if (readings[0]?.kind === "blank") return isProvedByThreads ? [reviewReading()] : [];
  if (readings.length > 0) return readings;
  if (!isProvedByThreads) return state === "dismissed" ? [] : [{ kind: "refusal", reason: "unrecognized" }];
  const wording = plainWording(`This review is in an unfamiliar format and may hold findings.\n\n${body}`);
  return [
    reviewReading({
      findings: [{ source: "unparsed", ...NOWHERE, severity: "unknown", text: body, gist: oneLine(body), wording }],
    }),
  ];
}

function inComments(reviewer: Reviewer, snapshot: Snapshot, cache: ReadingCache): SourcedReading[] {
  return snapshot.comments.flatMap((comment) => {
    const { author, url, body } = comment;
    const source = { at: lastChanged(comment), postedAt: Date.parse(comment.createdAt), commit: null, url, body };
    return cache.comment(comment, reviewer).map((reading) => ({ reading, source, author }));
  });
}

function inChecks(reviewer: Reviewer, { checks, head, readAt }: Snapshot): SourcedReading[] {
  if (!checks) return [];
  const on = (at: string, url: string | null, body: string | null): Source => ({
    at: Date.parse(at),
    commit: head,
    url,
    body,
  });
  const running = checks.runs
    .filter((run) => run.status !== "completed" && reviewer.ownsRun?.(run))
    .map((run): SourcedReading => ({ reading: { kind: "working" }, source: on(run.createdAt, run.url, null) }));
  const reported = checksBy(reviewer, checks).flatMap(({ at, url, author, ...check }) => {
    const reading = reviewer.readCheck?.(check);
    return reading ? [{ reading, source: on(at ?? readAt, url, check.text), author, inCheck: true }] : [];
  });
  return [...running, ...reported];
}

/** Anyone with write access can post a status under a bot's name, so only its maker tells whose it is. */
function checksBy(
  reviewer: Reviewer,
  checks: Checks,
): (BotCheck & { at: string | null; url: string | null; author: Account })[] {
  const runs = checks.checkRuns
    .filter((check) => madeBy(reviewer, check))
    .map((check) => ({
      name: check.name,
      outcome: check.status === "completed" ? (check.conclusion ?? "unknown") : "running",
      text: [check.title, check.summary].filter(Boolean).join("\n"),
      details: check.details,
      at: check.completedAt ?? check.startedAt,
      url: check.url,
      author: { kind: "bot" as const, login: check.app?.slug ?? reviewer.name, id: null },
    }));
  const statuses = checks.statuses
    .filter((status) => reviewer.is(status.creator))
    .map(({ context, state, description, createdAt, url, creator: author }) => {
      return {
        name: context,
        outcome: state === "pending" ? "running" : state,
        text: description,
        at: createdAt,
        url,
        author,
      };
    });
  return [...runs, ...statuses];
}

export function madeBy(reviewer: Reviewer, { app }: Pick<CheckRun, "app">): boolean {
  if (!app) return false;
  return app.id === reviewer.appId || reviewer.is({ kind: "bot", login: app.slug, id: null });
}

function requestsTo(reviewer: Reviewer, snapshot: Snapshot): Signal[] {
  const { events, comments, refusedRequests, requestRefusal = "no-quota", readAt } = snapshot;
  const unsourced = { commit: null, url: null, body: null };
  const requests = events.flatMap((event): Signal[] => {
    if (!("reviewer" in event) || !reviewer.is(event.reviewer)) return [];
    const kind = event.type === "review-requested" ? "request" : "request-removed";
    return [{ kind, at: Date.parse(event.at), ...unsourced }];
  });
  const lastSpokeAt = latest(comments.filter(({ author }) => reviewer.is(author)).map(lastChanged));
  const triggers = comments
    .filter((comment) => startsWithTrigger(reviewer, comment.body))
    .map(({ author, createdAt, url }): Signal => {
      const at = Date.parse(createdAt);
      const mayBeIgnored = author.kind === "bot" && lastSpokeAt < at;
      return { kind: "request", at, ...unsourced, url, mayBeIgnored };
    });
  const reason = requestRefusal === "no-quota" ? "limited" : "ineligible";
  const refusal: Signal = { kind: "refusal", reason, at: Date.parse(readAt), ...unsourced };
  return [...requests, ...triggers, ...(refusedRequests.includes(reviewer.name) ? [refusal] : [])];
}

/** Tells whether an item in a bot's list of all its findings duplicates one of its threads. */
function threadFinder({ threads: own, reviews }: Snapshot, readings: ReadingCache): (statement: Statement) => boolean {
  const commitOf = ({ opening }: Thread) => reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId)?.commit;
  return ({ threadBy, path, line, commit, wording }) => {
    if (threadBy === undefined) return false;
    if (threadBy === "title") {
      const hasTitle = ({ opening }: Thread) => gistOf(readings.thread(opening).title) === gistOf(wording.title);
      return own.some((thread) => (path === null || thread.path === path) && hasTitle(thread));
    }
    // A thread from an earlier review can be about another defect on the same line.
    const current = own.filter((thread) => commitOf(thread) === commit);
    if (threadBy !== "line") return current.length >= threadBy.count;
    return line !== null && current.some((it) => it.path === path && (it.line === line || it.startLine === line));
  };
}
