import { defineCommand, type Outcome } from "../../command/command.ts";
import { findRepository } from "../../gate/find-pull-request.ts";
import { type Blocking, stepEnding, VERDICT_OUTPUTS } from "../../gate/step-ending.ts";
import { startTimeout } from "../../gate/wait/poll.ts";
import { checkLogin } from "../../github/read/viewer.ts";
import { orError, UsageError } from "../../model/errors.ts";
import { isSameRepository } from "../../model/inputs/target.ts";
import type { Cost } from "../../model/report/report.ts";
import { plain } from "../../model/text/text.ts";
import { safeUrl } from "../../render/inert.ts";
import { dispatchedReport } from "./conclude.ts";
import { dispatchInputs } from "./inputs.ts";
import { blankDispatchReport, DispatchReport } from "./report.ts";
import { checkWait, requestOf } from "./request.ts";
import { startRun } from "./start.ts";
import { expectedCommit, findDispatchTarget, findWorkflow } from "./target.ts";
import { dispatchView } from "./view.ts";
import { type RunResult, watchRun } from "./watch-run.ts";

export const command = defineCommand({
  name: "dispatch-and-watch",
  summary: "Start a workflow once, and follow exactly that run",
  examples: [
    ["dispatch-and-watch 7 --workflow ci.yml", "on the head of a pull request"],
    [`dispatch-and-watch --workflow deploy.yml --ref v2.1.0 -f stage=test`, "on a tag, with inputs"],
    ["dispatch-and-watch --run-id 18234567890", "follow a run that has started"],
  ],
  exitCodes: "0 succeeded or not waited for, 10 failed, 20 unfinished, 1 error, 64 usage",
  permissions: [
    ["actions: write", "dispatching, reading and cancelling the run"],
    ["statuses: write", "`status-context`"],
    ["pull-requests: read", "the branch of a pull request that the event does not describe"],
  ],
  inputs: dispatchInputs,
  outputs: {
    ...VERDICT_OUTPUTS,
    verdict: "`clean` if the run succeeded, `findings` if it failed, `pending` or `error`.",
    head: "The commit that the run is of.",
    "timed-out": "`true` if the wait reached its `timeout`.",
    "run-id": "The run's id, also after a timeout or an error.",
    "run-url": "The run's page.",
    conclusion: "GitHub's word for how the run ended. Empty while it lasts.",
    "failed-jobs-count": "How many jobs failed.",
    artifacts: "The run's artifacts as JSON, `[{id, name}]`, once it has a result. Empty if they could not be listed.",
  },
  schemas: { "dispatch-report": DispatchReport },
  errorReport: blankDispatchReport,
  async run(inputs, host) {
    checkWait(inputs, host);
    const request = inputs.runId ?? (await requestOf(inputs, host));
    const repository = await findRepository(inputs, host);
    const { startedAt, bounded: github } = startTimeout(await host.connect(inputs.token), inputs.timeout);
    const watch = { ...inputs, host, repository, startedAt };
    // A status in another repository blocks nothing in this one, so there the step must fail too.
    const statusContext = isSameRepository(repository, host.repository) ? inputs.statusContext : undefined;
    const finish = (watched: RunResult): Outcome => outcomeOf(watched, { ...inputs, statusContext }, github.meter.cost);

    if (typeof request === "number") {
      const expectSha = await expectedCommit(github, repository, inputs, host);
      await checkLogin(github, inputs.expectLogin);
      return finish(await watchRun(github, request, { ...watch, expectSha, isNew: false }));
    }
    const { ref, expectSha } = await findDispatchTarget(github, repository, inputs, host);
    await checkLogin(github, inputs.expectLogin);
    const needsId = inputs.wait || inputs.statusContext !== undefined;
    const start = { ...request, repository, ref, interval: inputs.interval, needsId };
    const started = await orError(
      findWorkflow(github, repository, request.workflow).then((workflow) =>
        startRun(github, { ...start, workflow }, host),
      ),
    );
    if (started instanceof UsageError) throw started;
    if (started === undefined)
      return finish({ report: dispatchedReport(repository, started), statusFailure: undefined });
    return finish(await watchRun(github, started, { ...watch, expectSha, isNew: true }));
  },
});

function outcomeOf(
  { report: given, statusFailure }: RunResult,
  blocking: Blocking & { wait: boolean },
  cost: Cost,
): Outcome {
  const report = { ...given, notices: [...given.notices, ...(statusFailure ? [statusFailure.message] : [])], cost };
  const { verdict, reason, next, head, run } = report;
  const onlyDispatched = !blocking.wait && verdict === "pending" && !statusFailure;
  return {
    report,
    view: dispatchView(report),
    outputs: {
      verdict,
      reason,
      next,
      head,
      "timed-out": report.timedOut,
      "run-id": run?.id ?? null,
      "run-url": safeUrl(run?.url) ?? null,
      conclusion: plain(run?.conclusion ?? "") || null,
      "failed-jobs-count": report.failedJobs.length,
      artifacts: report.artifacts ? JSON.stringify(report.artifacts) : null,
    },
    ...(onlyDispatched ? { exitCode: 0, failure: undefined } : stepEnding(report, { ...blocking, statusFailure })),
  };
}
