import { expect, test } from "vitest";
import { DispatchReport } from "../../../src/features/dispatch/report.ts";
import { events, ruling } from "../../harness.js";
import { faults } from "../../simulator/index.js";
import { dispatchWorld, isDispatch } from "./world.js";

const STATUS = { "status-context": "ci" };
const hangs = (run) => run.addJob("test");
const shards = (run, n) => Array.from({ length: n }, (_, index) => run.addJob(`shard ${index}`));

test("progress is logged as it happens, and the status goes from pending to success", async () => {
  const { step, states, repository, pr } = await dispatchWorld((run, { github }) => {
    const job = run.addJob("test");
    github.after(95_000, () => job.finish());
  });
  const { outputs, log, summary } = await step("dispatch-and-watch", { workflow: "ci.yml", ...STATUS });
  expect(outputs).toMatchObject({ verdict: "clean", conclusion: "success", head: pr.head, "failed-jobs-count": 0 });
  expect(log.match(/^Job .*/gm)).toEqual(["Job test: in progress", "Job test: success after 1m35s"]);
  expect(summary).toMatch(/\| ✅ success \| \[test\]\(.*\) \| 1m35s \|/);
  expect(states()).toEqual(["pending", "success"]);
  expect(repository.statusesOf(pr.head, "ci")[1].targetUrl).toBe(outputs["run-url"]);
});

test.each(["failure", "cancelled", "skipped", "neutral", "timed_out", "action_required", "startup_failure", "novel"])(
  "the conclusion %s is not clean",
  async (conclusion) => {
    const { dispatch } = await dispatchWorld((run) => run.finish(conclusion));
    expect(await dispatch()).toMatchObject({ code: 10, report: { run: { conclusion } } });
  },
);

test("with 250 jobs a quiet poll is free, and a failure on the last page is seen within one poll", async () => {
  const { github, dispatch } = await dispatchWorld((run, { github }) => {
    const last = shards(run, 250).at(-1);
    github.after(100_000, () => last.finish("failure"));
  });
  const startedAt = github.clock.now();
  const { report, elapsed } = await dispatch();
  const quiet = github.requests.filter(({ at }) => at > startedAt && at < startedAt + 100_000);
  expect([quiet.length >= 20, new Set(quiet.map(({ status }) => status))]).toEqual([true, new Set([304])]);
  expect(report.failedJobs.map(({ name }) => name)).toEqual(["shard 249"]);
  expect(elapsed).toBeLessThanOrEqual(100_000 + 16_500);
});

test("a job that opens a new page is seen", async () => {
  const { dispatch } = await dispatchWorld((run, { github }) => {
    shards(run, 100);
    github.after(40_000, () => run.addJob("late", "failure"));
  });
  expect((await dispatch()).report.failedJobs).toMatchObject([{ name: "late" }]);
});

test("without fail-fast the run's own conclusion decides", async () => {
  const { dispatch } = await dispatchWorld((run, { github }) => {
    run.addJob("canary", "failure");
    hangs(run);
    github.after(60_000, () => run.finish("success"));
  });
  expect((await dispatch({ "fail-fast": false })).report).toMatchObject({ verdict: "clean", failedJobs: [] });
});

test("a timeout is pending, fails the step, and names the run to follow again", async () => {
  const { step, cli, written } = await dispatchWorld(hangs);
  const { outputs, failure, elapsed } = await step("dispatch-and-watch", { workflow: "ci.yml", timeout: "10m" });
  expect(outputs).toMatchObject({ verdict: "pending", "timed-out": true, conclusion: null });
  expect([failure, elapsed <= 600_000]).toEqual([expect.stringContaining(`run-id ${outputs["run-id"]}`), true]);
  written("dispatch")[0].run.finish();
  expect((await cli("dispatch-and-watch", { "run-id": outputs["run-url"] })).code).toBe(0);
  expect(written("dispatch")).toHaveLength(1);
});

test("with no timeout it dispatches and reads once", async () => {
  const { dispatch } = await dispatchWorld(hangs);
  expect(await dispatch({ timeout: 0 })).toMatchObject({ code: 20, elapsed: 0 });
});

test("a run of a newer head is an error, and leaves that head's status alone", async () => {
  const { pr, step, states } = await dispatchWorld();
  const [event, old] = [events.pullRequest(pr), pr.head];
  pr.push();
  const { report } = await step("dispatch-and-watch", { workflow: "ci.yml", ...STATUS }, event);
  expect([ruling(report), states(old), states(pr.head)]).toEqual(["error/other-commit", ["error"], []]);
});

test("someone else's run of another commit is an error, and is not cancelled", async () => {
  const { github, repository, step } = await dispatchWorld();
  const run = repository.addRun({ jobs: { test: null } });
  const { report } = await step("dispatch-and-watch", { "run-id": run.id, "cancel-on-exit": true });
  expect([ruling(report), github.writes]).toEqual(["error/other-commit", []]);
});

test("no fault at any one request makes a failed run clean, or dispatches twice", async () => {
  for (const fault of [faults.serverError(), faults.cut(), faults.garbage()]) {
    for (let at = 1; at <= 7; at++) {
      const { github, dispatch, states } = await dispatchWorld((run) => run.addJob("test", "failure"));
      github.intercept = ({ index }) => index === at && fault;
      expect((await dispatch(STATUS)).report.verdict).toBe(at === 1 ? "error" : "findings");
      expect([github.requests.filter(isDispatch).length, states()]).toEqual([1, at === 1 ? [] : ["failure"]]);
    }
  }
});

test("a watch that goes blind is an error that keeps the run's id", async () => {
  const { github, dispatch, states, written } = await dispatchWorld(hangs);
  github.after(20_000, () => {
    github.intercept = ({ path }) => path.includes("/actions/runs/") && faults.serverError();
  });
  expect((await dispatch(STATUS)).report).toMatchObject({
    verdict: "error",
    run: { id: written("dispatch")[0].run.id },
  });
  expect(states()).toEqual(["pending", "error"]);
});

test("a cancelled watch leaves the run going and the status pending, whatever fail-on says", async () => {
  const { github, cancel, dispatch, states, written } = await dispatchWorld(hangs);
  github.after(40_000, cancel);
  expect((await dispatch({ ...STATUS, "fail-on": "none" })).code).toBe(20);
  expect([states(), written("cancel")]).toEqual([["pending", "pending"], []]);
});

test.each(["a signal", "the timeout", "the first failure"])(
  "cancel-on-exit cancels the run after %s",
  async (cause) => {
    const { github, cancel, dispatch, states, written } = await dispatchWorld(hangs);
    if (cause === "a signal") github.after(40_000, cancel);
    if (cause === "the first failure") github.after(40_000, () => written("dispatch")[0].run.addJob("lint", "failure"));
    const { report } = await dispatch({ ...STATUS, "cancel-on-exit": true, timeout: "5m" });
    expect([report.cancelRequested, written("cancel").length, states()]).toEqual([true, 1, ["pending", "failure"]]);
  },
);

test("a signal in the middle of the dispatch still cancels the run that it starts", async () => {
  const { dispatch, written } = await dispatchWorld((_, { cancel }) => cancel());
  await dispatch({ "cancel-on-exit": true });
  expect(written("cancel").map(({ run }) => run)).toEqual([written("dispatch")[0].run]);
});

test("a status that cannot be posted fails the step, and names the permission", async () => {
  const { github, step } = await dispatchWorld();
  github.deny("statuses: write");
  const { outputs, failure } = await step("dispatch-and-watch", { workflow: "ci.yml", ...STATUS });
  expect([outputs.verdict, failure]).toEqual(["clean", expect.stringContaining("statuses: write")]);
});

test("the end of a long log comes from the other host, which is sent no token", async () => {
  const log = `${"2026-06-01T12:00:00.1Z noise\n".repeat(50_000)}\u001b[31mboom\u001b[0m\n##[error]Exit 1\nPost job cleanup.\n`;
  const steps = { Checkout: "success", Test: "failure" };
  const { github, dispatch } = await dispatchWorld((run) => run.addJob("test", "failure", { log, steps }));
  const { report } = await dispatch();
  expect(report.failedJobs).toMatchObject([{ step: "Test", log: `${"noise\n".repeat(28)}boom\nError: Exit 1` }]);
  expect(github.logRequests.map(({ headers }) => [headers.range, headers.authorization])).toEqual([
    ["bytes=-262144", undefined],
  ]);
});

test("a missing log is a notice, an empty one is not, and ten logs are read at most", async () => {
  const { dispatch } = await dispatchWorld((run) => {
    for (let n = 0; n < 12; n++) run.addJob(`shard ${n}`, "failure", { log: n === 0 ? null : "" });
  });
  const { report } = await dispatch();
  expect(report.failedJobs.map(({ log }) => log)).toEqual([null, ...Array(9).fill(""), null, null]);
  expect(report.notices).toEqual([expect.stringContaining("no log"), expect.stringContaining("first 10")]);
});

test("a log that hangs is a notice, and holds up a short watch for seconds only", async () => {
  const { github, dispatch } = await dispatchWorld((run) => run.addJob("test", "failure"));
  github.intercept = ({ path }) => (path.endsWith("/logs") ? faults.hang() : undefined);
  const startedAt = github.clock.now();
  const { report } = await dispatch({ timeout: "10s" });
  expect(report).toMatchObject({ verdict: "findings", notices: [expect.stringContaining("did not answer")] });
  expect(github.clock.now() - startedAt).toBeLessThan(10_000);
});

test("names and logs stay inert, and out of outputs and the status", async () => {
  const text = "x\n::error::MARK ##[warning]y <img src=x> @octocat \u001b[2J```";
  const { step, shell, github, written } = await dispatchWorld((run) =>
    run.addJob(text, "failure", { log: text, steps: { [text]: "failure" } }),
  );
  const { outputs, log, summary } = await step("dispatch-and-watch", { workflow: "ci.yml", ...STATUS });
  const { stdout } = await shell(`dispatch-and-watch --run-id ${written("dispatch")[0].run.id}`);
  expect(JSON.stringify([outputs, github.requests.map(({ body }) => body)])).not.toContain("MARK");
  for (const printed of [log, stdout]) {
    expect(printed).toContain("MARK");
    expect(printed).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
  }
  expect(summary.replace(/````[\s\S]*?````/g, "")).not.toMatch(/<img|@octocat/);
});

test("the artifacts are listed without the expired ones, and a list that cannot be read is not an empty one", async () => {
  const kept = Array.from({ length: 101 }, (_, id) => ({ id, name: `site-${id}` }));
  const { github, step } = await dispatchWorld((run) => {
    run.addJob("build", "success");
    run.artifacts.push(...kept, { id: 200, name: "old", expired: true });
  });
  const watch = () => step("dispatch-and-watch", { workflow: "ci.yml" });
  expect(JSON.parse((await watch()).outputs.artifacts)).toEqual(kept);

  github.intercept = ({ path }) => path.endsWith("/artifacts") && faults.answer({ status: 403, body: {} });
  expect(await watch()).toMatchObject({
    outputs: { verdict: "clean", artifacts: null },
    summary: expect.stringContaining("list the artifacts"),
  });
});

test("a version 1 report opens", () => {
  const sample = `{"schemaVersion":1,"verdict":"findings","reason":"checks-failed","next":"Fix it.","repository":"o/r",
    "head":null,"run":{"id":1,"url":"u","workflow":"CI","conclusion":null},"timedOut":false,"cancelRequested":false,
    "jobs":[{"name":"t","status":"completed","conclusion":"failure","seconds":3,"url":"u"}],
    "failedJobs":[{"name":"t","url":"u","step":"Test","log":"boom"}],"notices":[],"cost":{"requests":4,"points":0}}`;
  expect(DispatchReport.parse(JSON.parse(sample))).toEqual(JSON.parse(sample));
});
