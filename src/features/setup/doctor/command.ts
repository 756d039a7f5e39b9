import { defineCommand } from "../../../command/command.ts";
import { access, checkRunId, READ_PERMISSIONS } from "../../../command/common-inputs.ts";
import type { Host } from "../../../command/host.ts";
import { findRepository } from "../../../gate/find-pull-request.ts";
import { GateError } from "../../../model/errors.ts";
import { SCHEMA_VERSION } from "../../../model/report/report.ts";
import { EXIT_CODES } from "../../../model/report/verdict.ts";
import { listed } from "../../../model/text/text.ts";
import { type Assumption, tryAssumptions } from "../rules/assumptions.ts";
import type { SetupFacts } from "../rules/facts.ts";
import { checkFormats } from "../rules/format-check.ts";
import { type Observation, ResultState, worstFirst } from "../rules/observation.ts";
import { checkToken } from "../rules/permission-check.ts";
import { checkPolicy } from "../rules/policy-check.ts";
import { checkRequired } from "../rules/required-check.ts";
import { checkReviewers, checkReviewOnPush } from "../rules/reviewer-checks.ts";
import { checkMergeQueue, checkWorkflow } from "../rules/workflow-check.ts";
import { readSetup } from "./read.ts";
import { DoctorReport, type DoctorResult, ResultId } from "./report.ts";
import { doctorView } from "./view.ts";

const CHECKS: Record<ResultId, (facts: SetupFacts, isInWorkflow: boolean) => Observation[]> = {
  policy: checkPolicy,
  workflow: checkWorkflow,
  required: checkRequired,
  "merge-queue": checkMergeQueue,
  reviewers: checkReviewers,
  "review-on-push": checkReviewOnPush,
  formats: checkFormats,
  token: checkToken,
};

export const command = defineCommand({
  name: "doctor",
  summary: "Check that the gate is set up correctly, and say how to fix what is not",
  examples: [
    ["doctor", "this checkout's repository, as its default branch stands"],
    ["doctor -R acme/shop --json", "another one, for a program"],
  ],
  exitCodes: "0 nothing fails, 10 something fails, 1 error, 64 usage",
  permissions: READ_PERMISSIONS,
  inputs: { ...access, checkRunId: { ...checkRunId, description: "The calling job's check. Leave it as it is." } },
  outputs: { "failed-count": "How many results are `fail`.", "warning-count": "How many are `warn`." },
  schemas: { "doctor-report": DoctorReport },
  errorReport: (header): DoctorReport => ({ ...header, repository: null, results: [], assumptions: [], bugReport: "" }),

  async run(inputs, host) {
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const facts = await readSetup(github, repository, host);
    const observations = new Map(
      ResultId.options.map((id) => [id, worstFirst(CHECKS[id](facts, host.caller !== undefined))]),
    );
    const results = [...observations].map(([id, some]) => resultOf(id, some));
    const assumptions = tryAssumptions(facts, host.kind === "action" ? host.caller : undefined);
    const bugReport = bugReportOf(results, assumptions, facts, host);
    const report: DoctorReport = {
      schemaVersion: SCHEMA_VERSION,
      repository,
      results,
      assumptions,
      bugReport,
      cost: github.meter.cost,
    };
    const failed = idsOf(results, "fail");
    return {
      report,
      view: doctorView(report, observations),
      outputs: { "failed-count": failed.length, "warning-count": idsOf(results, "warn").length },
      exitCode: failed.length > 0 ? EXIT_CODES.findings : 0,
      failure: failed.length > 0 ? `The set-up fails on ${listed(failed)}. The summary has the fixes.` : undefined,
    };
  },
});

/** Given the worst first. */
function resultOf(id: ResultId, observations: readonly Observation[]): DoctorResult {
  const fixes = new Set(observations.flatMap(({ fix }) => fix ?? []));
  const text = observations.map((it) => it.text).join(" ");
  return { id, state: observations[0]?.state ?? "unknown", text, fix: [...fixes].join("\n\n") || null };
}

function idsOf(results: readonly DoctorResult[], state: ResultState): ResultId[] {
  return results.filter((result) => result.state === state).map(({ id }) => id);
}

function bugReportOf(
  results: readonly DoctorResult[],
  assumptions: readonly Assumption[],
  { overview }: SetupFacts,
  host: Host,
): string {
  const visibility = overview instanceof GateError ? "unread" : overview.isPrivate ? "private" : "public";
  const states = ResultState.options.filter((state) => state !== "ok" && idsOf(results, state).length > 0);
  return [
    `review-gate ${host.version} doctor: ${host.kind}, ${visibility} repository`,
    ...states.map((state) => `${state}: ${idsOf(results, state).join(", ")}`),
    ...assumptions.map(({ id, state, detail }) => `${id}: ${state} (${detail})`),
  ].join("\n");
}
