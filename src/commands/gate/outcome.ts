import type { GitHub } from "../../github/client.ts";
import type { GateError } from "../../model/errors.ts";
import { blockingFindings, type Outline, type Report, type SweepReport, unanswered } from "../../model/report.ts";
import { EXIT_CODES, type Verdict } from "../../model/verdict.ts";
import { annotationsOf } from "../../render/findings.ts";
import { reportView, sweepView } from "../../render/report.ts";
import type { Outcome } from "../declaration/command.ts";

export const VERDICT_OUTPUTS = {
  verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
  reason: "Why, in one word.",
  next: "Who does what next, in one sentence. It holds no text from the pull request.",
};

export const GATE_OUTPUTS = {
  ...VERDICT_OUTPUTS,
  head: "The commit that was judged.",
  "findings-count": "How many findings block.",
  "unanswered-count": "How many findings and comments await a reply from the author, blocking or not.",
  checks: "`errored`, `failed`, `cancelled`, `pending`, `missing` or `passed`; `off`; or `unknown` if unreadable.",
  "timed-out": "`true` if the wait reached its `timeout`.",
};

export const GATE_EXIT_CODES =
  "0 clean or exempt, 10 findings, 20 pending, 30 unavailable, 40 closed, 1 error, 64 usage";

export interface Blocking {
  failOn: readonly Verdict[];
  statusContext?: string | undefined;
  /** Why the status could not be posted. */
  statusFailure?: GateError | undefined;
}

/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
export function ending(
  report: Outline,
  { failOn, statusContext, statusFailure }: Blocking,
): Pick<Outcome, "exitCode" | "failure"> {
  if (statusFailure) return { exitCode: EXIT_CODES.error, failure: statusFailure.message };
  const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
  return { exitCode: EXIT_CODES[report.verdict], failure: fails ? report.next : undefined };
}

export function gateOutcome(given: Report | SweepReport, blocking: Blocking, github?: GitHub): Outcome {
  const notices = [...given.notices, ...(blocking.statusFailure ? [blocking.statusFailure.message] : [])];
  const report = { ...given, notices, cost: github?.meter.cost };
  const each = "pullRequests" in report ? report.pullRequests : [report];
  return {
    report,
    view: "pullRequests" in report ? sweepView(report) : reportView(report),
    outputs: {
      verdict: report.verdict,
      reason: report.reason,
      next: report.next,
      head: report.head,
      "findings-count": each.flatMap(blockingFindings).length,
      "unanswered-count": each.flatMap(unanswered).length,
      checks: report.checks.state,
      "timed-out": report.timedOut,
    },
    annotations: annotationsOf(report),
    ...ending(report, blocking),
  };
}
