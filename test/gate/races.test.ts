import { expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events } from "../harness.js";
import { faults } from "../simulator/index.js";
import { gated } from "./gated.js";

/** A reviewed pull request. `meanwhile` happens while the first status is on its way, and may return a fault for it. */
async function racing(meanwhile) {
  const started = await gated();
  const { github, pr } = started;
  pr.addReview(CLEAN);
  github.intercept = ({ isWrite }) => {
    if (!isWrite) return undefined;
    github.intercept = undefined;
    return meanwhile(started);
  };
  return started;
}

test("a stale failure is corrected", async () => {
  const { pr, gate, states } = await racing(({ pr, rival }) => {
    pr.threads[0].resolved = true;
    rival("success");
  });
  pr.addThread();
  expect([(await gate()).report.verdict, states()]).toEqual(["clean", ["success", "failure", "success"]]);
});

test("a stale success is corrected after a cancellation", async () => {
  const { gate, states } = await racing(({ pr, cancel }) => {
    pr.addThread();
    cancel();
  });
  await gate();
  expect(states()).toEqual(["success", "failure"]);
});

test("a stale success is corrected when its answer was lost, and the status cannot be read", async () => {
  const { gate, states } = await racing(({ github, pr }) => {
    pr.addThread();
    github.intercept = ({ method }) => method === "GET" && faults.serverError();
    return faults.lostReply();
  });
  expect([(await gate()).failure, states()]).toEqual([undefined, ["success", "failure"]]);
});

test("a stale success is corrected when the next read still shows the failure before it", async () => {
  const { github, pr, repository, gate, states } = await gated();
  const { statuses } = repository.commit(pr.head);
  const thread = pr.addThread({ review: pr.addReview(CLEAN) });
  await gate();
  thread.resolved = true;
  const unseen = [];
  github.onWrite(({ state }) => {
    thread.resolved = false;
    if (state === "success") unseen.push(statuses.pop());
  });
  github.intercept = ({ isWrite }) => void (isWrite && statuses.push(...unseen.splice(0)));
  await gate();
  expect(states()).toEqual(["failure", "success", "failure"]);
});

test.each([
  ["fails", faults.serverError(), {}, false],
  ["hangs until the time is up", faults.hang(), { timeout: "10s" }, false],
  ["hangs after a cancellation", faults.hang(), {}, true],
])("a success is taken back when the read after it %s", async (_, fault, inputs, isCancelled) => {
  const { gate, states } = await racing(({ github, cancel }) => {
    github.intercept = ({ isGraphql }) => isGraphql && fault;
    if (isCancelled) cancel();
  });
  expect([(await gate(inputs)).report.verdict, states()]).toEqual(["error", ["success", "pending"]]);
});

test("after a failed wait, finding the head and posting the status share one overtime", async () => {
  const { github, gate } = await gated();
  github.intercept = async ({ isGraphql }) => {
    if (isGraphql) return faults.hang();
    // The first REST request finds the head, slowly. All that follows hangs.
    github.intercept = () => faults.hang();
    await github.clock.sleep(20_000);
  };
  const { report, elapsed } = await gate({ timeout: "5m", "pull-request": "1" }, events.dispatch());
  expect([report.verdict, Math.round(elapsed / 1000)]).toEqual(["error", 330]);
});

test("a failure stands when the read after it fails", async () => {
  const { pr, gate, states } = await racing(({ github }) => {
    github.intercept = ({ isGraphql }) => isGraphql && faults.serverError();
  });
  pr.addThread();
  expect([(await gate({ "fail-on": "findings" })).report.verdict, states()]).toEqual(["findings", ["failure"]]);
});

test("an error is corrected when the read after it works", async () => {
  const { github, pr, gate, states } = await gated();
  pr.addReview(CLEAN);
  github.intercept = ({ isGraphql }) => isGraphql && github.writes.length === 0 && faults.serverError();
  expect([(await gate()).failure, states()]).toEqual([undefined, ["error", "success"]]);
});

test.each([true, false])("a verdict that never stops changing does not end on success (%s)", async (resolved) => {
  const { github, pr, gate, states } = await gated();
  const thread = pr.addThread({ review: pr.addReview(CLEAN), resolved });
  github.onWrite(() => Object.assign(thread, { resolved: !thread.resolved }));
  await gate();
  expect(states().slice(5)).toEqual(resolved ? ["failure"] : ["success", "pending"]);
});

test.each([
  ["a fresh read", undefined, ["pending", "success"]],
  ["nothing if it cannot read", faults.serverError(), ["pending"]],
])("a cancelled wait posts from %s", async (_, fault, expected) => {
  const { github, pr, gate, states, cancel } = await gated();
  const thread = pr.addThread();
  pr.requestReview();
  github.after(1000, () => {
    thread.resolved = true;
    pr.addReview(CLEAN, { at: github.ago(0) });
    github.intercept = () => fault;
    cancel();
  });
  await gate({ timeout: "10m", settle: "0" });
  expect(states()).toEqual(expected);
});

test("a correction waits for a new review to settle", async () => {
  const { pr, gate, states } = await racing(({ github, pr }) => {
    pr.threads[0].resolved = true;
    pr.addReview(CLEAN, { at: github.ago(0) });
  });
  pr.addThread();
  const { elapsed } = await gate({ timeout: "10m" });
  expect([states(), elapsed >= 60_000]).toEqual([["failure", "pending", "success"], true]);
});
