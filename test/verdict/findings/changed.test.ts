import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listsAsUnread } from "../../../src/reviewers/body/unread-files.ts";
import { answer } from "../../fixtures/author.js";
import { CLEAN, classic, QUOTA, withHidden } from "../../fixtures/copilot.js";
import { details } from "../../fixtures/markup.js";
import { ruling, world } from "../../harness.js";
import { faults } from "../../simulator/index.js";

const CLOSE = { "changed-findings": "close" };
const OPEN = "findings/open-findings";
const PATH = "src/cart.ts";
const FINDING = { path: PATH, line: 20, text: "Checkout accepts an expired voucher." };

const LINES = Array.from({ length: 40 }, (_, index) => `step(${index + 1});`);
const textOf = (lines) => `${lines.join("\n")}\n`;
const BEFORE = textOf(LINES);
const editedAt = (line) => textOf(LINES.with(line - 1, "mended();"));
const FIXED = editedAt(20);
const isFileRead = ({ body }) => /query Files/.test(body?.query ?? "");

/** A review states a finding, the author pushes `after`, and the reviewer answers with `second`. */
async function reviewedTwice({ finding, first, after = FIXED, before = BEFORE, second = CLEAN, force } = {}) {
  const started = await world();
  const { github, repository, pr } = started;
  const { path } = { ...FINDING, ...finding };
  const push = (text, minutesAgo, options) =>
    repository.setFiles({ [path]: text }, pr.push({ at: github.ago(minutesAgo), ...options }));
  repository.setFiles({ [path]: before }, pr.head);
  pr.addReview(first ?? withHidden([{ ...FINDING, ...finding }]), { at: github.ago(60) });
  push(after, 50, { force });
  const review = pr.addReview(second, { at: github.ago(40) });
  return { ...started, push, review, fileReads: () => github.requests.filter(isFileRead).length };
}

const outcomes = ({ findings }) => findings.map(({ answer }) => answer?.outcome ?? "open");

describe("a finding closes as changed", () => {
  test("in the name of the review that left it out, for one more query", async () => {
    const { state, review, fileReads } = await reviewedTwice();
    const report = await state({ profile: "balanced" });
    expect(ruling(report)).toBe("clean/reviewed");
    expect(report.findings).toMatchObject([
      { open: false, awaitsReply: false, answer: { outcome: "changed", url: review.url } },
    ]);
    expect(report.tally).toMatchObject({ remaining: 0, fixed: 0 });
    expect(fileReads()).toBe(1);
  });

  test.each([
    ["three lines above it have changed", { after: editedAt(17) }],
    ["three lines below it have changed", { after: editedAt(23) }],
    ["it is on the first line", { finding: { line: 1 }, after: editedAt(1) }],
    ["it is on the last line", { finding: { line: 40 }, after: editedAt(40) }],
    ["it is rated medium", { finding: { severity: "medium" } }],
    ["the fix was force-pushed", { force: true }],
  ])("when %s", async (_, options) => {
    const { state } = await reviewedTwice(options);
    expect(outcomes(await state(CLOSE))).toEqual(["changed"]);
  });

  test("and stays so after a rebase", async () => {
    const { state, push } = await reviewedTwice();
    push(`// moved down\n${FIXED}`, 30, { force: true });
    expect(outcomes(await state(CLOSE))).toEqual(["changed"]);
  });

  test("with no line, when its file differs", async () => {
    const first = `${classic()}\n\n| File | Summary |\n|---|---|\n| \`${PATH}\` | **Moderate (1 vote):** ${FINDING.text} |`;
    expect(outcomes(await (await reviewedTwice({ first, after: editedAt(2) })).state(CLOSE))).toEqual(["changed"]);
    expect(outcomes(await (await reviewedTwice({ first, after: BEFORE })).state(CLOSE))).toEqual(["open"]);
  });

  test("from a snapshot too, which holds no source code", async () => {
    const { state, cli, dir } = await reviewedTwice();
    const file = join(dir, "read.json");
    await state({ ...CLOSE, "save-snapshot": file });
    expect(readFileSync(file, "utf8")).not.toMatch(/step\(|mended\(/);
    expect(outcomes((await cli("review-state", { snapshot: file })).report)).toEqual(["changed"]);
  });

  test("unless it has been answered, which respond may still do, once", async () => {
    const { github, state, cli } = await reviewedTwice();
    const answers = [answer((await state(CLOSE)).findings[0].id, "rebutted")];
    await cli("respond 1", { answers });
    await cli("respond 1", { answers });
    expect([outcomes(await state(CLOSE)), github.writes.length]).toEqual([["rebutted"], 1]);
  });
});

describe("a finding stays open", () => {
  test.each([
    ["the change is four lines above it", { after: editedAt(16) }],
    ["the change is four lines below it", { after: editedAt(24) }],
    ["its lines have only moved", { after: textOf([...LINES.slice(10), ...LINES.slice(0, 10)]) }],
    ["its lines were only indented", { after: textOf(LINES.map((line) => `  ${line}`)) }],
    ["only the line endings have changed", { after: BEFORE.replaceAll("\n", "\r\n") }],
    ["its line is past the end of the file", { finding: { line: 41 }, after: editedAt(40) }],
    ["its line is 0", { finding: { line: 0 }, after: editedAt(1) }],
    ["the file has become binary", { after: null }],
    ["the file is too large to be read whole", { after: "x".repeat(600_000) }],
    ["the file could not be read where it was stated", { before: null }],
  ])("when %s", async (_, options) => {
    const { state } = await reviewedTwice(options);
    expect(ruling(await state(CLOSE))).toBe(OPEN);
  });

  test.each([
    ["by default", {}, {}],
    ["when an input outranks the profile", {}, { profile: "balanced", "changed-findings": "block" }],
    ["when it is rated high", { finding: { severity: "high" } }, CLOSE],
    ["when unrated-severity rates it critical", {}, { ...CLOSE, "unrated-severity": "critical" }],
    ["when the reviewer refused to look again", { second: QUOTA }, CLOSE],
    ["when the reviewer stated it again", { second: withHidden([FINDING]) }, CLOSE],
    [
      "when the reviewer reworded it",
      { second: withHidden([{ ...FINDING, text: "Expired vouchers are accepted at checkout." }]) },
      CLOSE,
    ],
    ["when its path leaves the tree", { finding: { path: "../cart.ts" } }, CLOSE],
  ])("%s, and no file is read", async (_, options, flags) => {
    const { state, fileReads } = await reviewedTwice(options);
    expect([new Set(outcomes(await state(flags))), fileReads()]).toEqual([new Set(["open"]), 0]);
  });

  test("when the file is gone", async () => {
    const { state, pr } = await reviewedTwice();
    pr.push();
    expect(outcomes(await state(CLOSE))).toEqual(["open"]);
  });

  test("when its lines came back at the head", async () => {
    const { state, push } = await reviewedTwice();
    push(BEFORE, 30);
    expect(outcomes(await state(CLOSE))).toEqual(["open"]);
  });

  test("when its lines changed only after the last review", async () => {
    const { state, push } = await reviewedTwice({ after: BEFORE });
    push(FIXED, 30);
    expect(outcomes(await state(CLOSE))).toEqual(["open"]);
  });

  test("when the later review was dismissed", async () => {
    const { state, pr, review } = await reviewedTwice();
    pr.dismiss(review);
    expect(outcomes(await state(CLOSE))).toEqual(["open"]);
  });

  test.each([false, true])("when the later review is of an earlier commit (force-pushed: %s)", async (force) => {
    const { github, repository, pr, state } = await world();
    const earlier = pr.head;
    repository.setFiles({ [PATH]: "nothing yet\n" }, earlier);
    repository.setFiles({ [PATH]: BEFORE }, pr.push({ at: github.ago(70), force }));
    pr.addReview(withHidden([FINDING]), { at: github.ago(60) });
    pr.addReview(CLEAN, { at: github.ago(55), commit: earlier });
    repository.setFiles({ [PATH]: FIXED }, pr.push({ at: github.ago(50), force }));
    expect(outcomes(await state(CLOSE))).toEqual(["open"]);
  });

  test.each([
    ["a server error", faults.serverError()],
    ["a cut answer", faults.cut()],
    ["a refusal", faults.answer({ status: 403, body: { message: "Resource not accessible by integration" } })],
    ["a rate limit", faults.rateLimit({ retryAfter: 3600 })],
    ["a partial answer", faults.partial("Blob.text")],
  ])("when reading the files ends in %s, which a notice says", async (_, fault) => {
    const { github, state } = await reviewedTwice();
    github.intercept = (request) => (isFileRead(request) ? fault : undefined);
    const report = await state(CLOSE);
    expect(ruling(report)).toBe(OPEN);
    expect(report.notices).toEqual([expect.stringMatching(/^1 older finding could not be checked/)]);
  });
});

test("a path with quotes in it is only a path", async () => {
  const { state } = await reviewedTwice({ finding: { path: 'src/a") { id } "é.ts' } });
  expect(outcomes(await state(CLOSE))).toEqual(["changed"]);
});

test("one query reads at most 100 copies of files, first for the findings that block", async () => {
  const { github, repository, pr, state } = await world();
  const items = Array.from({ length: 52 }, (_, n) => ({
    ...FINDING,
    path: `src/${n}.ts`,
    severity: n < 2 ? "nit" : undefined,
  }));
  const tree = (text) => Object.fromEntries(items.map(({ path }) => [path, text]));
  repository.setFiles(tree(BEFORE), pr.head);
  pr.addReview(withHidden(items), { at: github.ago(60) });
  repository.setFiles(tree(FIXED), pr.push({ at: github.ago(50) }));
  pr.addReview(CLEAN, { at: github.ago(40) });
  const report = await state({ profile: "balanced" });
  expect([ruling(report), report.tally.remaining]).toEqual(["clean/reviewed", 2]);
  expect(report.notices).toEqual([expect.stringMatching(/^2 older findings .* limit is 100/)]);
  expect(github.requests.filter(isFileRead)).toHaveLength(1);
});

test("a wait reads the files again after a fault, and no more once it has them", async () => {
  const { github, pr, state, fileReads } = await reviewedTwice();
  pr.requestReview();
  github.intercept = (request) => (isFileRead(request) && fileReads() <= 2 ? faults.serverError() : undefined);
  const report = await state({ ...CLOSE, timeout: "2m" });
  expect([outcomes(report), report.timedOut]).toEqual([["changed"], true]);
  expect(fileReads()).toBe(3);
});

describe("a review that lists files as not reviewed", () => {
  const folded = (title, ...items) => `${CLEAN}\n\n${details(title, items.map((item) => `* ${item}`).join("\n"))}`;

  test.each([
    ["the file", folded("Files not reviewed (2)", "**a.lock**: Generated file", `**${PATH}**: Low risk`), "open"],
    ["the file, under a heading", `${classic()}\n\n### Files not reviewed (1)\n\n* **${PATH}**: Low risk`, "open"],
    ["only a part of them", folded("Files not reviewed (21)", "**a.lock**: Generated file"), "open"],
    ["others", folded("Files not reviewed (2)", `**old/${PATH}**: Low risk`, `**${PATH}x**: Low risk`), "changed"],
  ])("and names %s", async (_, second, expected) => {
    const { state } = await reviewedTwice({ second });
    expect(outcomes(await state(CLOSE))).toEqual([expected]);
  });

  test.each([
    "> <summary>⛔ Files ignored due to path filters (1)</summary>\n>\n> * `pkg/__init__.py` is excluded\n> </details>",
    "<summary>🚧 Files skipped from review as they are similar (1)</summary>\r\n\r\n* pkg/\\_\\_init\\_\\_.py\r\n</details>",
  ])("is understood in CodeRabbit's words too (%#)", (list) => {
    const body = `<details>\n${list}\n\n* pkg/main.py`;
    expect([listsAsUnread(body, "pkg/__init__.py"), listsAsUnread(body, "pkg/main.py")]).toEqual([true, false]);
  });
});
