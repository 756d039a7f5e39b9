import { describe, expect, test } from "vitest";
import { events, ruling, world } from "../../harness.js";
import { CODERABBIT, oid } from "../../simulator/index.js";

async function checksWorld(...runs) {
  const started = await world();
  for (const [index, run] of runs.entries()) started.pr.addRun({ at: started.github.ago(30 - index), ...run });
  const read = async (inputs, event) =>
    (await started.step("wait-for-checks", { timeout: "0", ...inputs }, event)).report;
  return { ...started, read, stateOf: async (inputs, event) => (await read(inputs, event)).checks.state };
}
const GREEN = { workflow: "Lint", jobs: { lint: "success" } };

describe("only-checks", () => {
  test.each(["all", "required"])("with checks: %s, each must report and no other counts", async (checks) => {
    const { repository, stateOf } = await checksWorld(
      { jobs: { build: "success", docs: "failure", e2e: null } },
      { workflow: "New" },
    );
    repository.requireChecks({ ruleset: ["docs", "absent"] });
    const only = (names) => stateOf({ checks, "only-checks": names });
    expect([await only("Buil*"), await only("build\ndeploy"), await only("build\ndocs")]).toEqual([
      "passed",
      "missing",
      "failed",
    ]);
  });

  test("leaves in the checks that another input names", async () => {
    const { stateOf } = await checksWorld({ jobs: { build: "success", docs: "failure" } });
    expect(await stateOf({ "only-checks": "build", "expect-checks": "docs" })).toBe("failed");
  });
});

describe("must-run-checks", () => {
  const MUST = { "must-run-checks": "test" };

  test("makes a skip a failure, and says that it was one", async () => {
    const { read } = await checksWorld({ jobs: { test: "skipped", docs: "skipped" } });
    expect((await read(MUST)).checks.items).toMatchObject([
      { name: "test", state: "failed", detail: "skipped" },
      { name: "docs", state: "passed" },
    ]);
  });

  test.each([
    ["never reports", [GREEN], "missing"],
    ["is skipped, and a newer run has begun", [{ jobs: { test: "skipped" } }, {}], "pending"],
    ["passed, and a newer run skips it", [{ jobs: { test: "success" } }, { jobs: { test: "skipped" } }], "passed"],
    ["ran for another event", [{ jobs: { test: "success" }, event: "push" }, { jobs: { test: "skipped" } }], "passed"],
    [
      "ran in another workflow",
      [{ jobs: { test: "success" }, workflow: "B" }, { jobs: { test: "skipped" } }],
      "failed",
    ],
  ])("a check that %s", async (_, runs, state) => {
    expect(await (await checksWorld(...runs)).stateOf(MUST)).toBe(state);
  });
});

describe("a review bot's check", () => {
  test.each([
    ["check", (pr) => pr.addCheck({ app: CODERABBIT, name: "CodeRabbit", conclusion: "failure" })],
    ["status", (pr) => pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", state: "failure" })],
  ])("counts as a %s once it is expected or required by name", async (_, add) => {
    const { pr, repository, stateOf } = await checksWorld(GREEN);
    add(pr);
    expect([await stateOf(), await stateOf({ "expect-checks": "*" })]).toEqual(["passed", "passed"]);
    for (const input of ["expect-checks", "only-checks"])
      expect(await stateOf({ [input]: "coderabbit" })).toBe("failed");
    repository.requireChecks({ ruleset: ["CodeRabbit"] });
    expect([await stateOf(), await stateOf({ checks: "required" })]).toEqual(["failed", "failed"]);
    expect(await stateOf({ "ignore-checks": "CodeRabbit" })).toBe("passed");
  });

  test("counts in a merge group that requires it", async () => {
    const { pr, repository, stateOf } = await checksWorld();
    repository.addRun({ commit: oid("group"), ...GREEN });
    repository.addCheck({ commit: oid("group"), app: CODERABBIT, name: "CodeRabbit", conclusion: "failure" });
    repository.requireChecks({ ruleset: ["CodeRabbit"] });
    expect(await stateOf({}, events.mergeGroup(pr, oid("group")))).toBe("failed");
  });
});

test.each([
  ["dynamic/dependabot/dependabot-updates", "failure", "missing"],
  ["dynamic/dependabot/dependabot-updates", "success", "missing"],
  ["dynamic/github-code-scanning/codeql", "failure", "failed"],
  ["dynamic/github-code-scanning/codeql", "success", "passed"],
])("a run of %s that ends in %s leaves the checks %s", async (path, conclusion, state) => {
  const { stateOf } = await checksWorld({ workflow: "Built in", event: "dynamic", path, jobs: { job: conclusion } });
  expect(await stateOf()).toBe(state);
});

test("nothing but a draft's skips is no checks, until CI has looked at the ready pull request", async () => {
  const { github, pr, read } = await checksWorld({ jobs: { lint: "skipped", test: "skipped" } });
  expect(ruling(await read())).toBe("clean/checks-passed");
  pr.draft = true;
  expect(ruling(await read())).toBe("pending/no-checks");
  pr.markReady({ at: github.ago(20) });
  expect(await read()).toMatchObject({ reason: "no-checks", next: expect.stringContaining("ready_for_review") });
  expect(ruling(await read({ "allow-no-checks": true }))).toBe("clean/checks-passed");
  pr.addRun({ at: github.ago(20), jobs: { lint: "skipped", test: "skipped" } });
  expect(ruling(await read())).toBe("clean/checks-passed");
});

describe.each(["only-checks", "expect-checks", "must-run-checks"])("%s, with no value for checks", (input) => {
  test("makes the checks that it names decide, and no others", async () => {
    const { repository, state } = await checksWorld({ jobs: { build: "success", test: "failure" } });
    repository.requireChecks({ ruleset: ["test", "absent"] });
    const verdict = async (flags) => ruling(await state({ reviewers: "none", ...flags }));
    expect(await verdict({ [input]: "test" })).toBe("findings/checks-failed");
    expect(await verdict({ [input]: "build" })).toBe("clean/checks-passed");
    expect(await verdict({ [input]: "deploy" })).toMatch(/^pending/);
    expect(await verdict({ [input]: "test", checks: "report" })).toBe("clean/no-findings");
    repository.setPolicy(`${input}: test`);
    expect(await verdict()).toBe("findings/checks-failed");
  });
});
