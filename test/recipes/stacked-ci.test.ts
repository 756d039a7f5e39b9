import { expect, test } from "vitest";
import { events, recipeWorld } from "./act.js";

const inputs = { interval: "200ms" };

/** A pull request on top of another, and a CI whose one job ends once the status says that it is running. */
async function stack({ conclusion = "success", fork = false }) {
  const { github, repository, pr: parent, act } = await recipeWorld();
  const pr = repository.openPullRequest({ base: parent.headRef, fork });
  repository.addWorkflow({ name: "CI" });
  github.onWrite(({ kind, run }) => {
    if (kind === "dispatch") run.addJob("test");
    if (kind === "status") github.writes[0].run.job("test").finish(conclusion);
  });
  const run = await act("stacked-ci", events.pullRequest(pr), { inputs });
  return { github, pr, run, states: repository.statusesOf(pr.head, "stacked-ci").map(({ state }) => state) };
}

test("CI runs once on the pull request's branch, and its success becomes the status", async () => {
  const { github, pr, run, states } = await stack({});
  expect(run.jobs, run.log).toEqual({ dispatch: "success" });
  expect(github.writes.filter(({ kind }) => kind === "dispatch")).toMatchObject([
    { workflow: "ci.yml", ref: pr.headRef },
  ]);
  expect(states).toEqual(["pending", "success"]);
});

test("a failure turns the status red, and leaves the job green", async () => {
  const { run, states } = await stack({ conclusion: "failure" });
  expect(run.jobs, run.log).toEqual({ dispatch: "success" });
  expect(run.step("ci").outputs).toMatchObject({ verdict: "findings", "failed-jobs-count": "1" });
  expect(states).toEqual(["pending", "failure"]);
});

test("a fork's pull request is skipped", async () => {
  const { github, run } = await stack({ fork: true });
  expect(run.ok, run.log).toBe(true);
  expect(github.requests).toEqual([]);
});
