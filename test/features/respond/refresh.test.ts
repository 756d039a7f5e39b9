import { expect, test } from "vitest";
import { answer, HIDDEN } from "../../fixtures/author.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { AUTHOR, CODERABBIT, faults, TOKEN } from "../../simulator/index.js";

/** A reviewed pull request whose gate shows `failure`, and the author's token. */
async function red(review = CLEAN) {
  const started = await world();
  const { github, pr, cli } = started;
  pr.addReview(review);
  const show = (state, at = github.ago(0)) => pr.addStatus({ context: "gate", state, at });
  show("failure", github.ago(5));
  const respond = async (answers, flags) =>
    (await cli("respond 1", { answers, "gate-status": "gate", token: github.tokenFor(AUTHOR), ...flags })).report;
  const refreshes = () => pr.comments.filter(({ body }) => body === "/review-gate refresh").length;
  return { ...started, show, respond, refreshes, wait: () => started.clock.advance(60_000) };
}

test("a round of threads alone gets one refresh, however often it is run", async () => {
  const { pr, respond, refreshes, wait } = await red();
  const thread = pr.addThread({ author: CODERABBIT });
  const answers = [answer(thread, "rebutted")];
  expect((await respond(answers)).refreshed).toBe(true);
  wait();
  pr.addReply(thread, CODERABBIT, "Understood.");
  expect([(await respond(answers)).refreshed, (await respond([])).refreshed, refreshes()]).toEqual([false, false, 1]);
});

test("a new disagreement gets another", async () => {
  const { pr, github, show, respond, refreshes, wait } = await red();
  await respond([answer(pr.addThread(), "rebutted")]);
  await respond([answer(pr.addThread(), "rebutted")]);
  expect(refreshes()).toBe(2);
  wait();
  show("pending");
  await respond([]);
  expect(refreshes()).toBe(3);
  show("success");
  wait();
  pr.addReview(HIDDEN, { at: github.ago(0) });
  await respond([]);
  expect(refreshes()).toBe(4);
});

test("a comment with answers starts the workflow by itself", async () => {
  const { respond, refreshes, state } = await red(HIDDEN);
  const answers = [answer((await state()).findings[0].id, "rebutted")];
  expect([(await respond(answers)).verdict, (await respond(answers)).verdict]).toEqual(["clean", "clean"]);
  expect(refreshes()).toBe(0);
});

test.each([
  ["the status agrees", "question", {}],
  ["it posts the status itself", "rebutted", { "status-context": "gate" }],
  ["no gate-status is named", "rebutted", { "gate-status": "" }],
  ["the run is dry", "rebutted", { "dry-run": true }],
])("there is none when %s", async (_, outcome, flags) => {
  const { pr, respond, refreshes } = await red();
  const { refreshed, verdict } = await respond([answer(pr.addThread(), outcome)], flags);
  expect([refreshed, refreshes(), verdict === "error"]).toEqual([false, 0, false]);
});

test("a workflow's token is told to post the status, since its comment would start nothing", async () => {
  const { pr, respond, refreshes } = await red();
  const { notices } = await respond([answer(pr.addThread(), "rebutted")], { token: TOKEN });
  expect([notices, refreshes()]).toEqual([[expect.stringContaining("set status-context")], 0]);
});

test("a refresh whose answer is lost is not repeated", async () => {
  const { github, respond, refreshes } = await red();
  github.intercept = ({ isWrite }) => (isWrite ? faults.lostReply() : undefined);
  expect([(await respond([])).refreshed, refreshes()]).toEqual([true, 1]);
});

test("a refresh that fails is a notice, and the next run makes it", async () => {
  const { github, pr, respond, refreshes } = await red();
  const answers = [answer(pr.addThread(), "rebutted")];
  github.intercept = ({ body }) => (body?.query?.includes("addComment") ? faults.serverError() : undefined);
  expect(await respond(answers)).toMatchObject({ verdict: "clean", notices: [expect.stringContaining("not posted")] });
  github.intercept = undefined;
  await respond(answers);
  expect(refreshes()).toBe(1);
});
