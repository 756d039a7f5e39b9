// What each run of the status recipe costs, with a policy file. The monthly estimate in docs/cost.md is made from these.
import { expect, test } from "vitest";
import { digest } from "../../src/model/text/text.ts";
import { CLEAN } from "../fixtures/copilot.js";
import { events, JOB, world } from "../harness.js";

const RECIPE = { "status-context": "review-gate", comment: true, "share-wait": true };
const MINUTE = 60_000;

async function setUp() {
  const it = await world();
  it.repository.setPolicy("profile: balanced\n");
  async function run(inputs, event) {
    const { report, elapsed } = await it.step("review-state", { ...RECIPE, ...inputs }, event);
    return { points: report.cost.points, minutes: Math.floor(elapsed / MINUTE) + 1 };
  }
  return { ...it, run };
}

test("a wait for a review that takes four minutes", async () => {
  const { github, pr, run } = await setUp();
  pr.requestReview({ at: github.ago(0) });
  github.after(4 * MINUTE, () => pr.addReview(CLEAN, { at: github.ago(0) }));
  expect(await run({ timeout: "12m" })).toEqual({ points: 23, minutes: 6 });
});

test("the second run of a push, which leaves the wait to the first", async () => {
  const { github, pr, run } = await setUp();
  pr.requestReview();
  pr.addRun({ id: 699, workflow: JOB.workflow, at: github.ago(0), jobs: { gate: null } });
  const targetUrl = `${pr.url}?review-gate=v1&waiter=699&key=${digest([JOB.workflow, pr.number]).slice(0, 8)}`;
  pr.addStatus({ context: "review-gate", state: "pending", description: "Run 699 is waiting.", targetUrl });
  expect(await run({ timeout: "12m" })).toEqual({ points: 1, minutes: 1 });
});

test("a comment that changes the status, and one that does not", async () => {
  const { pr, run } = await setUp();
  pr.addReview(CLEAN);
  const points = async () => (await run({}, events.comment(pr))).points;
  expect([await points(), await points()]).toEqual([2, 1]);
});

test.each([
  [1, 3],
  [40, 6],
])("a sweep of %i that changes nothing costs %i points", async (open, points) => {
  const { repository, pr, run } = await setUp();
  pr.addReview(CLEAN);
  for (let more = 1; more < open; more++) repository.openPullRequest().addReview(CLEAN);
  await run({}, events.schedule());
  expect(await run({}, events.schedule())).toEqual({ points, minutes: 1 });
});
