import { expect, test } from "vitest";
import { accountNamed } from "../../../src/model/snapshot/account.ts";
import { readMarker } from "../../../src/model/stored/marker.ts";
import { VERDICT } from "../../../src/model/stored/queue-records.ts";
import { seal } from "../../../src/model/stored/seal.ts";
import { queueWorld } from "../../fixtures/queue.js";
import { ACTIONS, AUTHOR } from "../../simulator/index.js";

/** 200 pull requests, each with five checks, three resolved threads and a verdict on its head. */
async function reviewedQueue() {
  const started = await queueWorld();
  const { repository, pr: first } = started;
  const furnish = (pr) => {
    pr.addRun({ jobs: { a: "success", b: "success", c: "success", d: "success", e: "success" } });
    for (let n = 0; n < 3; n++) pr.addThread({ resolved: true });
  };
  furnish(first);
  await started.review();
  const { data, visible } = readMarker(VERDICT, first.comments.at(-1).body);
  for (let n = 2; n <= 200; n++) {
    const pr = repository.openPullRequest();
    furnish(pr);
    const place = { repository: repository.nameWithOwner, number: n, nodeId: pr.id };
    const record = { ...data.record, head: pr.head };
    pr.addComment(ACTIONS, seal(VERDICT, place, accountNamed("github-actions[bot]"), record, visible));
  }
  return { ...started, all: [...repository.pullRequests.values()] };
}

test("choosing among 200 reviewed pull requests costs a few points in all", { timeout: 60_000 }, async () => {
  const { all, claim, wait } = await reviewedQueue();
  expect(await claim()).toMatchObject({ decision: "none", cost: { requests: 12, points: 12 } });

  all[199].addThread();
  expect(await claim()).toMatchObject({ decision: "gate-only", pullRequest: 200, cost: { requests: 16, points: 16 } });

  const byAcknowledgement = () => claim("b", { "rereview-on": "acknowledgement" });
  wait(1);
  for (const pr of all) pr.push();
  expect(await byAcknowledgement()).toMatchObject({ decision: "none", cost: { requests: 12, points: 12 } });

  for (const pr of all) pr.addReply(pr.threads[0], AUTHOR, "Looking into it.");
  expect(await byAcknowledgement()).toMatchObject({ decision: "none", cost: { requests: 22, points: 42 } });
});
