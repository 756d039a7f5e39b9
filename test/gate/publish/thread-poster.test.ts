import { describe, expect, test } from "vitest";
import { CLOSER_LOOK } from "../../fixtures/copilot.js";
import { events } from "../../harness.js";
import { ACTIONS, AUTHOR, faults, oid } from "../../simulator/index.js";
import { hidden, LEAK, many, threadedWorld } from "../threaded.js";

const bodyOf = (thread) => thread.comments[0].body;
const isThreadWrite = ({ isWrite, path }) => isWrite && !path.includes("/statuses/");

describe("a thread", () => {
  test.each([
    ["on its line, if that is in the diff", {}, ["src/cart.ts", 12], undefined],
    ["on its file, if the line is not", { line: 90 }, ["src/cart.ts", null], "src/cart.ts:90"],
    ["on its file's new name", { path: "src/basket.ts" }, ["src/cart.ts", null], "src/basket.ts:12"],
    ["on the first file, if its own has not changed", { path: "src/tax.ts" }, ["README.md", null], "src/tax.ts:12"],
  ])("goes %s", async (_, item, place, says) => {
    const { pr, gate, opened } = await threadedWorld();
    const review = pr.addReview(hidden(item));
    await gate();
    expect(opened().map(({ path, line }) => [path, line])).toEqual([place]);
    expect(/This is about \[`(.+?)`\]/.exec(bodyOf(opened()[0]))?.[1]).toBe(says);
    expect(bodyOf(opened()[0])).toContain(`[Copilot's review](${review.url})`);
  });

  test("is never put on a line that was stated for an earlier commit", async () => {
    const { pr, gate, opened, reviewAgain } = await threadedWorld();
    pr.addReview(hidden({}));
    reviewAgain(CLOSER_LOOK);
    await gate();
    expect(opened().map((thread) => [thread.line, bodyOf(thread)])).toEqual([
      [null, expect.stringContaining("about the whole change")],
      [null, expect.stringContaining("as it was in an earlier commit")],
    ]);
  });

  test("is opened once, and those on lines come in one review", async () => {
    const { pr, gate, wrote } = await threadedWorld();
    pr.addReview(hidden({}, { line: 13, text: "The total overflows." }));
    await gate();
    expect([wrote(), pr.reviews.length]).toEqual([["failure", "thread", "thread"], 2]);
    await gate();
    await gate({}, events.schedule());
    expect(wrote()).toEqual([]);
  });

  test("holds quoted text as text", async () => {
    const { pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden({ text: "Ask @maintainer about #12 and GH-7, then bugbot run. `<img src=x>` - [ ] ok" }));
    await gate();
    expect(bodyOf(opened()[0])).not.toMatch(/@maintainer|#12|GH-7|bugbot run|<img/);
  });

  test.each([
    ["does not block", { "min-severity": "low" }, { severity: "nit" }],
    ["is let through by fail-on", { "fail-on": "none" }, {}],
    ["meets a run without the input", { "post-threads": false }, {}],
  ])("is not opened for a finding that %s", async (_, inputs, item) => {
    const { pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden(item));
    await gate(inputs);
    expect(opened()).toEqual([]);
  });

  test("is not opened for the queue's blockers", async () => {
    const { pr, cli, gate, opened } = await threadedWorld();
    const { claimId } = (await cli("claim-review", { worker: "a" })).report;
    const blocking = [{ id: "leak", ...LEAK }];
    const review = { schemaVersion: 1, pullRequest: 1, head: pr.head, status: "needs-work", summary: "One.", blocking };
    await cli("post-review", { worker: "a", "claim-id": claimId, review });
    const { report } = await gate({ reviewers: "queue:github-actions[bot]" });
    expect([report.verdict, opened()]).toEqual(["findings", []]);
  });

  test("comes back after it is deleted, and its last reply answers nothing", async () => {
    const { pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden({}));
    await gate();
    const [thread] = opened();
    pr.addReply(thread, AUTHOR, "Not needed.");
    thread.resolved = true;
    pr.deleteReviewComment(thread.comments[0]);
    expect((await gate()).report.verdict).toBe("findings");
    expect(opened().map(({ resolved }) => resolved)).toEqual([false]);
  });
});

describe("the limit", () => {
  test("gives the worst twenty a thread each, and the rest one that answers exactly those", async () => {
    const { pr, gate, opened, state } = await threadedWorld();
    pr.addReview(hidden(...many(24), { severity: "high" }));
    await gate();
    expect([opened().length, bodyOf(opened()[0])]).toEqual([21, expect.stringContaining("handle leaks")]);
    opened().at(-1).resolved = true;
    const closed = (await state()).findings.filter(({ open }) => !open).map(({ path }) => path);
    expect(closed).toEqual(many(5, 19).map(({ path }) => path));
  });

  test("holds for a backlog of several reviews, also after a run that was cut short", async () => {
    const { github, pr, gate, opened, reviewAgain } = await threadedWorld();
    pr.addReview(hidden(...many(15)));
    reviewAgain(hidden(...many(15, 15)));
    github.intercept = (request) =>
      isThreadWrite(request) && opened().length === 4 ? faults.serverError() : undefined;
    await gate();
    github.intercept = undefined;
    await gate();
    expect(opened()).toHaveLength(21);
    reviewAgain(hidden(...many(3, 30)));
    await gate();
    expect(opened()).toHaveLength(24);
  });

  test("splits a list that one comment cannot hold", async () => {
    const { pr, gate, opened, state } = await threadedWorld();
    pr.addReview(hidden(...many(400)));
    await gate();
    for (const thread of opened()) thread.resolved = true;
    expect([opened().length < 26, (await state()).verdict]).toEqual([true, "clean"]);
  });

  test("splits a note that one comment cannot hold", async () => {
    const { pr, gate, opened, reviewAgain } = await threadedWorld();
    pr.addReview(hidden(...many(162)));
    await gate();
    reviewAgain(hidden(...many(162)));
    await gate();
    expect([opened().length, opened().at(-1).comments.length]).toEqual([21, 3]);
  });
});

describe("one thread is left", () => {
  test("by runs that race", async () => {
    const { pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden({}, { line: 90, text: "The total overflows." }));
    await Promise.all([gate(), gate(), gate()]);
    expect(opened()).toHaveLength(2);
  });

  test.each([
    ["a lost answer", faults.lostReply],
    ["a write that did not land", faults.serverError],
  ])("by %s", async (_, fault) => {
    const { github, pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden({}));
    const planned = [fault()];
    github.intercept = (request) => (isThreadWrite(request) ? planned.shift() : undefined);
    await gate();
    expect(opened()).toHaveLength(1);
  });

  test("on the file, when GitHub refuses the line", async () => {
    const { github, pr, gate, opened } = await threadedWorld();
    pr.addReview(hidden({}));
    const refusal = faults.answer({
      body: { errors: [{ type: "UNPROCESSABLE", message: "Line is not in the diff" }] },
    });
    github.intercept = ({ isWrite, isGraphql }) => (isWrite && isGraphql ? refusal : undefined);
    await gate();
    expect(opened()).toMatchObject([{ path: "src/cart.ts", line: null }]);
  });
});

test.each([
  ["the token may not write", ({ github }) => github.deny("pull-requests: write"), "pull-requests: write"],
  ["its account has a pending review", ({ pr }) => pr.addReview("", { author: ACTIONS, state: "PENDING" }), "pending"],
  [
    "GitHub answers that there is no such thing",
    ({ github }) => {
      github.intercept = (request) =>
        isThreadWrite(request) ? faults.answer({ status: 404, body: { message: "Not Found" } }) : undefined;
    },
    "Cannot open a review thread",
  ],
  ["no file has changed", ({ pr, repository }) => repository.setDiff(pr.head, []), "changes no file"],
])("when %s, the step warns and the finding blocks as it did", async (_, arrange, warning) => {
  const started = await threadedWorld();
  const { pr, gate, opened, status } = started;
  pr.addReview(hidden({}));
  arrange(started);
  const { log, failure, report } = await gate();
  expect({ log, failure, threads: opened(), state: status().state, next: report.next }).toEqual({
    log: expect.stringContaining(warning),
    failure: undefined,
    threads: [],
    state: "failure",
    next: expect.stringContaining("/review-gate resolve"),
  });
});

test("a push while threads are posted leaves one each, and no pass on either commit", async () => {
  const { github, repository, pr, gate, opened, wrote } = await threadedWorld();
  repository.requiresConversationResolution = true;
  pr.addReview(hidden(...many(5)));
  const before = pr.head;
  github.onWrite(() => {
    if (opened().length === 2 && pr.head === before) repository.setDiff(pr.push(), [{ filename: "b.ts" }]);
  });
  await gate();
  expect([opened().length, wrote().filter((kind) => kind !== "thread")]).toEqual([5, ["failure", "failure"]]);
});

test("a sweep opens none on a draft, or where only the gate has posted for 14 days", async () => {
  const { clock, repository, pr, gate, opened } = await threadedWorld();
  pr.addReview(hidden({}));
  clock.advance(15 * 86_400_000);
  const [draft, active] = [{ draft: true }, {}].map((fields) => repository.openPullRequest(fields));
  for (const it of [draft, active]) it.addReview(hidden({}));
  await gate({ comment: true }, events.schedule());
  await gate({ comment: true }, events.schedule());
  expect([pr, draft, active].map((it) => opened(it).length)).toEqual([0, 0, 1]);
});

test("a merge group opens none", async () => {
  const { repository, pr, gate, wrote } = await threadedWorld();
  pr.addReview(hidden({}));
  repository.commit(oid("group"));
  await gate({}, events.mergeGroup(pr, oid("group")));
  expect(wrote()).toEqual(["failure"]);
});
