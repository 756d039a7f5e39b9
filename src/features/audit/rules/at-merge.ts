import type { CheckRun, Checks } from "../../../model/snapshot/checks.ts";
import type { Comment, Review, Snapshot, Thread, ThreadComment } from "../../../model/snapshot/snapshot.ts";
import { knownBot } from "../../../reviewers/registry.ts";

/** GitHub's times are whole seconds, and auto-merge can land in the same second as its review. So a tie counts as before. */
export function isAfter(time: string | null, mergedAt: string): boolean {
  return time !== null && Date.parse(time) > Date.parse(mergedAt);
}

/**
 * The pull request in the moment before its merge, as nearly as today's snapshot tells. Its head, commits and base
 * need no cut, since GitHub stops following the branches at the merge.
 */
export function snapshotAtMerge(today: Snapshot, mergedAt: string): Snapshot {
  const isLater = (time: string | null): boolean => isAfter(time, mergedAt);
  return {
    ...today,
    readAt: mergedAt,
    // The rules fetch no diff for a closed pull request, and so would carry no review across a rebase.
    state: "open",
    conflicted: false,
    status: null,
    labels: today.labels.filter((label) => !wasLabelledLater(label, today, mergedAt)),
    reviews: reviewsAt(today, mergedAt),
    threads: threadsAt(today, mergedAt),
    // An edit can turn a summary into a review, or any comment into a waiver, and what it said before is lost.
    comments: today.comments.filter(({ createdAt, editedAt }) => !isLater(createdAt) && !isLater(editedAt)),
    events: today.events.filter(({ at }) => !isLater(at)),
    checks: today.checks && checksAt(today.checks, mergedAt),
  };
}

/** Who applied a label, and when, is among the facts only if a rule of the policy asks about it. */
export function wasLabelledLater(label: string, { facts, number, updatedAt }: Snapshot, mergedAt: string): boolean {
  const labellings = facts.labellings.find(([key]) => key === `${number} ${updatedAt}`)?.[1];
  return isAfter(labellings?.findLast((it) => it.label === label)?.at ?? null, mergedAt);
}

function reviewsAt({ reviews, events }: Snapshot, mergedAt: string): Review[] {
  const dismissedLater = events.flatMap((event) =>
    event.type === "approval-dismissed" && isAfter(event.at, mergedAt) ? [event.reviewNodeId] : [],
  );
  return reviews
    .filter(({ createdAt }) => !isAfter(createdAt, mergedAt))
    .map((review) => (dismissedLater.includes(review.nodeId) ? { ...review, state: "approved" } : review))
    .map((review) => withoutLaterEdit(review, mergedAt));
}

/** Resolving has no time, so a resolved thread stays resolved. */
function threadsAt(today: Snapshot, mergedAt: string): Thread[] {
  const cameLater = laterInThreads(today, mergedAt);
  return today.threads
    .filter(({ opening }) => !cameLater(opening))
    .map((thread) => ({
      ...thread,
      opening: withoutLaterEdit(thread.opening, mergedAt),
      replies: thread.replies.filter((reply) => !cameLater(reply)).map((reply) => withoutLaterEdit(reply, mergedAt)),
    }));
}

/** A comment in a thread is dated when it was drafted, and shows only once its review is submitted. */
export function laterInThreads({ reviews }: Snapshot, mergedAt: string): (comment: ThreadComment) => boolean {
  const later = new Set<string | null>(reviews.filter((it) => isAfter(it.createdAt, mergedAt)).map((it) => it.nodeId));
  return ({ createdAt, reviewNodeId }) => isAfter(createdAt, mergedAt) || later.has(reviewNodeId);
}

/** A review or thread that was edited later still existed at the merge. Its edit time would make it seem newer than its answers. */
function withoutLaterEdit<T extends Comment>(post: T, mergedAt: string): T {
  return isAfter(post.editedAt, mergedAt) ? { ...post, editedAt: null, editor: null } : post;
}

const UNFINISHED = { status: "in_progress", conclusion: null };

function checksAt({ runs, checkRuns, statuses }: Checks, mergedAt: string): Checks {
  const isLater = (time: string | null): boolean => isAfter(time, mergedAt);
  const laterRuns = new Set<number | null>(runs.filter((run) => isLater(run.createdAt)).map((run) => run.id));
  const unreported = { ...UNFINISHED, completedAt: null, title: null, summary: null, details: null };
  const asItWas = (check: CheckRun): CheckRun => (isLater(check.completedAt) ? { ...check, ...unreported } : check);
  return {
    // A job that began later is dropped. Its run is marked unfinished, so the checks still count as pending.
    runs: runs
      .filter((run) => !laterRuns.has(run.id))
      .map((run) => (isLater(run.updatedAt) ? { ...run, ...UNFINISHED, updatedAt: mergedAt } : run)),
    checkRuns: checkRuns.filter((check) => !laterRuns.has(check.runId) && !isLater(check.startedAt)).map(asItWas),
    // GitHub keeps only a status's newest state. If that came later, CI was most likely still running. A review bot's is
    // dropped, since some post one because of the merge itself.
    statuses: statuses.flatMap((status) => {
      if (!isLater(status.createdAt)) return [status];
      return knownBot(status.creator) ? [] : [{ ...status, state: "pending", description: "", createdAt: mergedAt }];
    }),
  };
}
