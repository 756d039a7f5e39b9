import { expect, test } from "vitest";
import { JOB, recipeWorld } from "./act.js";
import { afterFirstRead, pullRequestEvent, QUICK, triggersOfRecipe } from "./triggers.js";
import { readYaml } from "./workflow.js";

/** On GitHub the job sees itself running, and required. */
async function setUp(commitOf = (pr) => pr.head) {
  const world = await recipeWorld();
  const commit = commitOf(world.pr);
  const addRun = (fields) => world.repository.addRun({ commit, ...fields });
  addRun({ id: JOB.runId, workflow: "All green", jobs: { "all-green": null } });
  world.repository.requireChecks({ ruleset: ["all-green", "review-gate"] });
  async function gate(event = pullRequestEvent(world.pr, "opened"), inputs = {}) {
    const run = await world.act("all-green", event, { inputs: { ...QUICK, ...inputs }, readOnly: true });
    return { ...run.steps[0].outputs, job: run.jobs["all-green"] };
  }
  return { ...world, addRun, gate };
}

test.each(triggersOfRecipe("all-green"))("$title waits until CI has passed", async ({ event, commit }) => {
  const { github, pr, addRun, gate } = await setUp(commit);
  const ci = addRun({ jobs: { lint: "success", docs: "skipped", test: null } });
  afterFirstRead(github, () => ci.finish());
  expect(await gate(event(pr))).toMatchObject({ job: "success", reason: "checks-passed", head: commit(pr) });
  expect(ci.status).toBe("completed");
});

test("the first failure fails it while other jobs run, and it passes when run again after them", async () => {
  const { addRun, gate } = await setUp();
  const ci = addRun({ jobs: { lint: "failure", test: null } });
  expect(await gate()).toMatchObject({ job: "failure", reason: "checks-failed" });
  ci.rerun();
  ci.finish();
  expect(await gate()).toMatchObject({ job: "success" });
});

test("a commit with no CI fails, unless allow-no-checks is set", async () => {
  const { gate } = await setUp();
  expect(await gate(undefined, { timeout: "3s" })).toMatchObject({ job: "failure", reason: "no-checks" });
  expect(await gate(undefined, { "allow-no-checks": true })).toMatchObject({ job: "success" });
});

test("it does not wait for the review gate's recipes, whether they run, fail or await approval", async () => {
  const { pr, addRun, gate } = await setUp();
  addRun({ jobs: { test: "success" } });
  pr.addStatus({ context: "review-gate", state: "failure" });
  for (const recipe of ["required-status", "fork-relay", "required-job"]) {
    const { name, jobs } = readYaml("examples", `${recipe}.yml`);
    const [job] = Object.keys(jobs);
    addRun({ workflow: name, jobs: { [job]: "failure" } });
    addRun({ workflow: name, jobs: { [job]: null } });
    addRun({ workflow: name, conclusion: "action_required" });
  }
  expect(await gate(undefined, { timeout: "20s" })).toMatchObject({ job: "success" });
});
