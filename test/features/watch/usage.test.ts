import { expect, test } from "vitest";
import { WatchReport } from "../../../src/features/watch/report.ts";
import { events, JOB, world } from "../../harness.js";
import { spawnAction, spawnCli } from "../../runner.js";
import { MAINTAINER } from "../../simulator/index.js";
import { typesOf, watching } from "./helpers.js";

test("pull requests may be typed in any form, and each is watched once", async () => {
  const { repository, pr, cli } = await world();
  const all = [pr, repository.openPullRequest(), repository.openPullRequest()];
  for (const each of all) each.state = "CLOSED";
  const words = ["watch", "#1, 2", `${all[2].url}/files`, "OCTO/widgets#1"];
  const { report } = await cli(words, { timeout: 0, "pull-request": "1 2\r\n" });
  expect(report.notices).toEqual([1, 2, 3].map((number) => `#${number} is already closed.`));
});

test.each([
  ["1 #seven", /pull-request cannot be 1 #?seven/],
  ["0", /pull-request cannot be 0/],
  [Array.from({ length: 201 }, (_, index) => index + 1).join(" "), /at most 200/],
  ["1 --cursor nonsense", /cursor is damaged/],
])("a bad command line is a usage error before any request (%#)", async (words, message) => {
  const { github, cli } = await world();
  const { code, report } = await cli(`watch ${words}`);
  expect([code, github.requests, WatchReport.parse(report)]).toMatchObject([64, [], { events: [], cursor: null }]);
  expect(report.next).toMatch(message);
});

test.each(["2", "other/repo#1"])("the cursor of #1 is foreign to a watch of %s", async (target) => {
  const { github, watch } = await watching();
  await watch({ timeout: 0 });
  const { code, report } = await watch({}, target);
  expect([code, github.requests.length]).toEqual([64, 1]);
  expect(report.next).toContain("belongs to a watch of octo/widgets#1");
});

test("a fleet may gain and lose members, and a cursor alone names them", async () => {
  const { repository, pr, watch, cli } = await watching();
  const [, third] = [repository.openPullRequest(), repository.openPullRequest()];
  await watch({ timeout: 0 }, "1 2");
  pr.draft = true;
  const changed = await watch({}, "1 3");
  expect(typesOf(changed)).toEqual(["draft"]);
  third.state = "CLOSED";
  expect((await cli("watch", { cursor: changed.report.cursor })).report.events).toMatchObject([{ pullRequest: 3 }]);
});

test("as text, stdout holds one inert line for each event and the cursor goes to stderr", async () => {
  const { github, pr, shell } = await world();
  github.after(1000, () => pr.addComment(MAINTAINER, "\u001b[31mred ##[error]x\n::error::y"));
  const { code, stdout, stderr } = await shell("watch 1");
  expect([code, stdout]).toEqual([0, `#1 comment-new maintainer commented: red ## [error]x ${pr.comments[0].url}\n`]);
  const cursor = /--cursor (\S+)\n$/.exec(stderr)[1];
  const quiet = await shell(`watch 1 --timeout 0 --cursor ${cursor}`);
  expect(quiet).toMatchObject({ code: 20, stdout: "", stderr: expect.stringContaining("Nothing changed.") });
});

test("as a step, it does not wait for its own job, and a timeout does not fail it", async () => {
  const { github, pr, step } = await world();
  pr.addRun({ id: JOB.runId, workflow: JOB.workflow }).addJob(JOB.key, null, { id: JOB.checkRunId });
  const run = pr.addRun({ jobs: { test: null } });
  const quiet = await step("watch", { timeout: "1m" });
  expect(quiet).toMatchObject({ failure: undefined, outputs: { "timed-out": true, "events-count": 0 } });
  github.after(1000, () => run.finish());
  expect((await step("watch", { cursor: quiet.outputs.cursor })).outputs.types).toBe('["checks-green"]');
});

test("the bundle's action takes up the CLI's cursor, and keeps the pull request's text out of its outputs", async () => {
  const { github, pr } = await world();
  const { code, report } = await spawnCli(github, "watch 1 --timeout 0 --json");
  pr.base = "$(payload)";
  pr.addComment(MAINTAINER, "payload <img src=x> @someone");
  const step = await spawnAction(github, "actions/watch", { cursor: report.cursor }, events.pullRequest(pr));
  expect([code, step.code, typesOf(step)]).toEqual([20, 0, ["base", "comment-new"]]);
  expect(step.outputs).toMatchObject({ ending: "changed", "events-count": "2", "pull-requests": '["octo/widgets#1"]' });
  expect(JSON.stringify(step.outputs)).not.toContain("payload");
  expect(step.summary).toContain("payload");
  expect(step.summary).not.toMatch(/<img|@someone/);
});
