import type { Answer, Finding, Report } from "../../../model/report/report.ts";
import { type Account, fullLogin, isSameAccount } from "../../../model/snapshot/account.ts";
import type { Snapshot, Thread } from "../../../model/snapshot/snapshot.ts";
import { isClosing } from "../../../model/stored/answers-marker.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { recordedAnswers } from "../../../verdict/conversation/recorded-answers.ts";
import { isGateThread } from "../../../verdict/findings/listings.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { Exception } from "../report.ts";

type MergeException = Omit<Exception, "repository" | "pullRequest">;

/** Who let something through, and why. `report` and `context` are those of the merge. */
export function exceptionsIn(report: Report, context: RuleContext, today: Snapshot): MergeException[] {
  const permits = (["waiver", "override"] as const).flatMap((type) => {
    const permit = report[type];
    return permit ? [{ type, by: permit.by, reason: permit.reason, url: permit.url, findings: [] }] : [];
  });
  const answers = new Map<string, MergeException>();
  for (const [id, { by, reason, url }] of answersIn(report, context)) {
    const key = `${url} ${reason}`;
    answers.set(key, { type: "answer", by, reason, url, findings: [...(answers.get(key)?.findings ?? []), id] });
  }
  return [...permits, ...answers.values(), ...silentResolves(report, context, today)];
}

/** The bots' threads that a person resolved with no reply, and whose lines did not change. */
function silentResolves({ findings }: Report, context: RuleContext, today: Snapshot): MergeException[] {
  const { snapshot, policy } = context;
  const existed = new Set(snapshot.threads.map(threadId));
  // A report lists a resolved thread only where `answers-by` did not accept the resolving.
  const notAccepted = new Set(findings.map(({ id }) => id));
  return today.threads.flatMap((thread) => {
    const { opening, replies, resolved, resolvedBy, outdated } = thread;
    const id = threadId(thread);
    const isFinding = opening.author.kind === "bot" && !isAmong(opening.author, policy.ignoreAuthors);
    const hasReply = replies.some(({ author }) => !isSameAccount(author, opening.author));
    if (!isFinding || !resolved || resolvedBy?.kind !== "human" || hasReply || outdated) return [];
    if (!existed.has(id) || notAccepted.has(id)) return [];
    const inIt = findings.filter((finding) => finding.thread?.id === id && isResolvedInSilence(finding));
    const ids = isGateThread(thread, context) ? inIt.map((finding) => finding.id) : [id];
    return ids.length > 0
      ? [{ type: "resolve", by: fullLogin(resolvedBy), reason: "", url: opening.url, findings: ids }]
      : [];
  });
}

/** By the id of the finding that each closed. */
function answersIn({ findings }: Report, context: RuleContext): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  // A report does not list resolved threads.
  for (const thread of context.snapshot.threads.filter((it) => !isGateThread(it, context))) {
    const answer = thread.resolved && thread.opening.author.kind === "bot" && recordedAnswer(thread, context);
    if (answer && answer.outcome !== "fixed") answers.set(threadId(thread), answer);
  }
  for (const finding of findings) {
    const { id, answer, repeatOf } = finding;
    // Nobody let it through if the code changed or the reviewer took it back, and a repeat only follows its original.
    if (!answer || repeatOf || answer.outcome === "changed" || answer.by === fullLogin(authorOf(finding))) continue;
    if (!isResolvedInSilence(finding)) answers.set(id, answer);
  }
  return answers;
}

/** Whether a finding was closed by the bare Resolve of the thread that the gate opened for it. */
function isResolvedInSilence({ thread, answer }: Finding): boolean {
  return thread !== undefined && answer?.url === thread.url;
}

/** The newest answer with which `respond` closed a thread. */
export function recordedAnswer({ replies }: Thread, context: RuleContext): Answer | undefined {
  return recordedAnswers(replies, context)
    .flatMap(({ outcome, reason, comment: { author, url } }) =>
      isClosing(outcome) ? [{ by: fullLogin(author), outcome, reason, url }] : [],
    )
    .at(-1);
}

export function authorOf({ author, authorKind }: Finding): Account {
  return { kind: authorKind, login: author, id: null };
}
