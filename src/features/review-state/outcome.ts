import type { Outcome } from "../../command/command.ts";
import { type Blocking, ending, VERDICT_OUTPUTS } from "../../gate/step-ending.ts";
import type { GitHub } from "../../github/client/client.ts";
import { blockingFindings, type Report, unanswered } from "../../model/report/report.ts";
import { annotationsOf } from "../../render/finding-blocks.ts";
import { reportView } from "../../render/report-view.ts";
import type { SweepReport } from "./sweep/report.ts";
import { sweepView } from "./sweep/view.ts";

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
