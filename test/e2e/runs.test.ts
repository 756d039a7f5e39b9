import { expect, test } from "vitest";
import { DispatchReport } from "../../src/features/dispatch/report.ts";
import { RerunReport } from "../../src/features/rerun/report.ts";
import { dispatchWorld } from "../features/dispatch/world.js";
import { events, spawnAction, spawnCli } from "../runner.js";

test("a dispatched run fails on a full disk, is re-run, and is followed to success", async () => {
  const log = "tar: No space left on device\n##[error]Process completed with exit code 2.";
  const { github, pr, written } = await dispatchWorld((run) => run.addJob("test", "failure", { log }), {
    realTime: true,
  });
  const act = (name, inputs) => spawnAction(github, `actions/${name}`, inputs, events.pullRequest(pr));

  const failed = await act("dispatch-and-watch", { workflow: "CI" });
  expect(failed).toMatchObject({ code: 1, outputs: { verdict: "findings", conclusion: "failure" } });
  expect(DispatchReport.parse(failed.report).failedJobs[0].log).toContain("No space left");

  const rerun = await act("rerun-checks", {});
  expect(rerun).toMatchObject({ code: 0, outputs: { "rerun-count": "1" } });
  expect(RerunReport.parse(rerun.report).runs[0].jobs).toMatchObject([{ cause: "disk" }]);

  written("rerun")[0].run.finish();
  expect((await spawnCli(github, `dispatch-and-watch --run-id ${failed.outputs["run-id"]}`)).code).toBe(0);
});
