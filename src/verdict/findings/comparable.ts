import type { Finding } from "../../model/report/report.ts";
import type { Thread } from "../../model/snapshot/snapshot.ts";
import { isGateThreadPost } from "../../model/stored/thread-marker.ts";
import type { RuleContext } from "../context.ts";
import type { StatedFinding } from "./ids.ts";
import { threadId } from "./threads.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** A thread or a body finding, as it was last stated, reduced to what tells whether it repeats another. */
export interface ComparableFinding extends Pick<Finding, "id" | "line" | "startLine" | "endLine"> {
  /** The review or comment that it came with. */
  post: string | null;
  at: number;
  words: Vocabulary;
  thread?: Thread;
}

/** Each finding about a file is compared with every other, so a file with more than this is left out. */
const MAX_PER_FILE = 200;

/**
 * Groups the findings that could restate one another: those of one reviewer about one file, resolved threads included.
 * Each group is in the order that originals are chosen: threads, then older findings, then longer ones.
 */
export function comparableByFile(stated: readonly StatedFinding[], context: RuleContext): ComparableFinding[][] {
  const files = new Map<string, { findings: StatedFinding[]; threads: Thread[] }>();
  for (const finding of stated) {
    const { reviewer, newest } = finding;
    const key = JSON.stringify([reviewer.name, newest.path]);
    // A workflow that reviews can share its account with the gate.
    const isOnFile = ({ path, opening }: Thread): boolean =>
      path === newest.path && reviewer.is(opening.author) && !isGateThreadPost(opening);
    const file = files.get(key) ?? { findings: [], threads: context.snapshot.threads.filter(isOnFile) };
    file.findings.push(finding);
    files.set(key, file);
  }
  return [...files.values()].flatMap(({ findings, threads }) => {
    const size = findings.length + threads.length;
    if (size < 2 || size > MAX_PER_FILE) return [];
    return [
      [
        ...threads.map((thread) => comparableThread(thread, context)),
        ...findings.sort(oldestThenLongest).map(comparableBody),
      ],
    ];
  });
}

function oldestThenLongest(a: StatedFinding, b: StatedFinding): number {
  const firstStated = ({ statements, newest }: StatedFinding): number => (statements[0] ?? newest).at;
  return firstStated(a) - firstStated(b) || b.newest.wording.plainText.length - a.newest.wording.plainText.length;
}

function comparableBody({ id, newest }: StatedFinding): ComparableFinding {
  const { line, endLine = null, url, at, wording } = newest;
  return { id, line, startLine: line, endLine, post: url, at, words: vocabularyOf(wording) };
}

export function comparableThread(thread: Thread, { snapshot, readings }: RuleContext): ComparableFinding {
  const { opening, line, startLine } = thread;
  const post = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId) ?? opening;
  const words = vocabularyOf(readings.thread(opening));
  const at = Date.parse(post.createdAt);
  return { id: threadId(thread), line, startLine, endLine: line, post: post.url, at, words, thread };
}
