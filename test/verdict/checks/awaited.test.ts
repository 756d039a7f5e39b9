import { describe, expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { events, ruling, world } from "../../harness.js";
import { bot, CODERABBIT, faults, oid } from "../../simulator/index.js";

describe("under checks: required", () => {
  /** `lint` is required and has passed, so it could pass the gate alone. */
  async function requiring(...ruleset) {
    const started = await world();
    started.repository.requireChecks({ classic: ["lint"], ruleset });
    started.pr.addRun({ workflow: "Lint", jobs: { lint: "success" } });
    const checksState = async (inputs = {}, event = undefined) =>
      (await started.step("wait-for-checks", { timeout: "0", checks: "required", ...inputs }, event)).report.checks
        .state;
    return { ...started, checksState };
  }

  test("an expected check must pass too", async () => {
    const { pr, checksState } = await requiring();
    pr.addRun({ jobs: { test: "failure" } });
    expect([await checksState(), await checksState({ "expect-checks": "test" })]).toEqual(["passed", "failed"]);
  });

  test.each([
    ["success", undefined, "passed"],
    ["failure", undefined, "failed"],
    ["failure", CODERABBIT, "failed"],
  ])("a status that is %s counts whatever its letter case", async (state, creator, expected) => {
    const { pr, checksState } = await requiring("CI/Build");
    pr.addStatus({ context: "ci/build", state, creator });
    expect(await checksState()).toBe(expected);
  });

  test("a longer name does not meet a requirement", async () => {
    const { pr, checksState } = await requiring("test");
    pr.addRun({ jobs: { "test (linux)": "success" } });
    expect(await checksState()).toBe("missing");
  });

  test("a requirement that is pinned to an app is met only by that app's status", async () => {
    const app = bot("external-ci");
    const { pr, checksState } = await requiring({ context: "build", appId: app.appId });
    pr.addStatus({ context: "build" });
    expect(await checksState()).toBe("missing");
    pr.addStatus({ context: "build", creator: app });
    expect(await checksState()).toBe("passed");
  });

  test("a check that GitHub marks as required counts, though the rulesets cannot be listed", async () => {
    const { github, pr, checksState } = await requiring("test");
    pr.addRun({ jobs: { test: "failure" } });
    github.intercept = ({ path }) =>
      path.includes("/rules/") ? faults.answer({ status: 404, body: { message: "Not Found" } }) : undefined;
    expect(await checksState()).toBe("failed");
  });

  test("a listed check counts on a pushed commit, where GitHub marks none", async () => {
    const { repository, checksState } = await requiring("test");
    repository.addRun({ commit: oid("pushed"), jobs: { lint: "success", test: "failure" } });
    expect(await checksState({}, events.push(oid("pushed")))).toBe("failed");
  });

  test("a pass is pending while a newer run has yet to reach that job", async () => {
    const { github, pr, checksState } = await requiring("test");
    pr.addRun({ jobs: { build: "success", test: "success" }, at: github.ago(20) });
    pr.addRun({ jobs: { build: null }, at: github.ago(1) });
    expect(await checksState()).toBe("pending");
  });
});

test("allow-no-checks excuses no required check", async () => {
  const { repository, cli } = await world();
  repository.requireChecks({ ruleset: ["test"] });
  expect((await cli("wait-for-checks 1 --allow-no-checks", { timeout: 0 })).report.checks.state).toBe("missing");
});

test.each([
  ["the checks", "off"],
  ["the list of required checks", "report"],
])("a snapshot that was saved without %s does not pass when they are asked for", async (_, checks) => {
  const { pr, cli } = await world();
  pr.addReview(CLEAN);
  pr.addRun({ jobs: { test: "success" } });
  await cli("review-state 1", { checks, "save-snapshot": "read.json" });
  const replay = async (flags) => ruling((await cli("review-state", { snapshot: "read.json", ...flags })).report);
  expect([await replay({}), await replay({ checks: "all" })]).toEqual(["clean/reviewed", "pending/checks-pending"]);
});
