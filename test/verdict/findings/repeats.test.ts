import { describe, expect, test } from "vitest";
import { answer, HIDDEN, idOf } from "../../fixtures/author.js";
import { classic, withHidden, withThreads } from "../../fixtures/copilot.js";
import { details } from "../../fixtures/markup.js";
import { ruling, world } from "../../harness.js";
import { AUTHOR, CODERABBIT, MAINTAINER } from "../../simulator/index.js";

const MERGE = { repeats: "merge" };
const [CLEAN, OPEN] = ["clean/reviewed", "findings/open-findings"];
const PLACE = { path: "src/cart.ts", line: 20 };
const ORIGINAL = "An expired voucher is accepted at checkout. Compare its expiry date with the clock.";
const REPEAT = "Checkout accepts expired vouchers.";

const withCell = (rating, path = PLACE.path, opening = withThreads(1)) =>
  `${opening}\n\n| File | Summary |\n|---|---|\n| \`${path}\` | **${rating} (1 vote):** ${REPEAT} |`;
const blockingIds = ({ findings }) => findings.filter(({ blocking }) => blocking).map(({ id }) => id);
const bodyOf = ({ findings }) => findings.find(({ source }) => source === "body");

/** One review, which opens a thread and sums it up in a table. */
async function threadAndCell({ rating = "Critical", path, ...fields } = {}) {
  const started = await world();
  started.pr.addReview(withCell(rating, path), { at: started.github.ago(60) });
  return { ...started, thread: started.pr.addThread({ ...PLACE, body: ORIGINAL, ...fields }) };
}

describe("a repeat of an open thread", () => {
  test("is shown under it, and the two count once, at the higher severity", async () => {
    const { state, thread } = await threadAndCell({ severity: "LOW" });
    const report = await state({ profile: "balanced" });
    expect(report.findings).toMatchObject([
      { id: idOf(thread), severity: "critical", blocking: true },
      { repeatOf: idOf(thread), open: true, blocking: false, awaitsReply: false },
    ]);
    expect(report.tally.remaining).toBe(1);
    expect(report.next).toMatch(/1 finding, resolve its thread/);
    expect(blockingIds(await state())).toHaveLength(2);
  });

  test.each([
    ["the thread is below min-severity", { "min-severity": "high" }],
    ["threads do not block", { threads: "none" }],
    ["findings without a thread do not block", { "min-severity": "high", "body-findings": "report" }],
  ])("makes it block when %s", async (_, flags) => {
    const { state, thread } = await threadAndCell({ severity: "LOW" });
    expect(blockingIds(await state({ ...MERGE, ...flags }))).toEqual([idOf(thread)]);
  });

  test("does not lower it when it is unrated", async () => {
    const { github, pr, state } = await world();
    pr.addReview(withThreads(1), { at: github.ago(60) });
    const thread = pr.addThread({ ...PLACE, body: ORIGINAL });
    pr.addReview(withCell("Moderate", PLACE.path, classic()));
    expect(blockingIds(await state({ ...MERGE, "min-severity": "critical" }))).toEqual([idOf(thread)]);
  });

  test("can be answered by itself, which leaves the thread as it was", async () => {
    const { pr, state, thread } = await threadAndCell({ severity: "LOW" });
    pr.addComment(AUTHOR, `/review-gate resolve ${bodyOf(await state(MERGE)).id} It is a minor matter.`);
    expect((await state(MERGE)).findings[0]).toMatchObject({ id: idOf(thread), severity: "low", blocking: true });
  });
});

test.each([
  ["is on another file", { path: "src/till.ts" }, {}],
  ["is another bot's", { author: CODERABBIT }, {}],
  ["is a person's", { author: MAINTAINER }, {}],
  ["says something else", { body: "The voucher code is logged." }, {}],
  ["is left out by ignore-authors", {}, { "ignore-authors": "copilot-pull-request-reviewer[bot]" }],
])("a resolved thread that %s closes nothing else", async (_, fields, flags) => {
  const { state } = await threadAndCell({ ...fields, resolved: true });
  const finding = bodyOf(await state({ ...MERGE, ...flags }));
  expect([finding.blocking, finding.repeatOf]).toEqual([true, undefined]);
});

describe("an answer covers the repeats that came before it", () => {
  test("when a thread is resolved", async () => {
    const { state, thread } = await threadAndCell({ resolved: true });
    const report = await state(MERGE);
    expect(ruling(report)).toBe(CLEAN);
    expect(report.findings).toMatchObject([
      { repeatOf: idOf(thread), answer: { by: AUTHOR.login, outcome: "resolved" } },
    ]);
  });

  test("when respond answers a thread, high ones of a later review too, and the tally counts one", async () => {
    const { github, pr, cli, state, thread } = await threadAndCell();
    pr.addReview(withHidden([{ ...PLACE, text: "Expired vouchers are accepted at checkout." }]), {
      at: github.ago(30),
    });
    await cli("respond 1", { answers: [answer(thread, "fixed", { commit: pr.head })] });
    const report = await state({ ...MERGE, "unrated-severity": "high" });
    expect([ruling(report), report.findings.length]).toEqual([CLEAN, 2]);
    expect(report.tally).toMatchObject({ fixed: 1, remaining: 0 });
  });

  test("when the line that next offers is pasted", async () => {
    const { github, pr, state } = await world();
    pr.addReview(withHidden([{ ...PLACE, text: ORIGINAL }]), { at: github.ago(60) });
    pr.addReview(withCell("Critical", PLACE.path, classic()), { at: github.ago(30) });
    const { wayOut, findings } = await state(MERGE);
    expect(wayOut).toEqual([`/review-gate resolve ${findings[1].repeatOf} <reason>`]);
    pr.addComment(AUTHOR, wayOut[0].replace("<reason>", "The till checks it."));
    expect([ruling(await state(MERGE)), ruling(await state())]).toEqual([CLEAN, OPEN]);
  });

  test.each([{}, { "min-severity": "medium" }])("only if answers-by counts it (%o)", async (flags) => {
    const { state, thread } = await threadAndCell({ severity: "LOW", resolved: true });
    const strict = { ...MERGE, ...flags, "answers-by": "others" };
    expect(blockingIds(await state(strict))).toHaveLength(1);
    thread.resolvedBy = MAINTAINER;
    expect(ruling(await state(strict))).toBe(CLEAN);
  });
});

describe.each(["thread", "body"])("a later review's repeat of a closed %s", (source) => {
  test.each([
    ["rebutted", "Moderate", CLEAN],
    ["deferred", "Moderate", CLEAN],
    ["fixed", "Moderate", OPEN],
    ["rebutted", "Critical", OPEN],
  ])("that was %s, rated %s, gives %s", async (outcome, rating, expected) => {
    const { github, clock, pr, cli, state } = await world();
    const isThread = source === "thread";
    pr.addReview(isThread ? withThreads(1) : withHidden([{ ...PLACE, text: ORIGINAL }]), { at: github.ago(60) });
    if (isThread) pr.addThread({ ...PLACE, body: ORIGINAL });
    const [{ id }] = (await state(MERGE)).findings;
    await cli("respond 1", { answers: [answer(id, outcome, outcome === "fixed" ? { commit: pr.head } : {})] });
    expect(ruling(await state(MERGE))).toBe(CLEAN);
    await clock.sleep(600_000);
    pr.addReview(withCell(rating, PLACE.path, classic()), { at: github.ago(5) });
    expect(ruling(await state(MERGE))).toBe(expected);
  });
});

test("a severe repeat from a later review outlives a thread that was resolved at an unknown time", async () => {
  const { github, pr, state } = await world();
  pr.addReview(withThreads(1), { at: github.ago(60) });
  pr.addThread({ ...PLACE, body: ORIGINAL, resolved: true });
  pr.addReview(withCell("Critical", PLACE.path, classic()));
  expect(ruling(await state(MERGE))).toBe(OPEN);
});

test("a severe repeat outlives a finding that closes as changed", async () => {
  const { github, repository, pr, state } = await world();
  repository.setFiles({ [PLACE.path]: "before\n".repeat(30) }, pr.head);
  pr.addReview(withCell("Critical", PLACE.path, withHidden([{ ...PLACE, text: ORIGINAL }])), { at: github.ago(60) });
  repository.setFiles({ [PLACE.path]: "after\n" }, pr.push({ at: github.ago(50) }));
  pr.addReview(classic());
  expect((await state({ profile: "balanced" })).findings).toMatchObject([
    { severity: "critical", blocking: true },
    { answer: { outcome: "changed" } },
  ]);
});

describe("unrated-severity", () => {
  const LENIENT = { "min-severity": "high", "unrated-severity": "medium" };

  test("rates threads and other findings, and leaves the reviewer's own ratings", async () => {
    const { pr, state } = await world();
    pr.addReview(HIDDEN);
    pr.addThread();
    pr.addThread({ severity: "HIGH" });
    expect((await state(LENIENT)).findings.map(({ severity, blocking }) => [severity, blocking])).toEqual([
      ["high", true],
      ["medium", false],
      ["medium", false],
    ]);
  });

  test("does not rate what could not be read", async () => {
    const { pr, state } = await world();
    pr.addReview(`${classic()}\n\n${details("Further concerns (2)", "The till can jam.")}`);
    expect((await state(LENIENT)).findings).toMatchObject([
      { source: "unparsed", severity: "unknown", blocking: true },
    ]);
  });
});
