import { claimsFix } from "../../../model/report/fix-claims.ts";
import type { Answer, Finding, Report } from "../../../model/report/report.ts";
import { type Account, fullLogin, isSameAccount } from "../../../model/snapshot/account.ts";
import type { Comment, Snapshot, Thread } from "../../../model/snapshot/snapshot.ts";
import { isGateThreadPost } from "../../../model/stored/thread-marker.ts";
import { isAmong } from "../../../reviewers/registry.ts";
import type { RuleContext } from "../../../verdict/context.ts";
import { isGateThread } from "../../../verdict/findings/listings.ts";
import { answerInReplies } from "../../../verdict/findings/resolved-threads.ts";
import { threadId } from "../../../verdict/findings/threads.ts";
import type { Exception } from "../report.ts";

type MergeException = Omit<Exception, "repository" | "pullRequest">;

/** Who let something through, and why. `report` and `context` are those of the merge. */
export function exceptionsIn(report: Report, context: RuleContext, today: Snapshot): MergeException[] {
  const permits = (["waiver", "override"] as const).flatMap((type) => {
    const permit = report[type];
    return permit ? [{ type, by: permit.by, reason: permit.reason, url: permit.url, findings: [] }] : [];
  });
  const resolved = resolvedThreads(report, context);
  const answers = new Map<string, MergeException>();
  for (const [id, { by, reason, url }] of answersIn(report, resolved, context)) {
    const key = `${url} ${reason}`;
    answers.set(key, { type: "answer", by, reason, url, findings: [...(answers.get(key)?.findings ?? []), id] });
  }
  // A reply that came after the merge still breaks the silence.
  const ids = new Set(resolved.map(threadId));
  const withAllReplies = today.threads.filter((thread) => ids.has(threadId(thread)));
  return [...permits, ...answers.values(), ...silentResolves(report, withAllReplies, context)];
}

/** The bots' threads that counted as resolved at the merge. */
function resolvedThreads({ findings }: Report, context: RuleContext): Thread[] {
  const { snapshot, policy } = context;
  const isOfBot = ({ author }: Comment): boolean => author.kind === "bot" && !isAmong(author, policy.ignoreAuthors);
  // A report lists a resolved thread only where `answers-by` did not accept the resolving.
  const notAccepted = new Set(findings.map(({ id }) => id));
  return snapshot.threads
    .filter((thread) => thread.resolved && !notAccepted.has(threadId(thread)))
    .filter((thread) => isOfBot(thread.opening) || isGateThread(thread, context));
}

/** Those that a person resolved with no reply, and whose lines did not change. */
function silentResolves({ findings }: Report, resolved: readonly Thread[], context: RuleContext): MergeException[] {
  return resolved.flatMap((thread) => {
    const { opening, replies, resolvedBy, outdated } = thread;
    const id = threadId(thread);
    const hasReply = replies.some((reply) => !isSameAccount(reply.author, opening.author) && !isGateThreadPost(reply));
    if (resolvedBy?.kind !== "human" || hasReply || outdated) return [];
    const inIt = findings.filter((finding) => finding.thread?.id === id && isBareResolve(finding, thread));
    const ids = isGateThread(thread, context) ? inIt.map((finding) => finding.id) : [id];
    return ids.length > 0
      ? [{ type: "resolve", by: fullLogin(resolvedBy), reason: "", url: opening.url, findings: ids }]
      : [];
  });
}

/** By the id of the finding that each closed. */
function answersIn({ findings }: Report, resolved: readonly Thread[], context: RuleContext): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  for (const thread of resolved.filter((it) => !isGateThread(it, context))) {
    const answer = answerInReplies(thread, context)?.answer;
    // Where the lines changed, a plain reply most likely describes the change.
    const describesChange = thread.outdated && answer?.outcome === "resolved";
    if (answer && !claimsFix(answer) && !describesChange) answers.set(threadId(thread), answer);
  }
  for (const finding of findings) {
    const { id, answer, repeatOf } = finding;
    // Nobody let it through if the code changed or the reviewer took it back, and a repeat only follows its original.
    if (!answer || repeatOf || answer.outcome === "changed" || answer.by === fullLogin(authorOf(finding))) continue;
    if (!context.snapshot.threads.some((thread) => isBareResolve(finding, thread))) answers.set(id, answer);
  }
  return answers;
}

/** Whether all that answers a finding is that this thread was resolved. */
function isBareResolve({ answer }: Finding, { opening }: Thread): boolean {
  return answer?.url === opening.url;
}

export function authorOf({ author, authorKind }: Finding): Account {
  return { kind: authorKind, login: author, id: null };
}
