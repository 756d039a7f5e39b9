import type { Finding } from "../../model/report/report.ts";
import { type Account, accountNamed } from "../../model/snapshot/account.ts";
import type { Comment, Thread } from "../../model/snapshot/snapshot.ts";
import { recordedIn } from "../../model/stored/answers-marker.ts";
import { hasMarker } from "../../model/stored/marker.ts";
import { withoutJoiners } from "../../model/text/text.ts";
import type { Statement } from "../../reviewers/activity.ts";
import type { RuleContext } from "../context.ts";
import { asProposal, hasLapsed } from "./answers.ts";
import type { ActiveReviewer, StatedFinding } from "./ids.ts";
import { isShared, type Listing, shows } from "./listings.ts";
import { answersToResolved, isResolutionEnough, resolutionOf } from "./resolved-threads.ts";
import { threadId } from "./threads.ts";

// What the gate's threads make of the findings that they hold, in every host and with or without `post-threads`.

/** What its threads make of one finding. */
export interface InThread extends Pick<Finding, "answer" | "proposedAnswer"> {
  /** The finding's own thread, as if its reviewer had opened it. A resolved one whose answer has lapsed is none. */
  thread?: Thread | undefined;
}

/** While any of its threads is open, so is the finding. */
export function inThread({ id, newest }: StatedFinding, listings: readonly Listing[], context: RuleContext): InThread {
  const all = listings.filter((listing) => listing.id === id);
  const own = all.filter(({ isRepeat }) => !isRepeat);
  const counted = own.length > 0 ? own : all;
  const current = (counted.find(({ thread }) => !thread.resolved) ?? counted.at(-1))?.thread;
  if (!current) return { answer: null };
  const raised = asRaisedBy(newest.author, id, current);
  const thread = own.length > 0 ? raised : undefined;
  if (!current.resolved) return { thread, answer: null };

  // GitHub does not say when a thread was resolved, but it was still open when the gate last wrote in it.
  const isShown = counted.some((listing) => listing.thread === current && shows(listing, newest, context.snapshot));
  // Under a strict `answers-by`, to accept the author's "Fixed" is not to say that it needs no fix.
  const resolutions = [context, asProposal(context)].map((it) => resolutionOf(raised, it));
  if (!isShown && resolutions.some((it) => hasLapsed(it, newest.at))) return { answer: null };
  const isEnough = context.policy.answersBy === "author" || isResolutionEnough(raised, context);
  return {
    thread,
    ...(isEnough ? { answer: resolutionOf(raised, context).answer } : answersToResolved(id, raised, [], context)),
  };
}

/** The rules for a bot's own threads then apply. The gate's notes, and answers to its other findings, are left out. */
function asRaisedBy(author: Account, id: string, thread: Thread): Thread {
  const isAboutIt = ({ body }: Comment): boolean =>
    !hasMarker(body) || recordedIn(body).some((answer) => answer.id === id || answer.id === threadId(thread));
  return { ...thread, opening: { ...thread.opening, author }, replies: thread.replies.filter(isAboutIt) };
}

/** The findings that only their thread still holds: the bot has edited its summary, or a newer review has replaced it. */
export function keptByThreads(
  stated: readonly StatedFinding[],
  listings: readonly Listing[],
  active: readonly ActiveReviewer[],
  { readings }: RuleContext,
): StatedFinding[] {
  const known = new Set(stated.map(({ id }) => id));
  const gone = listings.filter(({ id, isRepeat }) => !isRepeat && !known.has(id));
  return [...new Map(gone.map((listing) => [listing.id, listing])).values()].flatMap((listing) => {
    const { id, thread, author, source, severity, path, line, url, commit, at, asksForPerson = false } = listing;
    const reviewer = active.find((it) => it.reviewer.name === listing.reviewer)?.reviewer;
    if (!reviewer) return [];
    const title = withoutJoiners(listing.title);
    const text = isShared(thread, listings) ? title : withoutJoiners(readings.thread(thread.opening).plainText);
    const statement: Statement = {
      ...{ source, severity, path, line, url, commit, at, asksForPerson, text },
      author: accountNamed(author),
      body: null,
      gist: title,
      wording: { title, plainText: text, suggestion: null },
    };
    return [{ id, reviewer, newest: statement, statements: [statement], first: undefined }];
  });
}

export function reportedThread(thread: Thread, listings: readonly Listing[]): NonNullable<Finding["thread"]> {
  const { opening, resolved } = thread;
  return { id: threadId(thread), url: opening.url, resolved, shared: isShared(thread, listings) };
}
