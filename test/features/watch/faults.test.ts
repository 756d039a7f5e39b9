import { expect, test } from "vitest";
import { WatchReport } from "../../../src/features/watch/report.ts";
import { faults, MAINTAINER } from "../../simulator/index.js";
import { linesOf, typesOf, watching } from "./helpers.js";

const asksFor = (number, { body }) => body?.query?.includes(`pullRequest(number: ${number})`);

test("a pull request or repository that does not exist does not blind the others", async () => {
  const { pr, across } = await watching();
  const woken = await across(() => pr.push(), {}, "99 no/such#3 1");
  expect([woken.code, typesOf(woken)]).toEqual([0, ["head-moved"]]);
  expect(woken.report.unreadable).toMatchObject([
    { pullRequest: 99, reason: "not-found" },
    { repository: "no/such", reason: "not-found" },
  ]);
  expect(woken.stderr.match(/#99 could not be read/g)).toHaveLength(1);
});

test("one that fails every request it is in ends up alone, and what it missed is reported when it recovers", async () => {
  const { github, repository, pr, watch } = await watching();
  const all = [pr, ...Array.from({ length: 7 }, () => repository.openPullRequest())];
  const targets = all.map(({ number }) => number).join(" ");
  await watch({ timeout: 0 }, targets);
  github.intercept = (request) => (asksFor(2, request) ? faults.serverError() : undefined);
  pr.addComment(MAINTAINER, "One");
  all[1].addComment(MAINTAINER, "Two");
  expect(linesOf(await watch({}, targets))).toEqual(["#1 comment-new maintainer commented: One"]);

  const quiet = await watch({}, targets);
  expect([quiet.code, quiet.report.unreadable]).toMatchObject([20, [{ pullRequest: 2, reason: "server-error" }]]);
  expect(github.requests.slice(-4).map(({ status }) => status)).toEqual([200, 502, 200, 502]);
  github.intercept = undefined;
  expect(linesOf(await watch({}, targets))).toEqual(["#2 comment-new maintainer commented: Two"]);
});

test("a single read finds the one at fault too", async () => {
  const { github, repository, watch } = await watching();
  for (let n = 2; n <= 5; n++) repository.openPullRequest();
  github.intercept = (request) => (asksFor(2, request) ? faults.serverError() : undefined);
  expect((await watch({ timeout: 0 }, "1 2 3 4 5")).report.unreadable).toMatchObject([{ pullRequest: 2 }]);
});

test("a change whose full read fails is reported by the next poll", async () => {
  const { github, pr, across } = await watching();
  const planned = [faults.cut(), faults.partial("reviewThreads")];
  const woken = await across(() => {
    pr.addComment(MAINTAINER, "Hello");
    github.intercept = ({ operation }) => (operation === "Watched" ? planned.shift() : undefined);
  });
  expect([typesOf(woken), woken.report.unreadable, planned]).toEqual([["comment-new"], [], []]);
});

test("a single read retries a hole in its answer", async () => {
  const { github, watch } = await watching();
  github.intercept = ({ index }) => (index < 3 ? faults.partial("reviews") : undefined);
  expect((await watch({ timeout: 0 })).report).toMatchObject({ ending: "timeout", unreadable: [] });
});

test("an outage is not hammered, ends blind after ten polls, and loses nothing", async () => {
  const { github, repository, pr, across, watch } = await watching();
  for (let n = 2; n <= 30; n++) repository.openPullRequest();
  const targets = [...repository.pullRequests.keys()].join(" ");
  const outage = () => {
    pr.draft = true;
    github.intercept = () => faults.serverError();
  };
  const blind = await across(outage, { timeout: "1h" }, targets);
  expect([blind.code, WatchReport.parse(blind.report)]).toMatchObject([1, { ending: "error", reason: "server-error" }]);
  expect(github.requests.filter(({ status }) => status === 502).length).toBeLessThanOrEqual(30);
  github.intercept = undefined;
  expect(typesOf(await watch({}, targets))).toEqual(["draft"]);
});

test("a missing permission is named at once, and is not taken for quiet", async () => {
  const { github, watch } = await watching();
  github.deny("checks");
  const { code, report, elapsed } = await watch();
  expect([code, elapsed]).toEqual([1, 0]);
  expect(report.next).toContain("checks: read");
});

test("a rate limit that outlasts the deadline ends the watch, after the changes that it had already read", async () => {
  const { github, repository, pr, watch } = await watching();
  const other = repository.openPullRequest();
  await watch({ timeout: 0 }, "1 2");
  pr.mergeState = "DIRTY";
  other.addComment(MAINTAINER, "Hello");
  github.intercept = ({ operation }) => (operation === "Watched" ? faults.rateLimit({ retryAfter: 3000 }) : undefined);
  expect(typesOf(await watch({}, "1 2"))).toEqual(["dirty"]);
  expect((await watch({}, "1 2")).report).toMatchObject({ ending: "error", reason: "rate-limited" });
  github.intercept = undefined;
  expect(typesOf(await watch({}, "1 2"))).toEqual(["comment-new"]);
});

test("a cancelled watch returns a cursor that loses nothing", async () => {
  const { pr, across, cancel, watch } = await watching();
  const cancelled = await across(() => {
    pr.draft = true;
    cancel();
  });
  expect([cancelled.code, cancelled.report]).toMatchObject([20, { ending: "cancelled", unreadable: [] }]);
  expect(typesOf(await watch())).toEqual(["draft"]);
});

test("a watch that cannot start hands its cursor back", async () => {
  const { watch, step } = await watching();
  const { cursor } = (await watch({ timeout: 0 })).report;
  const { outputs, failure } = await step("watch", { cursor, token: "" });
  expect([outputs.ending, outputs.cursor, failure]).toEqual(["error", cursor, expect.stringContaining("token")]);
});
