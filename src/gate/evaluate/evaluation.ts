import type { GateError } from "../../model/errors.ts";
import { blankReport, errorHeader, type Report } from "../../model/report/report.ts";
import type { AnySnapshot, Snapshot } from "../../model/snapshot/snapshot.ts";
import type { Judgement } from "../../verdict/judge.ts";

/** A report, and either the read behind it or the reason why there is none. */
export interface Evaluation {
  report: Report;
  snapshot: AnySnapshot | undefined;
  error?: GateError | undefined;
}

export function failedEvaluation(
  error: GateError,
  { repository, pullRequest, head }: Pick<Report, "repository" | "pullRequest" | "head">,
): Evaluation {
  return { report: { ...blankReport(errorHeader(error)), repository, pullRequest, head }, snapshot: undefined, error };
}

export function isOfPullRequest(evaluation: Evaluation): evaluation is Judgement<Snapshot> {
  return evaluation.snapshot?.subject === "pull-request" && "commands" in evaluation;
}

/** Whether a later read says anything that an earlier one did not. */
export function isNews({ report }: Evaluation, known: Evaluation | undefined): boolean {
  return (["head", "verdict", "reason", "next"] as const).some((field) => report[field] !== known?.report[field]);
}

export function withNotices(evaluation: Evaluation, notices: readonly string[]): Evaluation {
  const { report } = evaluation;
  return { ...evaluation, report: { ...report, notices: [...new Set([...report.notices, ...notices])] } };
}
