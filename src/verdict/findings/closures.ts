import type { Answer, Finding } from "../../model/report/report.ts";
import type { Severity } from "../../model/report/severity.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { answersToResolved, isResolutionEnough } from "./answers.ts";
import type { ComparableFinding } from "./comparable.ts";
import { threadId } from "./threads.ts";

/** How and when a finding was closed. */
export interface Closure {
  answer: Answer;
  /** As far as is known: GitHub does not say when a thread was resolved, so that can be when it was opened. */
  at: number;
  /** It was said to be fixed, which a later repeat shows to be wrong. */
  isFixed: boolean;
}

/** What closed a finding, if that can close its repeats too. `listed` is the answer that the report shows for it. */
export function closureOf(
  { thread, at }: ComparableFinding,
  listed: Answer | null,
  context: RuleContext,
): Closure | undefined {
  const timeOf = (answer: Answer | null): number => {
    const post = [...context.snapshot.comments, ...(thread?.replies ?? [])].find(({ url }) => url === answer?.url);
    return post ? Date.parse(post.createdAt) : at;
  };
  if (!thread) {
    // A change is evidence about one place, and a repeat needs its own.
    if (!listed || listed.outcome === "changed") return undefined;
    return { answer: listed, at: timeOf(listed), isFixed: listed.outcome === "fixed" };
  }

  const { answersBy, ignoreAuthors } = context.policy;
  if (!thread.resolved || isAmong(thread.opening.author, ignoreAuthors)) return undefined;
  const inThread = answersToResolved(threadId(thread), thread, [], context);
  const counted = listed ?? inThread.answer;
  // Anyone may resolve a thread that does not block, but its repeat might.
  if (!counted && answersBy !== "author" && !isResolutionEnough(thread, context)) return undefined;
  const answer = counted ?? inThread.proposedAnswer;
  const isFixed = [listed, inThread.answer, inThread.proposedAnswer].some((it) => it?.outcome === "fixed");
  return answer && { answer, at: timeOf(counted), isFixed };
}

export function closedBy(answer: Answer, { proposedAnswer: _, ...finding }: Finding): Finding {
  return { ...finding, open: false, blocking: false, awaitsReply: false, answer };
}

/** A finding that is rated so is closed by a person, and never by inference. */
export function isSevere(severity: Severity): boolean {
  return severity === "high" || severity === "critical";
}
