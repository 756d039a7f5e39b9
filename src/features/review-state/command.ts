import { type Declaration, defineCommand } from "../../command/command.ts";
import { organization, READ_PERMISSIONS } from "../../command/common-inputs.ts";
import { gateInputs } from "../../gate/inputs.ts";
import { blankReport, Report } from "../../model/report/report.ts";
import { SnapshotFile } from "../../model/snapshot/snapshot.ts";
import { PolicySchema } from "../../policy/schema.ts";
import { OrganizationReport } from "./organization/report.ts";
import { runOrganization } from "./organization/run.ts";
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
    ["pull-requests: write", "`request`, `post-threads` and `comment`"],
  ],
  inputs: gateInputs,
  outputs: GATE_OUTPUTS,
  schemas: { report: Report, "sweep-report": SweepReport, snapshot: SnapshotFile, policy: PolicySchema },
  errorReport: blankReport,
  run: (inputs, host, raw) => runReviewState(inputs, host, raw, { rules: {} }),
};

export const command = defineCommand({
  ...reviewState,
  examples: [...reviewState.examples, ["review-state --all --organization acme", "what is stuck, the longest first"]],
  inputs: {
    ...gateInputs,
    organization: {
      ...organization,
      description:
        "With `all`, show what is stuck in every repository of this organization or user. It writes nothing.",
    },
  },
  schemas: { ...reviewState.schemas, "organization-report": OrganizationReport },
  run: (inputs, host, raw) =>
    inputs.organization ? runOrganization(inputs.organization, inputs, host, raw) : reviewState.run(inputs, host, raw),
});
