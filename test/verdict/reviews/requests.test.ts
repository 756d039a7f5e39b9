import { expect, test } from "vitest";
import { todoWorld } from "../../features/todo/world.js";
import { CLEAN, FAILED, QUOTA, TOO_LARGE, withThreads } from "../../fixtures/copilot.js";
import { CODERABBIT, MAINTAINER, oid } from "../../simulator/index.js";

const earlierRounds = (rounds, body) => (pr, github) => {
  for (let round = 1; round <= rounds; round++) {
    pr.addReview(withThreads(1), { commit: oid(`round ${round}`), at: github.ago(200 - round) });
    pr.addThread({ body, resolved: true });
  }
};
const lapsed = (pr, github, ...minutes) => minutes.map((ago) => pr.requestReview({ at: github.ago(ago) }));
const rabbitSays = (description) => (pr) => pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description });
const RABBIT = "reviewers: coderabbit";
const EITHER = "reviewers: [copilot, codex]\nrequire: any";

/** Whether each command asks, or for `todo` says to. */
const ASKS = {
  request: async ({ state, github }) => (await state({ request: true })) && github.writes.length > 0,
  "request-review": async ({ cli, github }) => (await cli("request-review 1")) && github.writes.length > 0,
  todo: async ({ kinds }) => (await kinds()).includes("request-review"),
};
const ALL = Object.keys(ASKS);

test.each([
  ["a head that has no review", () => {}, ALL],
  ["one request that lapsed", (pr, github) => lapsed(pr, github, 90), ALL],
  ["a first error", (pr) => pr.addReview(FAILED), ALL],
  ["a skipped commit", rabbitSays("Review skipped"), ALL, RABBIT],
  ["a pause", rabbitSays("Review paused"), ALL, RABBIT],
  ["a draft", (pr) => Object.assign(pr, { draft: true }), ["request-review"]],
  ["two rounds of nits", earlierRounds(2, "[nitpick] A longer name."), ["request"]],
  ["a reviewed head", (pr) => pr.addReview(CLEAN), []],
  ["a waived head", (pr) => pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} Read it.`), []],
  ["a request in flight", (pr) => pr.requestReview(), []],
  ["two requests that lapsed", (pr, github) => lapsed(pr, github, 90, 40), []],
  ["a second error", (pr) => [pr.addReview(FAILED), pr.addReview(FAILED)], []],
  ["a usage limit", (pr) => pr.addReview(QUOTA), []],
  ["a change that is too large", (pr) => pr.addReview(TOO_LARGE), []],
  ["the limit on rounds", earlierRounds(5, "This can be null."), []],
  ["a merge", (pr) => pr.merge(), []],
  ["a review by one of two, where one is enough", (pr) => pr.addReview(CLEAN), [], EITHER],
  ["a request to one of two, where one is enough", (pr) => pr.requestReview(), [], EITHER],
  ["a reviewer that cannot be asked", () => {}, [], "reviewers: queue:maintainer"],
])("after %s, the commands agree on whether to ask", async (_, arrange, expected, policy = undefined) => {
  const asking = [];
  for (const [command, asks] of Object.entries(ASKS)) {
    const started = await todoWorld({ review: null });
    if (policy) started.repository.setPolicy(policy);
    arrange(started.pr, started.github);
    if (await asks(started)) asking.push(command);
  }
  expect(asking).toEqual(expected);
});
