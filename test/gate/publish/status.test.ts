import { describe, expect, test } from "vitest";
import { CLEAN, NO_FILES, QUOTA } from "../../fixtures/copilot.js";
import { events, JOB } from "../../harness.js";
import { faults, MAINTAINER, oid } from "../../simulator/index.js";
import { gated } from "../gated.js";

const failGraphql = (request) => (request.isGraphql ? faults.serverError() : undefined);

describe("the status", () => {
  test.each([
    ["a review", CLEAN, {}, "success", /^Reviewed/],
    ["no review", undefined, {}, "pending", /^No review/],
    ["a refusal", QUOTA, {}, "failure", /usage limit/],
    ["an exemption", NO_FILES, {}, "success", /^NOT REVIEWED/],
    ["a refusal that fail-on lets pass", QUOTA, { "fail-on": "findings" }, "success", /^NOT REVIEWED/],
    ["no reviewers", undefined, { reviewers: "none" }, "success", /^NOT REVIEWED/],
  ])("after %s carries the verdict in place of the step, and is posted once", async (_, body, inputs, state, words) => {
    const { pr, gate, statuses } = await gated();
    if (body) pr.addReview(body);
    expect([(await gate(inputs)).failure, (await gate(inputs)).failure]).toEqual([undefined, undefined]);
    const link = expect.stringMatching(`/actions/runs/${JOB.runId}($|\\?)`);
    expect(statuses()).toMatchObject([{ state, description: expect.stringMatching(words), targetUrl: link }]);
  });

  test("is pending while waiting, on each head that the wait follows", async () => {
    const { github, pr, gate, states } = await gated();
    const first = pr.head;
    pr.requestReview();
    github.after(60_000, () => pr.push());
    github.after(120_000, () => pr.addReview(CLEAN, { at: github.ago(0) }));
    await gate({ timeout: "10m" });
    expect([states(first), states()]).toEqual([["pending"], ["pending", "success"]]);
  });

  test("is not posted again by a wait that times out as it began", async () => {
    const { pr, gate, states } = await gated();
    pr.requestReview();
    await gate({ timeout: "1m" });
    expect(states()).toEqual(["pending"]);
  });

  test("is left true by a cancelled wait", async () => {
    const { github, pr, gate, states, cancel } = await gated();
    pr.addThread();
    pr.requestReview();
    github.after(1000, cancel);
    await gate({ timeout: "10m" });
    expect(states()).toEqual(["pending", "failure"]);
  });

  test("is corrected when it went stale while being posted", async () => {
    const { github, pr, gate, states } = await gated();
    pr.addReview(CLEAN);
    github.onWrite(() => pr.threads.length || pr.addThread());
    expect([(await gate()).report.verdict, states()]).toEqual(["findings", ["success", "failure"]]);
  });

  test("does not pass a head that was pushed while a wait posted, before it has settled", async () => {
    const { github, pr, step, states, statuses } = await gated();
    const first = pr.head;
    pr.addRun({ jobs: { test: "success" } });
    github.onWrite(() => pr.head === first && pr.push());
    await step("wait-for-checks", { "status-context": "gate", "allow-no-checks": true });
    expect([states(first), states()]).toEqual([["success"], ["pending", "success"]]);
    const [heldAt, passedAt] = statuses().map(({ createdAt }) => Date.parse(createdAt));
    expect(passedAt - heldAt).toBeGreaterThanOrEqual(60_000);
  });

  test("is not taken back when fail-on lets a refused request pass", async () => {
    const { github, gate, states } = await gated();
    github.refuseReviewRequests = "NO_QUOTA_REMAINING";
    await gate({ request: true, "fail-on": "findings, pending" });
    expect(states()).toEqual(["success"]);
  });

  test("is not posted twice when the answer is lost, and is when the write was", async () => {
    for (const fault of [faults.lostReply(), faults.serverError()]) {
      const { github, gate, states } = await gated();
      github.intercept = ({ index }) => (index === 2 ? fault : undefined);
      expect([(await gate()).failure, states()]).toEqual([undefined, ["pending"]]);
    }
  });

  test.each([
    ["a push", events.pullRequest],
    ["a comment", events.comment],
  ])("is error when the read after %s fails, unless fail-on lets it pass", async (_, event) => {
    const { github, pr, gate, states } = await gated();
    github.intercept = failGraphql;
    expect((await gate({}, event(pr))).failure).toContain("502");
    expect((await gate({ "fail-on": "none" }, event(pr))).failure).toBeUndefined();
    expect(states()).toEqual(["error", "success"]);
  });

  test("fails the step, naming the permission, when it cannot be posted", async () => {
    const { github, pr, gate } = await gated();
    pr.addReview(CLEAN);
    github.deny("statuses: write");
    expect(await gate()).toMatchObject({
      failure: expect.stringContaining("statuses: write"),
      outputs: { verdict: "clean" },
    });
  });

  test("is never the old head's verdict while the API lags behind the push that started the run", async () => {
    const { github, pr, repository, gate, states } = await gated();
    pr.addReview(CLEAN);
    const [before, after] = [pr.head, repository.commit(oid("pushed")).oid];
    const event = { name: "pull_request", payload: { before, pull_request: { number: 1, head: { sha: after } } } };
    expect((await gate({}, event)).failure).toContain("lacks the push");
    github.after(2000, () => pr.push({ commit: after }));
    await gate({}, event);
    expect([states(before), states(after)]).toEqual([[], ["error", "pending"]]);
    pr.push({ commit: before, force: true });
    expect((await gate({}, event)).report).toMatchObject({ verdict: "clean", head: before });
  });

  test("is not posted for a closed pull request, a plain issue, or someone else's token", async () => {
    const { github, pr, gate } = await gated();
    for (const inputs of [{}, { "pull-request": events.issueComment().payload.issue.number }]) {
      expect([(await gate(inputs, events.issueComment())).failure, github.requests]).toEqual([undefined, []]);
    }
    expect((await gate({ "expect-login": MAINTAINER.login, "fail-on": "none" })).failure).toContain(
      "belongs to github-actions[bot]",
    );
    pr.state = "CLOSED";
    expect([(await gate()).failure, github.writes]).toEqual([undefined, []]);
  });

  test.each([false, true])("is the worst of the pull requests that share a head (fork: %s)", async (fork) => {
    const { pr, repository, gate, states } = await gated();
    pr.addReview(CLEAN);
    const twin = repository.openPullRequest({ head: pr.head, fork });
    expect((await gate()).report).toMatchObject({ verdict: "clean", notices: [expect.stringContaining("same head")] });
    twin.state = "CLOSED";
    await gate();
    expect(states()).toEqual(["pending", "success"]);
  });

  test("of a merge group is its pull request's, at once and never pending", async () => {
    const { github, pr, repository, gate, states } = await gated();
    for (const group of ["one", "two"]) repository.commit(oid(group));
    pr.requestReview();
    const { elapsed } = await gate({ timeout: "10m", request: true }, events.mergeGroup(pr, oid("one")));
    pr.addReview(CLEAN, { at: github.ago(0) });
    await gate({ timeout: "10m" }, events.mergeGroup(pr, oid("two")));
    expect([elapsed, states(oid("one")), states(oid("two")), states()]).toEqual([0, ["failure"], ["success"], []]);
  });

  test("from a workflow run finds the fork whose run it was, among branches of one name", async () => {
    const { repository, gate, states } = await gated();
    const [other, own] = ["a/widgets", "b/widgets"].map((fork) => repository.openPullRequest({ fork, headRef: "fix" }));
    const event = events.workflowRun(own);
    own.push();
    await gate({}, event);
    expect([states(other.head), states(own.head)]).toEqual([[], ["pending"]]);
  });

  test("from a fork's workflow run does not go to the pull request that the run lists by its branch's name", async () => {
    const { pr, repository, gate, states } = await gated();
    const own = repository.openPullRequest({ fork: true, headRef: pr.headRef });
    const event = events.workflowRun(own);
    event.payload.workflow_run.pull_requests = events.workflowRun(pr).payload.workflow_run.pull_requests;
    await gate({}, event);
    expect([states(), states(own.head)]).toEqual([[], ["pending"]]);
  });
});
