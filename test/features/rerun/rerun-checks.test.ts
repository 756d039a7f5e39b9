import { expect, test } from "vitest";
import { RerunReport } from "../../../src/features/rerun/report.ts";
import { events, JOB, world } from "../../harness.js";
import { faults } from "../../simulator/index.js";

const NETWORK = "npm error code ECONNRESET\n##[error]Process completed with exit code 1.";
const ASSERTION =
  "Error: read ECONNRESET\nAssertionError: expected 3 to be 4\n##[error]Process completed with exit code 1.";

async function rerunWorld(options) {
  const started = await world(options);
  const { github, pr, cli } = started;
  const rerun = (flags) => cli("rerun-checks 1", flags);
  return {
    ...started,
    rerun,
    decisions: async (flags) => (await rerun(flags)).report.runs.map(({ outcome, reason }) => `${outcome}/${reason}`),
    reruns: () => github.writes.map(({ run, failedOnly }) => `${run.workflow.name} ${failedOnly ? "failed" : "whole"}`),
    failed(workflow, log, fields) {
      const run = pr.addRun({ workflow, ...fields });
      run.addJob("test", "failure", { log });
      return run;
    },
    /** A cancelled run, and the one that replaced it. */
    superseded: (workflow, fields) => [
      pr.addRun({ workflow, at: github.ago(40), jobs: { test: "cancelled", "e2e (matrix)": "cancelled" }, ...fields }),
      pr.addRun({ workflow, at: github.ago(20), jobs: { test: "success" }, event: fields?.event }),
    ],
  };
}

test("a superseded run is re-run whole, but only once the other checks are green", async () => {
  const { pr, superseded, decisions, reruns } = await rerunWorld();
  superseded("CI");
  const job = pr.addRun({ workflow: "Docs" }).addJob("docs");
  expect(await decisions()).toEqual(["left/checks-not-green"]);
  job.finish();
  pr.addStatus({ context: "deploy", state: "failure" });
  expect(await decisions()).toEqual(["left/checks-not-green"]);
  expect(await decisions({ "ignore-checks": "dep*" })).toEqual(["rerun/superseded"]);
  expect(reruns()).toEqual(["CI whole"]);
});

test("the calling job and the gate's own status are not other checks, and a sibling job is", async () => {
  const { pr, superseded, step } = await rerunWorld();
  superseded("CI");
  pr.addStatus({ context: "my-gate", state: "pending" });
  const own = pr.addRun({ workflow: JOB.workflow, id: JOB.runId, jobs: { sibling: null } });
  own.addJob("Renamed", null, { id: JOB.checkRunId });
  const rerunCount = async () => (await step("rerun-checks", { "status-context": "my-gate" })).outputs["rerun-count"];
  expect(await rerunCount()).toBe(0);
  own.job("sibling").finish();
  expect(await rerunCount()).toBe(1);
});

test("it does not cancel its own run by re-running the one that this replaced", async () => {
  const { github, pr, step } = await rerunWorld();
  pr.addRun({ workflow: JOB.workflow, at: github.ago(40), jobs: { gate: "cancelled" } });
  pr.addRun({ workflow: JOB.workflow, id: JOB.runId }).addJob("gate", null, { id: JOB.checkRunId });
  expect((await step("rerun-checks")).report.runs).toMatchObject([{ outcome: "left", reason: "workflow-busy" }]);
});

test("superseded runs of one workflow take turns", async () => {
  const { github, pr, superseded, decisions } = await rerunWorld();
  pr.addRun({ at: github.ago(50), jobs: { test: "cancelled" } });
  const [newer] = superseded("CI");
  expect(await decisions()).toEqual(["left/workflow-busy", "rerun/superseded"]);
  expect(await decisions()).toEqual(["left/workflow-busy"]);
  newer.finish();
  expect(await decisions()).toEqual(["rerun/superseded"]);
});

test("only the failed jobs of an infrastructure failure are re-run, and the deciding lines are quoted", async () => {
  const { github, failed, rerun, reruns } = await rerunWorld();
  failed("Flaky", NETWORK).addJob("sibling", "cancelled", { log: "Compiling cart" });
  failed("Mixed", NETWORK).addJob("unit", "failure", { log: ASSERTION });
  const { report, code } = await rerun();
  expect([code, reruns()]).toEqual([0, ["Flaky failed"]]);
  expect(report.runs).toMatchObject([
    { outcome: "rerun", jobs: [{ cause: "network", line: "npm error code ECONNRESET" }] },
    { reason: "not-infrastructure", jobs: [{ cause: "network" }, { line: "AssertionError: expected 3 to be 4" }] },
  ]);
  expect(github.logRequests.map(({ headers }) => headers.authorization)).toEqual(Array(4).fill(undefined));
});

test("a run that ended as cancelled after a job failed is judged by that job", async () => {
  const { failed, decisions, reruns } = await rerunWorld();
  failed("Flaky", NETWORK).finish("cancelled");
  failed("Broken", ASSERTION).finish("cancelled");
  expect(await decisions()).toEqual(["rerun/infrastructure", "left/not-infrastructure"]);
  expect(reruns()).toEqual(["Flaky failed"]);
});

test("a lost runner is known by its annotation, and a job with no evidence is left", async () => {
  const { pr, failed, decisions } = await rerunWorld();
  const annotations = ["The self-hosted runner lost communication with the server."];
  pr.addRun({ workflow: "Lost" }).addJob("test", "failure", { log: null, annotations });
  failed("Silent", null);
  expect(await decisions()).toEqual(["rerun/infrastructure", "left/not-infrastructure"]);
});

const step = (script, ...output) =>
  [`##[group]Run ${script.split("\n")[0]}`, script, "shell: /usr/bin/bash -e {0}", "##[endgroup]", ...output]
    .concat("##[error]Process completed with exit code 1.")
    .join("\n");

test.each([
  ["says that a job failed", "##[error]A job failed.", "rerun/infrastructure"],
  ["lists the results", step("node results.js", "test: failure", "docs: success"), "rerun/infrastructure"],
  ["only exits", step("exit 1"), "rerun/infrastructure"],
  [
    "compares a result",
    step('if [[ "failure" != "success" ]]; then\n  echo "Tests failed"\n  exit 1\nfi', "Tests failed"),
    "rerun/infrastructure",
  ],
  ["runs a program of its own", step("./smoke.sh || exit 1", "The total is wrong"), "left/not-infrastructure"],
  ["tests for a file", step("test -f dist/cart.js"), "left/not-infrastructure"],
  ["failed a test in an earlier step", `AssertionError: 3 is not 4\n${step("exit 1")}`, "left/not-infrastructure"],
])("after an infrastructure failure, a job that %s", async (_, log, decision) => {
  const { github, failed, decisions } = await rerunWorld();
  failed("CI", NETWORK).addJob("all green", "failure", { log, at: github.ago(1) });
  expect(await decisions()).toEqual([decision]);
});

test("a job that began before any other had failed does not sum them up", async () => {
  const { github, failed, decisions } = await rerunWorld();
  failed("CI", NETWORK).addJob("guard", "failure", { log: step("exit 1"), at: github.ago(600) });
  expect(await decisions()).toEqual(["left/not-infrastructure"]);
});

test("a cancelled run is superseded by the one that outlasted it, though that has the lower id", async () => {
  const { github, pr, decisions } = await rerunWorld();
  pr.addRun({ at: github.ago(20) }).addJob("test", "success", { at: github.ago(19) });
  pr.addRun({ at: github.ago(20), jobs: { test: "cancelled" } });
  expect(await decisions()).toEqual(["rerun/superseded"]);
});

test("a job that billing kept from starting is left to the account's owner", async () => {
  const { pr, rerun } = await rerunWorld();
  const annotations = ["The job was not started because your account is locked due to a billing issue."];
  pr.addRun().addJob("test", "failure", { log: null, annotations });
  expect((await rerun()).report).toMatchObject({
    runs: [{ reason: "billing" }],
    next: expect.stringContaining("billing"),
  });
});

test.each([false, true])("each run that is left says why (older server: %s)", async (enterprise) => {
  const { github, pr, failed, superseded, decisions } = await rerunWorld({ enterprise });
  failed("Old", NETWORK, { at: github.ago(31 * 24 * 60) });
  failed("Tired", NETWORK, { attempt: 3 });
  failed("Running", NETWORK).addJob("slow");
  failed("Mended", NETWORK, { at: github.ago(50) });
  pr.addRun({ workflow: "Mended", jobs: { test: "success" } });
  pr.addRun({ workflow: "Stopped", jobs: { test: "cancelled" } });
  pr.addRun({ workflow: "Broken", conclusion: "startup_failure" });
  superseded("Deploy", { event: "workflow_dispatch" });
  const reasons = ["too-old", "max-attempts", "running", "replaced", "cancelled", "not-rerunnable", "replaced"];
  expect((await decisions()).sort()).toEqual(reasons.map((reason) => `left/${reason}`).sort());
  expect(github.writes).toEqual([]);
});

test("only chooses the kinds, and a dry run writes nothing", async () => {
  const { github, failed, decisions } = await rerunWorld();
  failed("CI", ASSERTION);
  expect(await decisions({ only: "superseded" })).toEqual(["left/not-selected"]);
  expect(await decisions({ only: "Failed", "dry-run": true })).toEqual(["would-rerun/failed"]);
  expect([github.writes, github.logRequests]).toEqual([[], []]);
});

test("a push while the logs are read stops the re-run, which would cancel the new head's", async () => {
  const { github, pr, failed, decisions } = await rerunWorld();
  failed("CI", NETWORK);
  github.intercept = ({ path }) => void (path.endsWith("/logs") && pr.push());
  expect([await decisions(), github.writes]).toEqual([["left/head-moved"], []]);
});

test("a closed pull request and an event without one are nothing to do", async () => {
  const { github, pr, failed, rerun, step } = await rerunWorld();
  failed("CI", NETWORK);
  pr.state = "CLOSED";
  expect((await rerun()).code).toBe(0);
  expect((await step("rerun-checks", {}, events.issueComment())).failure).toBeUndefined();
  expect(github.writes).toEqual([]);
});

test("a lost answer is confirmed by a read, and a request that did not land is not repeated", async () => {
  const { github, failed, rerun } = await rerunWorld();
  const lost = failed("Lost", NETWORK);
  failed("Dropped", NETWORK);
  github.intercept = ({ isWrite, path }) =>
    isWrite && (path.includes(lost.id) ? faults.lostReply() : faults.serverError());
  const { code, report } = await rerun();
  expect([code, report.runs.map(({ outcome }) => outcome)]).toEqual([1, ["rerun", "error"]]);
  expect(github.requests.filter(({ isWrite }) => isWrite)).toHaveLength(2);
});

test("the wrong account or a missing permission re-runs nothing, and is named", async () => {
  const { github, failed, rerun } = await rerunWorld();
  failed("CI", NETWORK);
  expect((await rerun({ "expect-login": "someone" })).report).toMatchObject({ reason: "wrong-login", runs: [] });
  github.deny("actions: write");
  expect(await rerun()).toMatchObject({ code: 1, report: { next: expect.stringContaining("actions: write") } });
  expect(github.writes).toEqual([]);
});

test.each(["superseded", "failed"])(
  "killed after any request and run again, each %s run is re-run once",
  async (kind) => {
    for (let last = 1, requests = 1; last <= requests; last++) {
      const { github, rerun, reruns, [kind]: arrange } = await rerunWorld();
      for (const workflow of ["A", "B"]) arrange(workflow, kind === "failed" ? NETWORK : {});
      github.intercept = ({ index }) => index >= last && faults.reset({ lands: index === last });
      await rerun();
      github.intercept = undefined;
      const { report } = await rerun();
      if (last === 1) requests = report.cost.requests;
      expect(
        reruns()
          .map((it) => it[0])
          .sort(),
        `request ${last}`,
      ).toEqual(["A", "B"]);
    }
  },
);

test("names and log lines stay inert, and out of the outputs", async () => {
  const { failed, step, shell } = await rerunWorld();
  failed("<img src=x> MARK", "::error::MARK ##[warning] read ECONNRESET");
  const { outputs, summary } = await step("rerun-checks", { "dry-run": true });
  expect(JSON.stringify(outputs)).not.toContain("MARK");
  expect(summary).not.toContain("<img");
  expect((await shell("rerun-checks 1")).stdout).toContain(": :error::MARK ## [warning]");
});

test("a version 1 report opens", () => {
  const sample = `{"schemaVersion":1,"next":"Wait.","repository":"o/r","pullRequest":7,"head":null,"dryRun":false,
    "runs":[{"id":1,"workflow":"CI","url":"u","outcome":"rerun","reason":"infrastructure",
    "jobs":[{"name":"t","url":"u","cause":"disk","line":"ENOSPC"}]}],"notices":[],"cost":{"requests":6,"points":1}}`;
  expect(RerunReport.parse(JSON.parse(sample))).toEqual(JSON.parse(sample));
});

const NO_RUNNER = "The job was not acquired by Runner of type hosted even after multiple attempts";
const BY_PERSON = "The run was canceled by @octocat.";
const TIME_LIMIT = "The job has exceeded the maximum execution time of 10m0s";

test.each([
  [[NO_RUNNER], null, "rerun/infrastructure"],
  [
    ["The job has exceeded the maximum execution time while awaiting a runner for 24h0m0s"],
    null,
    "rerun/infrastructure",
  ],
  [["The hosted runner lost communication with the server."], "Compiling cart", "rerun/infrastructure"],
  [[], "##[error]The runner has received a shutdown signal.", "rerun/infrastructure"],
  [["The hosted runner lost communication with the server."], " FAIL  cart.test.ts", "left/not-infrastructure"],
  [[BY_PERSON, "The runner has received a shutdown signal."], null, "left/cancelled"],
  [[TIME_LIMIT], null, "left/not-infrastructure"],
  [["The operation was canceled."], "Error: read ECONNRESET", "left/cancelled"],
])("a cancelled job with the notes %j and the log %j is %s", async (annotations, log, decision) => {
  const { pr, decisions } = await rerunWorld();
  pr.addRun({ jobs: { linux: "success" } }).addJob("macos", "cancelled", { log, annotations });
  expect(await decisions()).toEqual([decision]);
});

test.each([
  [{ annotations: [BY_PERSON] }, "left/cancelled"],
  [{ annotations: [TIME_LIMIT] }, "left/not-infrastructure"],
  [{ log: "--- FAIL: TestCart (0.01s)\n##[error]The operation was canceled." }, "left/not-infrastructure"],
])("a fault does not bring back a sibling that was cancelled with %j", async (sibling, decision) => {
  const { failed, decisions } = await rerunWorld();
  failed("CI", NETWORK).addJob("sibling", "cancelled", sibling);
  expect(await decisions()).toEqual([decision]);
});

test("a run with a stuck job is re-run whole, unless a test of it failed", async () => {
  const { pr, failed, decisions, reruns } = await rerunWorld();
  pr.addRun({ workflow: "Stuck", conclusion: "success", jobs: { lint: "success", test: null } });
  failed("Broken", ASSERTION, { conclusion: "failure", jobs: { e2e: null } });
  expect(await decisions()).toEqual(["rerun/infrastructure", "left/not-infrastructure"]);
  expect(reruns()).toEqual(["Stuck whole"]);
});

test.each([
  [[], "rerun/superseded"],
  [[BY_PERSON], "left/cancelled"],
])("a run that a twin outlasted, with the notes %j, is %s once that twin has passed", async (annotations, decision) => {
  const { github, pr, decisions } = await rerunWorld();
  pr.addRun({ at: github.ago(20) }).addJob("test", "cancelled", { annotations });
  const twin = pr.addRun({ at: github.ago(19), event: "push", jobs: { test: null } });
  expect(await decisions()).toEqual(["left/checks-not-green"]);
  twin.finish();
  expect(await decisions()).toEqual([decision]);
});

test("a project's own pattern makes a failure infrastructure, but never that of a test", async () => {
  const { failed, rerun } = await rerunWorld();
  const farm = "12:00 The device farm has no free phone, sorry";
  failed("Farm", `${farm}\nError: giving up\n##[error]Process completed with exit code 1.`);
  failed("Broken", `${farm}\n${ASSERTION}`);
  expect((await rerun({ "infrastructure-patterns": "*" })).code).toBe(64);
  expect((await rerun({ "infrastructure-patterns": "other\nDevice farm * phone, s" })).report.runs).toMatchObject([
    { outcome: "rerun", jobs: [{ cause: "pattern", line: farm }] },
    { outcome: "left", jobs: [{ cause: "code" }] },
  ]);
});

test("run-id picks one run, and finds its pull request while its commit is the head", async () => {
  const { pr, failed, cli, rerun, reruns } = await rerunWorld();
  const [first, second] = [failed("A", NETWORK), failed("B", NETWORK)];
  expect((await cli("rerun-checks", { "run-id": second.url })).report).toMatchObject({
    pullRequest: 1,
    runs: [{ id: second.id }],
  });
  expect((await rerun({ "run-id": 5 })).report.next).toContain("run 5 is not a failed CI run");
  pr.push();
  expect((await cli("rerun-checks", { "run-id": first.id })).report.next).toContain("not of the head");
  expect(reruns()).toEqual(["B failed"]);
});

test("it returns once the new attempt shows, so that a wait after it does not end on the old failure", async () => {
  const { github, failed, rerun, cli } = await rerunWorld();
  const run = failed("CI", NETWORK);
  github.intercept = ({ isWrite }) => {
    if (!isWrite) return undefined;
    github.after(1500, () => run.rerun());
    return faults.answer({ status: 201, body: {} });
  };
  await rerun();
  expect((await cli("wait-for-checks 1", { timeout: 0 })).report.verdict).toBe("pending");
});

test("the policy file can hold the patterns", async () => {
  const { repository, failed, decisions } = await rerunWorld();
  failed("Farm", "##[error]The device farm has no free phone");
  repository.setPolicy("infrastructure-patterns:\n  - device farm has no free *\n");
  expect(await decisions()).toEqual(["rerun/infrastructure"]);
});
