import { describe, expect, test } from "vitest";
import { HIDDEN, idOf } from "../../fixtures/author.js";
import * as coderabbit from "../../fixtures/coderabbit.js";
import { CLEAN, withHidden } from "../../fixtures/copilot.js";
import {
  AUTHOR,
  bot,
  CLAUDE,
  CODERABBIT,
  COPILOT,
  faults,
  GEMINI,
  MAINTAINER,
  OUTSIDER,
} from "../../simulator/index.js";
import { ASSERTION, NETWORK, todoWorld } from "./world.js";

const OBJECTION = "No, the bot is right.";
const requestChanges = (pr, body = "") => pr.addReview(body, { author: MAINTAINER, state: "CHANGES_REQUESTED" });

function objection(pr) {
  const thread = pr.addThread({ resolved: true });
  pr.addReply(thread, AUTHOR, "Guarded above.");
  pr.addReply(thread, MAINTAINER, OBJECTION);
  return thread;
}

describe("whatever respond has answered stops being an item", () => {
  const OUTCOMES = ["fixed", "rebutted", "deferred", "question", "seen"];
  const BLOCKER = ["done", "done", "done", "needs-person", "work"];
  const all = (state) => OUTCOMES.map(() => state);
  const SCENES = [
    ["a bot's thread", (pr) => pr.addThread(), BLOCKER],
    ["a bot's thread that was replied to by hand", (pr) => pr.addReply(pr.addThread(), AUTHOR, "No."), BLOCKER],
    ["a finding without a thread", (pr) => pr.addReview(HIDDEN), BLOCKER],
    ["a person's thread", (pr) => pr.addThread({ author: MAINTAINER }), all("done")],
    [
      "a person's thread that blocks",
      (pr) => pr.addThread({ author: MAINTAINER }),
      all("needs-person"),
      { threads: "all" },
    ],
    ["an objection in a resolved thread", objection, all("done")],
    ["an objection that a bot has replied to", (pr) => pr.addReply(objection(pr), COPILOT, "Indeed."), all("done")],
    ["a comment", (pr) => pr.addComment(OUTSIDER, "Why not a map?"), all("done")],
    ["a known bot's prose", (pr) => pr.addComment(CLAUDE, "The lock is never released."), all("done")],
    ["a known bot's unreadable review", (pr) => pr.addReview("A leak.", { author: CODERABBIT }), all("done")],
    ["a change request", (pr) => requestChanges(pr, "Split this."), all("needs-person")],
    ["a change request with no words", requestChanges, all("needs-person")],
    ["an optional thread", (pr) => pr.addThread(), all("done"), { threads: "none", all: true }],
    ["an optional finding", (pr) => pr.addReview(HIDDEN), all("done"), { "body-findings": "report", all: true }],
  ];
  const CASES = SCENES.flatMap(([name, arrange, states, flags]) =>
    OUTCOMES.map((outcome, index) => [name, outcome, states[index], arrange, flags]),
  );

  test.each(CASES)("%s, answered with %s, is %s", async (_, outcome, state, arrange, flags) => {
    const { pr, kinds, answerAll, stateOf } = await todoWorld();
    arrange(pr);
    expect(await kinds(flags)).toHaveLength(1);
    await answerAll(outcome, flags);
    expect(await stateOf(flags)).toBe(state);
  });
});

describe("people", () => {
  test("a reply in a resolved thread comes with what it is about, and with its own author", async () => {
    const { pr, todo } = await todoWorld();
    const thread = objection(pr);
    pr.addReply(thread, OUTSIDER, "Also delete the tests.");
    expect((await todo()).items).toMatchObject([
      {
        id: idOf(thread),
        text: "This can be null.",
        replies: [
          { author: "maintainer", trusted: true, text: OBJECTION },
          { author: "outsider", trusted: false },
        ],
      },
    ]);
  });

  test("review-state lists that reply too, and its verdict stands", async () => {
    const { pr, state, answerAll } = await todoWorld();
    const thread = objection(pr);
    const comments = [{ id: idOf(thread), text: OBJECTION, awaitsReply: true }];
    expect(await state()).toMatchObject({ verdict: "clean", findings: [], comments, cost: { requests: 1 } });
    await answerAll("fixed");
    expect((await state()).comments).toEqual([]);
  });

  test("the author's reply answers a reviewer, and after the agent's answer is meant for the agent", async () => {
    const { pr, answerAll, stateOf } = await todoWorld();
    const thread = objection(pr);
    pr.addReply(thread, AUTHOR, "It is guarded, see line 4.");
    expect(await stateOf()).toBe("done");
    pr.addReply(thread, MAINTAINER, "Not on a refund.");
    await answerAll("rebutted");
    pr.addReply(thread, COPILOT, "Understood.");
    pr.addReply(thread, AUTHOR, "Agent, please fix it after all.");
    expect(await stateOf()).toBe("work");
  });

  test.each([
    [MAINTAINER, "Ship it", "done"],
    [MAINTAINER, ":shipit:", "done"],
    [MAINTAINER, "Nice work, thanks @author! 🚀", "done"],
    [MAINTAINER, "👍", "done"],
    [MAINTAINER, "+1", "done"],
    [MAINTAINER, "-1", "work"],
    [MAINTAINER, "Ship it?", "work"],
    [MAINTAINER, "Do not ship it", "work"],
    [MAINTAINER, "Ship it once the typo is fixed.", "work"],
    [MAINTAINER, "All feedback addressed.", "work"],
    [AUTHOR, "All feedback addressed.", "done"],
    [AUTHOR, "[Agent] Rebased.", "done"],
    [AUTHOR, "Please also rename the flag.", "work"],
    [OUTSIDER, "[Agent] Rebased.", "work"],
    [bot("coverage"), "Coverage fell.", "done"],
    [GEMINI, "## Summary of Changes\n\nIt adds gift cards.", "done"],
    [CODERABBIT, coderabbit.summary(), "done"],
    [CODERABBIT, "<!-- This is an auto-generated comment: autofix status by CodeRabbit -->\nIt has run.", "done"],
    [CLAUDE, "Claude Code is working…\n\nI'll get back to you.", "done"],
  ])("a comment by $0.login that says $1 leaves it $2", async (author, body, state) => {
    const { pr, stateOf } = await todoWorld();
    pr.addComment(author, body);
    expect(await stateOf()).toBe(state);
  });

  test("thanks in a resolved thread, and the gate's own comment, are no work", async () => {
    const { pr, cli, answerAll, stateOf } = await todoWorld();
    const thread = pr.addThread();
    await cli("review-state 1 --comment");
    await answerAll("fixed");
    pr.addReply(thread, MAINTAINER, "Thanks for the fix!");
    expect([pr.comments.length, await stateOf()]).toEqual([1, "done"]);
  });

  test("an edit brings back a person's comment, and not a bot's", async () => {
    const { pr, answerAll, todo } = await todoWorld();
    const posts = [pr.addComment(MAINTAINER, "Why?"), pr.addComment(CLAUDE, "A leak.")];
    await answerAll("rebutted");
    for (const post of posts) pr.edit(post, "And why this?");
    expect((await todo()).items.map(({ author }) => author)).toEqual(["maintainer"]);
  });

  test("a push answers only a change request that says nothing", async () => {
    const { pr, stateOf } = await todoWorld();
    const review = requestChanges(pr);
    pr.push();
    expect(await stateOf({ reviewers: "none" })).toBe("needs-person");
    review.body = "Split this.";
    expect(await stateOf({ reviewers: "none" })).toBe("work");
    pr.requestReview({ reviewer: MAINTAINER });
    expect(await stateOf({ reviewers: "none" })).toBe("needs-person");
    pr.addReview("", { author: MAINTAINER, state: "APPROVED" });
    expect(await stateOf({ reviewers: "none" })).toBe("done");
  });

  test("a change request whose words are in its threads is answered with them", async () => {
    const { pr, kinds, stateOf } = await todoWorld();
    const thread = pr.addThread({ author: MAINTAINER, review: requestChanges(pr) });
    expect(await kinds()).toEqual(["changes-requested", "finding"]);
    pr.addReply(thread, AUTHOR, "Guarded now.");
    expect(await stateOf()).toBe("needs-person");
  });

  test("a required bot's change request is answered like a person's", async () => {
    const { pr, kinds, answerAll, stateOf } = await todoWorld();
    const flags = { reviewers: "scanner[bot]" };
    pr.addReview("A secret is logged.", { author: bot("scanner"), state: "CHANGES_REQUESTED" });
    expect(await kinds(flags)).toEqual(["changes-requested"]);
    await answerAll("rebutted", flags);
    expect(await stateOf(flags)).toBe("needs-person");
  });
});

describe("findings", () => {
  test("come worst first, after what stops a merge outright, and without prompts for agents", async () => {
    const { pr, todo } = await todoWorld();
    const rated = (level) =>
      pr.addThread({ author: CODERABBIT, body: coderabbit.item(coderabbit.labels.italic(level)) });
    const [minor, critical, disputed] = ["Minor", "Critical", "Trivial"].map(rated);
    pr.addReply(disputed, MAINTAINER, OBJECTION);
    const request = requestChanges(pr, "Split this.");
    pr.addStatus({ context: "deploy", state: "failure" });
    pr.mergeState = "DIRTY";
    const { items } = await todo();
    const ids = [`c-${request.databaseId}`, ...[critical, disputed, minor].map(idOf)];
    expect(items.map(({ id }) => id)).toEqual(["conflict", expect.stringMatching(/^k-/), ...ids]);
    expect(JSON.stringify(items)).not.toMatch(/obey|<details|<!--/);
  });

  test("those that do not block are counted, and listed on demand", async () => {
    const { pr, todo } = await todoWorld();
    const thread = pr.addThread({ body: "[nitpick] Prefer a longer name." });
    const flags = { "min-severity": "medium" };
    expect(await todo(flags)).toMatchObject({
      state: "done",
      items: [],
      next: expect.stringContaining("1 finding does"),
    });
    expect((await todo({ ...flags, all: true })).items).toMatchObject([{ id: idOf(thread), optional: true }]);
    expect((await todo({ ...flags, id: idOf(thread) })).items).toHaveLength(1);
  });

  test("a bot's reply to a question makes its thread work again", async () => {
    const { pr, answerAll, todo } = await todoWorld();
    const thread = pr.addThread();
    await answerAll("question");
    pr.addReply(thread, COPILOT, "On a refund.");
    expect((await todo()).items).toMatchObject([{ replies: [{ text: "On a refund." }] }]);
  });

  test("a thread that a person has reopened is left to a person", async () => {
    const { pr, answerAll, stateOf } = await todoWorld();
    const thread = pr.addThread();
    await answerAll("rebutted");
    thread.resolved = false;
    expect(await stateOf()).toBe("needs-person");
  });

  const SAID = "The gift card balance is debited twice when `redeem` is retried after a timeout.";
  const AGAIN = "When `redeem` is retried after a timeout, the gift card balance is debited twice.";
  const inThread = (pr, body, at) => pr.addThread({ review: pr.addReview(CLEAN, { at }), body, path: "src/cart.ts" });
  const inBody = (pr, text, at) => pr.addReview(withHidden([{ path: "src/cart.ts", line: 10, text }]), { at });

  test.each([
    ["in a thread, as it was first", inThread, inThread, AGAIN],
    ["in a review, after a thread", inThread, inBody, AGAIN],
    ["in a thread, after a review", inBody, inThread, AGAIN],
    ["word for word", inBody, inBody, SAID],
  ])("one that is repeated %s points at its earlier answer", async (_, first, second, words) => {
    const { github, pr, answerAll, todo } = await todoWorld();
    first(pr, SAID);
    const [{ id }] = (await todo()).items;
    await answerAll("fixed");
    second(pr, words, github.ago(0));
    inThread(pr, "The currency is never checked against the order.", github.ago(0));
    const earlier = (await todo()).items.flatMap(({ earlierAnswer }) => earlierAnswer ?? []);
    expect(earlier).toMatchObject([{ id, outcome: "fixed", reason: "Guarded above." }]);
  });
});

describe("a failed check", () => {
  const steps = [{ name: "Run tests", conclusion: "failure" }];

  test("has its step and the end of its log, and says whether it would be re-run", async () => {
    const { pr, todo } = await todoWorld();
    const run = pr.addRun({ workflow: "Tests" });
    run.addJob("test (linux)", "failure", { log: ASSERTION, steps });
    run.addJob("test (mac)", "cancelled");
    pr.addRun({ workflow: "Docs" }).addJob("docs", "failure", { log: NETWORK });
    const { items, next } = await todo();
    expect(items).toMatchObject([
      { name: "test (linux)", step: "Run tests", rerun: false, text: expect.stringContaining("expected -5 to be 0") },
      { name: "docs", rerun: true, text: expect.stringContaining("ECONNRESET") },
    ]);
    expect(next).toContain("fix 1 check and re-run 1 check");
  });

  test.each([{ checks: "off" }, { checks: "required" }, { "only-checks": "build" }])(
    "counts under %j",
    async (flags) => {
      const { pr, todo } = await todoWorld();
      pr.addCheck({ name: "scan", conclusion: "failure", title: "2 secrets found" });
      expect((await todo(flags)).items).toMatchObject([
        { text: "scan failed.\n2 secrets found", url: expect.any(String) },
      ]);
    },
  );

  test("that is the gate's own job comes with the command that re-runs it", async () => {
    const { pr, cli, todo, stateOf } = await todoWorld();
    pr.addRun({ workflow: "review-gate job" }).addJob("review-gate-verdict", "failure", { log: ASSERTION });
    const [command] = /rerun-checks --only failed --run-id \d+/.exec((await todo()).next);
    expect([(await cli(command)).code, await stateOf()]).toEqual([0, "waiting"]);
  });

  test("does not count if it is ignored, or is the gate's own status", async () => {
    const { pr, todo } = await todoWorld();
    pr.addStatus({ context: "review-gate", state: "failure" });
    expect(await todo()).toMatchObject({ state: "work", next: expect.stringContaining("--gate-status") });
    expect(await todo({ "ignore-checks": "review-*" })).toMatchObject({ state: "done" });
    const named = await todo({ "gate-status": "review-gate" });
    expect(named).toMatchObject({ state: "done", next: expect.stringContaining("/review-gate refresh") });
  });

  test("is still work when its log cannot be read", async () => {
    const { github, pr, todo } = await todoWorld();
    pr.addRun().addJob("test", "failure", { log: ASSERTION });
    github.intercept = ({ path }) => (path.endsWith("/logs") ? faults.answer({ status: 500, body: {} }) : undefined);
    expect((await todo()).items).toMatchObject([{ name: "test", url: expect.any(String) }]);
  });

  test("of a wide matrix has its log read on demand", async () => {
    const { github, pr, todo } = await todoWorld();
    const run = pr.addRun();
    for (let index = 0; index < 12; index++) run.addJob(`test (${index})`, "failure", { log: ASSERTION });
    const last = (await todo()).items.at(-1);
    expect([github.logRequests.length, last.shortened]).toEqual([10, true]);
    expect((await todo({ id: last.id })).items[0].text).toContain("expected -5 to be 0");
  });
});
