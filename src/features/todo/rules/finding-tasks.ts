import type { Finding } from "../../../model/report/report.ts";
import type { Comment, Thread } from "../../../model/snapshot/snapshot.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import {
  conversationAnswers,
  type RecordedAnswer,
  recordedAnswers,
} from "../../../verdict/conversation/recorded-answers.ts";
import {
  agentRepliesAfter,
  awaitsReply,
  isSeen,
  remarksIn,
  unansweredPeople,
} from "../../../verdict/conversation/replies.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { TodoItem } from "../report.ts";
import { earlierAnswerFinder } from "./earlier-answers.ts";
import { type Task, wordsOf } from "./task.ts";

/** The findings and threads that the author has yet to answer. Those that can be left are marked `optional`. */
export function findingTasks(findings: readonly Finding[], context: RuleContext): Task[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const earlierAnswerTo = earlierAnswerFinder(findings, context);
  const byThread = new Map(threadTasks(byId, context).map((task) => [task.item.id, task]));
  const answers = conversationAnswers(context);
  const ofOthers: Task[] = [];
  for (const finding of findings.filter(({ source }) => source !== "thread")) {
    const task = threadlessTask(finding, answers.get(finding.id) ?? [], context);
    if (!task) continue;
    const ofItsThread = finding.thread?.shared === false ? byThread.get(finding.thread.id) : undefined;
    if (ofItsThread) byThread.delete(ofItsThread.item.id);
    ofOthers.push(ofItsThread ? withThread(task, ofItsThread) : task);
  }
  return [...byThread.values(), ...ofOthers].map((task) => {
    const finding = byId.get(task.item.id);
    const earlierAnswer = finding?.open && earlierAnswerTo(finding);
    return earlierAnswer ? { ...task, item: { ...task.item, earlierAnswer } } : task;
  });
}

/** A finding and the thread that the gate opened for it are one item, which is needed because the thread is. */
function withThread({ item: { optional: _, ...item } }: Task, ofThread: Task): Task {
  const { replies } = ofThread.item;
  return { ...ofThread, item: { ...item, ...(replies && { replies }) } };
}

function threadTasks(findings: ReadonlyMap<string, Finding>, context: RuleContext): Task[] {
  const { snapshot, policy, lookups } = context;
  const ofGate = new Set([...findings.values()].flatMap(({ thread, blocking }) => (blocking && thread?.id) || []));
  return snapshot.threads.flatMap((thread) => {
    const { author } = thread.opening;
    const finding = findings.get(threadId(thread));
    const isWorkAnyway = ofGate.has(threadId(thread)) || (finding?.blocking && awaitsAuthor(finding, thread, context));
    // Where the branch requires resolved conversations, GitHub counts every thread. That is looked up only if it matters.
    const holdsMerge =
      !thread.resolved && author.kind === "bot" && !isWorkAnyway && lookups.requiresResolvedThreads() === true;
    if (!holdsMerge && isAmong(author, policy.ignoreAuthors)) return [];
    return threadTask(thread, finding, holdsMerge, context) ?? [];
  });
}

/** `finding` is undefined for a thread that is resolved, where only a person's reply can still await an answer. */
function threadTask(
  thread: Thread,
  finding: Finding | undefined,
  holdsMerge: boolean,
  context: RuleContext,
): Task | undefined {
  const { opening, path, line, startLine } = thread;
  const people = unansweredPeople(thread, context);
  const isOpen =
    holdsMerge || (finding !== undefined && opening.author.kind === "bot" && awaitsAuthor(finding, thread, context));
  if (people.length === 0 && !isOpen) return undefined;

  const replies = (isOpen ? sinceLastAnswer(thread, context) : people).filter((post) => post !== opening);
  const isRange = startLine !== null && line !== null && startLine < line;
  const item: TodoItem = {
    id: threadId(thread),
    kind: "finding",
    ...(finding && ratingOf(finding, holdsMerge || people.length > 0)),
    path,
    ...(isRange && { startLine }),
    ...(line !== null && { line }),
    ...(finding?.commit && { commit: finding.commit }),
    ...(thread.outdated && { outdated: true }),
    ...wordsOf(opening, context),
    ...(replies.length > 0 && { replies: replies.map((reply) => wordsOf(reply, context)) }),
  };
  const heard = thread.replies.filter(({ author }) => !isAmong(author, context.policy.ignoreAuthors));
  const whole = { url: opening.url, ...(heard.length > 0 && { replies: heard.map((it) => wordsOf(it, context)) }) };
  return { item, whole, isFromPerson: people.length > 0 };
}

/** `seen`, `answered` and a reply by hand leave a bot's thread open, so one that blocks is still work after them. */
function awaitsAuthor({ open, blocking, proposedAnswer }: Finding, thread: Thread, context: RuleContext): boolean {
  if (!open || proposedAnswer) return false;
  const last = recordedAnswers(thread.replies, context).at(-1);
  return awaitsReply(thread, context) || (blocking && (!last || last.outcome === "answered"));
}

function sinceLastAnswer(thread: Thread, context: RuleContext): Comment[] {
  return remarksIn(thread, context).filter((remark) => agentRepliesAfter(remark, thread, context).length === 0);
}

function threadlessTask(
  finding: Finding,
  inConversation: readonly RecordedAnswer[],
  context: RuleContext,
): Task | undefined {
  const { snapshot } = context;
  const { id, path, startLine, commit, author, trusted, plainText, suggestion, url } = finding;
  const post = [...snapshot.reviews, ...snapshot.comments].find((it) => it.url === url);
  const replies = snapshot.threads.find((thread) => threadId(thread) === finding.thread?.id)?.replies ?? [];
  const last = [...inConversation, ...recordedAnswers(replies, context)].findLast((answer) => answer.id === id);
  const isStillWork = finding.blocking && last?.outcome === "answered";
  if (!(finding.awaitsReply || isStillWork) || (!finding.blocking && post && isSeen(post))) return undefined;
  const line = finding.endLine ?? finding.line;
  const item: TodoItem = {
    id,
    kind: "finding",
    ...ratingOf(finding, false),
    ...(path !== null && { path }),
    ...(startLine !== null && { startLine }),
    ...(line !== null && { line }),
    ...(commit !== null && { commit }),
    ...(finding.outdated && { outdated: true }),
    author,
    trusted: trusted === true,
    text: plainText,
    ...(suggestion !== null && { suggestion }),
  };
  return { item, whole: { url } };
}

function ratingOf({ severity, blocking }: Finding, isNeededAnyway: boolean): Pick<TodoItem, "severity" | "optional"> {
  return { ...(severity !== "unknown" && { severity }), ...(!blocking && !isNeededAnyway && { optional: true }) };
}
