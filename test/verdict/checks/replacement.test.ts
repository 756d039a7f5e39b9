// biome-ignore-all lint/suspicious/noTemplateCurlyInString: GitHub lists such job names
import { describe, expect, test } from "vitest";
import { JOB, ruling, world } from "../../harness.js";

/** Each run is a minute newer than the one before. */
async function reportOf(runs, inputs = {}, arrange = (_) => {}) {
  const started = await world();
  const added = runs.map((run, index) => started.pr.addRun({ at: started.github.ago(30 - index), ...run }));
  arrange({ ...started, runs: added });
  return (await started.step("wait-for-checks", { timeout: "0", ...inputs })).report;
}
const stateOf = async (...args) => (await reportOf(...args)).checks.state;
const run = (jobs, fields = {}) => ({ jobs, ...fields });
const twin = (jobs, fields = {}) => run(jobs, { event: "push", ...fields });
const STOPPED = run({ test: "cancelled", sum: "failure" }, { conclusion: "cancelled" });

describe("a newer run", () => {
  test.each([
    ["that has yet to list a failed job makes it pending", [STOPPED, run({ test: null })], "pending"],
    ["that passed excuses it", [STOPPED, run({ test: "success", sum: "success" })], "passed"],
    ["that ended without it does not", [run({ a: "failure" }), run({ b: "success" })], "failed"],
    ["that has skipped it does not delay it", [run({ a: "failure" }), run({ a: "skipped", b: null })], "failed"],
    ["of another workflow does not delay it", [run({ a: "failure" }), run({ a: null }, { workflow: "B" })], "failed"],
  ])("%s", async (_, runs, state) => {
    expect(await stateOf(runs)).toBe(state);
  });

  test.each([
    ["test (${{ matrix.node }})", "test (22)", "passed"],
    ["${{ matrix.os }} / Node ${{ matrix.node }}", "linux / Node 22", "passed"],
    ["matrix.name", "linux", "passed"],
    ["test", "test (linux, 22)", "passed"],
    ["shared", "shared / build", "passed"],
    ["test", "test-docs", "cancelled"],
    ["test (20)", "test (22)", "cancelled"],
  ])("leaves the cancelled %s, having run %s, as %s", async (cancelled, real, state) => {
    expect(await stateOf([run({ [cancelled]: "cancelled" }), run({ [real]: "success" })])).toBe(state);
  });

  test("excuses no job by a longer name that it skipped, and no failure", async () => {
    expect(await stateOf([run({ call: "cancelled" }), run({ "call / a": "skipped", b: "success" })])).toBe("cancelled");
    const unnamed = (state) => run({ plan: "success", "matrix.name": state });
    expect(await stateOf([unnamed("cancelled"), unnamed("skipped")])).toBe("cancelled");
    expect(await stateOf([run({ test: "failure" }), run({ "test (22)": "success" })])).toBe("failed");
  });
});

describe("a twin for another event", () => {
  test.each([
    ["that goes on makes a cancelled run pending", [STOPPED, twin({ test: null })], "pending"],
    ["does so while that run is still winding up", [run({ test: "cancelled", sum: null }), twin({})], "pending"],
    ["that passed excuses it", [STOPPED, twin({ test: "success", sum: "success" })], "passed"],
    ["excuses one that had no job yet", [{ conclusion: "cancelled" }, twin({ test: "success" })], "passed"],
    ["that skipped a job does not", [{ conclusion: "cancelled" }, twin({ a: "success", b: "skipped" })], "cancelled"],
    ["that had ended before does not", [twin({ test: "success" }), run({ test: "cancelled" })], "cancelled"],
    ["that was cancelled too does not", [run({ test: "cancelled" }), twin({ test: "cancelled" })], "cancelled"],
    ["that failed is a failure", [run({ test: "cancelled" }), twin({ test: "failure" })], "failed"],
    ["does not delay a failure", [run({ a: "failure", b: "cancelled" }), twin({ a: null })], "failed"],
  ])("%s", async (_, runs, state) => {
    expect(await stateOf(runs)).toBe(state);
  });

  test("does not excuse a job that had failed before the cancellation", async () => {
    const runs = [run({ a: "failure" }, { conclusion: "cancelled" }), twin({ a: "success" })];
    const arrange = ({ github, runs: [stopped, other] }) => {
      stopped.addJob("b", "cancelled", { at: github.ago(20) });
      other.addJob("b", "success", { at: github.ago(10) });
    };
    expect(await stateOf(runs, {}, arrange)).toBe("failed");
  });
});

describe("a second attempt", () => {
  const again = (jobs, fields) => [run(jobs, { attempt: 2, ...fields })];
  const starts = (name, options) => (it) => it.runs[0].addJob(name, null, { at: it.github.ago(1), ...options });

  test.each(["failure", "cancelled", "success"])("makes the first one's %s pending", async (conclusion) => {
    const only = { "only-checks": "sum" };
    expect(await stateOf(again({ sum: conclusion }, { status: "queued" }), only)).toBe("pending");
    expect(await stateOf(again({ sum: conclusion }), only, starts("test"))).toBe("pending");
  });

  test("still ends at its own first failure", async () => {
    expect(await stateOf(again({ fast: "failure", slow: null }))).toBe("failed");
  });

  test("of the gate's job alone does not wait for a sibling that had failed", async () => {
    const own = again({ sibling: "failure" }, { id: JOB.runId, workflow: JOB.workflow });
    expect(await stateOf(own, {}, starts("gate", { id: JOB.checkRunId }))).toBe("failed");
  });
});

test("a job with a conclusion has ended, whatever its status says", async () => {
  const arrange = ({ runs }) => Object.defineProperty(runs[0].jobs[0], "status", { value: "in_progress" });
  expect(await stateOf([run({ test: "success" })], {}, arrange)).toBe("passed");
  expect(await stateOf([run({ test: "failure" })], {}, arrange)).toBe("failed");
});

test("a job that a finished run left behind is named as stuck, until a newer run has passed it", async () => {
  const stuck = run({ lint: "success", test: null }, { conclusion: "success" });
  const report = await reportOf([stuck]);
  expect([ruling(report), report.checks.items[0].detail]).toEqual(["pending/checks-pending", "stuck"]);
  expect(report.next).toMatch(/stuck.*rerun-checks/);
  expect(await stateOf([stuck, run({ test: "success" })])).toBe("passed");
});

test("a run that awaits approval says so", async () => {
  const { checks } = await reportOf([{ conclusion: "action_required" }]);
  expect(checks.items).toMatchObject([{ state: "pending", detail: "awaits-approval" }]);
});
