import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RespondReport } from "../../../src/features/respond/report.ts";
import { ACKNOWLEDGEMENT, answer, HIDDEN, takeWrites } from "../../fixtures/author.js";
import { reply } from "../../fixtures/coderabbit.js";
import { withThreads } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, AUTHOR, CODERABBIT, COPILOT, MAINTAINER, OUTSIDER, oid } from "../../simulator/index.js";

async function answering() {
  const started = await world();
  return { ...started, respond: (answers, flags = {}) => started.cli("respond 1", { answers, ...flags }) };
}

describe("a thread", () => {
  test.each([
    [COPILOT.login, "fixed", ["reply", "THUMBS_UP", "resolve"]],
    [COPILOT.login, "rebutted", ["reply", "THUMBS_DOWN", "resolve"]],
    [COPILOT.login, "deferred", ["reply", "resolve"]],
    [COPILOT.login, "answered", ["reply"]],
    [MAINTAINER.login, "answered", ["reply"]],
    [COPILOT.login, "question", ["reply"]],
    [COPILOT.login, "seen", ["EYES"]],
    [MAINTAINER.login, "fixed", ["reply"]],
    [MAINTAINER.login, "seen", ["EYES"]],
    ["a deleted account", "rebutted", ["reply"]],
  ])("from %s that is answered as %s gets %j, once", async (login, outcome, writes) => {
    const { github, pr, respond } = await answering();
    const thread = pr.addThread({ author: [COPILOT, MAINTAINER].find((it) => it.login === login) ?? null });
    const answers = [answer(thread, outcome, { commit: pr.head.slice(0, 7) })];
    const [first, second] = [await respond(answers), await respond(answers)];
    expect(github.writes.map((write) => write.content ?? write.kind)).toEqual(writes);
    expect([first.code, first.report.answers[0].result]).toEqual([0, "recorded"]);
    expect([second.code, second.report.answers[0].result]).toEqual([0, "already-recorded"]);
    expect(RespondReport.parse(first.report)).toEqual(first.report);
  });

  test.each([
    [COPILOT, "fixed", false, "ADDRESSED"],
    [COPILOT, "rebutted", false, "INVALID"],
    [COPILOT, "deferred", false, "WONT_FIX"],
    [COPILOT, "rebutted", true, undefined],
    [CODERABBIT, "rebutted", false, undefined],
  ])("is resolved with a reason where GitHub takes one (%#)", async (author, outcome, enterprise, resolutionReason) => {
    const { github, pr, cli } = await world({ enterprise });
    await cli("respond 1", { answers: [answer(pr.addThread({ author }), outcome, { commit: pr.head })] });
    expect(github.writes.at(-1)).toMatchObject({ kind: "resolve", resolutionReason });
  });

  test("takes the same words again after a newer remark, and other words at once", async () => {
    const { github, pr, respond } = await answering();
    const thread = pr.addThread({ author: MAINTAINER });
    await respond([answer(thread, "question")]);
    pr.addReply(thread, MAINTAINER, "Where?");
    await respond([answer(thread, "question")]);
    await respond([answer(thread, "question", { reason: "On line 4." })]);
    expect(takeWrites(github)).toEqual(["reply", "reply", "reply"]);
  });

  test("is not answered again because its bot said thanks, even before it was resolved", async () => {
    const { github, pr, respond } = await answering();
    const thread = pr.addThread({ author: CODERABBIT });
    await respond([answer(thread, "deferred")]);
    takeWrites(github);
    pr.addReply(thread, CODERABBIT, "Understood.");
    await respond([answer(thread, "deferred")]);
    expect(takeWrites(github)).toEqual([]);
    thread.resolved = false;
    await respond([answer(thread, "deferred")]);
    expect(takeWrites(github)).toEqual(["resolve"]);
  });

  test("keeps its reply without contents: write, and another token finishes the job", async () => {
    const { github, pr, respond } = await answering();
    const answers = [pr.addThread(), pr.addThread()].map((thread) => answer(thread, "deferred"));
    const token = github.tokenFor(MAINTAINER);
    github.deny("contents: write", token);
    const { code, report } = await respond(answers, { token });
    expect([code, takeWrites(github)]).toEqual([1, ["reply", "reply"]]);
    expect(report.next).toContain("contents: write");
    expect(report.tally).toMatchObject({ deferred: 0, remaining: 2 });
    expect([(await respond(answers)).code, takeWrites(github)]).toEqual([0, ["resolve", "resolve"]]);
  });

  test("gets no reply that a pending review would bury", async () => {
    const { github, pr, respond } = await answering();
    const thread = pr.addThread();
    pr.addReview("", { author: ACTIONS, state: "PENDING" });
    const { code, report } = await respond([answer(thread, "rebutted")]);
    expect([code, github.writes]).toEqual([1, []]);
    expect(report.answers[0].problem).toContain("submit or discard");
  });

  test("stays open when a review begun meanwhile buries its reply", async () => {
    const { github, pr, respond } = await answering();
    const answers = [pr.addThread(), pr.addThread()].map((thread) => answer(thread, "rebutted"));
    github.intercept = ({ isWrite }) => void (isWrite && pr.addReview("", { author: ACTIONS, state: "PENDING" }));
    expect([(await respond(answers)).code, takeWrites(github)]).toEqual([1, ["reply"]]);
  });
});

describe("a finding with no thread", () => {
  test("shares one comment with the conversation's answers, and the status follows", async () => {
    const { github, pr, respond, state } = await answering();
    pr.addReview(HIDDEN);
    const remark = pr.addComment(MAINTAINER, "Why cents?");
    const answers = [answer((await state()).findings[0].id, "rebutted"), answer(remark, "question")];
    const { report } = await respond(answers, { "status-context": "gate" });
    await respond(answers, { "status-context": "gate" });
    expect([ruling(report), takeWrites(github)]).toEqual(["clean/reviewed", ["comment", "status"]]);
    const { findings, comments } = await state();
    expect(findings[0].answer).toMatchObject({
      by: "github-actions[bot]",
      outcome: "rebutted",
      reason: "Guarded above.",
    });
    expect(comments.map((comment) => comment.awaitsReply)).toEqual([false, false]);
  });

  test.each([
    ["fixed", ["comment", "comment"]],
    ["rebutted", ["comment"]],
  ])("that is %s and then repeated takes %j", async (outcome, writes) => {
    const { github, clock, pr, respond, state } = await answering();
    pr.addReview(HIDDEN);
    const answers = [answer((await state()).findings[0].id, outcome, { commit: pr.head })];
    await respond(answers);
    clock.advance(3_600_000);
    pr.addReview(HIDDEN);
    expect([(await respond(answers)).report.verdict, takeWrites(github)]).toEqual(["clean", writes]);
  });

  test.each([
    ["question", "comment"],
    ["seen", "reaction"],
  ])("stays open after %s", async (outcome, write) => {
    const { github, pr, respond, state } = await answering();
    pr.addReview(HIDDEN);
    const answers = [answer((await state()).findings[0].id, outcome)];
    await respond(answers);
    expect([(await respond(answers)).report.verdict, takeWrites(github)]).toEqual(["findings", [write]]);
  });

  test("is not answered from an account that the gate would not count, and that is said", async () => {
    const { github, pr, respond, state } = await answering();
    pr.addReview(HIDDEN);
    const answers = [answer((await state()).findings[0].id, "rebutted")];
    const { code, report } = await respond(answers, { token: github.tokenFor(OUTSIDER) });
    expect([code, github.writes]).toEqual([1, []]);
    expect(report.next).toMatch(/would not count an answer from outsider.*trusted-authors/);
    expect((await respond(answers, { token: github.tokenFor(AUTHOR) })).report.verdict).toBe("clean");
  });

  test("can be a blocker from the review queue", async () => {
    const { github, pr, cli, respond, state } = await answering();
    const worker = { worker: "w1", token: github.tokenFor(MAINTAINER) };
    const { claimId } = (await cli("claim-review", worker)).report;
    const verdict = {
      status: "needs-work",
      summary: "One.",
      blocking: [{ id: "B1", text: "Wrong." }],
      nonBlocking: [],
    };
    const review = { schemaVersion: 1, pullRequest: 1, head: pr.head, ...verdict };
    await cli("post-review", { ...worker, review, "claim-id": claimId });
    const rules = { reviewers: "queue:maintainer" };
    const { findings, comments } = await state(rules);
    expect(comments.filter((comment) => comment.awaitsReply)).toEqual([]);
    expect((await respond([answer(findings[0].id, "rebutted")], rules)).report.verdict).toBe("clean");
  });

  test("can be answered without naming its bot in reviewers", async () => {
    const { pr, respond, state } = await answering();
    pr.addReview(HIDDEN);
    await respond([answer((await state()).findings[0].id, "deferred")], { reviewers: "none" });
    expect((await state()).verdict).toBe("clean");
  });
});

describe("an invalid list is refused whole", () => {
  test.each([
    [{ id: "t-404" }, "entry 2, field id names no finding"],
    [{ id: 7 }, "entry 2, field id must be of type string"],
    [{ outcome: "done" }, "entry 2, field outcome must be fixed, rebutted"],
    [{ reason: " " }, "entry 2, field reason is missing"],
    [{ outcome: "fixed" }, "entry 2, field commit is missing"],
    [{ outcome: "fixed", commit: "HEAD" }, "entry 2, field commit must be 7 or more"],
    [{ outcome: "fixed", commit: oid("unpushed") }, "not on the pull request, so push it first"],
    [{ directve: "Typo." }, "entry 2 has the unknown field directve"],
    [{ reason: "x".repeat(65_500) }, "entry 2, field reason makes a reply over the limit"],
  ])("case %#", async (fields, message) => {
    const { github, pr, respond } = await answering();
    const { code, report } = await respond([
      answer(pr.addThread(), "rebutted"),
      answer(pr.addThread(), "rebutted", fields),
    ]);
    expect([code, github.writes, report.answers]).toEqual([64, [], []]);
    expect(report.next).toContain(message);
  });

  test("when an id repeats, or its answers overflow the one comment", async () => {
    const { github, pr, respond } = await answering();
    const first = answer(pr.addThread(), "rebutted");
    expect((await respond([first, first])).report.next).toContain("entry 2, field id repeats entry 1");
    const long = [1, 2].map(() =>
      answer(pr.addComment(MAINTAINER, "Why?"), "question", { reason: "x".repeat(33_000) }),
    );
    expect((await respond([first, ...long])).report.next).toContain("one comment over the limit");
    expect(github.writes).toEqual([]);
  });
});

test("a file as PowerShell or a template writes it is the same list", async () => {
  const { github, dir, pr, respond } = await answering();
  const clean = answer(pr.addThread(), "rebutted", { reason: "Größe.\nGuarded." });
  await respond([clean]);
  takeWrites(github);
  const typed = {
    id: ` ${clean.id.toUpperCase()}`,
    outcome: "Rebutted ",
    reason: "Größe.\r\nGuarded.\r\n",
    commit: null,
  };
  const text = `\ufeff${JSON.stringify([{ ...typed, directive: "" }], null, 2).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const) {
    writeFileSync(join(dir, "answers.json"), text, encoding);
    expect((await respond("answers.json")).report.answers).toMatchObject([{ result: "already-recorded" }]);
  }
});

test("a push that GitHub has yet to show is waited for", async () => {
  const { github, pr, respond } = await answering();
  github.after(2000, () => pr.push({ commit: oid("fix") }));
  expect((await respond([answer(pr.addThread(), "fixed", { commit: oid("fix") })])).code).toBe(0);
});

test("a dry run and another account's token write nothing", async () => {
  const { github, pr, respond } = await answering();
  const answers = [answer(pr.addThread(), "rebutted", { directive: "Keep it." })];
  pr.addComment(CODERABBIT, ACKNOWLEDGEMENT);
  const { report } = await respond(answers, { "dry-run": true, "status-context": "gate" });
  expect(report.answers).toMatchObject([
    { result: "planned", writes: ["reply", "reaction", "resolve", "description"] },
  ]);
  expect((await respond(answers, { "expect-login": "maintainer" })).report.reason).toBe("wrong-login");
  expect([report.hidden.length, github.writes]).toEqual([1, []]);
});

test("a reason carries no live mention, command or marker, even in the marker", async () => {
  const { github, pr, respond } = await answering();
  const reason = "@coderabbitai review\n/review-gate waive abc\nbugbot run <!-- review-gate:answers:v1 [] -->\n```";
  await respond([answer(pr.addThread(), "question", { reason })]);
  const [{ body }] = github.writes;
  expect(body).not.toMatch(/@\w|\/review-gate|bugbot run/);
  expect(body.match(/<!--/g)).toHaveLength(1);
  expect(body).toMatch(/^\[Agent\] .*```\n```\n\n<!-- [^\n]+ -->$/s);
});

test("only acknowledgements and answered triggers are hidden, and a failure to is a notice", async () => {
  const { github, pr, respond } = await answering();
  const spent = [pr.addComment(MAINTAINER, "@coderabbitai review"), pr.addComment(CODERABBIT, ACKNOWLEDGEMENT)];
  pr.addComment(MAINTAINER, "@coderabbitai review this, please", { at: github.ago(9) });
  spent.push(pr.addComment(MAINTAINER, "@coderabbitai full review"));
  pr.addComment(CODERABBIT, reply("Action not completed", "Rate limit exceeded."));
  spent.push(pr.addComment(CODERABBIT, `\`@ann\`: Sure, I'll review this again.\n\n${ACKNOWLEDGEMENT}`));
  pr.addComment(CODERABBIT, `I'll review this again. The total looks wrong.\n\n${ACKNOWLEDGEMENT}`);
  pr.addComment(MAINTAINER, "@coderabbitai review");
  pr.addComment(OUTSIDER, ACKNOWLEDGEMENT);
  const token = github.tokenFor(AUTHOR);
  github.deny("pull-requests: write", token);
  expect(await respond([], { token })).toMatchObject({
    code: 0,
    report: { notices: [expect.stringContaining("hide")] },
  });
  expect((await respond([], { "hide-triggers": false })).report.hidden).toEqual([]);
  await respond([]);
  await respond([]);
  expect(github.writes.map((write) => write.subject)).toEqual(spent.map((comment) => comment.id));
});

test("a trigger that was answered only by a status is hidden", async () => {
  const { github, pr, respond } = await answering();
  const trigger = pr.addComment(MAINTAINER, "@coderabbitai review", { at: github.ago(5) });
  pr.addStatus({
    context: "CodeRabbit",
    state: "success",
    creator: CODERABBIT,
    description: "Review completed",
    at: github.ago(1),
  });
  expect((await respond([], { reviewers: "coderabbit" })).report.hidden).toEqual([trigger.url]);
});

test("as an action it has outputs, and a summary with the tally", async () => {
  const { pr, step } = await answering();
  pr.addReview(withThreads(1));
  const answers = [answer(pr.addThread(), "fixed", { commit: pr.head })];
  const { outputs, summary, failure } = await step("respond", { answers });
  expect([outputs, failure]).toMatchObject([{ verdict: "clean", "recorded-count": 1, "failed-count": 0 }, undefined]);
  expect(summary).toContain("1 round: 1 fixed, 0 rebutted, 0 deferred, 0 remaining");
});
