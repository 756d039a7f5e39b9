import { defineCommand, type Outcome } from "../../../command/command.ts";
import { access, checkRunId, organization, policyToken, READ_PERMISSIONS } from "../../../command/common-inputs.ts";
import type { Host } from "../../../command/host.ts";
import { layersOf, type ReadableLayers } from "../../../gate/evaluate/policy-layers.ts";
import { findRepository } from "../../../gate/find-pull-request.ts";
import type { GitHub } from "../../../github/client/client.ts";
import { GateError } from "../../../model/errors.ts";
import { input } from "../../../model/inputs/input.ts";
import * as kinds from "../../../model/inputs/kinds.ts";
import { SCHEMA_VERSION } from "../../../model/report/report.ts";
import { EXIT_CODES } from "../../../model/report/verdict.ts";
import { count, listed } from "../../../model/text/text.ts";
import { type Assumption, tryAssumptions } from "../rules/assumptions.ts";
import type { SetupFacts } from "../rules/facts.ts";
import { ResultState } from "../rules/observation.ts";
import { surveyRepository } from "../survey.ts";
import { checkOrganization } from "./organization.ts";
import { readSetup, tryPermission } from "./read.ts";
import { DoctorReport, type DoctorResult, type ResultId } from "./report.ts";
import { idsOf, observe, resultsOf } from "./results.ts";
import { doctorView, organizationView } from "./view.ts";

const NO_RESULTS = { repository: null, results: [], assumptions: [], bugReport: "" };

export const command = defineCommand({
  name: "doctor",
  summary: "Check that the gate is set up correctly, and say how to fix what is not",
  examples: [
    ["doctor", "this checkout's repository, as its default branch stands"],
    ["doctor -R acme/shop --json", "another one, for a program"],
    ["doctor --organization acme --strict", "a row for each repository, where a warning fails too"],
  ],
  exitCodes: "0 nothing fails, 10 something fails or with strict warns, 1 error or a repository unread, 64 usage",
  permissions: READ_PERMISSIONS,
  inputs: {
    ...access,
    organization,
    policyToken,
    strict: input(kinds.flag, "false", "A warning fails too."),
    checkRunId: { ...checkRunId, description: "The calling job's check. Leave it as it is." },
  },
  outputs: { "failed-count": "How many results are `fail`.", "warning-count": "How many are `warn`." },
  schemas: { "doctor-report": DoctorReport },
  errorReport: (header): DoctorReport => ({ ...header, ...NO_RESULTS }),

  async run(inputs, host, raw) {
    const { organization, strict } = inputs;
    const subject = organization ?? (await findRepository(inputs, host));
    const github = await host.connect(inputs.token);
    const options = { strict, host, layers: await layersOf(raw, host, {}) };
    return organization ? ofOrganization(github, subject, options) : ofRepository(github, subject, options);
  },
});

interface DoctorOptions {
  strict: boolean;
  host: Host;
  layers: ReadableLayers;
}

async function ofRepository(
  github: GitHub,
  repository: string,
  { strict, host, layers }: DoctorOptions,
): Promise<Outcome> {
  host.progress(`Reading the workflows, rules and recent pull requests of ${repository}`);
  const facts = await readSetup(github, await surveyRepository(github, repository), layers, { measures: true });
  const observations = observe(facts, host.caller !== undefined);
  const results = resultsOf(observations);
  const assumptions = tryAssumptions(
    facts,
    await tryPermission(github, facts),
    host.kind === "action" ? host.caller : undefined,
  );
  const report: DoctorReport = {
    schemaVersion: SCHEMA_VERSION,
    repository,
    results,
    assumptions,
    bugReport: bugReportOf(results, assumptions, facts, host),
    cost: github.meter.cost,
  };
  const failing = failingIds(results, strict);
  return {
    report,
    view: doctorView(report, observations),
    ...endingOf(results, failing.length > 0 && `on ${listed(failing)}`),
  };
}

async function ofOrganization(
  github: GitHub,
  login: string,
  { strict, host, layers }: DoctorOptions,
): Promise<Outcome> {
  const checked = await checkOrganization(github, login, layers, host);
  const [failure] = checked.unread;
  const { cost } = github.meter;
  const report: DoctorReport = {
    schemaVersion: SCHEMA_VERSION,
    ...(failure && { verdict: "error", reason: failure.reason, next: failure.message }),
    ...NO_RESULTS,
    ...checked,
    cost,
  };
  const failing = checked.repositories.filter(({ results }) => failingIds(results, strict).length > 0);
  const where = failing.length > 0 && `in ${count(failing.length, "repository", "repositories")}`;
  return {
    report,
    view: organizationView(login, checked, cost),
    ...endingOf(
      checked.repositories.flatMap(({ results }) => results),
      where,
    ),
    ...(failure && { exitCode: EXIT_CODES.error, failure: failure.message }),
  };
}

function failingIds(results: readonly DoctorResult[], strict: boolean): ResultId[] {
  return [...idsOf(results, "fail"), ...(strict ? idsOf(results, "warn") : [])];
}

/** `where` completes "The set-up fails", if it does. */
function endingOf(results: readonly DoctorResult[], where: string | false): Omit<Outcome, "report" | "view"> {
  return {
    outputs: { "failed-count": idsOf(results, "fail").length, "warning-count": idsOf(results, "warn").length },
    exitCode: where ? EXIT_CODES.findings : 0,
    failure: where ? `The set-up fails ${where}. The summary has the fixes.` : undefined,
  };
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
