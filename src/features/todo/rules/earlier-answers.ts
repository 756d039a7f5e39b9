import type { Answer, Finding } from "../../../model/report/report.ts";
import { clip, oneLine } from "../../../model/text/text.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { recordedAnswers } from "../../../verdict/conversation/recorded-answers.ts";
import { type ComparableFinding, comparableThread } from "../../../verdict/findings/comparable.ts";
import { resolutionOf } from "../../../verdict/findings/resolved-threads.ts";
import { restates } from "../../../verdict/findings/restatement.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import { vocabularyOf } from "../../../verdict/findings/vocabulary.ts";
import type { EarlierAnswer } from "../report.ts";

/** Each finding is compared with this many of the answered ones about its file. */
const MAX_COMPARED = 50;
const MAX_REASON = 200;

interface Answered {
  /** Called only for a match, since it may cost a lookup. */
  answer(): EarlierAnswer;
  plainText: string;
  comparable: ComparableFinding;
}

/**
 * Makes a function that says how a finding was answered before its reviewer stated it again. That only informs, so it
 * does not depend on `repeats`.
 */
export function earlierAnswerFinder(
  findings: readonly Finding[],
  context: RuleContext,
): (finding: Finding) => EarlierAnswer | undefined {
  const { threads, comments } = context.snapshot;
  const recorded = new Map<string, EarlierAnswer>(
    recordedAnswers([...threads.flatMap(({ replies }) => replies), ...comments], context).map(
      ({ id, outcome, reason, comment }) => [id, { id, outcome, reason, url: comment.url }],
    ),
  );
  const threadsById = new Map(threads.map((thread) => [threadId(thread), thread]));
  const byFile = new Map<string, Answered[]>();

  function comparableOf({ id, line, startLine, endLine, url, ...wording }: Finding): ComparableFinding {
    const thread = threadsById.get(id);
    if (thread) return comparableThread(thread, context);
    return { id, line, startLine, endLine, post: url, at: 0, words: vocabularyOf(wording) };
  }

  function answeredOn(author: string, path: string | null): Answered[] {
    const ofThreads = threads
      .filter((thread) => thread.resolved && thread.path === path && thread.opening.author.login === author)
      .slice(-MAX_COMPARED)
      .map((thread) => ({
        answer: () =>
          recorded.get(threadId(thread)) ?? summarised(threadId(thread), resolutionOf(thread, context).answer),
        plainText: context.readings.thread(thread.opening).plainText,
        comparable: comparableThread(thread, context),
      }));
    const ofOthers = findings
      .filter((it) => it.answer && it.source === "body" && it.path === path && it.author === author)
      .slice(-MAX_COMPARED)
      .flatMap((it) => {
        const { id, answer, plainText } = it;
        return answer ? [{ answer: () => summarised(id, answer), plainText, comparable: comparableOf(it) }] : [];
      });
    return [...ofThreads, ...ofOthers];
  }

  return (finding) => {
    const { id, source, author, path, plainText } = finding;
    // A finding without a thread keeps its id when it is stated again.
    const own = source === "thread" ? undefined : recorded.get(id);
    if (own || finding.authorKind === "human") return own;
    const file = JSON.stringify([author, path]);
    const answered = byFile.get(file) ?? answeredOn(author, path);
    byFile.set(file, answered);
    if (answered.length === 0) return undefined;
    const comparable = comparableOf(finding);
    const isRepeated = (it: Answered): boolean =>
      it.comparable.post !== comparable.post && (it.plainText === plainText || restates(comparable, it.comparable));
    return answered.findLast(isRepeated)?.answer();
  };
}

function summarised(id: string, { outcome, reason, url }: Answer): EarlierAnswer {
  return { id, outcome, reason: clip(oneLine(reason), MAX_REASON), url };
}
