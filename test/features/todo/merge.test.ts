import { describe, expect, test } from "vitest";
import { answer } from "../../fixtures/author.js";
import { CODERABBIT, MAINTAINER } from "../../simulator/index.js";
import { ASSERTION, commandIn, saying, todoWorld } from "./world.js";

describe("the merge queue", () => {
  async function thrownOut(reason = "failed_checks") {
    const started = await todoWorld();
    const { github, pr } = started;
    pr.enqueue({ at: github.ago(4) });
    return { ...started, group: pr.dequeue(reason, { at: github.ago(2) }) };
  }

  test("makes an item of a removal, with the reason and the group's failed check", async () => {
    const { repository, group, todo } = await thrownOut();
    repository.addRun({ commit: group.oid, event: "merge_group" }).addJob("e2e", "failure", { log: ASSERTION });
    expect((await todo()).items).toMatchObject([
      { kind: "dequeued", name: "e2e", text: expect.stringMatching(/failed_checks.*expected -5 to be 0/s) },
    ]);
  });

  test.each([
    ["a person removed it", "MANUAL", () => {}],
    ["it is queued again", "failed_checks", (pr) => pr.enqueue()],
    ["a push followed", "failed_checks", (pr) => pr.push()],
    ["a push caused it", "unknown", (pr, github) => pr.push({ at: github.ago(3) })],
  ])("makes none if %s", async (_, reason, change) => {
    const { github, pr, kinds } = await thrownOut(reason);
    change(pr, github);
    expect(await kinds({ coverage: "once" })).toEqual([]);
  });
});

test("a branch that is behind is updated only when nothing else is left", async () => {
  const { pr, todo, kinds } = await todoWorld();
  pr.mergeState = "BEHIND";
  const run = pr.addRun({ jobs: { test: null } });
  expect(await todo()).toMatchObject({ state: "waiting", items: [] });
  run.finish();
  expect(await kinds()).toEqual(["update-branch"]);
  pr.enqueue();
  expect(await kinds()).toEqual([]);
});

test.each([
  [
    "a ruleset",
    ({ rules }) => rules.push({ type: "pull_request", parameters: { required_review_thread_resolution: true } }),
  ],
  ["classic protection", (repository) => Object.assign(repository, { requiresConversationResolution: true })],
])("where %s requires resolved conversations, every open thread counts", async (_, protect) => {
  const { repository, pr, todo, answerAll } = await todoWorld();
  const flags = { "min-severity": "high", "ignore-authors": "coderabbitai[bot]" };
  pr.addThread({ author: MAINTAINER });
  await answerAll("answered");
  pr.addThread({ body: "[nitpick] A longer name." });
  pr.addThread({ author: CODERABBIT });
  expect(await todo(flags)).toMatchObject(saying("done", "1 open thread awaits a person"));
  protect(repository);
  expect((await todo(flags)).items.map(({ kind, optional }) => [kind, optional])).toEqual(
    Array(2).fill(["finding", undefined]),
  );
  await answerAll("question", flags);
  expect((await todo()).items).toHaveLength(2);
  await answerAll("rebutted", flags);
  expect(await todo(flags)).toMatchObject(saying("needs-person", "a person should resolve 1 thread"));
});

test("a bot's change request needs a person only if GitHub counts it", async () => {
  const { pr, todo } = await todoWorld();
  pr.addReview("", { author: CODERABBIT, state: "CHANGES_REQUESTED" });
  expect(await todo()).toMatchObject({ state: "done" });
  pr.reviewDecision = "CHANGES_REQUESTED";
  expect(await todo()).toMatchObject(saying("needs-person", "dismiss"));
});

test("done names a missing approval, and gives the tally within its 600 bytes", async () => {
  const { pr, todo, answerAll } = await todoWorld();
  Object.assign(pr, { reviewDecision: "REVIEW_REQUIRED", mergeState: "BLOCKED" });
  pr.addThread();
  pr.addThread({ author: MAINTAINER });
  await answerAll("rebutted");
  const report = await todo();
  expect(report).toMatchObject({ base: "main", approved: false, tally: { rebutted: 2, humanThreadsOpen: 1 } });
  expect(report.next).toMatch(/requires an approval\. 1 open thread awaits a person\.$/);
  expect(report.bytes).toBeLessThan(600);
});

test("done names a required check that is red and ignored", async () => {
  const { repository, pr, todo } = await todoWorld();
  repository.requireChecks({ ruleset: ["e2e"] });
  pr.addRun({ jobs: { e2e: "failure" } });
  expect(await todo({ "ignore-checks": "e2e" })).toMatchObject(saying("done", "a check that ignore-checks leaves out"));
});

describe.each([
  ["behind", "up to date", (pr) => Object.assign(pr, { mergeState: "BEHIND" })],
  ["conflict", "resolve the conflict", (pr) => Object.assign(pr, { mergeState: "DIRTY" })],
  ["review-blocks", "a change request", (pr) => Object.assign(pr, { reviewDecision: "CHANGES_REQUESTED" })],
  [
    "dequeued",
    "The merge queue removed",
    (pr) => {
      pr.enqueue();
      pr.dequeue("failed_checks");
    },
  ],
])("the obstacle %s", (kind, words, cause) => {
  test("is in a verdict's report and its view, and changes neither the verdict nor its cost", async () => {
    const { pr, cli, shell } = await todoWorld();
    cause(pr);
    expect((await cli("review-state 1")).report).toMatchObject({
      verdict: "clean",
      obstacles: [{ kind, mergeOnly: true }],
      next: expect.stringMatching(`^Copilot reviewed this commit.*${words}`),
      cost: { requests: 1, points: 1 },
    });
    expect((await shell(["review-state", "1"])).stdout).toContain(words);
  });

  test("neither calls for the gate's comment nor stands in it", async () => {
    const { pr, cli } = await todoWorld({ review: null });
    const flags = { "status-context": "review-gate", comment: true };
    pr.requestReview();
    cause(pr);
    await cli("review-state 1", flags);
    expect(pr.comments).toEqual([]);
    pr.addThread();
    await cli("review-state 1", flags);
    expect(pr.comments.map(({ body }) => body)).toEqual([expect.not.stringContaining(words)]);
  });
});

test("a superseded run is an item only if it is required, until its command has re-run it", async () => {
  const { github, repository, pr, todo, shell, stateOf } = await todoWorld();
  const old = pr.addRun({ at: github.ago(25), jobs: { test: "cancelled" } });
  pr.addRun({ at: github.ago(20), jobs: { test: "success" } });
  expect(await stateOf()).toBe("done");
  repository.requireChecks({ ruleset: ["test"] });
  const { items } = await todo();
  expect(items).toMatchObject([{ kind: "check", rerun: true, required: true }]);
  await shell(commandIn(items[0]));
  expect(await stateOf()).toBe("waiting");
  old.finish();
  expect(await stateOf()).toBe("done");
});

describe("a stacked pull request with no checks", () => {
  async function stacked() {
    const started = await todoWorld({ ci: false });
    started.pr.base = "parent";
    started.repository.addBranch("parent");
    return started;
  }

  test("is an item, whose command starts the workflow that ci-workflow names", async () => {
    const { repository, pr, todo, shell, stateOf } = await stacked();
    repository.addBranch(pr.headRef, pr.head);
    repository.addWorkflow({ name: "CI", file: "ci.yml" });
    repository.setPolicy("ci-workflow: ci.yml\n");
    const { items } = await todo();
    expect(items).toMatchObject([{ kind: "dispatch-ci" }]);
    expect((await shell(commandIn(items[0]))).code).toBe(0);
    expect(await stateOf()).toBe("waiting");
  });

  test("is not dispatched again when the first run left no check that counts", async () => {
    const { pr, todo } = await stacked();
    pr.addRun({ event: "workflow_dispatch", jobs: { test: "success" } });
    expect(await todo({ "ignore-checks": "test" })).toMatchObject(saying("needs-person", "allow-no-checks"));
  });

  test("is done under allow-no-checks, and awaited just after a push", async () => {
    const { pr, stateOf } = await stacked();
    expect(await stateOf({ "allow-no-checks": true })).toBe("done");
    pr.push();
    expect(await stateOf({ coverage: "once" })).toBe("waiting");
  });
});

test("a merge state that stays unknown needs a person, and one that only lags does not", async () => {
  const { github, pr, clock, todo } = await todoWorld();
  clock.advance(3_600_000);
  pr.mergeState = "UNKNOWN";
  expect(await todo({ timeout: "10m" })).toMatchObject(saying("needs-person", "conflicts"));
  github.after(2000, () => Object.assign(pr, { mergeState: "CLEAN" }));
  expect(await todo()).toMatchObject({ state: "done" });
});

describe("a failed check", () => {
  async function failing(ruleset) {
    const started = await todoWorld();
    const { repository, pr, cli, todo, asAuthor } = started;
    repository.requireChecks({ ruleset });
    pr.addStatus({ context: "coverage", state: "failure" });
    const [item] = (await todo()).items;
    const respond = (outcome, flags) =>
      cli("respond 1", { answers: [answer(item.id, outcome, { commit: pr.head })], ...flags }, asAuthor);
    return { ...started, item, respond };
  }

  test("that is advisory is answered once, for its head", async () => {
    const { github, pr, item, respond, stateOf, kinds } = await failing(["build"]);
    expect(item).toMatchObject({ advisory: true, required: false });
    await respond("deferred");
    await respond("deferred");
    expect([await stateOf(), github.writes.length]).toEqual(["done", 1]);
    pr.push();
    pr.addStatus({ context: "coverage", state: "failure" });
    expect(await kinds()).toEqual(["check"]);
    await respond("deferred");
    expect(await kinds()).toEqual(["request-review"]);
  });

  test("that is answered hides no required check that is missing", async () => {
    const { respond, todo } = await failing(["e2e"]);
    await respond("rebutted");
    expect(await todo()).toMatchObject(saying("waiting", "(e2e)"));
  });

  test.each([
    ["the branch requires it", ["coverage"], {}],
    ["the branch requires none", [], {}],
    ["the gate counts it", ["build"], { checks: "all" }],
  ])("cannot be answered if %s", async (_, ruleset, flags) => {
    const { respond } = await failing(ruleset);
    expect(await respond("deferred", flags)).toMatchObject({
      code: 64,
      report: { next: expect.stringContaining("not advisory") },
    });
  });

  test("takes no answer once it is fixed, and spoils no list", async () => {
    const { github, pr, respond } = await failing(["coverage"]);
    pr.push();
    expect([(await respond("fixed")).code, github.writes]).toEqual([0, []]);
  });
});
