import { expect, test } from "vitest";
import * as rabbit from "../fixtures/coderabbit.js";
import { codex } from "../fixtures/other-bots.js";
import { ACTIONS, CODERABBIT, CODEX, DEPENDABOT } from "../simulator/index.js";
import { events, recipeWorld, withPayload } from "./act.js";
import { pullRequestEvent, QUICK, triggersOfRecipe } from "./triggers.js";

const RAN = { "review-gate-refresh": "success" };
const states = (pr, commit = pr.head) => pr.repository.statusesOf(commit, "review-gate").map(({ state }) => state);

async function setUp(reviewers = "coderabbit") {
  const world = await recipeWorld();
  world.repository.setPolicy(`reviewers: [${reviewers}]\n`);
  async function expectRun(event, jobs, options) {
    const run = await world.act("bot-events", event, { inputs: QUICK, ...options });
    expect(run.jobs, run.log).toEqual(jobs);
  }
  return { ...world, expectRun };
}

test.each(triggersOfRecipe("bot-events"))("$title posts the verdict", async ({ event, commit }) => {
  const { pr, expectRun } = await setUp();
  pr.addReview(rabbit.review(0), { author: CODERABBIT });
  await expectRun(withPayload(event(pr), { changes: { base: { ref: { from: "old" } } } }), RAN);
  expect(states(pr, commit(pr))).toEqual(["success"]);
});

test("a push posts pending without waiting, and the bot's status then passes it", async () => {
  const { github, pr, expectRun } = await setUp();
  pr.addStatus({ context: "CodeRabbit", creator: CODERABBIT, state: "pending", description: "Review in progress" });
  await expectRun(pullRequestEvent(pr, "synchronize"), RAN);
  expect(github.requests.filter(({ isWrite }) => !isWrite).length).toBeLessThanOrEqual(2);
  pr.addStatus({ context: "CodeRabbit", creator: CODERABBIT, description: "Review completed", at: github.ago(0) });
  await expectRun(events.status(pr, "CodeRabbit"), RAN);
  expect(states(pr)).toEqual(["pending", "success"]);
});

test("a fork's own run is skipped, and the bot's comment gives it its status", async () => {
  const { pr, expectRun } = await setUp("codex");
  pr.fork = true;
  await expectRun(pullRequestEvent(pr, "synchronize"), {}, { readOnly: true });
  await expectRun(events.review(pr, CODEX), {}, { readOnly: true });
  const { body } = pr.addComment(CODEX, codex.clean(pr.head));
  await expectRun(events.commentBy(pr, CODEX, body), RAN);
  expect(states(pr)).toEqual(["success"]);
});

test.each([
  ["CI's status", (pr) => events.status(pr, "ci/build")],
  ["the bot's pending status", (pr) => events.status(pr, "CodeRabbit", "pending")],
  ["another app's check", (pr) => events.checkRun(pr, "codecov")],
  ["a summary by a bot that has a status", (pr) => events.commentBy(pr, CODERABBIT, rabbit.summary())],
  ["a review by such a bot", (pr) => events.review(pr, CODERABBIT)],
  ["the gate's own threads, posted with an App's token", (pr) => events.review(pr, ACTIONS)],
  ["Codex saying that it has begun", (pr) => events.commentBy(pr, CODEX, codex.state("running", pr.head))],
  ["an edit of the description", (pr) => pullRequestEvent(pr, "edited")],
  ["a comment on an issue", () => events.issueComment()],
])("%s starts no job", async (_, event) => {
  const { pr, expectRun } = await setUp();
  await expectRun(event(pr), {});
});

test("any bot's command starts it, and switched off it passes at once", async () => {
  const { pr, expectRun } = await setUp();
  await expectRun(events.commentBy(pr, DEPENDABOT, "/review-gate refresh"), RAN, { vars: { REVIEW_GATE: "off" } });
  expect(states(pr)).toEqual(["success"]);
});
