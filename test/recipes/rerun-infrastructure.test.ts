import { expect, test } from "vitest";
import { events, recipeWorld, withPayload } from "./act.js";

const EXIT = "##[error]Process completed with exit code 1.";
const OUTAGE = `curl: (22) The requested URL returned error: 503\n${EXIT}`;

/** The recipe, started by a run whose one job ended so. Another workflow has met an outage too. */
async function after({ conclusion = "failure", log = OUTAGE, fork = false, attempt = 1, isOutdated = false }) {
  const { github, repository, act } = await recipeWorld();
  const pr = repository.openPullRequest({ fork });
  pr.addRun({ workflow: "Docs" }).addJob("build", "failure", { log: OUTAGE });
  const ci = pr.addRun({ workflow: "CI", attempt });
  ci.addJob("test", conclusion, { log });
  const event = events.workflowRun(pr);
  const finished = { ...event.payload.workflow_run, id: ci.id, name: "CI", conclusion };
  if (isOutdated) pr.push();
  const run = await act("rerun-infrastructure", withPayload(event, { action: "completed", workflow_run: finished }));
  expect(run.ok, run.log).toBe(true);
  return { github, run, reruns: github.writes.map((write) => write.run.workflow.name) };
}

test.each([false, true])("the run that met an outage is re-run, and no other (fork: %s)", async (fork) => {
  const { run, reruns } = await after({ fork });
  expect([reruns, run.step("rerun").outputs["rerun-count"]]).toEqual([["CI"], "1"]);
});

test.each([
  ["a failed test", { log: ` FAIL  cart.test.ts\n${OUTAGE}` }],
  ["a third attempt", { attempt: 3 }],
  ["a commit that is no longer the head", { isOutdated: true }],
])("%s is left, and the job passes", async (_, fields) => {
  const { run, reruns } = await after(fields);
  expect([reruns, run.jobs]).toEqual([[], { rerun: "success" }]);
});

test("a run that passed starts no job", async () => {
  expect((await after({ conclusion: "success" })).github.requests).toEqual([]);
});
