import { blockingFindings, type Finding, openThreadOf } from "../../model/report/report.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import { ageOf, headTime } from "../../model/snapshot/history.ts";
import type { ThreadPlace } from "../../model/snapshot/patch.ts";
import type { ChangedFiles } from "../../model/snapshot/repository-files.ts";
import type { Comment, Snapshot, Thread } from "../../model/snapshot/snapshot.ts";
import { isGateComment } from "../../model/stored/gate-comment.ts";
import { MAX_BODY_LENGTH } from "../../model/stored/marker.ts";
import { isGateThreadPost, type ListedFinding } from "../../model/stored/thread-marker.ts";
import { DAY, latest } from "../../model/time.ts";
import { mostPressing, placeOf } from "../../render/finding-blocks.ts";
import { restatedText, sharedThreadText, type ThreadItem } from "../../render/thread-text.ts";
import { reviewsIn } from "../../reviewers/activity.ts";
import type { Judgement } from "../judge.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { type StatedFinding, statedFindings } from "./ids.ts";
import { isGateThread, isShared, type Listing, listingsOf, shows } from "./listings.ts";
import { threadId } from "./threads.ts";

/** The most threads of their own that one review's findings get. The rest share one. */
const MAX_THREADS = 20;
/** A sweep opens no thread where nothing has happened for this long. */
const IDLE_AFTER = 14 * DAY;

/** What `post-threads` has yet to write on a pull request. */
export interface ThreadPlan {
  /** The findings of each thread to open. */
  threads: ThreadItem[][];
  /** The open threads whose findings a later review has stated again. */
  notes: { thread: Thread; items: ThreadItem[] }[];
  /** This account's posts that a racing run had made already. */
  duplicates: Comment[];
}

export function planThreads(judgement: Judgement<Snapshot>): ThreadPlan {
  const { snapshot, standings, report } = judgement;
  // The queue says itself what becomes of its blockers.
  const ofBots = standings.filter(({ reviewer }) => !reviewer.findsOwnWork);
  const settled = statedFindings(ofBots).filter((finding) => !ofBots.some((it) => mayYetChange(finding, it)));
  const stated = new Map(settled.map((finding) => [finding.id, finding]));
  const listings = listingsOf(judgement);
  const listingsFor = (id: string): Listing[] => listings.filter((listing) => listing.id === id);

  function itemsOf(finding: Finding): ThreadItem[] {
    const { id, repeatOf } = finding;
    const { reviewer, newest } = stated.get(id) ?? {};
    if (!reviewer || !newest) return [];
    const { source, asksForPerson, at } = newest;
    const { severity, title, path, line, url, commit } = finding;
    const listed: ListedFinding = {
      ...{ id, reviewer: reviewer.name, author: fullLogin(newest.author), source, severity, title, path, line },
      ...{ url, commit, at, ...(asksForPerson && { asksForPerson }), ...(repeatOf && { isRepeat: true }) },
    };
    const repeats = report.findings.filter((it) => it.open && it.repeatOf === id).flatMap(itemsOf);
    const earlierThread = listingsFor(id).findLast(({ thread }) => thread.resolved)?.thread.opening.url;
    return [{ finding, listed, repeats, earlierThread, linesUrl: placeOf(finding, report).href }];
  }

  function isNews({ finding, listed }: ThreadItem, thread: Thread): boolean {
    const inIt = listingsFor(finding.id).filter((listing) => listing.thread === thread);
    if (inIt.length > 0) return !inIt.some((listing) => shows(listing, listed, snapshot));
    if (isGateThread(thread, judgement)) return true;
    // Resolving a bot's thread covers the repeats that came with it or before it.
    const review = snapshot.reviews.find(({ nodeId }) => nodeId === thread.opening.reviewNodeId);
    return listed.url !== review?.url && listed.at > Date.parse(thread.opening.createdAt);
  }

  const blocking = snapshot.state === "open" ? mostPressing(blockingFindings(report)) : [];
  const notes = snapshot.threads.flatMap((thread) => {
    const inIt = thread.resolved ? [] : blocking.filter((finding) => openThreadOf(finding) === threadId(thread));
    const repeats = report.findings.filter((it) => it.open && inIt.some(({ id }) => id === it.repeatOf));
    const items = [...inIt, ...repeats].flatMap(itemsOf).filter((item) => isNews(item, thread));
    return fitting(items, restatedText).map((some) => ({ thread, items: some }));
  });
  const bare = blocking.filter(({ source, thread }) => source !== "thread" && !thread).flatMap(itemsOf);
  return { threads: intoThreads(bare, listings), notes, duplicates: duplicatesAmong(listings) };
}

/** A reviewer that is still at work may yet open the thread itself, or drop the finding from the summary that it edits. */
function mayYetChange(finding: StatedFinding, { reviewer, decision, evidence, activity }: ReviewerStanding): boolean {
  if (reviewer !== finding.reviewer || decision.reason !== "in-progress") return false;
  return finding.newest.commit === null || reviewsIn(activity).some((review) => review === evidence);
}

/** The limit is for all that is due together, less what an interrupted or a racing run has already opened for it. */
function intoThreads(items: readonly ThreadItem[], listings: readonly Listing[]): ThreadItem[][] {
  const statedAt = latest(items.map(({ listed }) => listed.at));
  const since = listings.filter(
    ({ thread, post }) => post === thread.opening && Date.parse(post.createdAt) >= statedAt,
  );
  const opened = new Set(since.map(({ thread }) => thread).filter((thread) => !isShared(thread, listings)));
  const room = Math.max(0, MAX_THREADS - opened.size);
  return [...items.slice(0, room).map((item) => [item]), ...fitting(items.slice(room), sharedThreadText)];
}

/** The items of one post, or of several if its text would be longer than a comment can be. */
function fitting(items: ThreadItem[], textOf: (items: ThreadItem[]) => string): ThreadItem[][] {
  if (items.length === 0) return [];
  if (items.length === 1 || textOf(items).length <= MAX_BODY_LENGTH) return [items];
  const half = Math.ceil(items.length / 2);
  return [items.slice(0, half), items.slice(half)].flatMap((some) => fitting(some, textOf));
}

/** A post is one too many if an earlier one has each of its findings. A thread that anyone has touched stays. */
function duplicatesAmong(listings: readonly Listing[]): Comment[] {
  const isSaidBefore = (listing: Listing): boolean =>
    listings.slice(0, listings.indexOf(listing)).some((earlier) => {
      if (earlier.id !== listing.id || earlier.post === listing.post || (earlier.isRepeat && !listing.isRepeat))
        return false;
      if (listing.post !== listing.thread.opening) return earlier.thread === listing.thread && earlier.at >= listing.at;
      return !earlier.thread.resolved || earlier.at >= listing.at;
    });
  const isUntouched = ({ thread, post }: Listing): boolean =>
    post.mine && (post !== thread.opening || (!thread.resolved && thread.replies.length === 0));
  const posts = new Set(listings.filter(isUntouched).map(({ post }) => post));
  return [...posts].filter((post) => listings.filter((it) => it.post === post).every(isSaidBefore));
}

/** Whether a sweep should leave it without threads. The gate's own posts move `updatedAt`, so that tells nothing. */
export function isDormant(snapshot: Snapshot): boolean {
  const { draft, createdAt, reviews, comments, threads, events } = snapshot;
  const inThreads = threads.flatMap(({ opening, replies }) => [opening, ...replies]);
  const posts = [...reviews.filter(({ body }) => body !== ""), ...comments, ...inThreads];
  const others = posts.filter((post) => !isGateComment(post) && !isGateThreadPost(post));
  const times = [createdAt, ...others.map((post) => post.createdAt), ...events.map(({ at }) => at)].map(Date.parse);
  return draft || ageOf(latest([headTime(snapshot), ...times]), snapshot) >= IDLE_AFTER;
}

/**
 * On the finding's lines if they were stated for the head and are in the diff. Otherwise on its file, or on the first
 * changed one. Undefined if nothing has changed, since a thread needs a file.
 */
export function placeFor(items: readonly ThreadItem[], head: string, { files }: ChangedFiles): ThreadPlace | undefined {
  const { path = null, line = null, endLine = null, commit } = (items.length === 1 && items[0]?.finding) || {};
  const file = files.find(({ paths }) => path !== null && paths.includes(path)) ?? files[0];
  const [current] = file?.paths ?? [];
  if (!file || current === undefined) return undefined;
  const isKnown = line !== null && commit === head && current === path;
  const hunk = isKnown ? file.hunks.find(([first, last]) => first <= line && line <= last) : undefined;
  if (!hunk || line === null) return { path: current };
  return { path: current, lines: [line, endLine !== null && endLine <= hunk[1] ? endLine : line] };
}
