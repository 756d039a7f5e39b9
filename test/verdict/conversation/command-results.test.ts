import { expect, test } from "vitest";
import { statusOf } from "../../../src/render/status-text.ts";
import { CLEAN, CLOSER_LOOK, withHidden } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { ACTIONS, AUTHOR, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const LEAKS = withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]);
const say = (pr, words, fields?, by = MAINTAINER) => pr.addComment(by, `/review-gate ${words}`, fields);

async function withFinding() {
  const started = await world();
  started.pr.addReview(LEAKS);
  const [{ id }] = (await started.state()).findings;
  return { ...started, id, ago: (minutes) => started.github.ago(minutes) };
}

test.each([
  ["an unknown id", ({ pr }) => say(pr, "resolve b-00000000 Fine."), /did nothing: no finding has the id b-00000000/],
  ["one unknown id of two", ({ pr, id }) => say(pr, `resolve ${id},b-00000000 Fine.`), /worked only in part/],
  ["all, before any finding", ({ pr, ago }) => say(pr, "resolve all Fine.", { at: ago(30) }), /there are none/],
  [
    "a commit of another branch",
    ({ pr }) => say(pr, `waive ${"f".repeat(12)} Fine.`),
    /no commit of this pull request/,
  ],
  ["a reviewed commit", ({ pr }) => say(pr, `waive ${pr.head} Fine.`), /a waiver clears no finding/],
  [
    "a commit that had been replaced",
    ({ pr, ago }) => [pr.push({ at: ago(6) }), pr.push({ at: ago(5) }), say(pr, `waive ${pr.commits[1]} Fine.`)],
    /an earlier commit, and the head is \w{12}\./,
  ],
  ["a later line", ({ pr }) => pr.addComment(MAINTAINER, "Thanks!\n/review-gate resolve all Fine."), /at the start/],
  [
    "a thread",
    ({ pr }) => pr.addReply(pr.addThread(), MAINTAINER, "/review-gate resolve all Fine."),
    /in the conversation/,
  ],
  [
    "a review",
    ({ pr }) => pr.addReview("/review-gate resolve all Fine.", { author: MAINTAINER }),
    /in the conversation/,
  ],
  [
    "another's edit",
    ({ pr }) => pr.edit(pr.addComment(MAINTAINER, "Hm."), "/review-gate resolve all Fine.", { editor: AUTHOR }),
    /someone else has edited/,
  ],
])("a command says why it fell short: %s", async (_, arrange, why) => {
  const started = await withFinding();
  arrange(started);
  expect((await started.state()).notices).toEqual([expect.stringMatching(why)]);
});

test("a notice lasts until its own author gets that command right", async () => {
  const { pr, state } = await withFinding();
  say(pr, "resolve all");
  say(pr, "refresh");
  say(pr, "refresh", {}, OUTSIDER);
  expect((await state()).notices).toHaveLength(1);
  say(pr, "resolve all Fine.");
  expect((await state()).notices).toEqual([]);
});

test("a bot that shows a command to paste has given none", async () => {
  const { pr, state } = await withFinding();
  pr.addComment(ACTIONS, "To answer, comment:\n\n/review-gate resolve all <reason>");
  expect((await state()).notices).toEqual([]);
});

test("a waiver of the head of its time worked, even if the next commit was made before it and pushed after", async () => {
  const { github, pr, state } = await world();
  say(pr, `waive ${pr.head} Fine.`, { at: github.ago(20) });
  pr.push({ at: github.ago(30) });
  pr.addRun({ jobs: { test: "success" }, at: github.ago(5) });
  expect(await state()).toMatchObject({ verdict: "pending", notices: [] });
});

test("an answer to an assessment worked, though a newer review has replaced the assessment", async () => {
  const { github, pr, state } = await world();
  pr.addReview(CLOSER_LOOK);
  say(pr, `resolve ${(await state()).findings[0].id} Looked.`, { at: github.ago(8) });
  pr.addReview(CLEAN, { at: github.ago(5) });
  expect(await state()).toMatchObject({ findings: [], notices: [] });
});

test.each([
  ["@coderabbitai review\r\nCOMMAND", "clean"],
  ["/gemini review\n\n@codex review once more\nCOMMAND\nbugbot run", "clean"],
  ["@ann you could post\nCOMMAND", "findings"],
])("a command works below a trigger, and below nothing else: %j", async (text, verdict) => {
  const { pr, state, id } = await withFinding();
  pr.addComment(AUTHOR, text.replace("COMMAND", `/review-gate resolve ${id} The caller closes it.`));
  const report = await state();
  expect(report.verdict).toBe(verdict);
  if (verdict === "clean") expect(report.findings[0].answer.reason).toBe("The caller closes it.");
});

test.each([
  ["Fixed in the last commit.", "fixed"],
  ["The caller closes it.", "dismissed"],
])("the status and the summary call %j %s", async (reason, word) => {
  const { pr, step, id } = await withFinding();
  say(pr, `resolve ${id} ${reason}`, {}, AUTHOR);
  const { report, summary } = await step("review-state", {});
  expect(summary).toContain(`${word} by ${AUTHOR.login}`);
  expect(statusOf(report, []).description).toMatch(new RegExp(`\\. 1 finding ${word} by ${AUTHOR.login}\\.$`));
});
