import type { Outcome } from "../command/command.ts";
import type { GateError } from "../model/errors.ts";
import type { ReportHeader } from "../model/report/report.ts";
import { EXIT_CODES, type Verdict } from "../model/report/verdict.ts";

export const VERDICT_OUTPUTS = {
  verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
  reason: "Why, in one word.",
  next: "Who does what next, in one sentence. It holds no text from the pull request.",
};

export interface Blocking {
  failOn: readonly Verdict[];
  statusContext?: string | undefined;
  /** Why the status could not be posted. */
  statusFailure?: GateError | undefined;
}

/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
export function ending(
  report: ReportHeader,
  { failOn, statusContext, statusFailure }: Blocking,
): Pick<Outcome, "exitCode" | "failure"> {
  if (statusFailure) return { exitCode: EXIT_CODES.error, failure: statusFailure.message };
  const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
  return { exitCode: EXIT_CODES[report.verdict], failure: fails ? report.next : undefined };
}
