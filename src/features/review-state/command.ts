import { type Declaration, defineCommand } from "../../command/command.ts";
import { READ_PERMISSIONS } from "../../command/common-inputs.ts";
import { gateInputs } from "../../gate/inputs.ts";
import { blankReport, Report } from "../../model/report/report.ts";
import { SnapshotFile } from "../../model/snapshot/snapshot.ts";
import { PolicySchema } from "../../policy/schema.ts";
import { GATE_EXIT_CODES, GATE_OUTPUTS } from "./outcome.ts";
import { runReviewState } from "./run.ts";
import { SweepReport } from "./sweep/report.ts";

export const reviewState: Declaration<typeof gateInputs> = {
  name: "review-state",
  summary: "Say whether a pull request is clean, has findings or is pending",
  examples: [
    ["review-state", "the current branch's pull request"],
    ["review-state 7 --json", "the whole report, for a program"],
    ["review-state --all --author @me", "each of your open pull requests"],
    ["review-state 7 --reviewers copilot,coderabbit --require any --timeout 10m", "wait for either of two bots"],
    ["review-state 7 --save-snapshot read.json", "record what was read, to replay with --snapshot"],
  ],
  exitCodes: GATE_EXIT_CODES,
  permissions: [
    ...READ_PERMISSIONS,
    ["statuses: write", "`status-context`"],
    ["pull-requests: write", "`request` and `comment`"],
  ],
  inputs: gateInputs,
  outputs: GATE_OUTPUTS,
  schemas: { report: Report, "sweep-report": SweepReport, snapshot: SnapshotFile, policy: PolicySchema },
  errorReport: blankReport,
  run: (inputs, host, raw) => runReviewState(inputs, host, raw, { rules: {} }),
};

export const command = defineCommand(reviewState);
