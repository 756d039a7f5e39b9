import type { Comment, CommitSnapshot, Snapshot } from "../../../model/snapshot/snapshot.ts";

type Shared = "number" | "nodeId" | "author" | "createdAt" | "state" | "draft" | "comments";

/** As much of a pull request as decides its place in the queue. */
export interface Candidate extends CommitSnapshot, Pick<Snapshot, Shared> {
  /** A scan reads only the last change of base. */
  events: Snapshot["events"];
  threadCount: number;
  /** Node ids. */
  openThreads: string[];
  /** Reviews and the comments in threads. A scan leaves them out. */
  replies: Comment[];
  /** Set by a scan: the author has left no review or reply after this time. */
  unreadRepliesUntil?: number;
}

export function candidateOf(snapshot: Snapshot): Candidate {
  const { threads, reviews } = snapshot;
  return {
    ...snapshot,
    subject: "commit",
    threadCount: threads.length,
    openThreads: threads.filter((thread) => !thread.resolved).map((thread) => thread.nodeId),
    replies: [...reviews, ...threads.flatMap((thread) => [thread.opening, ...thread.replies])],
  };
}
