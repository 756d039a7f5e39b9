import { describe, expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { gated } from "../../gate/gated.js";
import { events } from "../../harness.js";
import { faults, oid } from "../../simulator/index.js";

describe("a sweep", () => {
  async function fleet(size) {
    const started = await gated();
    const all = [started.pr, ...Array.from({ length: size - 1 }, () => started.repository.openPullRequest())];
    for (const pr of all) pr.addReview(CLEAN);
    return { ...started, all, sweep: (event = events.schedule()) => started.gate({ timeout: "10m" }, event) };
  }

  test("reads 200 pull requests, and then again those it passed, in at most 25 requests", async () => {
    const { github, all, sweep, states } = await fleet(200);
    all[150].addThread();
    const { report, failure, outputs } = await sweep();
    expect([report.verdict, report.pullRequests.length, failure, outputs["findings-count"]]).toEqual([
      "findings",
      200,
      undefined,
      1,
    ]);
    expect([states(all[0].head), states(all[150].head)]).toEqual([["success"], ["failure"]]);
    expect(github.requests.filter((request) => request.isGraphql).length).toBeLessThanOrEqual(25);
  });

  test("carries on past one that fails, and has one table", async () => {
    const { github, all, sweep, states } = await fleet(3);
    github.intercept = ({ body }) =>
      body?.query?.includes("pullRequest(number: 2)") ? faults.serverError() : undefined;
    const { failure, summary } = await sweep(events.dispatch(oid("main")));
    expect(all.map((pr) => states(pr.head).at(-1))).toEqual(["success", "error", "success"]);
    expect([failure, summary.match(/\| --- \|\n/g).length]).toEqual([expect.stringContaining("pull request 2"), 1]);
  });

  test("tells several unreadable pull requests from an outage", async () => {
    const { github, all, sweep, states } = await fleet(30);
    github.intercept = ({ body }) => /pullRequest\(number: 1[1-8]\)/.test(body?.query) && faults.serverError();
    expect((await sweep()).report.skipped).toEqual([]);
    const failed = all.filter((pr) => states(pr.head).at(-1) === "error");
    expect(failed.map(({ number }) => number)).toEqual([11, 12, 13, 14, 15, 16, 17, 18]);
  });

  test("leaves green statuses alone while the diffs that carry their reviews cannot be compared", async () => {
    const { github, repository, all, sweep, states } = await fleet(8);
    const diff = [{ filename: "a.ts", status: "modified", patch: "@@ -1 +1 @@\n-a\n+b" }];
    for (const pr of all.filter(({ number }) => number % 2 === 0)) {
      repository.setDiff(pr.head, diff);
      repository.setDiff(pr.push({ force: true }), diff);
    }
    await sweep();
    github.intercept = ({ isGraphql, isWrite }) => !isGraphql && !isWrite && faults.serverError();
    const { report, failure } = await sweep();
    expect([report.verdict, failure]).toEqual(["error", report.next]);
    expect(all.flatMap((pr) => states(pr.head))).toEqual(Array(8).fill("success"));
  });

  test("stops before it drains the budget, and is then not clean", async () => {
    const { github, sweep } = await fleet(100);
    github.budget.graphql.remaining = 105;
    const { report } = await sweep();
    expect([report.verdict, report.skipped.length + report.pullRequests.length]).toEqual(["pending", 100]);
    expect([report.skipped.length > 0, github.budget.graphql.remaining > 90]).toEqual([true, true]);
  });

  test("is of the repository that the input names", async () => {
    const { gate } = await gated();
    const { report } = await gate({ repository: "acme/elsewhere" }, events.schedule());
    expect(report.next).toContain("list the pull requests of acme/elsewhere");
  });

  test("gives pull requests that share a head one status", async () => {
    const { pr, repository, sweep, states } = await fleet(30);
    repository.openPullRequest({ head: pr.head });
    await sweep();
    expect(states()).toEqual(["pending"]);
  });

  test("does not pass a commit that a blocked pull request comes to share meanwhile", async () => {
    const { github, pr, repository, sweep, states } = await fleet(1);
    github.intercept = ({ index }) => {
      if (index === 2) repository.openPullRequest({ head: pr.head, fork: true }).addThread();
    };
    await sweep();
    expect(states()).toEqual(["success", "failure"]);
  });

  test.each([
    ["server errors", faults.serverError(), 11],
    ["a token that has expired", faults.answer({ status: 401 }), 4],
    ["a rate limit", faults.rateLimit({ retryAfter: 3600 }), 2],
  ])("stops at %s, fails, and leaves statuses alone", async (_, fault, requests) => {
    const { github, gate } = await fleet(100);
    github.intercept = ({ index }) => index > 1 && fault;
    const { report, failure } = await gate({}, events.schedule());
    expect([report.verdict, report.skipped.length, failure, github.writes]).toEqual(["error", 100, report.next, []]);
    expect(github.requests.length).toBeLessThanOrEqual(requests);
  });

  test("posts no error for the last pull request when GitHub fails just then", async () => {
    const { github, all, sweep, states } = await fleet(21);
    github.intercept = ({ body }) => body?.query?.match(/pullRequest\(/g)?.length === 1 && faults.serverError();
    expect((await sweep()).report).toMatchObject({ verdict: "error", skipped: [expect.any(Number)] });
    expect(all.flatMap((pr) => states(pr.head))).toEqual(Array(20).fill("success"));
  });

  test("passes everything in an outage when fail-on lets error pass", async () => {
    const { github, all, gate, states } = await fleet(25);
    github.intercept = ({ isGraphql, index }) => isGraphql && index > 1 && faults.serverError();
    expect((await gate({ "fail-on": "none" }, events.schedule())).failure).toBeUndefined();
    expect(all.flatMap((pr) => states(pr.head))).toEqual(Array(25).fill("success"));
  });

  test("ends at its timeout", async () => {
    const { github, gate } = await fleet(3);
    github.intercept = ({ index }) => index > 1 && faults.hang();
    expect(await gate({ timeout: "5s" }, events.schedule())).toMatchObject({
      elapsed: 5000,
      report: { verdict: "error", timedOut: true },
    });
  });

  test.each([
    ["is told to wait ten minutes", faults.rateLimit({ retryAfter: 600 }), 1],
    ["has failed to post three", faults.serverError(), 9],
  ])("posts no more once it %s", async (_, fault, attempts) => {
    const { github, gate } = await fleet(45);
    github.intercept = ({ isWrite }) => isWrite && fault;
    const { report, failure } = await gate({}, events.schedule());
    expect([github.requests.filter(({ isWrite }) => isWrite).length, report.skipped.length]).toEqual([attempts, 25]);
    expect(failure).toContain("post the commit status");
  });

  test("sends no batch of a size that has timed out", async () => {
    const { github, cli } = await fleet(20);
    const timedOut = [];
    github.intercept = ({ body }) => {
      const size = body.query.match(/pullRequest\(/g)?.length;
      return size > 3 && timedOut.push(size) && faults.serverError(504);
    };
    expect([(await cli("review-state --all")).report.pullRequests.length, timedOut]).toEqual([20, [20, 10, 5]]);
  });
});
