import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findPullRequest, findRepository } from "../../gate/find-pull-request.ts";
import type { GitHub } from "../../github/client/client.ts";
import { listOpenPullRequests } from "../../github/read/open-pull-requests.ts";
import { readPullRequest } from "../../github/read/pull-request.ts";
import { checkLogin } from "../../github/read/viewer.ts";
import { readRun } from "../../github/read/workflow-runs.ts";
import { input, optional } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { errorHeader } from "../../model/report/report.ts";
import { DEFAULT_RERUNS, RerunKind } from "../../model/report/rerun.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import type { PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { checkFilters, logRules } from "../../policy/rule-inputs.ts";
import { blankRerunReport, chosenRuns, RerunReport } from "./report.ts";
import { rerunChecks } from "./runs.ts";
import { rerunNext, rerunView } from "./view.ts";

export const command = defineCommand({
  name: "rerun-checks",
  summary: "Re-run the superseded and infrastructure-failed runs of a pull request's head",
  examples: [
    ["rerun-checks 7 --dry-run", "what it would re-run and leave, and why"],
    ["rerun-checks 7", "superseded runs, and failures of the network, disk, memory, a lock or the runner"],
    ["rerun-checks 7 --only failed --max-attempts 2", "give every failed run a second try"],
    ["rerun-checks --run-id 18234567890 --only failed", "one run, whatever its logs show"],
  ],
  exitCodes: "0 done, whatever was left, 1 error, 64 usage",
  permissions: [...common.READ_PERMISSIONS, ["actions: write", "re-running"]],
  inputs: {
    ...common.target,
    only: input(
      kinds.listOf(kinds.oneOf(...RerunKind.options)),
      DEFAULT_RERUNS.only.join(", "),
      "What to re-run. `failed` takes every failed run, whatever its logs show.",
    ),
    runId: optional(
      kinds.runId,
      "Look at this run alone, given by id or URL. By default its commit says which pull request.",
    ),
    ...logRules,
    maxAttempts: common.maxAttempts,
    dryRun: input(kinds.flag, "false", "Report what would be re-run, and write nothing."),
    policy: common.policy,
    policyToken: common.policyToken,
    ignoreChecks: checkFilters.ignoreChecks,
    statusContext: {
      ...common.statusContext,
      description: "The gate's own commit status, which a superseded run does not wait for. Nothing is posted.",
    },
    expectLogin: common.expectLogin,
    checkRunId: common.checkRunId,
  },
  tool: {
    advice: "Use it for the checks that todo marks with rerun.",
    inputs: ["pullRequest", "repository", "only", "runId", "dryRun"],
  },
  outputs: {
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
    "rerun-count": "How many runs were re-run, or with `dry-run` would be.",
    "left-count": "How many failed or cancelled runs were left.",
  },
  schemas: { "rerun-report": RerunReport },
  errorReport: blankRerunReport,
  async run(inputs, host, raw) {
    const { dryRun, runId, only, maxAttempts, statusContext } = inputs;
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const target =
      runId && !inputs.pullRequest
        ? await pullRequestOfRun(github, repository, runId)
        : await findPullRequest(github, repository, inputs, host);
    const snapshot = target && (await readPullRequest(github, target, { checks: "needed" }));
    const about = { repository, pullRequest: target?.number ?? null, head: snapshot?.head ?? null, dryRun };
    const { cost } = github.meter;
    if (snapshot?.state !== "open") {
      const none = runId && !inputs.pullRequest ? `run ${runId} is not of the head of an` : "there is no";
      const next = `Nothing to do: ${none} open pull request.`;
      return outcomeOf({ ...blankRerunReport({ next }), ...about, cost });
    }

    await checkLogin(github, inputs.expectLogin);
    const evaluator = new Evaluator(await layersOf(raw, host, { statusContext }));
    const rules = await evaluator.apply(github, snapshot, ({ policy }) => policy);
    const policy = { ...rules, only, maxAttempts };
    const { runs, failures } = await rerunChecks(github, snapshot, policy, inputs);
    const [failure, ...others] = failures;
    const header = failure ? errorHeader(failure) : { next: rerunNext(runs, inputs) };
    const notices = others.map(({ message }) => message);
    return outcomeOf({ ...blankRerunReport(header), ...about, runs, notices, cost });
  },
});

async function pullRequestOfRun(github: GitHub, repository: string, id: number): Promise<PullRequestRef | undefined> {
  const { commit, branch } = await readRun(github, { repository, id });
  const found = (await listOpenPullRequests(github, repository, branch)).find(({ head }) => head === commit);
  return found && { repository, number: found.number };
}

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
