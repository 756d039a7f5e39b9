import { describe, expect, test } from "vitest";
import { CLEAN, withHidden } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, AUTHOR, faults, MAINTAINER } from "../../simulator/index.js";

const times = (n, make) => Array.from({ length: n }, (_, index) => make(index));
const isLaterPage = (request) => Boolean(request.body?.variables?.cursor);

describe("one read", () => {
  test.each([
    ["a 502", faults.serverError(), "server-error"],
    ["a cut body", faults.cut(), "network"],
    ["a stalled body", faults.stall(), "timeout"],
    ["a hang", faults.hang(), "timeout"],
    ["a reset", faults.reset(), "network"],
    ["a web page", faults.garbage(), "bad-response"],
    ["empty data", faults.answer({ body: { data: {} } }), "bad-response"],
    ["partial data", faults.partial("reviewThreads"), "server-error"],
  ])("survives %s three times, and the fourth is an error in one sentence", async (_, fault, reason) => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    github.intercept = ({ index }) => (index === 4 ? undefined : fault);
    expect((await state()).verdict).toBe("clean");
    expect(await state()).toMatchObject({
      verdict: "error",
      reason,
      next: expect.stringMatching(/^Cannot read [^\n]+, so [^\n]+\.$/),
    });
    expect(github.requests).toHaveLength(8);
  });

  test.each([
    ["a wrong token", "review-state 1 --token not-a-known-token", () => {}, "unauthorized", "wrong or has expired"],
    ["an unknown pull request", "review-state 404", () => {}, "not-found", "check the name and number"],
    ["an unknown repository", "review-state octo/none#1", () => {}, "not-found", "can see the repository"],
    ["an unknown commit", "wait-for-checks --sha abcdef1", () => {}, "not-found", "no such commit"],
    [
      "no access to pull requests",
      "review-state 1",
      (github) => github.deny("pull-requests"),
      "forbidden",
      "pull-requests: read",
    ],
    ["no access to contents", "review-state 1", (github) => github.deny("contents"), "forbidden", "contents: read"],
  ])("names %s at once", async (_, words, arrange, reason, remedy) => {
    const { github, cli } = await world();
    arrange(github);
    expect(await cli(words)).toMatchObject({ code: 1, report: { reason, next: expect.stringContaining(remedy) } });
    expect(github.requests).toHaveLength(1);
  });

  test("falls back, once, on a server without the newest fields", async () => {
    const { github, pr, cli } = await world({ enterprise: true });
    pr.requestReview();
    github.after(20_000, () =>
      pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]), { at: github.ago(0) }),
    );
    expect((await cli("wait-for-copilot 1")).code).toBe(10);
    expect(github.requests.filter((request) => request.body.query.includes("runAttempt"))).toHaveLength(1);
  });

  test("leaves out what the token's account has only drafted", async () => {
    const { pr, state } = await world();
    pr.addReview(CLEAN);
    pr.addThread({ author: ACTIONS, review: pr.addReview("", { author: ACTIONS, state: "PENDING" }) });
    expect(await state()).toMatchObject({ verdict: "clean", findings: [] });
  });

  test("follows a renamed repository within the API, and takes the token nowhere else", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    const redirect = (location) => faults.answer({ status: 307, headers: { location }, body: {} });
    github.intercept = ({ index }) => (index === 1 ? redirect(github.graphqlUrl) : undefined);
    expect((await state()).verdict).toBe("clean");
    github.intercept = () => redirect(`${github.logsUrl}/graphql`);
    expect([(await state()).verdict, github.logRequests]).toEqual(["error", []]);
  });
});

describe("a rate limit", () => {
  test("is waited out", async () => {
    const { github, pr, cli } = await world();
    pr.addReview(CLEAN);
    github.intercept = ({ index }) => (index === 1 ? faults.rateLimit({ retryAfter: 200 }) : undefined);
    expect(await cli("wait-for-copilot 1")).toMatchObject({ code: 0, elapsed: 200_000 });
  });

  test.each(["0", "12m"])("that outlasts a timeout of %s is an error that names the time", async (timeout) => {
    const { github, state } = await world();
    github.budget.graphql.remaining = 0;
    expect(await state({ timeout })).toMatchObject({
      reason: "rate-limited",
      next: expect.stringContaining("13:00 UTC"),
    });
    expect(github.requests).toHaveLength(1);
  });
});

describe("paging", () => {
  test("reaches the end of every list, replies included", async () => {
    const { pr, state } = await world();
    pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]));
    const thread = times(101, (i) => pr.addThread({ resolved: i < 100 })).at(-1);
    times(120, () => pr.addReply(thread, MAINTAINER, "More."));
    times(101, (i) => pr.addComment(AUTHOR, i < 100 ? "Chat." : "/review-gate resolve all Fine."));
    const { findings } = await state();
    expect(findings.map(({ source, open, replies }) => [source, open, replies.length])).toEqual([
      ["thread", true, 120],
      ["body", false, 0],
    ]);
  });

  test.each([
    ["a push", (pr) => pr.push(), "pending/not-requested"],
    [
      "a review",
      (pr) => pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "Leaks." }])),
      "findings/open-findings",
    ],
  ])("starts again after %s between two pages", async (_, change, expected) => {
    const { github, pr, state } = await world();
    times(101, () => pr.addThread({ resolved: true }));
    github.intercept = ({ index }) => void (index === 2 && change(pr));
    expect(ruling(await state())).toBe(expected);
  });

  test("gives up on a pull request that never holds still, and on a cursor that repeats", async () => {
    const { github, pr, state } = await world();
    times(201, () => pr.addThread({ resolved: true }));
    github.intercept = (request) => void (isLaterPage(request) && pr.push());
    expect(ruling(await state())).toBe("error/changed-while-reading");
    github.intercept = (request) => (isLaterPage(request) ? faults.repeatedCursor() : undefined);
    expect(await state()).toMatchObject({ reason: "bad-response", cost: { requests: expect.toSatisfy((n) => n < 8) } });
  });

  test("refuses a list of more than 10,000 after one request", async () => {
    const { pr, state } = await world();
    times(10_001, () => pr.addComment(AUTHOR, "."));
    expect(await state()).toMatchObject({ reason: "over-limit", cost: { requests: 1 } });
  });

  test("reads the head's checks when the last commit listed is another", async () => {
    const { pr, state } = await world();
    const first = pr.head;
    pr.addRun({ jobs: { test: "failure" } });
    pr.push();
    pr.addRun({ jobs: { test: "success" } });
    Object.defineProperty(pr, "head", { value: first });
    expect((await state()).checks.state).toBe("failed");
  });
});
