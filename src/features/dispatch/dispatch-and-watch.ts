import { defineCommand, type Outcome } from "../../command/command.ts";
import { findRepository } from "../../gate/find-pull-request.ts";
import { startTimeout } from "../../gate/poll.ts";
import { type Blocking, ending, VERDICT_OUTPUTS } from "../../gate/step-ending.ts";
import { checkLogin } from "../../github/viewer.ts";
import { orError, UsageError } from "../../model/errors.ts";
import type { Cost } from "../../model/report.ts";
import { plain } from "../../model/text.ts";
import { safeUrl } from "../../render/inert.ts";
import { dispatchInputs } from "./dispatch-inputs.ts";
import { blankDispatchReport, DispatchReport } from "./dispatch-report.ts";
import { requestOf } from "./dispatch-request.ts";
import { expectedCommit, findDispatchTarget, findWorkflow } from "./dispatch-target.ts";
import { dispatchView } from "./dispatch-view.ts";
import { startRun } from "./start.ts";
import { type RunResult, watchRun } from "./watch-run.ts";

export const command = defineCommand({
  name: "dispatch-and-watch",
  summary: "Start a workflow once, and follow exactly that run",
  examples: [
    ["dispatch-and-watch 7 --workflow ci.yml", "on the head of a pull request"],
    [`dispatch-and-watch --workflow deploy.yml --ref v2.1.0 --inputs '{"stage": "test"}'`, "on a tag, with inputs"],
    ["dispatch-and-watch --run-id 18234567890", "follow a run that has started"],
  ],
  exitCodes: "0 clean, 10 findings, 20 pending, 1 error, 64 usage",
  permissions: [
    ["actions: write", "dispatching, reading and cancelling the run"],
    ["statuses: write", "`status-context`"],
    ["pull-requests: read", "the branch of a pull request that the event does not describe"],
  ],
  inputs: dispatchInputs,
  outputs: {
    ...VERDICT_OUTPUTS,
    verdict: "`clean`, `findings`, `pending` or `error`.",
    head: "The commit that the run is of.",
    "timed-out": "`true` if the wait reached its `timeout`.",
    "run-id": "The run's id, also after a timeout or an error.",
    "run-url": "The run's page.",
    conclusion: "GitHub's word for how the run ended. Empty while it lasts.",
    "failed-jobs-count": "How many jobs failed.",
  },
  schemas: { "dispatch-report": DispatchReport },
  errorReport: blankDispatchReport,
  async run(inputs, host) {
    const subject = inputs.runId ?? (await requestOf(inputs, host));
    const repository = await findRepository(inputs, host);
    const { startedAt, bounded: github } = startTimeout(await host.connect(inputs.token), inputs.timeout);
    const watch = { ...inputs, host, repository, startedAt };
    const finish = (watched: RunResult): Outcome => outcomeOf(watched, inputs, github.meter.cost);

    if (typeof subject === "number") {
      const expectSha = await expectedCommit(github, repository, inputs, host);
      await checkLogin(github, inputs.expectLogin);
      return finish(await watchRun(github, subject, { ...watch, expectSha, isNew: false }));
    }
    const { ref, expectSha } = await findDispatchTarget(github, repository, inputs, host);
    await checkLogin(github, inputs.expectLogin);
    const start = { ...subject, repository, ref, interval: inputs.interval };
    const started = await orError(
      findWorkflow(github, repository, subject.workflow).then((workflow) =>
        startRun(github, { ...start, workflow }, host),
      ),
    );
    if (started instanceof UsageError) throw started;
    return finish(await watchRun(github, started, { ...watch, expectSha, isNew: true }));
  },
});

function outcomeOf({ report: given, statusFailure }: RunResult, blocking: Blocking, cost: Cost): Outcome {
  const report = { ...given, notices: [...given.notices, ...(statusFailure ? [statusFailure.message] : [])], cost };
  const { verdict, reason, next, head, run } = report;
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
    },
    ...ending(report, { ...blocking, statusFailure }),
  };
}
