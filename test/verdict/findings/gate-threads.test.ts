import { describe, expect, test } from "vitest";
import { cleanRun, notice, summary } from "../../fixtures/coderabbit.js";
import { CLEAN, CLOSER_LOOK } from "../../fixtures/copilot.js";
import { claude } from "../../fixtures/more-bots.js";
import { hidden, LEAK, many, threadedWorld } from "../../gate/threaded.js";
import { ruling } from "../../harness.js";
import { ACTIONS, AUTHOR, CLAUDE, CODERABBIT, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

/** The gate has opened a thread for one hidden finding. */
async function withThread(body = hidden({}), inputs = {}) {
  const started = await threadedWorld();
  started.pr.addReview(body);
  const { id } = (await started.state()).findings[0];
  await started.gate(inputs);
  return { ...started, id, thread: started.opened()[0] };
}

test("it stays one finding with its id, which Resolve closes and Unresolve opens", async () => {
  const { id, thread, state } = await withThread();
  const { findings, next } = await state();
  expect(findings).toMatchObject([{ id, source: "body", blocking: true, thread: { url: thread.comments[0].url } }]);
  expect(next).toMatch(/resolve its thread/);
  thread.resolved = true;
  expect(await state()).toMatchObject({ verdict: "clean", findings: [{ id, answer: { by: AUTHOR.login } }] });
  thread.resolved = false;
  expect(ruling(await state())).toBe("findings/open-findings");
});

test("the marker of version 1 is read", async () => {
  const { pr, state } = await threadedWorld();
  pr.addReview(CLEAN);
  const marker = `<!-- review-gate:thread:v1 [{"id":"b-0123abcd","reviewer":"copilot","author":"copilot-pull-request-reviewer[bot]","source":"body","severity":"high","title":"It leaks","path":"a.ts","line":3,"url":"https://github.com/acme/shop/pull/1#pullrequestreview-1","commit":null,"at":1767225600000}] -->`;
  pr.addThread({ author: ACTIONS, body: `It leaks.\n\n${marker}` });
  expect((await state()).findings).toMatchObject([
    { id: "b-0123abcd", authorName: "Copilot", severity: "high", path: "a.ts", line: 3, blocking: true },
  ]);
});

test.each([
  ["a stranger's copy", ({ comments: [opening] }) => Object.assign(opening, { author: OUTSIDER })],
  ["one that someone has edited", ({ comments: [it] }) => it.pullRequest.edit(it, it.body, { editor: MAINTAINER })],
])("%s closes nothing", async (_, tamper) => {
  const { thread, state } = await withThread();
  tamper(Object.assign(thread, { resolved: true }));
  expect(ruling(await state())).toBe("findings/open-findings");
});

test("the command still closes it", async () => {
  const { pr, id, state } = await withThread();
  pr.addComment(AUTHOR, `/review-gate resolve ${id} The caller closes it.`);
  expect(ruling(await state())).toBe("clean/reviewed");
});

test("under answers-by: others, the author's Resolve is only a proposal, and gets no new thread", async () => {
  const strict = { "answers-by": "others" };
  const { thread, gate, opened, state } = await withThread();
  thread.resolved = true;
  expect((await gate(strict)).report.findings).toMatchObject([
    { blocking: true, proposedAnswer: { by: AUTHOR.login } },
  ]);
  thread.resolvedBy = MAINTAINER;
  expect([ruling(await state(strict)), opened().length]).toEqual(["clean/reviewed", 1]);
});

describe("nothing but an answer closes it", () => {
  test("not a change of its lines", async () => {
    const { pr, repository, reviewAgain, state } = await withThread();
    repository.setFiles({ [LEAK.path]: "old\n".repeat(20) }, pr.head);
    reviewAgain(CLEAN);
    repository.setFiles({ [LEAK.path]: "new\n".repeat(20) }, pr.head);
    expect(ruling(await state({ "changed-findings": "close" }))).toBe("findings/open-findings");
    pr.threads = [];
    expect(ruling(await state({ "changed-findings": "close" }))).toBe("clean/reviewed");
  });

  test.each([
    ["a newer review", CLOSER_LOOK, ({ reviewAgain }) => reviewAgain(CLEAN)],
    ["the bot's own edit", hidden({}), ({ pr }) => pr.edit(pr.reviews[0], CLEAN)],
  ])("not %s", async (_, body, change) => {
    const started = await withThread(body);
    const [{ id, title, source }] = (await started.state()).findings;
    change(started);
    expect((await started.state()).findings).toMatchObject([{ id, title, source, blocking: true }]);
    started.thread.resolved = true;
    expect(ruling(await started.state())).toBe("clean/reviewed");
  });
});

describe("when a later review states it again", () => {
  const REWORDED = hidden({ text: "The handle still leaks when the read fails." });

  test.each([
    ["in the same words", hidden({}), {}],
    ["in other words, under repeats: merge", REWORDED, { repeats: "merge" }],
  ])("%s, an open thread says so once, and one Resolve covers both", async (_, body, inputs) => {
    const { thread, gate, opened, reviewAgain } = await withThread();
    const review = reviewAgain(body);
    await Promise.all([gate(inputs), gate(inputs)]);
    expect((await gate(inputs)).report.findings[0].replies).toEqual([]);
    expect(thread.comments.slice(1)).toMatchObject([{ body: expect.stringContaining(review.url) }]);
    thread.resolved = true;
    expect([(await gate(inputs)).report.verdict, opened().length]).toEqual(["clean", 1]);
  });

  test("the bot's own open thread says so too", async () => {
    const { pr, gate, reviewAgain } = await threadedWorld();
    const thread = pr.addThread({ ...LEAK, body: LEAK.text });
    reviewAgain(REWORDED);
    await gate({ repeats: "merge" });
    thread.resolved = true;
    expect([(await gate({ repeats: "merge" })).report.verdict, pr.threads.length]).toEqual(["clean", 1]);
  });

  test.each([
    ["no reply", undefined, 2],
    ["a claim of a fix", "Fixed in the last commit.", 2],
    ["a reason why it needs no fix", "The caller closes it.", 1],
  ])("a thread that was resolved with %s makes %i in all", async (_, reply, threads) => {
    const { pr, thread, gate, opened, reviewAgain } = await withThread();
    if (reply) pr.addReply(thread, AUTHOR, reply);
    thread.resolved = true;
    reviewAgain(hidden({}));
    const { report } = await gate();
    const linksBack = opened().at(-1).comments[0].body.includes(thread.comments[0].url);
    expect({ threads: opened().length, linksBack, verdict: report.verdict }).toEqual(
      threads === 2
        ? { threads, linksBack: true, verdict: "findings" }
        : { threads, linksBack: false, verdict: "clean" },
    );
  });
});

describe("a finding in a summary that names no commit for it", () => {
  const CONCERN = "**Retained concerns**\n- **High · security:** A code can be guessed.";

  async function summarised() {
    const started = await threadedWorld();
    const { pr, clock, repository, opened } = started;
    const comment = pr.addComment(CODERABBIT, summary(cleanRun(pr.head), CONCERN), { at: clock.now() });
    const gate = async () => (await started.gate({ reviewers: "coderabbit" })).report.verdict;
    await gate();
    return {
      ...started,
      /** The verdict after the bot's edit, and how many comments each of the gate's threads has. */
      async afterEdit(...parts) {
        clock.advance(60_000);
        pr.edit(comment, summary(...parts));
        return { verdict: await gate(), threads: opened().map(({ comments }) => comments.length) };
      },
      push() {
        clock.advance(60_000);
        repository.setDiff(pr.push({ at: clock.now() }), [{ filename: "b.ts", patch: "@@ -1 +1 @@\n+b" }]);
      },
    };
  }

  test("is not stated again by an edit with no push before it", async () => {
    const { pr, opened, afterEdit } = await summarised();
    expect(await afterEdit(cleanRun(pr.head), CONCERN)).toEqual({ verdict: "findings", threads: [1] });
    opened()[0].resolved = true;
    expect(await afterEdit(cleanRun(pr.head), CONCERN)).toEqual({ verdict: "clean", threads: [1] });
  });

  test.each([
    ["keeps it", CONCERN, { verdict: "findings", threads: [1, 1] }],
    ["drops it", "", { verdict: "clean", threads: [1] }],
  ])("waits for the review of a push, which %s", async (_, kept, expected) => {
    const { pr, opened, afterEdit, push } = await summarised();
    opened()[0].resolved = true;
    push();
    const working = notice("review in progress", "Currently processing new changes in this PR.", pr.head);
    expect((await afterEdit(working, CONCERN)).threads).toEqual([1]);
    expect(await afterEdit(cleanRun(pr.head), kept)).toEqual(expected);
  });
});

test("a finding in a check outlasts a push until its thread is resolved", async () => {
  const { pr, gate, opened } = await threadedWorld();
  const check = (text) => pr.addCheck({ app: CLAUDE, name: "Claude Code Review", conclusion: "neutral", text });
  const verdict = async () => (await gate({ reviewers: "claude" })).report.verdict;
  check(claude.report(1, claude.row("🔴 Important", 12)));
  await verdict();
  pr.push();
  check(claude.report(0));
  expect([await verdict(), opened().map(({ line }) => line)]).toEqual(["findings", [12]]);
  opened()[0].resolved = true;
  expect(await verdict()).toBe("clean");
});

test("one Resolve covers more repeats than the thread's opening has room for", async () => {
  const { pr, gate, opened, reviewAgain } = await threadedWorld();
  pr.addReview(hidden({}));
  for (let i = 1; i <= 11; i++)
    reviewAgain(hidden({ text: `The handle ${"still ".repeat(i)}leaks when the read fails.` }));
  const rules = { repeats: "merge", "max-rounds": 20 };
  await gate(rules);
  opened()[0].resolved = true;
  expect([(await gate(rules)).report.verdict, opened().length]).toEqual(["clean", 1]);
});

describe("respond", () => {
  const answer = ({ cli, github }, ids) =>
    cli("respond 1", {
      answers: ids.map((id) => ({ id, outcome: "rebutted", reason: "It is pooled." })),
      token: github.tokenFor(AUTHOR),
    });

  test("answers in the thread and resolves it, once", async () => {
    const started = await withThread();
    started.wrote();
    await answer(started, [started.id]);
    await answer(started, [started.id]);
    // The comment has the gate refresh its red status.
    expect(started.wrote()).toEqual(["reply", "resolve", "comment"]);
    expect(await started.state()).toMatchObject({ verdict: "clean", tally: { rebutted: 1, fixed: 0 } });
  });

  test("resolves a shared thread only with its last finding", async () => {
    const started = await withThread(hidden(...many(22)));
    const ids = (await started.state()).findings.filter(({ thread }) => thread.shared).map(({ id }) => id);
    const resolvedAfter = async (id) => (await answer(started, [id])) && started.opened().at(-1).resolved;
    expect([await resolvedAfter(ids[0]), await resolvedAfter(ids[1])]).toEqual([false, true]);
  });
});

test("a thread that the gate opened with a person's token is the finding's own for every reader", async () => {
  const { pr, cli, gate, state, github } = await threadedWorld();
  pr.addReview(hidden({}));
  const asAuthor = { timeout: "1m", token: github.tokenFor(AUTHOR) };
  const { cursor } = (await cli("watch 1", asAuthor)).report;
  await gate({ "status-context": "", token: github.tokenFor(MAINTAINER) });
  expect((await cli("watch 1", { ...asAuthor, cursor })).report.events).toEqual([]);
  expect((await state({ threads: "all" })).findings).toMatchObject([{ source: "body", thread: { resolved: false } }]);
});

test("the gate's thread is no review by its account, and no event for a watch", async () => {
  const { pr, cli, gate, state, github } = await threadedWorld();
  pr.addReview(hidden({}));
  const asAuthor = { timeout: "1m", token: github.tokenFor(AUTHOR) };
  const { cursor } = (await cli("watch 1", asAuthor)).report;
  await gate({ "status-context": "" });
  expect((await cli("watch 1", { ...asAuthor, cursor })).report.events).toEqual([]);
  expect((await state({ reviewers: "github-actions[bot]" })).reviewers).toMatchObject([{ reason: "not-requested" }]);
});
