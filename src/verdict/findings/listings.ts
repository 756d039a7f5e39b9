import { headAt, pushTime } from "../../model/snapshot/history.ts";
import type { Comment, Snapshot, Thread } from "../../model/snapshot/snapshot.ts";
import { hasMarker, type MarkerFormat, readMarker } from "../../model/stored/marker.ts";
import { type ListedFinding, RESTATED_MARKER, THREAD_MARKER } from "../../model/stored/thread-marker.ts";
import type { Statement } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";
import { hasAuthority, isInOwnWords } from "../trust.ts";

// Which findings the gate's threads and notes are for, by their markers.

/** One post of the gate that ties a finding to a thread. */
export interface Listing extends ListedFinding {
  thread: Thread;
  post: Comment;
}

export function isGateThread({ opening }: Thread, context: RuleContext): boolean {
  return listedIn(THREAD_MARKER, opening, context).length > 0;
}

/** Oldest thread first. */
export function listingsOf(context: RuleContext): Listing[] {
  return context.snapshot.threads.flatMap((thread) => {
    const { opening, replies } = thread;
    const opened = listedIn(THREAD_MARKER, opening, context).map((listed) => ({ ...listed, thread, post: opening }));
    // When an opening is deleted, the first reply takes its place, and the thread answers nothing any more.
    if (opened.length === 0 && (opening.author.kind !== "bot" || hasMarker(opening.body))) return [];
    const restated = replies.flatMap((post) =>
      listedIn(RESTATED_MARKER, post, context).map((listed) => ({ ...listed, thread, post })),
    );
    return [...opened, ...restated];
  });
}

function listedIn(format: MarkerFormat<ListedFinding[]>, post: Comment, context: RuleContext): ListedFinding[] {
  const listed = hasMarker(post.body) && isInOwnWords(post) ? readMarker(format, post.body)?.data : undefined;
  return listed && (post.mine || hasAuthority(post.author, context)) ? listed : [];
}

/** Whether the thread shows this statement. A bot that edits its summary about the same commit says nothing new. */
export function shows(
  listing: ListedFinding,
  { at, url, commit }: Pick<Statement, "at" | "url" | "commit">,
  snapshot: Snapshot,
): boolean {
  if (listing.at >= at) return true;
  if (listing.commit !== commit || listing.url !== (url ?? snapshot.url)) return false;
  return commit !== null || !wasPushedBetween(listing.at, at, snapshot);
}

/** For a summary that names no commit, only a push tells a new review from any other edit. */
function wasPushedBetween(from: number, to: number, snapshot: Snapshot): boolean {
  const before = headAt(from, snapshot);
  const pushedAt = pushTime(snapshot);
  return before === null || before !== headAt(to, snapshot) || (from < pushedAt && pushedAt <= to);
}

/** Whether it is the thread that the findings past the limit share. */
export function isShared({ opening }: Thread, listings: readonly Listing[]): boolean {
  return listings.filter(({ post, isRepeat }) => post.id === opening.id && !isRepeat).length > 1;
}
