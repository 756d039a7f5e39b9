import { expect, test } from "vitest";
import { CODERABBIT, faults } from "../../simulator/index.js";
import { linesOf, shards, typesOf, watching } from "./helpers.js";

test("each failure is reported once, with its link, while others run and the rollup is already red", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { lint: null, test: null, slow: null } });
  const first = await across(() => run.job("test").finish("failure"));
  expect(first.report.events[0].line).toBe(`#1 check-failed test (CI) failed ${run.job("test").url}`);
  expect(linesOf(await across(() => run.job("lint").finish("timed_out")))).toEqual([
    "#1 check-failed lint (CI) failed",
  ]);
});

test("a job that is run again and fails again between two polls is a new failure", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { test: "failure" } });
  const woken = await across(() => {
    run.rerun();
    run.job("test").finish("failure");
  });
  expect(typesOf(woken)).toEqual(["check-failed"]);
});

test("two statuses that swap states leave every count as it was, and the failure is still seen", async () => {
  const { pr, across } = await watching();
  pr.addStatus({ context: "a", state: "failure" });
  pr.addStatus({ context: "b", state: "pending" });
  const woken = await across(() => {
    pr.addStatus({ context: "a", state: "pending" });
    pr.addStatus({ context: "b", state: "error" });
  });
  expect(linesOf(woken)).toEqual(["#1 check-failed b errored"]);
});

test("a failure inside a run that was replaced before any poll saw it is reported, and green follows", async () => {
  const { github, pr, across, watch } = await watching();
  pr.addRun({ jobs: { test: "success" } });
  const woken = await across(() => {
    pr.addRun({ jobs: { test: "failure" }, at: github.ago(1) });
    pr.addRun({ jobs: { test: "success" }, at: github.ago(0) });
  });
  expect(typesOf(woken)).toEqual(["check-failed"]);
  expect(typesOf(await watch())).toEqual(["checks-green"]);
});

test("a cancelled job is a failure only if no newer run replaces it", async () => {
  const { github, pr, across } = await watching();
  const first = pr.addRun({ jobs: { test: null } });
  const replace = () => first.finish("cancelled") && pr.addRun({ jobs: { test: null }, at: github.ago(0) });
  expect(typesOf(await across(replace))).toEqual([]);
  const lone = pr.addRun({ workflow: "Docs", jobs: { build: null } });
  expect(linesOf(await across(() => lone.finish("cancelled")))).toEqual(["#1 check-failed build (Docs) cancelled"]);
});

test("a run with no jobs holds green back, and fails if it cannot start", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { test: null } });
  const jobless = pr.addRun({ workflow: "Deploy" });
  expect(typesOf(await across(() => run.finish()))).toEqual([]);
  expect(linesOf(await across(() => jobless.finish("startup_failure")))).toEqual(["#1 check-failed Deploy failed"]);
});

test("ignored checks and review bots' checks are neither failures nor obstacles to green", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { test: null, flaky: null } });
  const finish = () => {
    run.job("test").finish();
    run.job("flaky").finish("failure");
    pr.addCheck({ app: CODERABBIT, name: "CodeRabbit", conclusion: "failure" });
  };
  expect(typesOf(await across(finish, { "ignore-checks": "fla*" }))).toEqual(["checks-green"]);
});

test("green waits out settle across watches, and comes again after a poll that was not green", async () => {
  const { github, clock, pr, across, watch } = await watching();
  const run = pr.addRun({ jobs: { test: null } });
  const startedAt = clock.now();
  expect(typesOf(await across(() => run.finish(), { timeout: "1m" }))).toEqual([]);
  expect(typesOf(await watch())).toEqual(["checks-green"]);
  expect(clock.now() - startedAt).toBeGreaterThanOrEqual(80_000);
  expect(clock.now() - startedAt).toBeLessThan(100_000);
  expect(typesOf(await watch())).toEqual([]);
  const late = pr.addRun({ workflow: "Late", at: github.ago(0) });
  expect(typesOf(await across(() => late.finish()))).toEqual(["checks-green"]);
});

test("a workflow that appears while green settles puts it off", async () => {
  const { github, pr, across } = await watching();
  const run = pr.addRun({ jobs: { test: null } });
  github.after(50_000, () => pr.addRun({ workflow: "Late" }));
  expect(typesOf(await across(() => run.finish()))).toEqual([]);
});

test("green is never in the wake that reports a moved head, and is in the next", async () => {
  const { pr, across, watch } = await watching();
  pr.addRun({ jobs: { test: "success" } });
  const push = () => pr.push() && pr.addRun({ jobs: { test: "success" } });
  expect(typesOf(await across(push, { settle: 0 }))).toEqual(["head-moved"]);
  expect(typesOf(await watch({ settle: 0, timeout: 0 }))).toEqual(["checks-green"]);
});

test("green waits for a required check that has not reported", async () => {
  const { pr, repository, across } = await watching();
  repository.requireChecks({ ruleset: ["scan"] });
  const run = pr.addRun({ jobs: { test: null } });
  expect(typesOf(await across(() => run.finish()))).toEqual([]);
  expect(typesOf(await across(() => pr.addCheck({ name: "scan" })))).toEqual(["checks-green"]);
});

test("while the required checks cannot be read, green is withheld and other events are not", async () => {
  const { github, pr, across, watch } = await watching();
  const run = pr.addRun({ jobs: { test: null } });
  github.intercept = ({ isGraphql }) => (isGraphql ? undefined : faults.serverError());
  const woken = await across(() => run.finish() && pr.addReview("Fine."), { settle: 0 });
  expect(typesOf(woken)).toEqual(["review"]);
  expect(woken.report.notices).toEqual([expect.stringMatching(/^#1 could not be proved green/)]);
  github.intercept = undefined;
  expect(typesOf(await watch())).toEqual(["checks-green"]);
});

test("a superseded run is reported with no baseline, and is a notice after that", async () => {
  const { github, pr, watch } = await watching();
  const old = pr.addRun({ jobs: { test: "cancelled" }, at: github.ago(20) });
  pr.addRun({ jobs: { test: "success" } });
  expect((await watch()).report.events).toMatchObject([{ type: "rerun-cancelled", url: old.url }]);
  const { code, report } = await watch();
  expect([code, report.notices]).toEqual([20, ["#1 still has a superseded run that needs rerun-checks."]]);
  old.rerun();
  old.finish("cancelled");
  expect(typesOf(await watch())).toContain("rerun-cancelled");
});

test("a superseded run is not reported while running it again would cancel its replacement", async () => {
  const { github, pr, across } = await watching();
  pr.addRun({ jobs: { test: "cancelled" }, at: github.ago(20) });
  const newer = pr.addRun({ jobs: { test: null } });
  const woken = await across(() => newer.finish());
  expect([typesOf(woken), woken.elapsed > 20_000]).toEqual([["rerun-cancelled"], true]);
});

test("one more failure among 300, out of the probe's sight, is named at the next poll", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { first: null, ...shards(300, "failure") } });
  const woken = await across(() => run.job("first").finish("failure"));
  expect([linesOf(woken), woken.elapsed < 40_000]).toEqual([["#1 check-failed first (CI) failed"], true]);
});

test("a swap out of the probe's sight is found within five minutes", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { a: "failure", b: null, ...shards(120, null) } });
  const swap = () => {
    run.job("a").conclusion = null;
    run.job("b").conclusion = "failure";
  };
  const woken = await across(swap, { timeout: "6m" });
  expect(linesOf(woken)).toEqual(["#1 check-failed b (CI) failed"]);
});

test("a job that fails because its run was cancelled is news only if nothing replaces it", async () => {
  const { github, pr, across } = await watching();
  const first = pr.addRun({ jobs: { test: null } });
  const newer = [];
  const replace = () => {
    first.finish("cancelled").addJob("sum", "failure", { at: github.ago(0) });
    newer.push(pr.addRun({ jobs: { test: null }, at: github.ago(0) }));
  };
  expect(typesOf(await across(replace))).toEqual([]);
  expect(linesOf(await across(() => newer[0].finish()))).toContain("#1 check-failed sum (CI) failed");
});

test("only the named checks wake it, and a skip does where the check must run", async () => {
  const { pr, across } = await watching();
  const run = pr.addRun({ jobs: { test: null, docs: null } });
  const finish = () => run.job("test").finish("skipped") && run.job("docs").finish("failure");
  const woken = await across(finish, { "only-checks": "test", "must-run-checks": "test" });
  expect(linesOf(woken)).toEqual(["#1 check-failed test (CI) failed"]);
});
