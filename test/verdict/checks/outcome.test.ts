import { describe, expect, test } from "vitest";
import { events, JOB, ruling, world } from "../../harness.js";
import { CODERABBIT, oid } from "../../simulator/index.js";

/** Each run is a minute newer than the one before. */
async function stateOf(runs, inputs = {}, arrange = (_) => {}) {
  const started = await world();
  for (const [index, run] of runs.entries()) started.pr.addRun({ at: started.github.ago(30 - index), ...run });
  arrange(started);
  return (await started.step("wait-for-checks", { timeout: "0", ...inputs })).report.checks.state;
}
const job = (conclusion, fields = {}) => ({ jobs: { test: conclusion }, ...fields });
const GREEN = { workflow: "Lint", jobs: { lint: "success" } };

test.each([
  ["success", "passed"],
  ["neutral", "passed"],
  ["skipped", "passed"],
  ["failure", "failed"],
  ["timed_out", "failed"],
  ["action_required", "failed"],
  ["cancelled", "cancelled"],
  ["stale", "cancelled"],
  [null, "pending"],
])("a job that is %s is %s", async (conclusion, state) => {
  expect(await stateOf([job(conclusion)])).toBe(state);
});

test.each([
  ["no checks", [], "missing"],
  ["a newer success after a failure", [job("failure"), job("success")], "passed"],
  ["a newer failure after a success", [job("success"), job("failure")], "failed"],
  ["a newer skip after a failure", [job("failure"), job("skipped")], "failed"],
  ["a newer skip after a cancellation", [job("cancelled"), job("skipped")], "cancelled"],
  ["a failure, a success and a skip", [job("failure"), job("success"), job("skipped")], "passed"],
  ["a namesake in another workflow", [job("failure"), job("success", { workflow: "Other" })], "failed"],
  ["a namesake from another event", [job("failure"), job("success", { event: "push" })], "failed"],
  ["a cancellation whose newer run has no jobs yet", [job("cancelled"), {}], "pending"],
  ["a cancellation whose newer run lacks the job", [job("cancelled"), { jobs: { other: "success" } }], "cancelled"],
  ["an unfinished run whose jobs so far passed", [job("success", { status: "in_progress" })], "pending"],
  ["a run that failed to start", [GREEN, { conclusion: "startup_failure" }], "failed"],
  ["a run that failed to start and was replaced", [{ conclusion: "startup_failure" }, job("success")], "passed"],
  ["a failed run whose jobs all passed", [job("success", { conclusion: "failure" })], "failed"],
  ["a run that awaits approval", [GREEN, { conclusion: "action_required" }], "pending"],
  [
    "a review's run that awaits approval",
    [GREEN, { conclusion: "action_required", event: "pull_request_review" }],
    "passed",
  ],
])("%s", async (_, runs, state) => {
  expect(await stateOf(runs)).toBe(state);
});

test("a namesake that starts later in the same run hides no failure", async () => {
  const arrange = ({ github, repository }) =>
    [...repository.runs.values()][0].addJob("test", "success", { at: github.ago(1) });
  expect(await stateOf([job("failure")], {}, arrange)).toBe("failed");
});

test.each([
  [1, "passed"],
  [2, "cancelled"],
])("a job that attempt %i of an older run cancels after a newer run passed it is %s", async (attempt, state) => {
  const arrange = ({ github, repository }) =>
    [...repository.runs.values()][0].addJob("test", "cancelled", { at: github.ago(1) });
  expect(await stateOf([{ attempt }, job("success")], {}, arrange)).toBe(state);
});

test("statuses and apps' checks count, and a review bot's and the gate's own do not", async () => {
  expect(await stateOf([GREEN], {}, ({ pr }) => pr.addStatus({ context: "legacy", state: "error" }))).toBe("errored");
  expect(await stateOf([GREEN], {}, ({ pr }) => pr.addCheck({ name: "scan", conclusion: "failure" }))).toBe("failed");
  const notCi = ({ pr }) => {
    pr.addCheck({ app: CODERABBIT, name: "CodeRabbit" });
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit" });
    pr.addStatus({ context: "All Green" });
  };
  expect(await stateOf([], { "status-context": "all green" }, notCi)).toBe("missing");
});

test("names with commas and brackets are expected and ignored by pattern", async () => {
  const runs = [{ jobs: { "test (linux, 22)": "success", "canary [next]": "failure" } }];
  expect(await stateOf(runs, { "ignore-checks": "canary [*", "expect-checks": "test (linux, 22)" })).toBe("passed");
  expect(await stateOf(runs, { "ignore-checks": "canary *", "expect-checks": "test *\r\ndeploy" })).toBe("missing");
});

test("a check that never counts meets no expected pattern, and is not itself awaited", async () => {
  const runs = [GREEN, { jobs: { "test (windows)": "failure" } }];
  const expecting = (name) => stateOf(runs, { "ignore-checks": "*(windows)", "expect-checks": name });
  expect([await expecting("test *"), await expecting("Test (windows)")]).toEqual(["missing", "passed"]);
});

describe("the calling job", () => {
  const own =
    (sibling) =>
    ({ pr, github }) => {
      pr.addRun({ workflow: JOB.workflow, at: github.ago(20), jobs: { "All green": "failure" } });
      const run = pr.addRun({ workflow: JOB.workflow, id: JOB.runId, jobs: { sibling } });
      run.addJob("All green", null, { id: JOB.checkRunId });
    };

  test("never counts, in this run or an older one, and its siblings do", async () => {
    expect([await stateOf([], {}, own("success")), await stateOf([], {}, own(null))]).toEqual(["passed", "pending"]);
  });

  test("is found on a server that does not tell it its id", async () => {
    expect(await stateOf([], { "check-run-id": "" }, own("success"))).toBe("passed");
  });

  test("does not wait for the run of another gate that is ignored", async () => {
    const other = { workflow: "Review", jobs: { "review gate": null } };
    expect(await stateOf([GREEN, other], { "ignore-checks": "review gate" })).toBe("passed");
  });
});

describe("required checks", () => {
  const require =
    (lists) =>
    ({ repository }) =>
      repository.requireChecks(lists);
  const runs = [{ jobs: { test: "success", optional: "failure" } }];

  test.each([
    ["all reported", { ruleset: ["test"] }, "passed"],
    ["one of a ruleset unreported", { ruleset: ["test", "e2e"] }, "missing"],
    ["one of classic protection unreported", { ruleset: ["test"], classic: ["e2e"] }, "missing"],
    ["one reported by another app", { ruleset: [{ context: "test", appId: 42 }] }, "missing"],
    ["the gate's own status and job among them", { ruleset: ["test", "gate-status", JOB.key] }, "passed"],
    ["none", {}, "missing"],
  ])("with %s", async (_, lists, state) => {
    expect(await stateOf(runs, { checks: "required", "status-context": "gate-status" }, require(lists))).toBe(state);
  });

  test("are awaited under all too, and their list is fetched only once the rest has passed", async () => {
    const { github, pr, repository, cli } = await world();
    repository.requireChecks({ ruleset: ["e2e"] });
    const run = pr.addRun(job(null));
    await cli("wait-for-checks 1", { timeout: 0 });
    expect(github.requests).toHaveLength(1);
    run.finish();
    expect((await cli("wait-for-checks 1", { timeout: "2m" })).report.checks.state).toBe("missing");
    expect(github.requests.filter((request) => !request.isGraphql)).toHaveLength(2);
  });

  test("are those of a stack's base", async () => {
    const { pr, repository, cli } = await world();
    pr.changeBase("parent");
    pr.stackBase = "main";
    repository.requireChecks({ branch: "main", ruleset: ["e2e"] });
    pr.addRun(GREEN);
    expect((await cli("wait-for-checks 1", { timeout: 0 })).report.checks.state).toBe("missing");
  });
});

test("a conflict is a finding where checks count", async () => {
  const { pr, state } = await world();
  pr.mergeState = "DIRTY";
  expect(ruling(await state({ reviewers: "none", checks: "all" }))).toBe("findings/conflict");
  expect(ruling(await state({ reviewers: "none" }))).toBe("clean/no-findings");
});

test.each(["checks", "statuses", "actions"])(
  "without %s: read, checks are an error only where they count",
  async (scope) => {
    const { github, pr, state } = await world();
    pr.addRun(GREEN);
    pr.addStatus({});
    github.deny(scope);
    expect(await state({ reviewers: "none" })).toMatchObject({ verdict: "clean", checks: { state: "unknown" } });
    expect(await state({ checks: "all" })).toMatchObject({
      verdict: "error",
      next: expect.stringContaining(`${scope}: read`),
    });
  },
);

test.each([
  ["a push", (_, sha) => events.push(sha)],
  ["a merge group", events.mergeGroup],
])("%s waits for the checks of its own commit", async (_, event) => {
  const { github, pr, repository, step } = await world();
  pr.addRun(job("success"));
  const run = repository.addRun({ commit: oid("other"), ...job(null) });
  github.after(100_000, () => run.finish("failure"));
  const { report, elapsed } = await step("wait-for-checks", {}, event(pr, oid("other")));
  expect([ruling(report), report.head, elapsed < 120_000]).toEqual(["findings/checks-failed", oid("other"), true]);
});

test("a push does not wait for a required check that only a merge needs, and a merge group does", async () => {
  const { pr, repository, step } = await world();
  repository.requireChecks({ ruleset: ["title"] });
  repository.addRun({ commit: oid("other"), ...job("success") });
  const stateAfter = async (event) => (await step("wait-for-checks", { timeout: "0" }, event)).report.checks.state;
  expect(await stateAfter(events.push(oid("other")))).toBe("passed");
  expect(await stateAfter(events.mergeGroup(pr, oid("other")))).toBe("missing");
});
