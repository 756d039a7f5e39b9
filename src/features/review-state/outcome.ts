import type { Outcome } from "../../command/command.ts";
import { type Blocking, CHANGE_OUTPUTS, changeOutputs, stepEnding, VERDICT_OUTPUTS } from "../../gate/step-ending.ts";
import { UsageError } from "../../model/errors.ts";
import { blockingFindings, type Cost, type Report, unanswered } from "../../model/report/report.ts";
import { worstFirst } from "../../model/report/severity.ts";
import { annotationsOf } from "../../render/finding-blocks.ts";
import { reportView } from "../../render/report-view.ts";
import type { SweepReport } from "./sweep/report.ts";
import { sweepView } from "./sweep/view.ts";

export const GATE_OUTPUTS = {
  ...VERDICT_OUTPUTS,
  ...CHANGE_OUTPUTS,
  "pull-request": "Its number, whatever the event. Empty in a sweep.",
  url: "Its page.",
  head: "The commit that was judged.",
  "findings-count": "How many findings block.",
  "worst-severity":
    "Of the findings that block: `critical`, `high`, `unknown`, `medium`, `low` or `nit`, in that order. Empty if none does.",
  "unanswered-count": "How many findings and comments await a reply from the author, blocking or not.",
  checks: "`errored`, `failed`, `cancelled`, `pending`, `missing` or `passed`; `off`; or `unknown` if unreadable.",
  "timed-out": "`true` if the wait reached its `timeout`.",
};

export const GATE_EXIT_CODES =
  "0 clean or exempt, 10 findings, 20 pending, 30 unavailable, 40 closed, 1 error, 64 usage";

/** What a run knows beside its report. */
export interface RunFacts extends Blocking {
  /** The reports whose verdict is not what their status stood for. */
  changed?: readonly Report[];
  cost?: Cost;
  /** For a report that does not name the pull request, being about a merge group's commit or a failed read. */
  eventNumber?: number | undefined;
  /** A link to the same server. */
  runUrl?: string | undefined;
}

export function gateOutcome(given: Report | SweepReport, run: RunFacts): Outcome {
  // A mistyped reviewer is found only once the policy file has been read. `fail-on` must not let it pass.
  if (given.reason === "usage") throw new UsageError(given.next);
  const notices = [...given.notices, ...(run.statusFailure ? [run.statusFailure.message] : [])];
  const report = { ...given, notices, cost: run.cost };
  const each = "pullRequests" in report ? report.pullRequests : [report];
  const blocking = worstFirst(each.flatMap(blockingFindings));
  const number = "pullRequests" in report ? undefined : (report.pullRequest ?? run.eventNumber);
  const page = number && run.runUrl ? new URL(`/${report.repository}/pull/${number}`, run.runUrl).href : null;
  return {
    report,
    view: "pullRequests" in report ? sweepView(report) : reportView(report),
    outputs: {
      verdict: report.verdict,
      reason: report.reason,
      next: report.next,
      ...changeOutputs(report, run.changed ?? [], run.statusContext),
      "pull-request": number ?? null,
      url: report.url ?? page,
      head: report.head,
      "findings-count": blocking.length,
      "worst-severity": blocking[0]?.severity ?? null,
      "unanswered-count": each.flatMap(unanswered).length,
      checks: report.checks.state,
      "timed-out": report.timedOut,
    },
    annotations: annotationsOf(report),
    ...stepEnding(report, run),
  };
}
