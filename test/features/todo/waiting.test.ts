import { expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { faults, MAINTAINER } from "../../simulator/index.js";
import { todoWorld } from "./world.js";

const MINUTE = 60_000;

test("a wait ends at the first work, while the review is still to come", async () => {
  const { github, pr, todo } = await todoWorld({ review: null });
  pr.requestReview();
  const job = pr.addRun().addJob("test");
  github.after(2 * MINUTE, () => job.finish("failure"));
  const { items, elapsed } = await todo({ timeout: "10m" });
  expect([items.map(({ kind }) => kind), elapsed < 3 * MINUTE]).toEqual([["check"], true]);
});

test("a wait is not done before a review's late thread has had time to show", async () => {
  const { github, pr, stateOf } = await todoWorld({ review: null });
  pr.addReview(CLEAN, { at: github.ago(0) });
  github.after(30_000, () => pr.addThread());
  expect(await stateOf({ timeout: "10m" })).toBe("work");
});

test("a wait gives the gate's status time to follow the last answer", async () => {
  const { github, pr, todo, answerAll } = await todoWorld();
  pr.addThread();
  pr.addStatus({ context: "review-gate", state: "failure" });
  const flags = { "gate-status": "review-gate" };
  await answerAll("rebutted", flags);
  github.after(30_000, () => pr.addStatus({ context: "review-gate", state: "success", at: github.ago(0) }));
  expect(await todo({ ...flags, timeout: "10m" })).toMatchObject({
    state: "done",
    next: "The gate passes, and nothing awaits the author.",
  });
});

test("waits that are each shorter than settle still come to done, also with no CI", async () => {
  const { pr, stateOf } = await todoWorld({ ci: false });
  pr.push();
  const flags = { timeout: "40s", coverage: "once" };
  expect([await stateOf(flags), await stateOf(flags)]).toEqual(["waiting", "done"]);
});

test("a reviewer that cannot be asked has the grace to start by itself after a push", async () => {
  const { pr, todo } = await todoWorld();
  pr.push();
  const { state, elapsed } = await todo({ reviewers: "queue:github-actions[bot]", timeout: "10m" });
  expect([state, Math.floor(elapsed / MINUTE)]).toEqual(["needs-person", 3]);
});

test.each([
  ["work", (pr) => pr.addComment(MAINTAINER, "One more thing.")],
  ["closed", (pr) => pr.merge()],
])("until closed waits through done and needs-person for %s", async (state, change) => {
  const { github, pr, todo } = await todoWorld();
  github.after(MINUTE, () => pr.addRun({ conclusion: "action_required" }));
  github.after(5 * MINUTE, () => change(pr));
  const report = await todo({ until: "closed", timeout: "10m" });
  expect([report.state, Math.floor(report.elapsed / MINUTE)]).toEqual([state, 5]);
});

test("a quiet poll is one request, and the deadline gives the state as it stands", async () => {
  const { github, pr, todo } = await todoWorld();
  for (let index = 0; index < 150; index++) pr.addThread({ resolved: true });
  pr.addComment(MAINTAINER, "Ship it");
  const startedAt = github.clock.now();
  expect(await todo({ until: "closed", timeout: "4m" })).toMatchObject({ state: "done" });
  const times = github.requests.map(({ at }) => at - startedAt).filter((at) => at > 0 && at < 3 * MINUTE);
  expect([times.length > 9, new Set(times).size]).toEqual([true, times.length]);
});

test("a thread on a later page that was reopened during a wait is seen before done", async () => {
  const { github, pr, stateOf } = await todoWorld();
  const threads = Array.from({ length: 250 }, () => pr.addThread({ resolved: true }));
  const run = pr.addRun({ jobs: { test: null } });
  github.after(MINUTE, () => run.finish());
  github.after(1.5 * MINUTE, () => Object.assign(threads[125], { resolved: false }));
  expect(await stateOf({ timeout: "10m" })).toBe("work");
});

test("an outage that lasts to the deadline is an error, and not the done from before it", async () => {
  const { github, stateOf } = await todoWorld();
  github.after(MINUTE, () => {
    github.intercept = () => faults.answer({ status: 502, body: {} });
  });
  expect(await stateOf({ until: "closed", timeout: "3m" })).toBe("error");
});
