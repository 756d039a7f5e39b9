import { describe, expect, test } from "vitest";
import { CLEAN, CLOSER_LOOK, withHidden } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, AUTHOR, COPILOT, GREPTILE, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const hidden = (line = 8) => withHidden([{ path: "src/a.ts", line, text: "The lock is never released." }]);
const blockers = (report) => report.findings.filter((it) => it.blocking).map((it) => it.author);

describe("threads", () => {
  test.each([
    ["bots", [COPILOT.login, GREPTILE.login]],
    ["reviewers", [COPILOT.login]],
    ["all", [COPILOT.login, GREPTILE.login, MAINTAINER.login, "ghost"]],
    ["none", []],
  ])("with threads: %s, all open ones are listed and the right ones block", async (threads, expected) => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addThread({ outdated: true });
    pr.addThread({ resolved: true });
    pr.addThread({ author: GREPTILE });
    pr.addReply(pr.addThread({ author: MAINTAINER }), COPILOT, "A bot's reply does not make it a bot's thread.");
    pr.addThread({ author: null });
    const report = await state({ threads });
    expect([report.findings.length, blockers(report)]).toEqual([4, expected]);
  });

  test("min-severity lets lower ratings through, and never an unrated thread", async () => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    for (const severity of ["low", "medium", null]) pr.addThread({ severity });
    const { findings } = await state({ "min-severity": "medium" });
    expect(findings.map((it) => `${it.severity} ${it.blocking}`)).toEqual(["medium true", "unknown true", "low false"]);
  });

  test("ignore-authors leaves an account out, in any spelling", async () => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addThread({ author: GREPTILE });
    for (const name of ["greptile-apps[bot]", "Greptile-Apps", "app/greptile-apps", "greptile"]) {
      expect(await state({ "ignore-authors": name })).toMatchObject({ verdict: "clean", findings: [] });
    }
    expect((await state({ "ignore-authors": "greptile-app, @greptile-apps" })).verdict).toBe("findings");
  });

  test("a change request blocks with threads: all, outlives a comment, and ends with an approval", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addReview("Split this.", { author: MAINTAINER, state: "CHANGES_REQUESTED" });
    pr.addReview("Still looking.", { author: MAINTAINER, at: github.ago(5) });
    expect([ruling(await state()), ruling(await state({ threads: "all" }))]).toEqual([
      "clean/reviewed",
      "findings/changes-requested",
    ]);
    pr.addReview("", { author: MAINTAINER, state: "APPROVED", at: github.ago(1) });
    expect(ruling(await state({ threads: "all" }))).toBe("clean/reviewed");
  });
});

describe("a finding without a thread", () => {
  async function withFinding() {
    const started = await world();
    started.pr.addReview(hidden());
    const [{ id }] = (await started.state()).findings;
    return { ...started, id };
  }

  test("keeps an id that later releases must keep too", async () => {
    expect((await withFinding()).id).toBe("b-77257286");
  });

  test("outlives a push and a clean review, and a repeat on another line is the same finding", async () => {
    const { github, pr, state, id } = await withFinding();
    pr.push();
    pr.addReview(hidden(30), { at: github.ago(5) });
    pr.push();
    pr.addReview(CLEAN, { at: github.ago(1) });
    expect((await state()).findings).toMatchObject([{ id, line: 30, blocking: true }]);
    expect(await state({ "body-findings": "report" })).toMatchObject({ verdict: "clean", findings: [{ open: true }] });
  });

  test.each([
    ["the author", AUTHOR, "/review-gate resolve ID It is released by the caller."],
    ["a maintainer", MAINTAINER, "/review-gate resolve all Checked."],
    ["a workflow", ACTIONS, "/review-gate resolve b-00000000,ID Checked."],
    ["a careless typist", AUTHOR, "\ufeff\r\n  /Review-Gate\u00a0RESOLVE  `ID`:\r\nChecked.\r\n"],
  ])("is answered by %s, and stays answered when it is repeated", async (_, author, text) => {
    const { github, clock, pr, state, id } = await withFinding();
    pr.addComment(author, text.replace("ID", id));
    clock.advance(60_000);
    pr.addReview(hidden(), { at: github.ago(0) });
    expect(await state()).toMatchObject({
      verdict: "clean",
      findings: [{ open: false, answer: { outcome: "resolved" } }],
    });
  });

  const COMMAND = "/review-gate resolve all Fine.";
  test.each([
    ["from an outsider", (pr) => pr.addComment(OUTSIDER, COMMAND)],
    ["from a reader whom GitHub calls a member", (pr) => pr.addComment(OUTSIDER, COMMAND, { association: "MEMBER" })],
    ["from another bot", (pr) => pr.addComment(GREPTILE, COMMAND)],
    [
      "from a deleted account, like the author",
      (pr) => [Object.assign(pr, { author: null }), pr.addComment(null, COMMAND)],
    ],
    ["in a quotation", (pr) => pr.addComment(AUTHOR, `> ${COMMAND}`)],
    ["in a code block", (pr) => pr.addComment(AUTHOR, `\`\`\`\n${COMMAND}\n\`\`\``)],
    ["indented as code", (pr) => pr.addComment(AUTHOR, `    ${COMMAND}`)],
    ["on a later line", (pr) => pr.addComment(AUTHOR, `Should I say\n${COMMAND}`)],
    ["without a reason", (pr) => pr.addComment(AUTHOR, "/review-gate resolve all")],
    ["written in by someone else", (pr) => pr.edit(pr.addComment(AUTHOR, "Thanks."), COMMAND, { editor: GREPTILE })],
    ["older than the finding", (pr, github) => pr.addComment(AUTHOR, COMMAND, { at: github.ago(11) })],
    ["of the same second", (pr, github) => pr.addComment(AUTHOR, COMMAND, { at: github.ago(10) })],
    [
      "older than its last edit",
      (pr, github) => [pr.addComment(AUTHOR, COMMAND, { at: github.ago(5) }), pr.edit(pr.reviews[0], hidden())],
    ],
  ])("is not answered by a command %s", async (_, arrange) => {
    const { github, pr, state } = await withFinding();
    arrange(pr, github);
    expect(ruling(await state())).toBe("findings/open-findings");
  });

  test.each([
    ["resolve all", "it gives no reason"],
    ["resolve THREAD Fixed.", "a thread is resolved with its own Resolve button"],
  ])("the mistaken command %s is pointed out", async (words, problem) => {
    const { pr, state } = await withFinding();
    pr.addComment(AUTHOR, `/review-gate ${words.replace("THREAD", `t-${pr.addThread().comments[0].databaseId}`)}`);
    expect((await state()).notices).toEqual([`The resolve command from author did nothing: ${problem}.`]);
  });

  test("an answer from someone who may not give one is pointed out", async () => {
    const { pr, state } = await withFinding();
    pr.addComment(OUTSIDER, COMMAND);
    expect((await state()).notices).toEqual([expect.stringContaining("write permission")]);
  });

  test("no command resolves a thread, and one that decides nothing costs no request", async () => {
    const { pr, state } = await world();
    pr.addThread();
    pr.addComment(MAINTAINER, COMMAND);
    expect(await state()).toMatchObject({ verdict: "findings", cost: { requests: 1 } });
  });
});

test("an assessment is the newest review's alone, and only while it has no threads", async () => {
  const { github, pr, state } = await world();
  pr.addReview(CLOSER_LOOK);
  expect((await state()).findings).toMatchObject([{ source: "assessment", blocking: true }]);
  expect((await state({ assessments: "report" })).verdict).toBe("clean");
  pr.addReview(CLEAN, { at: github.ago(5) });
  expect((await state()).findings).toEqual([]);
  pr.addReview(CLOSER_LOOK, { at: github.ago(3) });
  pr.addThread({ resolved: true });
  expect((await state()).findings).toEqual([]);
});

test.each([
  ["a maintainer's later approval", CLOSER_LOOK, [[MAINTAINER, "APPROVED", 5]], "approved"],
  ["an earlier approval", CLOSER_LOOK, [[MAINTAINER, "APPROVED", 20]], undefined],
  ["a stranger's approval", CLOSER_LOOK, [[OUTSIDER, "APPROVED", 5]], undefined],
  ["a bot's approval", CLOSER_LOOK, [[ACTIONS, "APPROVED", 5]], undefined],
  [
    "an approval that was taken back",
    CLOSER_LOOK,
    [
      [MAINTAINER, "APPROVED", 5],
      [MAINTAINER, "CHANGES_REQUESTED", 2],
    ],
    undefined,
  ],
  [
    "an approval, where changes were recommended",
    CLOSER_LOOK.replace(/Needs a closer look/i, "Changes recommended"),
    [[MAINTAINER, "APPROVED", 5]],
    undefined,
  ],
])("only an assessment that asks for a person is answered by one: %s", async (_, body, reviews, outcome) => {
  const { github, pr, state } = await world();
  pr.addReview(body);
  for (const [author, verdict, minutes] of reviews)
    pr.addReview("", { author, state: verdict, at: github.ago(minutes) });
  const [{ source, blocking, answer }] = (await state()).findings;
  expect([source, blocking, answer?.outcome]).toEqual(["assessment", !outcome, outcome]);
});

test("at the limit on rounds a finding still blocks, and a person is asked to take over", async () => {
  const { pr, state } = await world();
  pr.addThread();
  const next = expect.stringContaining("a person should take over");
  expect(await state({ "max-rounds": 1 })).toMatchObject({ verdict: "findings", next });
});
