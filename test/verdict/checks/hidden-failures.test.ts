import { describe, expect, test } from "vitest";
import { JOB, world } from "../../harness.js";
import { bot } from "../../simulator/index.js";

/** The state of the checks as the job `JOB` sees it, beside one that passed and so could pass the gate alone. */
async function stateAfter(arrange, inputs = {}) {
  const { github, pr, step } = await world();
  pr.addRun({ workflow: "Lint", jobs: { lint: "success" } });
  arrange(pr, github);
  return (await step("wait-for-checks", { timeout: "0", ...inputs })).report.checks.state;
}

function addCallingRun(pr, name = JOB.key) {
  const run = pr.addRun({ workflow: JOB.workflow, id: JOB.runId });
  run.addJob(name, null, { id: JOB.checkRunId });
  return run;
}

describe("only the calling job is left out, and not", () => {
  const failedNamesake = (pr, fields) => pr.addRun({ jobs: { [JOB.key]: "failure" }, ...fields });

  test.each([
    ["its namesake in another workflow", (pr) => [addCallingRun(pr), failedNamesake(pr)]],
    ["that namesake while the calling run is not listed yet", (pr) => failedNamesake(pr)],
    [
      "its namesake in another workflow file of the same name",
      (pr) => [addCallingRun(pr), failedNamesake(pr, { workflow: JOB.workflow, path: ".github/workflows/other.yml" })],
    ],
    ["an app's check of its name", (pr) => [addCallingRun(pr), pr.addCheck({ name: JOB.key, conclusion: "failure" })]],
    ["another leg of its matrix", (pr) => addCallingRun(pr, "gate (linux)").addJob("gate (windows)", "failure")],
  ])("%s", async (_, arrange) => {
    expect(await stateAfter(arrange)).toBe("failed");
  });

  test.each([
    ["a sibling", (pr) => pr.addRun({ workflow: JOB.workflow, id: JOB.runId, jobs: { test: null, deploy: null } })],
    ["the last job of another run", (pr) => pr.addRun({ workflow: JOB.workflow, jobs: { test: null } })],
  ])("%s that is still running, on a server that does not tell a job its id", async (_, arrange) => {
    expect(await stateAfter(arrange, { "check-run-id": "", "ignore-checks": "deploy" })).toBe("pending");
  });

  test("a run that has no jobs yet", async () => {
    expect(await stateAfter((pr) => [addCallingRun(pr), pr.addRun({})])).toBe("pending");
  });
});

test.each([
  ["from an app that is no review bot", { creator: bot("external-ci"), context: "build" }],
  ["that a workflow posts under a review bot's name", { context: "CodeRabbit" }],
])("a failed status %s counts", async (_, status) => {
  expect(await stateAfter((pr) => pr.addStatus({ ...status, state: "failure" }))).toBe("failed");
});

test("a job that ended with no conclusion has not passed", async () => {
  const arrange = (pr) =>
    Object.defineProperty(pr.addCheck({ name: "scan", conclusion: null }), "status", { value: "completed" });
  expect(await stateAfter(arrange)).toBe("errored");
});

describe("a failure is not replaced by", () => {
  const NEVER_STARTED = { conclusion: "startup_failure" };
  const PASSED = { jobs: { test: "success" } };

  test.each([
    ["a newer run of another workflow", NEVER_STARTED, { ...PASSED, workflow: "Other" }],
    ["a newer run that was skipped", NEVER_STARTED, { jobs: { test: "skipped" } }],
    ["an older run", PASSED, NEVER_STARTED],
    [
      "a newer run of another workflow file of the same name",
      { jobs: { test: "failure" } },
      { ...PASSED, path: ".github/workflows/other.yml" },
    ],
  ])("%s", async (_, older, newer) => {
    const arrange = (pr, github) => [
      pr.addRun({ ...older, at: github.ago(30) }),
      pr.addRun({ ...newer, at: github.ago(20) }),
    ];
    expect(await stateAfter(arrange)).toBe("failed");
  });

  test("another app's newer check of the same name", async () => {
    const arrange = (pr, github) => [
      pr.addCheck({ app: "scanner", name: "scan", conclusion: "failure", at: github.ago(30) }),
      pr.addCheck({ app: "other-scanner", name: "scan", at: github.ago(20) }),
    ];
    expect(await stateAfter(arrange)).toBe("failed");
  });
});

test.each([
  ["failure", "failed"],
  [null, "pending"],
])("a job that is %s is not replaced by a namesake that ran beside it in a second attempt", async (result, state) => {
  const arrange = (pr) => pr.addRun({ attempt: 2, jobs: { test: result } }).addJob("test", "success");
  expect(await stateAfter(arrange)).toBe(state);
});

test.each([
  ["test", "failed"],
  ["test*windows", "failed"],
  ["test*windows*", "failed"],
  ["test (linux)*(linux)", "failed"],
  ["test*linux*", "passed"],
])("with ignore-checks: %s, a failed job named test (linux) leaves the checks %s", async (pattern, state) => {
  const arrange = (pr) => pr.addRun({ jobs: { "test (linux)": "failure" } });
  expect(await stateAfter(arrange, { "ignore-checks": pattern })).toBe(state);
});
