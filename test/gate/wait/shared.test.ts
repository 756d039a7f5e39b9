import { expect, test } from "vitest";
import { digest } from "../../../src/model/text/text.ts";
import { CLEAN } from "../../fixtures/copilot.js";
import { JOB } from "../../harness.js";
import { gated } from "../gated.js";

const SHARED = { timeout: "3m", interval: "1m", "share-wait": true };

/** A review is in progress, and run 699 says that it waits for it. */
async function awaited({ minutes = 1, workflow = JOB.workflow, conclusion = null, number = 1 } = {}) {
  const started = await gated();
  const { github, pr } = started;
  pr.requestReview();
  pr.addRun({ id: 699, workflow, at: github.ago(minutes), jobs: { gate: conclusion } });
  const targetUrl = `${pr.url}?review-gate=v1&waiter=699&key=${digest([workflow, number]).slice(0, 8)}`;
  const announce = () => pr.addStatus({ context: "gate", state: "pending", description: "So far.", targetUrl });
  return { ...started, announce };
}

test("a wait names its run in the status for as long as it waits", async () => {
  const { gate, statuses } = await awaited();
  await gate(SHARED);
  expect(statuses().map(({ description }) => description.startsWith(`Run ${JOB.runId} is waiting. `))).toEqual([
    true,
    false,
  ]);
});

test("a second run ends at once as pending, even with older findings, and writes nothing", async () => {
  const { github, pr, gate, announce } = await awaited();
  pr.addThread();
  announce();
  expect(await gate(SHARED)).toMatchObject({
    elapsed: 0,
    failure: undefined,
    report: { verdict: "pending", next: expect.stringContaining("run 699") },
    summary: expect.stringContaining("run 699 is waiting"),
  });
  expect(github.writes).toEqual([]);
});

test("a run leaves its wait to the one that the link of the status names, under a run-name too", async () => {
  const { github, pr, gate, statuses } = await awaited({ workflow: "Gate for #1" });
  await gate(SHARED);
  const targetUrl = statuses()[0].targetUrl.replace(`waiter=${JOB.runId}`, "waiter=699");
  pr.addStatus({ context: "gate", state: "pending", description: "Other words.", targetUrl });
  pr.repository.runs.get(699).startedAt = github.ago(0);
  expect(await gate(SHARED)).toMatchObject({ elapsed: 0, report: { next: expect.stringContaining("run 699") } });
});

test("of two that began together, the one whose status was replaced leaves at its next poll", async () => {
  const { github, gate, announce } = await awaited({ minutes: 0 });
  github.after(1000, announce);
  expect([(await gate(SHARED)).report.timedOut, github.writes.length]).toEqual([false, 1]);
});

test.each([
  ["began three minutes ago", { minutes: 3 }, SHARED],
  ["has ended", { conclusion: "cancelled" }, SHARED],
  ["is of another workflow", { workflow: "Other" }, SHARED],
  ["waits for another pull request on the commit", { number: 2 }, SHARED],
  ["is not to be shared with", {}, { ...SHARED, "share-wait": false }],
])("a run waits itself when the other %s", async (_, other, inputs) => {
  const { github, pr, gate, states, announce } = await awaited(other);
  announce();
  github.after(1000, () => pr.addReview(CLEAN, { at: github.ago(0) }));
  await gate(inputs);
  expect(states().at(-1)).toBe("success");
});
