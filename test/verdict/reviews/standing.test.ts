import { describe, expect, test } from "vitest";
import { coverage, FREE_PLAN, summary } from "../../fixtures/coderabbit.js";
import { CLEAN, FAILED, QUOTA, withThreads } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { bot, CODERABBIT, COPILOT, MAINTAINER, person } from "../../simulator/index.js";

const patch = (text, fields = {}) => [{ filename: "a.ts", patch: text, sha: "1".repeat(40), ...fields }];

describe("a review", () => {
  test("of the head is clean, for one request and one point, and nothing is written", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN);
    const report = await state();
    expect(report).toMatchObject({ verdict: "clean", reason: "reviewed", head: pr.head, rounds: 1 });
    expect([report.cost, github.points, github.writes]).toEqual([{ requests: 1, points: 1 }, 1, []]);
  });

  test.each([
    ["of an earlier commit", (pr) => [pr.addReview(CLEAN), pr.push()]],
    ["whose commit is gone", (pr) => pr.addReview(CLEAN, { commit: null })],
    ["by a person with Copilot's login", (pr) => pr.addReview(CLEAN, { author: person(COPILOT.login) })],
    ["by the coding agent", (pr) => pr.addReview(CLEAN, { author: bot("copilot-swe-agent") })],
    ["that was dismissed", (pr) => pr.addReview(CLEAN, { state: "DISMISSED" })],
    ["from before a change of base", (pr) => [pr.addReview(CLEAN), pr.changeBase("release")]],
    ["pasted into the description", (pr) => Object.assign(pr, { body: CLEAN })],
    ["pasted into a comment", (pr) => pr.addComment(COPILOT, CLEAN)],
    ["made by a reply", (pr) => pr.addReply(pr.addThread({ author: MAINTAINER }), COPILOT, "Agreed.")],
  ])("%s covers nothing", async (_, arrange) => {
    const { pr, state } = await world();
    arrange(pr);
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("survives GitHub's own retargeting, and a later refusal", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(20) });
    pr.changeBase("release", { automatic: true });
    pr.addReview(QUOTA);
    expect(ruling(await state())).toBe("clean/reviewed");
  });

  test("does not survive a later body that cannot be read, which may hold findings", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(20) });
    pr.addReview("A new look: three things to mend.");
    expect(ruling(await state())).toBe("unavailable/unrecognized");
  });

  test("that declares unseen threads is pending for two minutes, and then adds a notice", async () => {
    const { github, clock, pr, state } = await world();
    pr.addReview(withThreads(2), { at: github.ago(0) });
    pr.addThread({ resolved: true });
    clock.advance(119_000);
    expect(ruling(await state())).toBe("pending/in-progress");
    clock.advance(1000);
    expect(await state()).toMatchObject({ verdict: "clean", notices: [expect.stringContaining("1 more thread")] });
  });

  test("by an account with no module counts by its approval or its threads, and not by its prose", async () => {
    const { pr, state } = await world();
    const review = pr.addReview("Had a look.", { author: MAINTAINER });
    const flags = { reviewers: "@Maintainer" };
    expect(ruling(await state(flags))).toBe("unavailable/unrecognized");
    pr.addThread({ author: MAINTAINER, resolved: true });
    expect((await state(flags)).findings).toMatchObject([{ source: "unparsed", blocking: true }]);
    review.state = "APPROVED";
    expect(ruling(await state(flags))).toBe("clean/reviewed");
  });
});

test("CodeRabbit's finished status is no review on a plan that only summarises", async () => {
  const { pr, state } = await world();
  pr.addComment(CODERABBIT, summary(FREE_PLAN));
  pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed" });
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("unavailable/skipped");
});

test("a summary that is edited after a change of base proves a review only if one was asked for since", async () => {
  const { github, pr, state } = await world();
  const comment = pr.addComment(CODERABBIT, summary(coverage(pr.head)), { at: github.ago(20) });
  pr.changeBase("release", { at: github.ago(10) });
  pr.edit(comment, comment.body);
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("pending/not-requested");
  pr.addComment(MAINTAINER, "@coderabbitai full review", { at: github.ago(5) });
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("clean/reviewed");
});

describe("a request", () => {
  test("newer than the last answer is in progress for 30 minutes, even once it is unlisted", async () => {
    const { clock, pr, state } = await world();
    pr.addReview(CLEAN);
    pr.requestReview();
    pr.reviewRequests = [];
    clock.advance(29 * 60_000);
    expect(ruling(await state())).toBe("pending/in-progress");
    clock.advance(60_000);
    expect(ruling(await state())).toBe("clean/reviewed");
  });

  test("that was withdrawn is not in progress", async () => {
    const { pr, state } = await world();
    pr.requestReview();
    pr.removeRequest();
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("in the same second as an answer is in progress only if it came after", async () => {
    const { github, pr, state } = await world();
    pr.requestReview();
    pr.addReview(FAILED, { at: github.ago(0) });
    expect(ruling(await state())).toBe("unavailable/failed");
    pr.requestReview();
    expect(ruling(await state())).toBe("pending/in-progress");
  });

  test("that was answered in the second of the next push is not in progress", async () => {
    const { github, pr, state } = await world();
    pr.requestReview();
    pr.addReview(CLEAN, { at: github.ago(0) });
    pr.push();
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("is shown by Copilot's own run, which is not CI", async () => {
    const { pr, state } = await world();
    const path = "dynamic/agents/copilot-pull-request-reviewer";
    pr.addRun({ workflow: "Copilot", path, event: "dynamic", jobs: { "copilot-pull-request-reviewer": null } });
    expect(await state()).toMatchObject({ reason: "in-progress", checks: { items: [] } });
  });
});

describe("patch coverage", () => {
  async function rebased(before, after) {
    const started = await world();
    const { pr, repository } = started;
    pr.addReview(CLEAN);
    repository.setDiff(pr.head, before);
    repository.setDiff(pr.push({ force: true }), after);
    return started;
  }
  const SAME = [patch("@@ -1 +1 @@\n a\n-b\n+c"), patch("@@ -9 +9 @@ total()\n a\n-b\n+c", { sha: "2".repeat(40) })];

  test("carries a review over a rebase that only moves hunks, unless coverage is head", async () => {
    const { state } = await rebased(...SAME);
    expect(ruling(await state())).toBe("clean/same-patch");
    expect(ruling(await state({ coverage: "head" }))).toBe("pending/not-requested");
  });

  test("is not looked into once the pull request is closed", async () => {
    const { pr, state } = await rebased(...SAME);
    pr.state = "MERGED";
    expect(await state()).toMatchObject({ verdict: "closed", cost: { requests: 1 } });
  });

  const many = Array.from({ length: 300 }, (_, i) => patch("@@ -1 +1 @@\n+a", { filename: `${i}.ts` })[0]);
  test.each([
    ["a context line", patch("@@ -1 +1 @@\n a\n+c"), patch("@@ -1 +1 @@\n z\n+c")],
    ["whitespace", patch("@@ -1 +1 @@\n+c"), patch("@@ -1 +1 @@\n+ c")],
    ["text after a carriage return", patch("@@ -1 +1 @@\n+a\r@@ x"), patch("@@ -1 +1 @@\n+a\r@@ y")],
    ["a file's name", patch("@@ -1 +1 @@\n+c"), patch("@@ -1 +1 @@\n+c", { filename: "b.ts" })],
    ["a binary file", patch(undefined), patch(undefined, { sha: "2".repeat(40) })],
    ["what a list of 300 files may leave out", many, many],
    ["a comparison that is gone", null, null],
  ])("does not carry over %s, though coverage once does", async (_, before, after) => {
    const { state } = await rebased(before, after);
    expect(ruling(await state())).toBe("pending/not-requested");
    expect(ruling(await state({ coverage: "once" }))).toBe("clean/reviewed-once");
  });

  test("outranks a refusal, and yields to a review in flight", async () => {
    const { github, pr, state } = await rebased(...SAME);
    pr.addReview(QUOTA, { at: github.ago(1) });
    expect(ruling(await state())).toBe("clean/same-patch");
    pr.requestReview();
    expect(ruling(await state())).toBe("pending/in-progress");
  });
});

describe("with two reviewers", () => {
  const DOES = {
    reviewed: ["success", "Review completed"],
    works: ["pending", "Review in progress"],
    refuses: ["success", "Review rate limited"],
  };
  test.each([
    [CLEAN, "reviewed", "clean/reviewed", "clean/reviewed"],
    [CLEAN, "works", "pending/in-progress", "pending/in-progress"],
    [CLEAN, "refuses", "unavailable/limited", "clean/reviewed"],
    [CLEAN, undefined, "pending/not-requested", "clean/reviewed"],
    [QUOTA, "works", "unavailable/limited", "pending/in-progress"],
    [QUOTA, undefined, "unavailable/limited", "unavailable/limited"],
    [undefined, "works", "pending/in-progress", "pending/in-progress"],
  ])("case %#, all and any differ as they should", async (body, rabbit, all, any) => {
    const { pr, state } = await world();
    if (body) pr.addReview(body);
    const [status, description] = DOES[rabbit] ?? [];
    if (rabbit) pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", state: status, description });
    const reviewers = "copilot, coderabbit";
    expect([ruling(await state({ reviewers })), ruling(await state({ reviewers, require: "any" }))]).toEqual([
      all,
      any,
    ]);
  });

  test("it is said when one carried the gate, and reading both is one request", async () => {
    const { pr, state } = await world();
    pr.addReview(QUOTA);
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed" });
    expect(await state({ reviewers: "copilot, coderabbit", require: "any" })).toMatchObject({
      notices: ["Copilot is unavailable (limited), and CodeRabbit carried the gate."],
      cost: { requests: 1 },
    });
  });
});
