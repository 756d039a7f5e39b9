import { describe, expect, test } from "vitest";
import * as rabbit from "../../fixtures/coderabbit.js";
import { CLEAN, CLOSER_LOOK, withHidden } from "../../fixtures/copilot.js";
import { claude, qodo, sourcery } from "../../fixtures/more-bots.js";
import { gemini, greptile } from "../../fixtures/other-bots.js";
import { ruling, world } from "../../harness.js";
import { AUTHOR, CLAUDE, CODERABBIT, GEMINI, GREPTILE, QODO, SOURCERY } from "../../simulator/index.js";

const at = (line: number, text = "The lock is never released.") => ({ path: "src/cart.ts", line, text });
const openLines = ({ findings }) => findings.filter((it) => it.open).map((it) => it.line);

describe("the same words at two lines of one review", () => {
  test("are two findings, and an answer to the first covers both", async () => {
    const { github, pr, state } = await world();
    pr.addReview(withHidden([at(8)]), { at: github.ago(30) });
    const [released] = (await state()).findings;
    pr.addReview(withHidden([at(9), at(40), at(40)]), { at: github.ago(20) });
    const [first, second, ...rest] = (await state()).findings;
    expect([first.id, first.line, second.line, rest]).toEqual([released.id, 9, 40, []]);
    pr.addComment(AUTHOR, `/review-gate resolve ${first.id} The caller releases it.`);
    expect(ruling(await state())).toBe("clean/reviewed");
  });

  test("stay open at the first line when only the second is answered", async () => {
    const { pr, state } = await world();
    pr.addReview(withHidden([at(8), at(40)]));
    pr.addComment(AUTHOR, `/review-gate resolve ${(await state()).findings[1].id} The caller releases it.`);
    expect(openLines(await state())).toEqual([8]);
  });
});

test("two findings whose short ids collide stay apart, and are answered apart", async () => {
  const { pr, state } = await world();
  pr.addReview(withHidden([at(8, "Order 6997 is charged twice."), at(9, "Order 55943 is charged twice.")]));
  const [first, second] = (await state()).findings;
  expect([first.id, second.id]).toEqual(["b-5e3e98f1", expect.stringMatching(/^b-5e3e98f1[0-9a-f]{8}$/)]);
  pr.addComment(AUTHOR, `/review-gate resolve ${first.id} It is a test order.`);
  expect(openLines(await state())).toEqual([9]);
  pr.addComment(AUTHOR, `/review-gate resolve ${second.id} It is a test order.`);
  expect(openLines(await state())).toEqual([]);
});

test("a bot that is not required has its body findings listed, unless it is ignored", async () => {
  const { pr, state } = await world();
  pr.addReview(CLEAN);
  pr.addReview(rabbit.review(0, rabbit.section("Nitpick comments (2)")), { author: CODERABBIT });
  const listed = { source: "body", open: true, blocking: false, startLine: 12, line: 12, endLine: 14 };
  expect(await state()).toMatchObject({ verdict: "clean", findings: [listed] });
  expect((await state({ "ignore-authors": "coderabbit" })).findings).toEqual([]);
});

test.each([false, true])("a thread has its range and its suggestion (outdated: %s)", async (outdated) => {
  const { pr, state, shell } = await world();
  pr.addThread({ body: "Round once.\n\n```suggestion\nround(sum)\n```", startLine: 9, line: 12, outdated });
  const expected = {
    title: "Round once",
    plainText: "Round once.",
    suggestion: "round(sum)",
    startLine: 9,
    endLine: 12,
  };
  expect((await state()).findings).toMatchObject([expected]);
  expect((await shell("review-state 1")).stdout).toContain("round(sum)");
});

test("the lead of a review that withholds approval is shown once, and does not block beside threads", async () => {
  const { pr, state, shell } = await world();
  const lead = "A change to refunds should be confirmed by a person.";
  const review = pr.addReview(CLOSER_LOOK);
  expect(await state()).toMatchObject({ findings: [{ source: "assessment", plainText: lead }], leads: [] });
  pr.addThread({ review, resolved: true });
  expect(await state()).toMatchObject({
    verdict: "clean",
    leads: [{ reviewer: "copilot", text: lead, outdated: false }],
  });
  expect((await shell("review-state 1")).stdout).toContain(lead);
});

test("Gemini's review says that its body was not searched", async () => {
  const { pr, state } = await world();
  pr.addReview(gemini.CLEAN, { author: GEMINI });
  expect((await state({ reviewers: "gemini" })).notices).toEqual([expect.stringContaining("was not searched")]);
});

test.each([
  "Feedback suggests rounding the total once.",
  "A review comment points out that the card can go negative.",
  "The reviewer suggests a guard.",
  "I've left a suggestion about rounding.",
])("Gemini's review that says %j blocks, unless it opened a thread", async (feedback) => {
  const { pr, state } = await world();
  const review = pr.addReview(`## Code Review\n\nGift cards now lower the total. ${feedback}`, { author: GEMINI });
  expect(await state({ reviewers: "gemini" })).toMatchObject({
    verdict: "findings",
    findings: [{ source: "assessment" }],
  });
  pr.addThread({ review, author: GEMINI, resolved: true });
  expect((await state({ reviewers: "gemini" })).verdict).toBe("clean");
});

test.each(["There are no review comments to assess.", "My review found no issues.", "It adds a feedback form."])(
  "Gemini's review that says %j passes",
  async (words) => {
    const { pr, state } = await world();
    pr.addReview(`## Code Review\n\nGift cards now lower the total. ${words}`, { author: GEMINI });
    expect((await state({ reviewers: "gemini" })).verdict).toBe("clean");
  },
);

describe("CodeRabbit's summary", () => {
  const reviewers = "coderabbit";

  test("keeps an answer to its finding when it is edited again", async () => {
    const { github, pr, state } = await world();
    const body = rabbit.summary(
      rabbit.coverage(pr.head),
      "**Retained concerns**\n- **Low · security:** A code can be guessed.",
    );
    const summary = pr.addComment(CODERABBIT, body, { at: github.ago(30) });
    const [{ id }] = (await state({ reviewers })).findings;
    pr.addComment(AUTHOR, `/review-gate resolve ${id} Codes are long.`, { at: github.ago(20) });
    pr.edit(summary, `${body}\n\n<!-- tips_start -->`, { at: github.ago(10) });
    expect(ruling(await state({ reviewers }))).toBe("clean/reviewed");
  });

  test.each([
    ["just after", 9, "unavailable/failed"],
    ["just before", 11, "unavailable/failed"],
    ["long before", 40, "clean/reviewed"],
  ])("that says a review failed %s the completed status gives %i, %s", async (_, minutes, expected) => {
    const { github, pr, state } = await world();
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed", at: github.ago(10) });
    pr.addComment(CODERABBIT, rabbit.summary(rabbit.notice("failure", "## Review failed")), {
      at: github.ago(minutes),
    });
    expect(ruling(await state({ reviewers }))).toBe(expected);
  });
});

test("Greptile's low score blocks beside a newer summary, and respond can answer it", async () => {
  const { github, pr, state, cli } = await world();
  const title = "Confidence 3/5 — below your required 5/5";
  pr.addCheck({ app: GREPTILE, name: "Greptile Review", conclusion: "failure", title, at: github.ago(10) });
  pr.addComment(GREPTILE, greptile.summary(pr.head), { at: github.ago(9) });
  const report = await state({ reviewers: "greptile" });
  expect(report).toMatchObject({
    verdict: "findings",
    reviewers: [{ state: "reviewed" }],
    findings: [{ source: "assessment", title }],
  });
  const answers = [{ id: report.findings[0].id, outcome: "rebutted", reason: "The score is for a generated file." }];
  await cli("respond 1", { answers });
  expect(ruling(await state({ reviewers: "greptile" }))).toBe("clean/reviewed");
});

test("an item of Qodo's list is no finding when a thread has its title", async () => {
  const { pr, state } = await world();
  pr.addComment(QODO, qodo.review(pr.head, qodo.item("Round once"), qodo.item("Name the limit", 2)));
  pr.addThread({ author: QODO, path: "src/cart.ts", body: qodo.thread("Round once"), resolved: true });
  expect((await state({ reviewers: "qodo" })).findings).toMatchObject([{ title: "Name the limit", blocking: true }]);
});

test.each([
  ["a row", claude.report(1, claude.row("🔴 Important", 12)), "body"],
  ["a bare count", claude.report(1), "unparsed"],
])("%s in Claude's check blocks until a thread of that commit stands for it", async (_, text, source) => {
  const { pr, state } = await world();
  const thread = { author: CLAUDE, path: "src/cart.ts", line: 12, resolved: true };
  pr.addThread(thread);
  pr.push();
  pr.addCheck({ app: CLAUDE, name: "Claude Code Review", conclusion: "neutral", title: "Done", text });
  expect((await state({ reviewers: "claude" })).findings).toMatchObject([{ source, blocking: true }]);
  pr.addThread({ ...thread, review: pr.addReview(claude.REVIEW, { author: CLAUDE }) });
  expect(await state({ reviewers: "claude" })).toMatchObject({ verdict: "clean", findings: [] });
});

describe("a bot that is named by its account", () => {
  test("is reported by its short name, and has the same ids under either spelling", async () => {
    const { pr, state } = await world();
    pr.addReview(sourcery.review("left some high level feedback:", "- Round once."), { author: SOURCERY });
    const [short, long] = [await state({ reviewers: "sourcery" }), await state({ reviewers: "sourcery-ai[bot]" })];
    expect([short.reviewers[0].name, long.reviewers[0].name]).toEqual(["sourcery", "sourcery"]);
    expect(long.findings).toMatchObject([{ id: short.findings[0].id, blocking: true }]);
  });

  test("passes by its approval, until it posts a review that cannot be read", async () => {
    const { github, pr, state } = await world();
    pr.addReview("Fine.", { author: CLAUDE, state: "APPROVED", at: github.ago(20) });
    expect(ruling(await state({ reviewers: "claude" }))).toBe("clean/reviewed");
    pr.addReview("One more thought.", { author: CLAUDE, at: github.ago(10) });
    expect(ruling(await state({ reviewers: "claude[bot]" }))).toBe("unavailable/unrecognized");
  });
});
