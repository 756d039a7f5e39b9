import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ContentPacer } from "../../src/github/client/connection.ts";
import { transportFailure } from "../../src/github/client/failures.ts";
import { readHead } from "../../src/github/read/head.ts";
import { answer } from "../fixtures/author.js";
import { CLEAN } from "../fixtures/copilot.js";
import { world } from "../harness.js";
import { faults } from "../simulator/index.js";

const times = (n, make) => Array.from({ length: n }, (_, index) => make(index));

describe("content writes", () => {
  async function answering(threads) {
    const started = await world();
    const answers = times(threads, () => answer(started.pr.addThread(), "rebutted"));
    return { ...started, respond: () => started.cli("respond 1", { answers }) };
  }

  test("do not slow one answer", async () => {
    const { respond } = await answering(1);
    expect(await respond()).toMatchObject({ code: 0, elapsed: 0 });
  });

  test("go a second apart after the first ten", async () => {
    const { github, respond } = await answering(5);
    await respond();
    const at = github.requests.filter((it) => it.isWrite).map((it) => it.at);
    expect(at.map((time) => (time - at[0]) / 1000)).toEqual([...times(10, () => 0), 1, 2, 3, 4, 5]);
  });

  test("stay within 80 a minute and 500 an hour", () => {
    const pacer = new ContentPacer();
    let now = 0;
    const at = times(1200, () => {
      now = pacer.nextAt(now);
      pacer.record(now);
      return now;
    });
    const shortest = (writes) => Math.min(...at.slice(writes).map((time, index) => time - at[index]));
    expect([shortest(80) >= 60_000, shortest(500)]).toEqual([true, 3_600_000]);
  });

  test.each([
    ["GraphQL", faults.submittedTooQuickly()],
    [
      "REST",
      faults.answer({
        status: 422,
        body: { message: "Validation Failed", errors: [{ message: "was submitted too quickly" }] },
      }),
    ],
  ])("that were submitted too quickly, in the words of %s, are sent again after a minute", async (_, fault) => {
    const { github, respond } = await answering(1);
    github.intercept = ({ isWrite }) => isWrite && github.requests.filter((it) => it.isWrite).length === 1 && fault;
    expect(await respond()).toMatchObject({ code: 0, elapsed: 60_000 });
  });

  test("stop when that limit is a long one", async () => {
    const { github, respond } = await answering(3);
    github.intercept = ({ isWrite }) => isWrite && faults.submittedTooQuickly({ "retry-after": 3600 });
    expect((await respond()).report.reason).toBe("rate-limited");
    expect(github.requests.filter((it) => it.isWrite)).toHaveLength(1);
  });
});

describe("a query that timed out", () => {
  const slowWhen = (pattern) => (request) =>
    request.isGraphql && pattern.test(request.body.query) && faults.queryTimeout();
  const timedOut = (github) => github.requests.filter((it) => it.status === 504).map((it) => it.body.query);

  test.each(["review-state 1", "review-state 1 --timeout 5m", "review-state --all"])(
    "loses the checks that decide nothing, and not the verdict of %s",
    async (words) => {
      const { github, pr, cli } = await world();
      pr.addReview(CLEAN);
      github.intercept = slowWhen(/statusCheckRollup/);
      const { code, stdout } = await cli(words);
      expect([code, timedOut(github).length, stdout]).toEqual([0, 1, expect.stringContaining("left out")]);
    },
  );

  test("keeps the checks that decide, and is never sent twice at one size", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    github.intercept = slowWhen(/statusCheckRollup/);
    expect((await state({ checks: "all" })).verdict).toBe("error");
    expect([timedOut(github).length, new Set(timedOut(github)).size]).toEqual([4, 4]);
  });

  test("is given up at its smallest size, though retries are left", async () => {
    const { github, pr, state } = await world();
    times(30, () => pr.addThread({ resolved: true }));
    github.intercept = slowWhen(/reviewThreads\(first: (100|50)\b|after: \$cursor/);
    expect((await state({ checks: "off" })).verdict).toBe("error");
    expect([timedOut(github).length, new Set(timedOut(github)).size]).toEqual([4, 4]);
  });

  test("is repeated if it has no sizes, since it asks for too little to be the cause", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    github.intercept = (request) => timedOut(github).length === 0 && slowWhen(/query Viewer/)(request);
    expect((await state({ "expect-login": "github-actions[bot]" })).verdict).toBe("clean");
    expect(timedOut(github)).toHaveLength(1);
  });

  test.each([
    ["its first page", /reviewThreads\(first: (100|50)\b/],
    ["a later page", /reviewThreads\(first: (100|50), after/],
  ])("on %s still reads the whole list, in smaller pages", async (_, pattern) => {
    const { github, pr, state } = await world();
    times(160, (index) => pr.addThread({ resolved: index < 159 }));
    github.intercept = slowWhen(pattern);
    const { findings } = await state({ checks: "off" });
    expect([findings.filter((it) => it.open).length, timedOut(github).length]).toEqual([1, 2]);
  });
});

describe("a bare 502", () => {
  const bareWhen = (isHeavy) => (request) =>
    request.isGraphql && isHeavy(request.body.query) && faults.bareBadGateway();

  test.each(["review-state 1", "review-state 1 --timeout 5m", "review-state --all"])(
    "is followed by smaller queries, down to the smallest, in %s",
    async (words) => {
      const { github, pr, cli } = await world();
      pr.addReview(CLEAN);
      github.intercept = bareWhen((query) => /reviews\(first: (100|50|25)\b/.test(query));
      expect((await cli(words)).code).toBe(0);
    },
  );

  test("makes a sweep ask for smaller batches", async () => {
    const { github, repository, cli } = await world();
    times(120, () => repository.openPullRequest());
    github.intercept = bareWhen((query) => query.match(/pullRequest\(/g)?.length > 4);
    const { pullRequests } = (await cli("review-state --all")).report;
    expect(pullRequests.filter(({ verdict }) => verdict === "pending")).toHaveLength(121);
  });

  test("is still retried at the smallest size, since it may be an outage", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    github.intercept = bareWhen(() => github.requests.length <= 6);
    expect((await state()).verdict).toBe("clean");
  });
});

test("an answer over the size limit is fetched once", async () => {
  const { github, state } = await world();
  const body = gzipSync(Buffer.alloc(129 * 1024 * 1024, " "), { level: 1 });
  github.intercept = () => faults.answer({ body, headers: { "content-encoding": "gzip" } });
  expect(await state({ timeout: "5m" })).toMatchObject({ reason: "over-limit", cost: { requests: 1 } });
});

describe("something between here and the API", () => {
  const page = (status, headers) => faults.answer({ status, headers, body: "<html>Blocked</html>" });

  test.each([[407], [403], [404], [302, { location: "/login" }], [200, { "content-type": "text/html" }]])(
    "that answers GraphQL with a %i is named",
    async (status, headers) => {
      const { github, state } = await world();
      github.intercept = () => page(status, headers);
      expect((await state()).next).toContain("proxy");
    },
  );

  test.each([[403], [404], [302, { location: "/login" }]])(
    "that answers REST with a %i is named",
    async (status, headers) => {
      const { github, client, repository } = await world();
      github.intercept = () => page(status, headers);
      const read = readHead(client(), { repository: repository.nameWithOwner, number: 1 }, "read");
      await expect(read).rejects.toMatchObject({ reason: "refused", message: expect.stringContaining("proxy") });
    },
  );

  test("that refuses a tunnel is named, and is not tried again", () => {
    const cause = new Error("tunneling socket could not be established, statusCode=407");
    const failure = transportFailure({ to: "read", needs: "" }, cause);
    expect([failure.isTransient, failure.message]).toEqual([false, expect.stringContaining("proxy wants credentials")]);
  });
});

test("a deprecation header prints nothing", async () => {
  const { github, client } = await world();
  const warn = vi.spyOn(console, "warn");
  onTestFinished(() => warn.mockRestore());
  const side = { sha: "a".repeat(40), ref: "main", repo: null };
  github.intercept = () =>
    faults.answer({ headers: { deprecation: "true" }, body: { state: "open", head: side, base: side } });
  await readHead(client(), { repository: "octo/widgets", number: 1 }, "read");
  expect(warn).not.toHaveBeenCalled();
});
