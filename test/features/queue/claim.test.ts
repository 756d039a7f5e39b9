import { ServerResponse } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { ClaimReport } from "../../../src/features/queue/reports.ts";
import { queueWorld } from "../../fixtures/queue.js";
import { bot, faults, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const shown = (pr) => pr.comments.filter((comment) => !comment.minimizedReason);

test("workers take the oldest open pull requests in turn, and leave drafts alone", async () => {
  const { github, repository, claim } = await queueWorld();
  repository.openPullRequest({ createdAt: github.ago(900), draft: true });
  repository.openPullRequest({ createdAt: github.ago(800), state: "closed" });
  const oldest = repository.openPullRequest({
    createdAt: github.ago(700),
    linkedIssues: [{ number: 40, body: "Why." }],
  });
  expect(ClaimReport.parse(await claim("a"))).toMatchObject({
    decision: "full-review",
    pullRequest: oldest.number,
    head: oldest.head,
    linkedIssues: [{ number: 40, body: "Why." }],
  });
  expect([(await claim("b")).pullRequest, (await claim("c")).decision]).toEqual([1, "none"]);
});

test("a worker that loses an election hides its claim and takes the next pull request", async () => {
  const { pr, repository, claim, beforeWrite } = await queueWorld();
  repository.openPullRequest();
  beforeWrite(() => claim("rival"));
  expect((await claim("a")).pullRequest).toBe(2);
  expect(shown(pr).map(({ body }) => body.split("\n")[0])).toEqual([
    `Worker \`rival\` is reviewing ${pr.head.slice(0, 12)}.`,
  ]);
});

test("a claim that lands after a rival has claimed and reviewed wins nothing", async () => {
  const { claim, review, beforeWrite } = await queueWorld();
  beforeWrite(review);
  expect((await claim("slow")).decision).toBe("none");
});

test("a push during the election moves the claim to the new head", async () => {
  const { pr, claim, beforeWrite } = await queueWorld();
  beforeWrite(() => pr.push());
  expect([(await claim()).head, shown(pr).length]).toEqual([pr.head, 1]);
});

test("a renewal keeps a claim, which goes stale once renewals stop", async () => {
  const { pr, claim, operate, wait } = await queueWorld();
  const first = await claim("a");
  wait(15);
  expect((await operate("renew", first)).report).toMatchObject({ decision: "full-review", claimId: first.claimId });
  wait(19);
  expect((await claim("b")).decision).toBe("none");
  wait(1);
  expect((await claim("b")).decision).toBe("full-review");
  expect(await operate("renew", first)).toMatchObject({ code: 1, report: { reason: "lost-claim", decision: "none" } });
  expect(shown(pr)).toHaveLength(1);
});

test("renewing a live claim adds no comment, however often, and another's edit still voids it", async () => {
  const { pr, claim, operate, wait } = await queueWorld();
  const first = await claim("a");
  for (let renewals = 0; renewals < 3; renewals++) {
    wait(15);
    expect((await operate("renew", first)).code).toBe(0);
  }
  expect([(await claim("b")).decision, pr.comments.length]).toEqual(["none", 1]);
  pr.edit(pr.comments[0], pr.comments[0].body, { editor: MAINTAINER });
  expect((await claim("b")).decision).toBe("full-review");
});

test("a draft is claimed when it is named", async () => {
  const { pr, claim, post } = await queueWorld();
  pr.draft = true;
  expect((await claim("a")).decision).toBe("none");
  expect((await post(await claim("a", { "pull-request": 1 }))).report.outcome).toBe("posted");
});

test("a takeover loses to a renewal that lands first", async () => {
  const { claim, operate, wait, beforeWrite } = await queueWorld();
  const first = await claim("a");
  wait(25);
  beforeWrite(() => operate("renew", first));
  expect((await claim("b")).decision).toBe("none");
});

test("staleness is told by GitHub's clock, whatever the worker's says", async () => {
  const { github, claim } = await queueWorld();
  await claim("a");
  const githubTime = new Date(github.clock.now()).toUTCString();
  github.clock.advance(3_600_000);
  const { writeHead } = ServerResponse.prototype;
  const spy = vi.spyOn(ServerResponse.prototype, "writeHead").mockImplementation(function (status, headers) {
    return writeHead.call(this, status, { ...headers, date: githubTime });
  });
  onTestFinished(() => spy.mockRestore());
  expect((await claim("b")).decision).toBe("none");
});

test("only its worker renews, releases or completes a claim", async () => {
  const { github, cli, claim, operate, post } = await queueWorld();
  const first = await claim("a");
  const thief = { ...first, worker: "b" };
  const sameName = { operation: "release", worker: "a", "claim-id": first.claimId, token: github.tokenFor(MAINTAINER) };
  const results = [
    await operate("renew", thief),
    await operate("release", thief),
    await post(thief),
    await cli("claim-review", sameName),
  ];
  for (const { code, report } of results)
    expect([code, report.next]).toEqual([1, expect.stringContaining("another worker's")]);
  expect(github.writes).toHaveLength(1);
});

test("released pull requests go to the back of the queue, in the order of their release", async () => {
  const { pr, repository, claim, operate } = await queueWorld();
  repository.openPullRequest();
  repository.openPullRequest();
  const [one, two] = [await claim("a"), await claim("b")];
  await operate("release", two);
  await operate("release", one);
  expect(shown(pr)).toEqual([]);
  expect([await claim("c"), await claim("d"), await claim("e")].map((it) => it.pullRequest)).toEqual([3, 2, 1]);
});

test("a worker that starts again gets its own claim back, before any older pull request", async () => {
  const { github, repository, claim } = await queueWorld();
  const first = await claim("a");
  repository.openPullRequest({ createdAt: github.ago(900) });
  expect([(await claim("A")).claimId, github.writes.length]).toEqual([first.claimId, 1]);
});

test.each([
  ["edited", (pr, comment) => pr.edit(comment, comment.body)],
  ["given a preface", (_, comment) => Object.assign(comment, { body: `Look:\n\n${comment.body}` })],
  ["quoted", (_, comment) => Object.assign(comment, { body: comment.body.replace(/^/gm, "> ") })],
  ["copied by a maintainer", (_, comment) => Object.assign(comment, { author: MAINTAINER })],
])("a claim that was %s holds nothing", async (_, change) => {
  const { pr, claim } = await queueWorld();
  await claim("a");
  change(pr, pr.comments[0]);
  expect((await claim("b")).decision).toBe("full-review");
});

test("a sound claim holds nothing for a worker that does not trust its account", async () => {
  const { github, claim } = await queueWorld();
  await claim("a", { token: github.tokenFor(OUTSIDER), "trusted-authors": "outsider" });
  expect((await claim("b")).decision).toBe("full-review");
});

test("a token whose markers would not count is told so before any write", async () => {
  const { github, claim } = await queueWorld();
  for (const account of [OUTSIDER, bot("our-app")]) {
    const { reason, next } = await claim("a", { token: github.tokenFor(account) });
    expect([reason, next]).toEqual(["forbidden", expect.stringContaining("add it to trusted-authors")]);
  }
  expect((await claim("a", { "expect-login": "maintainer" })).reason).toBe("wrong-login");
  expect(github.writes).toEqual([]);
  expect((await claim("a", { token: github.tokenFor(MAINTAINER) })).decision).toBe("full-review");
});

test("a token that cannot comment ends a wait at once, and names the permission", async () => {
  const { github, pr, cli } = await queueWorld();
  github.deny("pull-requests: write");
  pr.draft = true;
  github.after(20_000, () => Object.assign(pr, { draft: false }));
  const { code, report, elapsed } = await cli("claim-review", { worker: "a", timeout: "1h" });
  expect([code, report.next]).toEqual([1, expect.stringContaining("pull-requests: write")]);
  expect(elapsed).toBeLessThan(60_000);
});

test("a wait backs off to five minutes, and posts nothing", async () => {
  const { github, pr, claim } = await queueWorld();
  pr.draft = true;
  expect(await claim("a", { timeout: "1h" })).toMatchObject({ decision: "none", timedOut: true });
  const pauses = github.requests.slice(2).map(({ at }, index) => at - github.requests[index + 1].at);
  expect(pauses[0]).toBeLessThan(17_000);
  expect(Math.max(...pauses)).toBeLessThanOrEqual(300_000);
  expect(pauses.length).toBeLessThan(20);
  expect(github.writes).toEqual([]);
});

test("a wait outlasts a failed poll, and takes the pull request that arrives", async () => {
  const { github, pr, claim } = await queueWorld();
  pr.draft = true;
  github.intercept = ({ index }) => (index === 3 || index === 4 ? faults.serverError() : undefined);
  github.after(600_000, () => Object.assign(pr, { draft: false }));
  expect(await claim("a", { timeout: "1h" })).toMatchObject({ decision: "full-review", timedOut: false });
});

test("a signal ends a wait cleanly", async () => {
  const { github, pr, cli, cancel } = await queueWorld();
  pr.draft = true;
  github.after(100_000, cancel);
  expect(await cli("claim-review", { worker: "a", timeout: "1h" })).toMatchObject({
    code: 0,
    elapsed: 100_000,
    report: { decision: "none", timedOut: false },
  });
});

test("a signal during an election leaves no claim behind", async () => {
  const { claim, cancel, beforeWrite } = await queueWorld();
  beforeWrite(cancel);
  expect([(await claim("a")).decision, (await claim("b")).decision]).toEqual(["none", "full-review"]);
});

test.each([
  [{ operation: "renew" }, "claim-id is missing"],
  [{ "claim-id": "pr1-abc" }, "set operation to renew or release"],
  [{ operation: "release", "claim-id": "nonsense" }, "claim-id cannot be nonsense"],
  [{ operation: "release", "claim-id": "pr1-abc", "pull-request": 2 }, "pull requests 1 and 2"],
  [{ worker: "<!-- x" }, "input worker cannot be"],
])("%j is refused before any request", async (flags, words) => {
  const { github, cli } = await queueWorld();
  const { code, report } = await cli("claim-review", { worker: "a", ...flags });
  expect([code, ClaimReport.parse(report).next, github.requests]).toEqual([64, expect.stringContaining(words), []]);
});
