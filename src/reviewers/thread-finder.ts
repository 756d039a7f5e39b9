import type { Snapshot, Thread } from "../model/snapshot.ts";
import type { Statement } from "./activity.ts";
import { gistOf } from "./body/body-findings.ts";
import type { ReadingCache } from "./reading-cache.ts";
import type { Reviewer } from "./reviewer.ts";

/** Tells whether an item in a bot's list of all its findings is one of its threads, which then stands for it. */
export function threadFinder(
  reviewer: Reviewer,
  { threads, reviews }: Snapshot,
  readings: ReadingCache,
): (statement: Statement) => boolean {
  const own = threads.filter(({ opening }) => reviewer.is(opening.author));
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
