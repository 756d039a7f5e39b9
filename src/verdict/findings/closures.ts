import { claimsFix } from "../../model/report/fix-claims.ts";
import type { Answer, Finding } from "../../model/report/report.ts";
import type { Severity } from "../../model/report/severity.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { asProposal, type TimedAnswer } from "./answers.ts";
import type { ComparableFinding } from "./comparable.ts";
import { answerInReplies, answersToResolved, isResolutionEnough, resolutionOf } from "./resolved-threads.ts";
import { threadId } from "./threads.ts";

/** The answer that closed a finding, if it can close repeats too. `listed` is the one that the report shows. */
export function closureOf(
  { thread, at }: ComparableFinding,
  listed: Answer | null,
  context: RuleContext,
): TimedAnswer | undefined {
  const dated = (answer: Answer): TimedAnswer => {
    const post = [...context.snapshot.comments, ...(thread?.replies ?? [])].find(({ url }) => url === answer.url);
    return { answer, at: post ? Date.parse(post.createdAt) : at };
  };
  // A change is evidence about one place, and a repeat needs its own.
  if (!thread) return listed && listed.outcome !== "changed" ? dated(listed) : undefined;

  const { answersBy, ignoreAuthors } = context.policy;
  if (!thread.resolved || isAmong(thread.opening.author, ignoreAuthors)) return undefined;
  if (answersBy === "author") return resolutionOf(thread, context);

  const named = listed ?? answersToResolved(threadId(thread), thread, [], context).answer;
  // Anyone may resolve a thread that does not block, but its repeat might block.
  if (!named && !isResolutionEnough(thread, context)) return undefined;
  const closure = named ? dated(named) : resolutionOf(thread, context);
  // To accept the author's "Fixed" is not to say that it needs no fix.
  const proposed = answerInReplies(thread, asProposal(context));
  return proposed && claimsFix(proposed.answer)
    ? { ...closure, answer: { ...closure.answer, outcome: "fixed" } }
    : closure;
}

export function closedBy(answer: Answer, { proposedAnswer: _, ...finding }: Finding): Finding {
  return { ...finding, open: false, blocking: false, awaitsReply: false, answer };
}

/** A severe finding is closed only by a person's answer, never because it changed or resembles a dismissed one. */
export function isSevere(severity: Severity): boolean {
  return severity === "high" || severity === "critical";
}
