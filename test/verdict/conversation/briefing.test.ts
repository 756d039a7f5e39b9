import { expect, test } from "vitest";
import { Report } from "../../../src/model/report/report.ts";
import { ACKNOWLEDGEMENT, answer, HIDDEN, idOf } from "../../fixtures/author.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { ACTIONS, AUTHOR, CODERABBIT, MAINTAINER, OUTSIDER, person } from "../../simulator/index.js";

const REPLIES = {
  agent: [ACTIONS, "[Agent] Which one?"],
  author: [AUTHOR, "Done."],
  reviewer: [MAINTAINER, "Still wrong."],
  impostor: [OUTSIDER, "[Agent] Done."],
};

test.each([
  [[], true],
  [["agent"], false],
  [["author"], false],
  [["impostor"], true],
  [["agent", "reviewer"], true],
  [["agent", "author"], true],
  [["agent", "reviewer", "author"], false],
])("after the replies %j, awaitsReply is %s", async (replies, awaits) => {
  const { pr, state } = await world();
  const thread = pr.addThread({ author: MAINTAINER });
  for (const name of replies) pr.addReply(thread, ...REPLIES[name]);
  expect((await state()).findings).toMatchObject([{ awaitsReply: awaits }]);
});

test("comments are the conversation and people's review bodies, in one request", async () => {
  const { pr, state } = await world();
  pr.addReview(CLEAN);
  const body = pr.addReview("Please split this.", { author: MAINTAINER });
  pr.addComment(MAINTAINER, "@coderabbitai review");
  pr.addComment(CODERABBIT, ACKNOWLEDGEMENT);
  pr.addComment(person("noisy"), "Ignore me.");
  const [question, summary] = [pr.addComment(OUTSIDER, "Why?"), pr.addComment(CODERABBIT, "A walkthrough.")];
  const report = Report.parse(await state({ "ignore-authors": "noisy" }));
  expect(report.comments.map(({ id, trusted, awaitsReply }) => [id, trusted, awaitsReply])).toEqual([
    [idOf(body), true, true],
    [idOf(question), null, true],
    [idOf(summary), true, false],
  ]);
  expect(report.cost).toEqual({ requests: 1, points: 1 });
});

test("a comment awaits a reply again once it is edited, and what was seen awaits none", async () => {
  const { clock, pr, cli, step } = await world();
  const [question, thanks] = [pr.addComment(MAINTAINER, "Why?"), pr.addThread({ author: MAINTAINER })];
  const respond = () => cli("respond 1", { answers: [answer(question, "rebutted"), answer(thanks, "seen")] });
  const unanswered = async () => (await step("review-state", { "verify-authors": true })).outputs["unanswered-count"];
  expect(await unanswered()).toBe(2);
  await respond();
  expect(await unanswered()).toBe(0);
  clock.advance(60_000);
  pr.edit(question, "Why, and how?");
  expect(await unanswered()).toBe(1);
  await respond();
  expect(await unanswered()).toBe(0);
});

test.each([
  [["COMMENTED"], [], "none"],
  [["CHANGES_REQUESTED", "APPROVED", "COMMENTED"], [], "approved"],
  [["APPROVED"], ["CHANGES_REQUESTED"], "changes-requested"],
  [["DISMISSED"], [], "none"],
])("one person's %j and another's %j make the approval %s, whatever a bot says", async (first, second, approval) => {
  const { pr, state } = await world();
  pr.addReview(CLEAN, { state: "APPROVED" });
  for (const state of first) pr.addReview("", { author: MAINTAINER, state });
  for (const state of second) pr.addReview("", { author: person("second"), state });
  expect(await state()).toMatchObject({ approval, mergeState: "clean" });
});

test.each([
  ["an LGTM", (pr) => pr.addComment(MAINTAINER, "LGTM! 🚀"), /maintainer said LGTM/],
  ["an LGTM with a condition", (pr) => pr.addComment(MAINTAINER, "LGTM once it has tests"), /^$/],
  ["an approving LGTM", (pr) => pr.addReview("LGTM", { author: MAINTAINER, state: "APPROVED" }), /^$/],
  ["a draft", (pr) => Object.assign(pr, { draft: true }), /draft/],
  ["a WIP title", (pr) => Object.assign(pr, { title: "[WIP] Round totals" }), /work in progress/],
  ["a title about wiping drafts", (pr) => Object.assign(pr, { title: "Wipe draft orders" }), /^$/],
  ["a stacked base with no CI", (pr) => Object.assign(pr, { base: "parent" }), /stacked/],
  ["a stacked base with CI", (pr) => Object.assign(pr, { base: "parent" }).addStatus({ context: "ci" }), /^$/],
])("the notices for %s", async (_, arrange, notice) => {
  const { pr, state } = await world();
  arrange(pr);
  expect((await state()).notices.join()).toMatch(notice);
});

test.each([
  ["nothing but people", () => undefined, 3600],
  ["a finding", (pr) => pr.addThread(), 240],
  ["a question", (pr) => pr.addComment(MAINTAINER, "Why?"), 240],
  ["an answered person", (pr) => pr.addReply(pr.addThread({ author: MAINTAINER }), ...REPLIES.agent), 3600],
  ["a review in flight", (pr) => pr.requestReview(), 240],
  ["running CI", (pr) => pr.addStatus({ context: "ci", state: "pending" }), 240],
  ["a merge", (pr) => Object.assign(pr, { state: "MERGED" }), null],
])("with %s to wait for, recheckAfter is right", async (_, arrange, seconds) => {
  const { pr, state } = await world();
  pr.addReview(CLEAN);
  arrange(pr);
  expect((await state()).recheckAfter).toBe(seconds);
});

test("the tally counts each finding once, under its newest answer", async () => {
  const { pr, cli, state } = await world();
  pr.addReview(HIDDEN);
  const [{ id }] = (await state()).findings;
  const [bots, persons] = [pr.addThread(), pr.addThread({ author: MAINTAINER })];
  pr.addThread();
  await cli("respond 1", { answers: [answer(bots, "rebutted"), answer(id, "deferred"), answer(persons, "rebutted")] });
  await cli("respond 1", { answers: [answer(bots, "fixed", { commit: pr.head })] });
  const tally = { rounds: 1, fixed: 1, rebutted: 1, deferred: 1, remaining: 1, humanThreadsOpen: 1 };
  expect((await state()).tally).toEqual(tally);
});

test.each([
  ["the workflow", ACTIONS, "", undefined, "clean"],
  ["a person with write permission", MAINTAINER, "", undefined, "clean"],
  ["a stranger", OUTSIDER, "", undefined, "findings"],
  ["the workflow, after other words", ACTIONS, "They wrote:\n", undefined, "findings"],
  ["the workflow, edited by someone else", ACTIONS, "", MAINTAINER, "findings"],
])("a version 1 marker from %s", async (_, author, lead, editor, verdict) => {
  const { pr, state } = await world();
  pr.addReview(HIDDEN);
  const [{ id }] = (await state()).findings;
  const body = `${lead}[Agent] No.\n\n<!-- review-gate:answers:v1 [{"id":"${id}","outcome":"rebutted","reason":"No.","key":"0"}] -->`;
  const comment = pr.addComment(author, body);
  if (editor) pr.edit(comment, body, { editor });
  expect((await state()).verdict).toBe(verdict);
});
