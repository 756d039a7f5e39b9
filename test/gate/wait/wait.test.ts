import { describe, expect, test } from "vitest";
import { CLEAN, FAILED, QUOTA } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { CODERABBIT, faults, MAINTAINER } from "../../simulator/index.js";

const MINUTE = 60_000;

/** Copilot has been asked, and `later` arranges what happens some minutes on. */
async function waiting() {
  const started = await world();
  const { github, pr, cli } = started;
  const wait = async (flags) => {
    const result = await cli("wait-for-copilot 1", flags);
    return { ...result, ruling: ruling(result.report), minutes: Math.round(result.elapsed / MINUTE) };
  };
  const later = (minutes, change) => github.after(minutes * MINUTE, change);
  const answer = (body = CLEAN, fields = {}) => pr.addReview(body, { at: github.ago(0), ...fields });
  return { ...started, wait, later, answer };
}

describe("a wait", () => {
  test("ends a minute after the review, at one point a poll", async () => {
    const { github, pr, wait, later, answer } = await waiting();
    pr.requestReview();
    later(4, answer);
    expect(await wait()).toMatchObject({ ruling: "clean/reviewed", minutes: 5, report: { timedOut: false } });
    expect([github.points, github.writes]).toEqual([github.requests.length, []]);
  });

  test("needs no pause for old evidence, whatever the runner's clock says", async () => {
    const { github, pr, wait } = await waiting();
    pr.addReview(CLEAN);
    expect([(await wait()).ruling, github.requests.length]).toEqual(["clean/reviewed", 1]);
  });

  test("catches a thread that follows the review", async () => {
    const { pr, wait, later, answer } = await waiting();
    answer();
    later(0.9, () => pr.addThread());
    expect((await wait()).ruling).toBe("findings/open-findings");
  });

  test("gives Copilot time to resolve its older threads, and none to resolve new ones", async () => {
    const { pr, wait, later, answer } = await waiting();
    const thread = pr.addThread();
    pr.push();
    answer();
    later(0.5, () => Object.assign(thread, { resolved: true }));
    expect((await wait()).ruling).toBe("clean/reviewed");
    pr.addThread({ review: answer() });
    expect(await wait()).toMatchObject({ ruling: "findings/open-findings", elapsed: 0 });
  });

  test.each([
    [{}, 3],
    [{ profile: "balanced" }, 1],
    [{ profile: "balanced", grace: "5m" }, 5],
  ])("for a review that nobody asked for, with %j, ends after %i min", async (flags, minutes) => {
    const { wait } = await waiting();
    expect(await wait(flags)).toMatchObject({ ruling: "pending/not-requested", minutes });
  });

  test("offers no refresh for an unsettled pass where the job is the gate", async () => {
    const { step, answer } = await waiting();
    answer();
    const wayOut = async (inputs) => (await step("review-state", { timeout: "10s", ...inputs })).report.wayOut;
    expect([await wayOut(), await wayOut({ "status-context": "gate" })]).toEqual([[], ["/review-gate refresh"]]);
  });

  test("is pending if it is clean but unsettled at the deadline", async () => {
    const { wait, answer } = await waiting();
    answer();
    expect(await wait({ timeout: "30s" })).toMatchObject({
      report: { verdict: "pending", timedOut: true },
      stderr: expect.stringContaining("nothing blocks so far"),
    });
  });

  test("outlasts old findings, follows a moved head, and then waits for checks", async () => {
    const { pr, wait, later, answer } = await waiting();
    pr.addThread();
    pr.push();
    pr.requestReview();
    later(1, () => [pr.push(), pr.requestReview(), pr.addRun({ jobs: { test: null } })]);
    later(3, answer);
    later(6, () => [...pr.repository.runs.values()][0].finish());
    expect(await wait({ checks: "all" })).toMatchObject({ minutes: 6, report: { verdict: "findings", head: pr.head } });
  });

  test.each([
    ["a merge", (pr) => Object.assign(pr, { state: "MERGED" }), "closed/merged", 1],
    ["a draft", (pr) => Object.assign(pr, { draft: true }), "pending/draft", 1],
    ["a refusal", (_, answer) => answer(QUOTA), "unavailable/limited", 1],
    ["three minutes with no request", (pr) => pr.removeRequest(), "pending/not-requested", 4],
    ["its timeout", () => {}, "pending/in-progress", 12],
  ])("ends on %s", async (what, change, expected, minutes) => {
    const { pr, wait, later, answer } = await waiting();
    pr.requestReview();
    later(1, () => change(pr, answer));
    expect(await wait()).toMatchObject({ ruling: expected, minutes, report: { timedOut: what === "its timeout" } });
  });

  test("lets a commit with no checks pass only a minute after it first saw it, and names what it waited for", async () => {
    const { github, pr, cli } = await waiting();
    expect(await cli("wait-for-checks 1 --allow-no-checks")).toMatchObject({
      code: 0,
      elapsed: expect.toSatisfy((ms) => ms >= MINUTE),
    });
    github.after(45_000, () => pr.addRun({ jobs: { "other gate": null } }));
    const { report } = await cli("wait-for-checks 1 --allow-no-checks");
    expect([ruling(report), report.notices[0]]).toEqual([
      "pending/checks-pending",
      expect.stringContaining('"other gate"'),
    ]);
  });

  test("polls a large pull request in one request, and ends on a whole read", async () => {
    const { github, pr, wait, later, answer } = await waiting();
    const threads = Array.from({ length: 250 }, () => pr.addThread({ resolved: true }));
    pr.push();
    pr.requestReview();
    later(2, answer);
    later(2.5, () => Object.assign(threads[240], { resolved: false }));
    expect((await wait({ coverage: "head" })).ruling).toBe("findings/open-findings");
    const laterPages = github.requests.filter((request) => request.body.variables.cursor);
    expect([laterPages.length, github.requests.length > 15]).toEqual([6, true]);
  });

  test("sees a failure within one poll when the last commit listed is not the head", async () => {
    const { pr, cli, later } = await waiting();
    pr.push();
    pr.commits.reverse();
    const run = pr.addRun({ jobs: { test: null } });
    later(1, () => run.finish("failure"));
    const { code, elapsed } = await cli("wait-for-checks 1");
    expect([code, elapsed < MINUTE + 17_000]).toEqual([10, true]);
  });

  test("sees a failure on a later page of checks within one poll", async () => {
    const { pr, cli, later } = await waiting();
    const run = pr.addRun({ jobs: Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`shard ${i}`, null])) });
    later(1, () => run.job("shard 140").finish("failure"));
    expect(await cli("wait-for-checks 1")).toMatchObject({
      code: 10,
      elapsed: expect.toSatisfy((ms) => ms < MINUTE + 17_000),
    });
  });
});

describe("a failed poll", () => {
  test.each([
    ["is retried", (n) => n >= 2 && n <= 10, "12m", "clean/reviewed"],
    ["ten times in a row is an error", (n) => n >= 2 && n <= 11, "12m", "error/server-error"],
    ["three times before the deadline is an error", (n) => n >= 2, "40s", "error/server-error"],
    ["twice before the deadline leaves the last good read", (n) => n >= 2, "25s", "pending/in-progress"],
    ["with no good read is an error", () => true, "10s", "error/server-error"],
  ])("%s", async (_, fails, timeout, expected) => {
    const { github, pr, wait, later, answer } = await waiting();
    pr.requestReview();
    later(2, answer);
    github.intercept = ({ index }) => (fails(index) ? faults.serverError() : undefined);
    expect((await wait({ timeout })).ruling).toBe(expected);
  });

  test("cannot hang past the deadline, nor poll on with a bad token", async () => {
    const { github, wait } = await waiting();
    expect(await wait({ token: "not-a-known-token" })).toMatchObject({ ruling: "error/unauthorized", elapsed: 0 });
    github.intercept = () => faults.hang();
    expect(await wait({ timeout: "50s" })).toMatchObject({
      ruling: "error/timeout",
      elapsed: expect.toSatisfy((ms) => ms <= 50_000),
    });
  });
});

test("polls slow down when the budget runs low", async () => {
  const { github, pr, wait } = await waiting();
  pr.requestReview();
  github.budget.graphql.remaining = 100;
  await wait();
  expect(github.requests.length).toBeLessThan(6);
});

describe("request", () => {
  const asked = (github) => github.writes.filter((write) => write.kind === "request");

  test.each([
    ["asks once for an uncovered head", () => {}, [CLEAN], "clean/reviewed", 1],
    ["asks once more after an error", () => {}, [FAILED, CLEAN], "clean/reviewed", 2],
    ["stops after two errors", () => {}, [FAILED, FAILED], "unavailable/failed", 2],
    ["counts an earlier run's request", (pr) => pr.addReview(FAILED), [FAILED], "unavailable/failed", 1],
    ["stops at a quota refusal", () => {}, [QUOTA], "unavailable/limited", 1],
    ["leaves a request in flight alone", (pr) => pr.requestReview(), [], "pending/in-progress", 0],
    ["leaves a draft alone", (pr) => Object.assign(pr, { draft: true }), [], "pending/draft", 0],
    [
      "stops at the round cap",
      (pr) => [1, 2, 3, 4, 5].map(() => [pr.addReview(CLEAN), pr.push()]),
      [],
      "pending/round-limit",
      0,
    ],
  ])("%s", async (_, arrange, answers, expected, requests) => {
    const { github, pr, wait, later, answer } = await waiting();
    arrange(pr);
    const toCome = [...answers];
    github.onWrite(() => later(2, () => answer(toCome.shift())));
    expect([(await wait({ request: true })).ruling, asked(github).length]).toEqual([expected, requests]);
  });

  test("asks once more after an error that comes at once", async () => {
    const { github, wait, answer } = await waiting();
    github.onWrite(() => answer(FAILED));
    expect([(await wait({ request: true })).ruling, asked(github).length]).toEqual(["unavailable/failed", 2]);
  });

  test("asks for a commit that the reviewer skipped, however often it said so", async () => {
    const { github, pr, state } = await waiting();
    for (const context of ["CodeRabbit", "CodeRabbit / review"]) {
      pr.addStatus({ creator: CODERABBIT, context, description: "Review skipped" });
    }
    expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("unavailable/skipped");
    expect(ruling(await state({ reviewers: "coderabbit", request: true }))).toBe("pending/in-progress");
    expect(github.writes).toHaveLength(1);
  });

  test.each([
    ["any", 0],
    ["all", 1],
  ])("with require %s and one review in flight, asks %i more", async (require, writes) => {
    const { github, pr, state } = await waiting();
    pr.requestReview();
    await state({ reviewers: "copilot, codex", require, request: true });
    expect(github.writes).toHaveLength(writes);
  });

  test("repeats a dropped request at half time, and says that it did not take", async () => {
    const { github, wait } = await waiting();
    github.dropReviewRequests = true;
    const { report, minutes } = await wait({ request: true });
    expect([ruling(report), asked(github).length, minutes]).toEqual(["pending/not-requested", 2, 9]);
    expect(report.notices.join()).toContain("does not show the request");
  });

  test("does not repeat a request whose answer was lost", async () => {
    const { github, wait } = await waiting();
    github.intercept = (request) => (request.isWrite ? faults.lostReply() : undefined);
    expect([(await wait({ request: true })).ruling, asked(github).length]).toEqual(["pending/in-progress", 1]);
  });

  test("takes GitHub's refusal for want of quota as the answer", async () => {
    const { github, wait } = await waiting();
    github.refuseReviewRequests = "NO_QUOTA_REMAINING";
    expect(await wait({ request: true })).toMatchObject({ ruling: "unavailable/limited", minutes: 0 });
  });

  test.each([
    ["NO_QUOTA_REMAINING", "limited", /no Copilot quota/, /once it renews/],
    ["ACTOR_INELIGIBLE", "ineligible", /account may not ask/, /request-token/],
    ["REPOSITORY_INELIGIBLE", "ineligible", /not available in this repository/, /an admin should enable/],
    ["APP_NOT_INSTALLED", "ineligible", /app is not installed/, /an owner should turn on/],
    ["LICENSED_ORGANIZATION_UNAVAILABLE", "ineligible", /can be billed/, /Copilot plan/],
  ])("names the refusal %s and its remedy, in the status and the comment", async (refusal, reason, cause, remedy) => {
    const { github, repository, pr, step } = await world();
    github.refuseReviewRequests = refusal;
    const { report } = await step("review-state", { request: true, "status-context": "gate", comment: true });
    expect({ ...report, ...repository.statusesOf(pr.head, "gate").at(-1), ...pr.comments[0] }).toMatchObject({
      verdict: "unavailable",
      reason,
      next: expect.stringMatching(remedy),
      description: expect.stringMatching(cause),
      body: expect.stringMatching(remedy),
    });
  });

  test("holds each token that writes to expect-login", async () => {
    const { github, state } = await world();
    const flags = { request: true, "request-token": github.tokenFor(MAINTAINER), "expect-login": MAINTAINER.login };
    expect(ruling(await state({ ...flags, "expect-login": "github-actions[bot]" }))).toBe("error/wrong-login");
    expect([ruling(await state({ ...flags, "status-context": "gate" })), github.writes]).toEqual([
      "error/wrong-login",
      [],
    ]);
    expect(ruling(await state(flags))).toBe("pending/in-progress");
  });

  test("uses request-token, and REST on a server without the mutation", async () => {
    const { github, pr, state } = await world({ enterprise: true });
    expect(ruling(await state({ request: true, "request-token": github.tokenFor(MAINTAINER) }))).toBe(
      "pending/in-progress",
    );
    expect(asked(github)).toMatchObject([{ actor: MAINTAINER, pullRequest: pr.number }]);
  });
});
