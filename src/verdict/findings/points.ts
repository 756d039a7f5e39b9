import type { Finding } from "../../model/report/report.ts";
import type { Thread } from "../../model/snapshot/snapshot.ts";
import type { RuleContext } from "../context.ts";
import type { StatedFinding } from "./ids.ts";
import { threadId } from "./threads.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** Something that a reviewer said about a file, in a thread or outside one, as it last said it. */
export interface Point extends Pick<Finding, "id" | "line" | "startLine" | "endLine"> {
  /** The review or comment that it came with. */
  post: string | null;
  at: number;
  words: Vocabulary;
  thread?: Thread;
}

/** Each point about a file is compared with every other, so a file with more than this is left out. */
const MAX_POINTS = 200;

/**
 * The points that could restate one another: those of one reviewer about one file, resolved threads included. In each
 * list threads come first, then the oldest, and of one review's the fullest.
 */
export function comparablePoints(stated: readonly StatedFinding[], context: RuleContext): Point[][] {
  const files = new Map<string, { findings: StatedFinding[]; threads: Thread[] }>();
  for (const finding of stated) {
    const { reviewer, newest } = finding;
    const key = JSON.stringify([reviewer.name, newest.path]);
    const isOnFile = ({ path, opening }: Thread): boolean => path === newest.path && reviewer.is(opening.author);
    const file = files.get(key) ?? { findings: [], threads: context.snapshot.threads.filter(isOnFile) };
    file.findings.push(finding);
    files.set(key, file);
  }
  return [...files.values()].flatMap(({ findings, threads }) => {
    const size = findings.length + threads.length;
    if (size < 2 || size > MAX_POINTS) return [];
    return [
      [...threads.map((thread) => threadPoint(thread, context)), ...findings.sort(oldestAndFullest).map(bodyPoint)],
    ];
  });
}

function oldestAndFullest(a: StatedFinding, b: StatedFinding): number {
  const firstStated = ({ statements, newest }: StatedFinding): number => (statements[0] ?? newest).at;
  return firstStated(a) - firstStated(b) || b.newest.wording.plainText.length - a.newest.wording.plainText.length;
}

function bodyPoint({ id, newest }: StatedFinding): Point {
  const { line, endLine = null, url, at, wording } = newest;
  return { id, line, startLine: line, endLine, post: url, at, words: vocabularyOf(wording) };
}

export function threadPoint(thread: Thread, { snapshot, readings }: RuleContext): Point {
  const { opening, line, startLine } = thread;
  const post = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId) ?? opening;
  const words = vocabularyOf(readings.thread(opening));
  const at = Date.parse(post.createdAt);
  return { id: threadId(thread), line, startLine, endLine: line, post: post.url, at, words, thread };
}
