import { expect, test } from "vitest";
import { MAINTAINER } from "../../simulator/index.js";
import { shards, typesOf, watching } from "./helpers.js";

async function fleet(size) {
  const started = await watching();
  const { repository } = started;
  while (repository.pullRequests.size < size) repository.openPullRequest();
  for (const pr of repository.pullRequests.values()) {
    pr.addReply(pr.addThread(), MAINTAINER, "Agreed.");
    pr.addComment(MAINTAINER, "Thanks.");
    pr.addRun({ jobs: { test: null, lint: "failure" } });
  }
  return { ...started, targets: [...repository.pullRequests.keys()].join(" ") };
}

test("a quiet poll of 50 is two requests and four points, from a cursor too, and a change adds one of each", async () => {
  const { repository, watch, targets } = await fleet(50);
  const first = await watch({ timeout: 0 }, targets);
  expect(first.report.cost).toEqual({ requests: 3, points: 23 });
  expect(first.report.cursor.length).toBeLessThan(8000);
  expect((await watch({ timeout: 0 }, targets)).report.cost).toEqual({ requests: 2, points: 4 });
  repository.pullRequests.get(37).addComment(MAINTAINER, "Ping");
  const woken = await watch({}, targets);
  expect([typesOf(woken), woken.report.cost]).toEqual([["comment-new"], { requests: 3, points: 5 }]);
});

test("a pull request that does not exist adds nothing to a quiet poll", async () => {
  const { github, watch } = await watching();
  await watch({ timeout: "1m" }, "1 99");
  const times = github.requests.map(({ at }) => at);
  expect([times.length > 3, new Set(times).size]).toEqual([true, times.length]);
});

test("1,000 threads and 400 failures make a quiet poll one point, and the cursor under 2,500 characters", async () => {
  const { pr, watch } = await watching();
  for (let line = 1; line <= 1000; line++) pr.addThread({ line });
  pr.addRun({ jobs: shards(400, "failure") });
  await watch({ timeout: 0 });
  const { cost, cursor } = (await watch({ timeout: 0 })).report;
  expect(cost).toEqual({ requests: 1, points: 1 });
  expect(cursor.length).toBeLessThan(2500);
});
