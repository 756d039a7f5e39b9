import { expect, test } from "vitest";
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
