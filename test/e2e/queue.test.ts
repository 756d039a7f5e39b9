import { expect, test } from "vitest";
import { QUEUE, READY, reviewOf } from "../fixtures/queue.js";
import { events, world } from "../harness.js";
import { spawnAction, spawnCli } from "../runner.js";

test("the CLI claims, an action posts, and the gate passes", { timeout: 30_000 }, async () => {
  const { github, pr } = await world();
  pr.addRun({ jobs: { test: "success" } });
  const { report } = await spawnCli(github, "claim-review --worker a --json");
  const inputs = { worker: "a", "claim-id": report.claimId, review: reviewOf(report, READY) };
  const { code, outputs, summary } = await spawnAction(github, "actions/post-review", inputs, events.pullRequest(pr));
  expect([code, outputs]).toMatchObject([0, { outcome: "posted", mergeable: "true", head: pr.head }]);
  expect(summary).toMatch(/^## ✅ Posted: merge-ready/);
  expect((await spawnCli(github, `review-state 1 --reviewers ${QUEUE.reviewers}`)).code).toBe(0);
});

test("SIGTERM ends a wait for work with a report", { timeout: 30_000 }, async () => {
  const { github, pr } = await world({ realTime: true });
  pr.draft = true;
  const onSpawn = (child) => {
    github.intercept = ({ index }) => void (index === 5 && child.kill("SIGTERM"));
  };
  const { code, report } = await spawnCli(github, "claim-review --worker a --timeout 1h --interval 10ms --json", {
    onSpawn,
  });
  expect([code, report.decision, github.writes]).toEqual([0, "none", []]);
});
