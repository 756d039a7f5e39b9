import { expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, AUTHOR, CODERABBIT, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

test.each([
  ["a stranger", OUTSIDER, {}, "clean/reviewed", 2],
  ["a stranger, long ago", OUTSIDER, { minutes: 45 }, "clean/reviewed", 1],
  ["the author", AUTHOR, {}, "pending/in-progress", 1],
  ["a collaborator", MAINTAINER, {}, "pending/in-progress", 1],
  ["a workflow", ACTIONS, {}, "pending/in-progress", 1],
  ["a private member", MAINTAINER, { association: "NONE" }, "pending/in-progress", 2],
])("a trigger on a reviewed head from %s", async (_, author, { minutes = 1, ...fields }, expected, requests) => {
  const { github, pr, state } = await world();
  pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed", at: github.ago(60) });
  pr.addComment(author, "@coderabbitai review", { at: github.ago(minutes), ...fields });
  const report = await state({ reviewers: "coderabbit" });
  expect([ruling(report), report.cost.requests]).toEqual([expected, requests]);
});

test.each([
  ["@coderabbitai review (second round)", "pending/in-progress"],
  [`  @CodeRabbitAI review\r\n\r\n${"The rounding has changed. ".repeat(40)}`, "pending/in-progress"],
  ["@coderabbitai reviewed this already", "pending/not-requested"],
  ["Comment @coderabbitai review to ask again.", "pending/not-requested"],
])("a comment is a request if it starts with a trigger: %j", async (body, expected) => {
  const { pr, state } = await world();
  pr.addComment(AUTHOR, body);
  const report = await state({ reviewers: "coderabbit" });
  expect([ruling(report), report.comments.length]).toEqual([expected, 1]);
});

test.each([
  ["a workflow's, which nobody took up", ACTIONS, () => {}, "clean/reviewed"],
  ["a workflow's, which the bot answered", ACTIONS, (pr) => pr.addComment(CODERABBIT, "On it."), "pending/in-progress"],
  [
    "a workflow's, which the bot is working on",
    ACTIONS,
    (pr) => pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", state: "pending" }),
    "pending/in-progress",
  ],
  ["a person's", AUTHOR, () => {}, "pending/in-progress"],
])("with require: any, a clean review and a trigger that is %s", async (_, author, react, expected) => {
  const { github, pr, state } = await world();
  pr.addReview(CLEAN);
  pr.addComment(author, "@coderabbitai review", { at: github.ago(25) });
  react(pr);
  expect(ruling(await state({ reviewers: "copilot, coderabbit", require: "any" }))).toBe(expected);
});

test.each([
  ["in the same run", 40.5, undefined, "unavailable/limited"],
  ["much later", 5, undefined, "clean/reviewed"],
  ["to a request that followed the review", 38, 39, "clean/reviewed"],
  ["before the request that brought the review", 43, 42, "clean/reviewed"],
])("CodeRabbit's completed status, and a refusal %s", async (_, refused, asked, expected) => {
  const { github, pr, state } = await world();
  pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed", at: github.ago(40) });
  if (asked) pr.addComment(AUTHOR, "@coderabbitai review", { at: github.ago(asked) });
  pr.addComment(CODERABBIT, "You are currently rate limited.", { at: github.ago(refused) });
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe(expected);
});
