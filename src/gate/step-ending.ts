import type { Outcome } from "../command/command.ts";
import type { GateError } from "../model/errors.ts";
import type { Report, ReportHeader } from "../model/report/report.ts";
import { hasFindingsBeforeReview } from "../model/report/status.ts";
import { EXIT_CODES, passes, type Verdict } from "../model/report/verdict.ts";

export const VERDICT_OUTPUTS = {
  verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
  reason: "Why, in one word.",
  next: "Who does what next, in one sentence. It holds no text from the pull request.",
};

/** For a command that can post the status, which is all that remembers a verdict. */
export const CHANGE_OUTPUTS = {
  passed: "`true` for `clean` and `exempt`, whatever `fail-on` and the status say.",
  changed:
    "`true` if the verdict differs from the one that this head's status last stood for, or there was none, or a review has ended that `findings` still awaited. Always `true` without `status-context`. Two runs at once can both report one change.",
  changes:
    "JSON for a matrix: `[{pullRequest, head, verdict, passed}]` for each pull request that changed, in a sweep too. `findings` that a review may yet add to also have `awaitsReview: true`.",
};

/** `changed` holds the reports whose verdict is not what their status stood for. */
export function changeOutputs(
  report: Pick<Report, "verdict" | "pullRequest">,
  changed: readonly Report[],
  statusContext: string | undefined,
): Record<keyof typeof CHANGE_OUTPUTS, boolean | string> {
  // A run also refreshes the pull requests that share its head. Their changes are listed, and are not its own.
  const isOwn = ({ pullRequest }: Report): boolean => report.pullRequest === null || pullRequest === report.pullRequest;
  const changes = changed
    .flatMap((one) => {
      const { pullRequest, head, verdict } = one;
      const awaiting = hasFindingsBeforeReview(one) && { awaitsReview: true };
      return pullRequest ? [{ pullRequest, head, verdict, passed: passes(one), ...awaiting }] : [];
    })
    .sort((a, b) => a.pullRequest - b.pullRequest);
  return { passed: passes(report), changed: !statusContext || changed.some(isOwn), changes: JSON.stringify(changes) };
}

export interface Blocking {
  failOn: readonly Verdict[];
  statusContext?: string | undefined;
  /** Why the status could not be posted. */
  statusFailure?: GateError | undefined;
}

/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
export function stepEnding(
  report: ReportHeader,
  { failOn, statusContext, statusFailure }: Blocking,
): Pick<Outcome, "exitCode" | "failure"> {
  if (statusFailure) return { exitCode: EXIT_CODES.error, failure: statusFailure.message };
  const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
  return { exitCode: EXIT_CODES[report.verdict], failure: fails ? report.next : undefined };
}
