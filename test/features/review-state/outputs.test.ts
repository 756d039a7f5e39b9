import { describe, expect, test } from "vitest";
import { CLEAN, NO_FILES, QUOTA } from "../../fixtures/copilot.js";
import { gated } from "../../gate/gated.js";
import { events } from "../../harness.js";
import { faults, oid } from "../../simulator/index.js";

const changedBy = async (run) => (await run).outputs.changed;
const changesBy = async (run) => JSON.parse((await run).outputs.changes);

test("the outputs name the pull request and its worst finding, and passed ignores fail-on", async () => {
  const { pr, gate } = await gated();
  pr.addThread({ severity: "LOW" });
  pr.addThread({ severity: "HIGH" });
  expect((await gate({ "fail-on": "none" }, events.comment(pr))).outputs).toMatchObject({
    "pull-request": 1,
    url: pr.url,
    passed: false,
    "worst-severity": "high",
  });
});

test("an exempt pull request has passed, and has no severity", async () => {
  const { pr, gate } = await gated();
  pr.addReview(NO_FILES);
  expect((await gate()).outputs).toMatchObject({ verdict: "exempt", passed: true, "worst-severity": null });
});

test("a read that fails still names the pull request", async () => {
  const { github, pr, gate } = await gated();
  github.intercept = ({ isGraphql }) => isGraphql && faults.serverError();
  expect((await gate()).outputs).toMatchObject({ verdict: "error", "pull-request": 1, url: pr.url, changed: true });
  expect(await changedBy(gate())).toBe(false);
});

test("a wrong input has not passed, and changes nothing", async () => {
  const { gate } = await gated();
  expect((await gate({ timeout: "soon" })).outputs).toMatchObject({ passed: false, changed: false, changes: "[]" });
});

describe("changed", () => {
  test.each([[{}], [{ "fail-on": "none" }], [{ comment: true }]])(
    "is true once for each verdict of a commit, with %j",
    async (inputs) => {
      const { github, pr, gate } = await gated();
      const twice = async () => [await changedBy(gate(inputs)), await changedBy(gate(inputs))].join();
      const said = { pending: await twice() };
      pr.addReview(QUOTA);
      said.unavailable = await twice();
      const threads = [pr.addThread(), pr.addThread()];
      said.findings = await twice();
      threads[0].resolved = true;
      said.fewer = await twice();
      threads[1].resolved = true;
      pr.addReview(CLEAN, { at: github.ago(0) });
      said.clean = await twice();
      pr.push();
      pr.addReview(CLEAN, { at: github.ago(0) });
      said.pushed = await twice();
      const once = "true,false";
      expect(said).toEqual({
        pending: once,
        unavailable: once,
        findings: once,
        fewer: "false,false",
        clean: once,
        pushed: once,
      });
    },
  );

  test.each([
    ["has not been asked for", () => {}],
    ["is under way", (pr, at) => pr.requestReview({ at })],
  ])("is true again when findings outlast a review that %s", async (_, begin) => {
    const { github, pr, gate } = await gated();
    pr.addThread({ review: pr.addReview(CLEAN) });
    pr.push();
    begin(pr, github.ago(0));
    const change = { pullRequest: 1, head: pr.head, verdict: "findings", passed: false };
    expect(await changesBy(gate())).toEqual([{ ...change, awaitsReview: true }]);
    expect(await changesBy(gate())).toEqual([]);
    pr.addThread({ review: pr.addReview(CLEAN, { at: github.ago(0) }) });
    expect(await changesBy(gate({}, events.schedule()))).toEqual([change]);
    expect(await changesBy(gate())).toEqual([]);
  });

  test("is always true without a status", async () => {
    const { gate } = await gated();
    await gate();
    expect(await changedBy(gate({ "status-context": "" }))).toBe(true);
  });

  test("takes no account of the pending that its own wait posts", async () => {
    const { github, pr, gate, states } = await gated();
    pr.requestReview();
    expect(await changedBy(gate({ timeout: "1m" }))).toBe(true);
    pr.addReview(CLEAN, { at: github.ago(0) });
    await gate();
    github.after(1000, () => pr.requestReview({ at: github.ago(0) }));
    pr.addRun({ jobs: { test: null } });
    github.after(30_000, () => pr.addRun({ jobs: { test: "success" } }));
    github.after(30_000, () => pr.addReview(CLEAN, { at: github.ago(0) }));
    const { outputs } = await gate({ timeout: "10m", checks: "all" });
    expect([outputs.verdict, outputs.changed, states().slice(-3)]).toEqual([
      "clean",
      false,
      ["success", "pending", "success"],
    ]);
  });

  test.each([
    ["success", CLEAN, false],
    ["failure", CLEAN, true],
    ["pending", undefined, false],
    ["success", undefined, true],
  ])("goes by the state of a %s that an earlier release posted", async (state, body, changed) => {
    const { pr, gate, rival } = await gated();
    if (body) pr.addReview(body);
    rival(state);
    expect(await changedBy(gate())).toBe(changed);
  });

  test("opens a link of version 1", async () => {
    const { pr, gate } = await gated();
    pr.addThread();
    const targetUrl = `${pr.url}?review-gate=v1&verdict=unavailable&pr-1=findings#issuecomment-5`;
    pr.addStatus({ context: "gate", state: "success", targetUrl });
    expect(await changedBy(gate())).toBe(false);
  });

  test("follows each of two pull requests with one status", async () => {
    const { repository, pr, gate } = await gated();
    const thread = pr.addThread({ review: pr.addReview(CLEAN) });
    repository.openPullRequest({ head: pr.head }).addThread();
    expect(await changesBy(gate())).toMatchObject([{ pullRequest: 1 }, { pullRequest: 2 }]);
    thread.resolved = true;
    expect(await changesBy(gate())).toEqual([{ pullRequest: 1, head: pr.head, verdict: "clean", passed: true }]);
    expect(await changedBy(gate())).toBe(false);
  });

  test("is false in a merge group whose pull request had passed, and once it is closed", async () => {
    const { repository, pr, gate } = await gated();
    pr.addReview(CLEAN);
    await gate();
    repository.commit(oid("group"));
    expect((await gate({}, events.mergeGroup(pr, oid("group")))).outputs).toMatchObject({
      verdict: "clean",
      changed: false,
    });
    pr.state = "CLOSED";
    expect(await changedBy(gate())).toBe(false);
  });

  test("is reported by respond, whose status would otherwise hide it", async () => {
    const { pr, gate, step } = await gated();
    pr.addThread({ review: pr.addReview(CLEAN) });
    const [{ id }] = (await gate()).report.findings;
    const answers = [{ id, outcome: "rebutted", reason: "It is checked above." }];
    expect((await step("respond", { answers, "status-context": "gate" })).outputs).toMatchObject({
      passed: true,
      changed: true,
    });
  });
});

test("a sweep lists what it changed, for a matrix", async () => {
  const { repository, pr, gate } = await gated();
  const sweep = () => gate({}, events.schedule());
  pr.addReview(CLEAN);
  const other = repository.openPullRequest();
  const thread = other.addThread({ review: other.addReview(CLEAN) });
  expect(await changesBy(sweep())).toMatchObject([{ passed: true }, { passed: false }]);
  thread.resolved = true;
  expect(await changesBy(sweep())).toEqual([{ pullRequest: 2, head: other.head, verdict: "clean", passed: true }]);
  expect((await sweep()).outputs).toMatchObject({ changed: false, changes: "[]", "pull-request": null, url: null });
});

describe("wait-for-copilot, run by hand", () => {
  async function runOn(branchOf) {
    const { github, repository, pr, step } = await gated();
    pr.requestReview();
    repository.openPullRequest().addThread();
    github.after(60_000, () => pr.addReview(CLEAN, { at: github.ago(0) }));
    return (await step("wait-for-copilot", {}, events.dispatch(pr.head, branchOf(pr)))).outputs;
  }

  test("on a pull request's branch waits for that pull request", async () => {
    expect(await runOn((pr) => pr.headRef)).toMatchObject({ verdict: "clean", "pull-request": 1 });
  });

  test("on a branch with no pull request says so", async () => {
    expect(await runOn(() => "idle")).toMatchObject({
      reason: "usage",
      next: expect.stringContaining("no open pull request"),
    });
  });

  test("on the default branch sweeps", async () => {
    expect(await runOn(() => "main")).toMatchObject({ verdict: "findings", "pull-request": null });
  });
});
