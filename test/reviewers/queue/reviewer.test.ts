import { expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { ADDRESSED, BLOCKER, QUEUE, queueWorld, READY } from "../../fixtures/queue.js";
import { ruling } from "../../harness.js";
import { ACTIONS, AUTHOR, MAINTAINER } from "../../simulator/index.js";

const EITHER = { reviewers: `copilot, ${QUEUE.reviewers}`, require: "any" };

test("a claim is in progress until it is stale, and a clean verdict is a review", async () => {
  const { claim, post, state, wait } = await queueWorld();
  const unclaimed = await state(QUEUE);
  expect([ruling(unclaimed), unclaimed.next]).toEqual(["pending/not-requested", expect.stringMatching(/^Wait for/)]);
  const claimed = await claim("a", { "stale-after": "1h" });
  wait(59);
  expect(ruling(await state(QUEUE))).toBe("pending/in-progress");
  wait(1);
  expect(ruling(await state(QUEUE))).toBe("pending/not-requested");
  await post(claimed, { ...READY, nonBlocking: [BLOCKER] });
  for (const reviewers of [QUEUE.reviewers, "Queue:@GitHub-Actions"]) {
    expect(await state({ reviewers })).toMatchObject({ verdict: "clean", reason: "reviewed", cost: { requests: 1 } });
  }
  expect(ruling(await state({ reviewers: "queue:other[bot]" }))).toBe("pending/not-requested");
});

test("blocked is unavailable, and closes no earlier blocker", async () => {
  const { pr, review, state } = await queueWorld();
  const blocked = { status: "blocked", blocking: [], blockedReason: "The diff is cut." };
  await review(blocked);
  expect(ruling(await state(QUEUE))).toBe("unavailable/failed");
  pr.push();
  await review();
  pr.push();
  await review(blocked);
  expect(ruling(await state(QUEUE))).toBe("findings/open-findings");
});

test.each([
  ["addressed", "clean/reviewed", "fixed"],
  ["superseded", "clean/reviewed", "resolved"],
  ["partial", "findings/open-findings", undefined],
])("a blocker outlasts a push, and once it is called %s the verdict is %s", async (disposition, expected, outcome) => {
  const { pr, review, state } = await queueWorld();
  await review();
  pr.push();
  const { findings } = await state(QUEUE);
  expect(findings).toMatchObject([{ path: BLOCKER.path, line: 12, text: BLOCKER.text, blocking: true }]);
  await review({ ...(outcome && READY), prior: [{ id: BLOCKER.id, disposition }] });
  const after = await state(QUEUE);
  expect([ruling(after), after.findings.map(({ id, answer }) => [id, answer?.outcome])]).toEqual([
    expected,
    [[findings[0].id, outcome]],
  ]);
});

test("a blocker can be answered as any finding without a thread", async () => {
  const { pr, review, state } = await queueWorld();
  await review();
  pr.addComment(AUTHOR, (await state(QUEUE)).wayOut[0].replace("<reason>", "The caller closes it."));
  expect(ruling(await state(QUEUE))).toBe("clean/reviewed");
  pr.push();
  expect((await state({ ...QUEUE, coverage: "head" })).next).toMatch(
    /^The author should comment that all is addressed/,
  );
});

test("another trusted account's follow-up closes a blocker", async () => {
  const { github, pr, claim, post, review, state } = await queueWorld();
  await review();
  pr.push();
  const token = github.tokenFor(MAINTAINER);
  await post(await claim("b", { token }), ADDRESSED, { token });
  expect(ruling(await state({ reviewers: `${QUEUE.reviewers}, queue:maintainer`, require: "any" }))).toBe(
    "clean/reviewed",
  );
});

test("someone who loses write permission has reviewed nothing, and their blockers stay", async () => {
  const { github, pr, repository, claim, post, state } = await queueWorld();
  pr.addReview(CLEAN);
  const token = github.tokenFor(MAINTAINER);
  await post(await claim("a", { token }), {}, { token });
  repository.permissions.maintainer = "read";
  expect(await state({ reviewers: "copilot, queue:maintainer", require: "any" })).toMatchObject({
    verdict: "findings",
    reviewers: [{ state: "reviewed" }, { state: "pending" }],
  });
});

test("code with a blocker does not pass by coming back after the fix", async () => {
  const { pr, repository, review, state } = await queueWorld();
  const diff = (patch) => [{ filename: "a.ts", status: "modified", patch }];
  const { head: faulty } = await review();
  repository.setDiff(faulty, diff("@@\n+faulty"));
  repository.setDiff(pr.push(), diff("@@\n+fixed"));
  await review(ADDRESSED);
  repository.setDiff(pr.push(), diff("@@\n+faulty"));
  expect(ruling(await state(QUEUE))).toBe("pending/not-requested");
  pr.head = faulty;
  expect(ruling(await state(QUEUE))).toBe("findings/open-findings");
});

test.each([
  ["its words are changed", (body) => body.replace("Read all", "Read none"), "body"],
  ["it is saved unchanged", (body) => body, "body"],
  ["words are added below its marker", (body) => `${body}\n\nFine by me.`, "body"],
  ["its marker is changed", (body) => body.replace('"needs-work"', '"merge-ready"'), "unparsed"],
  ["its marker is of a later version", (body) => body.replace("verdict:v1", "verdict:v2"), "unparsed"],
  ["its marker is removed", (body) => body.replace(/<!--.*-->/, ""), "unparsed"],
  ["all of it is replaced", () => "Looks good.", "unparsed"],
])("a verdict proves nothing, and still blocks, once %s", async (_, change, source) => {
  const { pr, claim, post, review, state, wait } = await queueWorld();
  pr.addReview(CLEAN);
  await review();
  pr.edit(pr.comments[1], change(pr.comments[1].body), { editor: MAINTAINER });
  expect(await state(EITHER)).toMatchObject({
    verdict: "findings",
    reviewers: [{ state: "reviewed" }, { state: "pending" }],
    findings: [{ source }],
  });
  wait(20);
  await post(await claim("b"), source === "body" ? ADDRESSED : READY);
  expect(ruling(await state(QUEUE))).toBe("clean/reviewed");
});

test("an edited follow-up closes nothing", async () => {
  const { pr, review, state } = await queueWorld();
  await review();
  pr.push();
  await review(ADDRESSED);
  pr.edit(pr.comments.at(-1), pr.comments.at(-1).body);
  expect(ruling(await state({ ...QUEUE, coverage: "once" }))).toBe("findings/open-findings");
});

test("a verdict copied to another pull request, repository or author counts for nothing", async () => {
  const { github, pr, repository, cli, review, state } = await queueWorld();
  await review(READY);
  const { body } = pr.comments.pop();
  pr.comments.length = 0;
  repository.openPullRequest({ head: pr.head }).addComment(ACTIONS, body);
  github.addRepository("octo/other").openPullRequest({ head: pr.head }).addComment(ACTIONS, body);
  pr.addComment(MAINTAINER, body);
  const reports = [
    (await cli("review-state 2", QUEUE)).report,
    (await cli("review-state octo/other#1", QUEUE)).report,
    await state({ reviewers: "queue:maintainer" }),
  ];
  expect(reports.map(ruling)).toEqual(Array(3).fill("pending/not-requested"));
});

test("a verdict outlasts the renaming of its repository and the deletion of its claim", async () => {
  const { github, pr, repository, review, state } = await queueWorld();
  await review(READY);
  pr.comments.shift();
  Object.assign(repository, { name: "renamed", nameWithOwner: "octo/renamed" });
  github.world.repositories.set("octo/renamed", repository);
  expect(ruling(await state({ ...QUEUE, repository: "octo/renamed" }))).toBe("clean/reviewed");
});

test("claims, renewals and releases are no part of the conversation", async () => {
  const { claim, operate, review, state } = await queueWorld();
  const claimed = await claim();
  await operate("renew", claimed);
  expect((await state(QUEUE)).comments).toEqual([]);
  await operate("release", claimed);
  const { commentUrl } = await review();
  expect((await state(QUEUE)).comments).toMatchObject([{ url: commentUrl, awaitsReply: false }]);
});

test("request asks the queue for nothing", async () => {
  const { github, state } = await queueWorld();
  expect([ruling(await state({ ...QUEUE, request: true })), github.writes]).toEqual(["pending/not-requested", []]);
});
