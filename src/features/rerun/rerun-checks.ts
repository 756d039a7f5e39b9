import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import { findPullRequest, findRepository } from "../../gate/find-pull-request.ts";
import { layersOf } from "../../gate/policy-layers.ts";
import { readPullRequest } from "../../github/read-pull-request.ts";
import { checkLogin } from "../../github/viewer.ts";
import { input } from "../../model/input.ts";
import * as kinds from "../../model/input-kinds.ts";
import { errorHeader } from "../../model/report.ts";
import { EXIT_CODES } from "../../model/verdict.ts";
import { policyWithoutFile } from "../../policy/resolve.ts";
import { checkFilters } from "../../policy/rule-inputs.ts";
import { blankRerunReport, chosenRuns, RerunKind, RerunReport } from "./rerun-report.ts";
import { rerunChecks } from "./rerun-runs.ts";
import { rerunNext, rerunView } from "./rerun-view.ts";

/** GitHub re-runs a run 50 times at most. */
const MOST_ATTEMPTS = 51;

export const command = defineCommand({
  name: "rerun-checks",
  summary: "Re-run the superseded and infrastructure-failed runs of a pull request's head",
  examples: [
    ["rerun-checks 7 --dry-run", "what it would re-run and leave, and why"],
    ["rerun-checks 7", "superseded runs, and failures of the network, disk, memory, a lock or the runner"],
    ["rerun-checks 7 --only failed --max-attempts 2", "give every failed run a second try"],
  ],
  exitCodes: "0 done, whatever was left, 1 error, 64 usage",
  permissions: [...common.READ_PERMISSIONS, ["actions: write", "re-running"]],
  inputs: {
    ...common.target,
    only: input(
      kinds.listOf(kinds.oneOf(...RerunKind.options)),
      "superseded, infrastructure",
      "What to re-run. `failed` takes every failed run, whatever its logs show.",
    ),
    maxAttempts: input(kinds.integer(1, MOST_ATTEMPTS), "3", "Leave a run that has had this many attempts."),
    dryRun: input(kinds.flag, "false", "Report what would be re-run, and write nothing."),
    ignoreChecks: checkFilters.ignoreChecks,
    statusContext: {
      ...common.statusContext,
      description: "The gate's own commit status, which a superseded run does not wait for. Nothing is posted.",
    },
    expectLogin: common.expectLogin,
    checkRunId: common.checkRunId,
  },
  outputs: {
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
    "rerun-count": "How many runs were re-run, or with `dry-run` would be.",
    "left-count": "How many failed or cancelled runs were left.",
  },
  schemas: { "rerun-report": RerunReport },
  errorReport: blankRerunReport,
  async run(inputs, host, raw) {
    const { dryRun, only, maxAttempts, statusContext } = inputs;
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const target = await findPullRequest(github, repository, inputs, host);
    const snapshot = target && (await readPullRequest(github, target, { checks: "needed" }));
    const about = { repository, pullRequest: target?.number ?? null, head: snapshot?.head ?? null, dryRun };
    const { cost } = github.meter;
    if (snapshot?.state !== "open") {
      const next = "Nothing to do: there is no open pull request.";
      return outcomeOf({ ...blankRerunReport({ next }), ...about, cost });
    }

    await checkLogin(github, inputs.expectLogin);
    const policy = { ...policyWithoutFile(await layersOf(raw, host, { statusContext })), only, maxAttempts };
    const { runs, failures } = await rerunChecks(github, snapshot, policy, dryRun);
    const [failure, ...others] = failures;
    const header = failure ? errorHeader(failure) : { next: rerunNext(runs, dryRun) };
    const notices = others.map(({ message }) => message);
    return outcomeOf({ ...blankRerunReport(header), ...about, runs, notices, cost });
  },
});

function outcomeOf(report: RerunReport): Outcome {
  const { next, runs } = report;
  const hasFailed = report.verdict === "error";
  return {
    report,
    view: rerunView(report),
    outputs: {
      next,
      "rerun-count": chosenRuns(runs).length,
      "left-count": runs.filter(({ outcome }) => outcome === "left").length,
    },
    exitCode: hasFailed ? EXIT_CODES.error : 0,
    failure: hasFailed ? next : undefined,
  };
}
