import { describe, expect, test } from "vitest";
import { skipsEvent } from "../../../src/features/setup/conditions.ts";
import { edited, gatedWorld, MAIN } from "./setups.js";

test.each([
  ["false", "pull_request", true],
  [`\${{ github.event_name == 'Pull_Request' }}`, "merge_group", true],
  ["github.event_name == 'pull_request'", "pull_request", false],
  ["github.event_name != 'merge_group' && vars.ON", "merge_group", true],
  ["github.event_name == 'pull_request' || vars.ON", "merge_group", false],
  ["always() && (github.event.pull_request || (github.event.issue && x))", "merge_group", true],
  ["!(github.event_name == 'schedule')", "schedule", true],
  ["!github.event.issue || github.event.issue.pull_request", "issue_comment", false],
  ["!github.event.pull_request.draft", "merge_group", false],
  // GitHub takes a missing value for equal to false.
  ["github.event.pull_request.draft == false", "merge_group", false],
  ["contains(github.event.comment.body, ') && false && (')", "issue_comment", false],
  ["!contains(github.event.pull_request.labels.*.name, 'skip')", "merge_group", false],
  ["(unbalanced", "pull_request", false],
  ["'pull_request' == github['event_name']", "merge_group", true],
  ["startsWith(github.event_name, 'pull_request') && !cancelled()", "issue_comment", true],
  [`contains(fromJSON('["push", "merge_group"]'), github.event_name)`, "pull_request", true],
  ["github.event.pull_request.user.login == 'octocat'", "merge_group", true],
  ["fromJSON(github.event.issue.body).run", "merge_group", false],
  [`\${{ false }} && \${{ false }}`, "pull_request", false],
])("%s skips %s: %s", (condition, event, skips) => {
  expect(skipsEvent(condition, event)).toBe(skips);
});

describe("a gate that is there and does not work", () => {
  const ON_PULL_REQUESTS = "github.event_name == 'pull_request'";
  const ofStatus = (change) => gatedWorld({ [MAIN]: edited(change) });
  async function ofJob(change) {
    const started = await gatedWorld({ [MAIN]: edited(change, "required-job") });
    started.repository.requireChecks({ ruleset: ["review-gate-verdict"] });
    return started;
  }

  test.each([
    ["an if on the job", ofStatus, (_, job) => Object.assign(job, { if: false }), "fail", "no push gets"],
    ["an if on the step", ofJob, (_, __, step) => Object.assign(step, { if: false }), "fail", "every one passes"],
    ["skipped comments", ofStatus, (_, job) => Object.assign(job, { if: ON_PULL_REQUESTS }), "warn", "on comments"],
    ["fail-on", ofStatus, (_, __, step) => Object.assign(step.with, { "fail-on": "none" }), "warn", "findings or"],
    ["a wrong timeout", ofStatus, (_, __, step) => Object.assign(step.with, { timeout: "soon" }), "fail", "soon"],
    [
      "continue-on-error",
      ofJob,
      (_, __, step) => Object.assign(step, { "continue-on-error": true }),
      "warn",
      "whatever",
    ],
  ])("%s", async (_, start, change, state, words) => {
    const { troubles, workflow } = await (await start(change)).doctor();
    expect(troubles).toEqual({ workflow: state });
    expect(workflow.text).toContain(words);
  });

  test.each([
    ["a status strands", ofStatus, "fail"],
    ["a job passes", ofJob, "ok"],
  ])("skipped in a merge queue, %s", async (_, start, state) => {
    const { repository, doctor } = await start((_, job) => Object.assign(job, { if: ON_PULL_REQUESTS }));
    repository.mergeQueue = [];
    expect((await doctor())["merge-queue"]).toMatchObject({ state, text: expect.stringContaining("skips the gate") });
  });

  test("the job is required in place of its status", async () => {
    const { repository, doctor } = await gatedWorld();
    repository.requireChecks({ ruleset: ["review-gate-refresh"] });
    expect((await doctor()).required.text).toContain('requires the job "review-gate-refresh"');
  });
});
