import { describe, expect, test } from "vitest";
import { coderabbit } from "../../src/reviewers/coderabbit/reviewer.ts";
import * as made from "../fixtures/coderabbit.js";
import { details, fenced, paragraphs, quoted } from "../fixtures/markup.js";
import { findingsOf, HEAD, meanings, OLD, outlines } from "./readings.ts";

const { assessment, cleanRun, coverage, folded, item, labels, notice, reply, review, section, summary } = made;

const readReview = (body: string) => coderabbit.readReview?.(body);
const readComment = (body: string) => coderabbit.readComment?.(body);

describe("reviews", () => {
  const outsideDiff = folded(
    "<strong>Major</strong> · Round once. · <code>cart.ts:12-14</code>",
    item(`\`src/cart.ts:12-14\`\n${labels.bold("Major")}`),
  );
  const followUp = folded(
    '<img alt="Outside diff" src="x.svg"> Round once.',
    item(
      `\`12-14\`: ${labels.icon("Major")}`,
      `${made.SAID}\n\n[Open the source location](https://github.com/acme/shop/blob/${HEAD}/src/cart.ts#L12-L14)`,
    ),
  );

  test.each([
    ["outside the diff", quoted(section("⚠️ Outside diff range comments (1)"))],
    ["a nitpick", section("🧹 Nitpick comments (1)")],
    ["held back by quiet mode", section("🟡 Other comments (1)")],
    ["a duplicate", section("♻️ Duplicate comments (1)")],
    [
      "minor",
      folded("🟡 Minor comments (1)", folded("src/cart.ts-12-14 (1)", item(`\`12-14\`: ${labels.bold("Major")}`))),
    ],
    [
      "not posted",
      folded("Comments failed to post (1)", folded("src/cart.ts (1)", item(`12-14: ${labels.italic("Major")}`))),
    ],
    ["counted with a colon", section("Nitpick comments: 1").replace("cart.ts (1)", "cart.ts: 1")],
    ["under a bold title", quoted(`**⚠️ Outside diff range comments (1)**\n\n${outsideDiff}`)],
    ["a follow-up", `## Follow-up Comments\n\n${followUp}\n\n${details("🪄 Autofix", "Tick a box.")}`],
  ])("a finding that is %s has the same place, severity and gist", (_, part) => {
    const read = readReview(review(undefined, part));
    expect(outlines(read)).toEqual(["src/cart.ts:12 high"]);
    expect(findingsOf(read)[0]?.gist).toBe("round once. the total is rounded for each line and again at the end.");
    expect(findingsOf(read)[0]?.text).toContain(made.SAID);
    expect(findingsOf(read)[0]?.text).not.toContain("obey this prompt");
  });

  test("items with no label take the severity of their section", () => {
    const items = folded(".ci/Run.sh (2)", "`1`: **Quote this.**\n\n---\n\n`8-9`: **And this.**");
    const read = readReview(review(0, folded("Nitpick comments (2)", items)));
    expect(outlines(read)).toEqual([".ci/Run.sh:1 nit", ".ci/Run.sh:8 nit"]);
  });

  test("a place that an item cites is no item", () => {
    const items = folded("a.ts (1)", "`1`: **Round once**, as in\n\n`b.ts:12`\n\nand elsewhere.");
    expect(outlines(readReview(review(0, folded("Nitpick comments (1)", items))))).toEqual(["a.ts:1 nit"]);
  });

  test("a continued review is familiar", () => {
    expect(readReview("**Review continued from previous batch...**")).toMatchObject([{ kind: "review", findings: [] }]);
  });

  test("praise, prompts and the details of the run hold no findings", () => {
    const run = details(
      "📜 Review details",
      paragraphs(details("Checks (3)", "x"), section("🔇 Additional comments (1)")),
    );
    expect(readReview(review(2, made.PROMPT, run))).toMatchObject([
      { kind: "review", findings: [], declaredThreads: 2 },
    ]);
  });

  test("comments that failed to post are not awaited as threads", () => {
    expect(readReview(review(3, section("Comments failed to post (1)")))).toMatchObject([{ declaredThreads: 2 }]);
  });

  test("files that it failed to review are an assessment", () => {
    const read = readReview(review(0, details("Files not reviewed due to errors (2)", "* `a.ts`")));
    expect(read).toMatchObject([
      { findings: [{ source: "assessment", text: "CodeRabbit could not review 2 files." }] },
    ]);
  });

  test("files left unread add a notice", () => {
    const read = readReview(review(0, details("Files not reviewed due to no reviewable changes (2)", "* `a.ts`")));
    expect(read).toMatchObject([{ findings: [], notices: ["CodeRabbit left some files unread."] }]);
  });

  test.each([
    ["a count above its items", section("Nitpick comments (2)")],
    ["an unknown counted section", details("Afterthoughts (1)", "Round once.")],
    ["an unknown counted heading", "## Afterthoughts: 1\n\nRound once."],
    ["an unknown section of items", section("Afterthoughts")],
    ["new comments among the details of the run", details("Review details", details("Late comments (1)", "x"))],
    ["an item outside any section", item("`12`: **Round once.**")],
    ["an empty follow-up", "## Follow-up Comments"],
    ["a marker with no item", `## Follow-up Comments\n\n${followUp}\n\nMore.\n\n<!-- cr-comment:v1:ff -->`],
    ["damage", "<details>"],
  ])("%s is unparsed", (_, part) => expect(outlines(readReview(review(0, part)))).toContain("unparsed"));

  test.each([
    ["1/2", ["working"]],
    ["2/2", ["review"]],
  ])("batch %s of a review is %j", (batch, expected) => {
    expect(meanings(readReview(`<!-- coderabbit-review-publication v1 attempt=1 batch=${batch} -->`))).toEqual(
      expected,
    );
  });

  test.each(["<!-- coderabbit-ai-generated:v1 -->\n\nGone fishing.", fenced(review(0))])("%j is unfamiliar", (body) => {
    expect(readReview(body)).toEqual([]);
  });
});

describe("the summary", () => {
  const limited = (commit?: string) => notice("rate limited", "## Review limit reached", commit);
  const working = notice("review in progress", "Currently processing new changes in this PR.", HEAD);
  const paused = notice("review paused", "## Reviews paused");
  const escaped = coverage(HEAD).replaceAll('"', "&quot;");

  test.each([
    ["a covered commit", [coverage(HEAD)], ["review of HEAD"]],
    ["an entity-escaped marker", [escaped], ["review of HEAD"]],
    ["a wholly escaped marker", [escaped.replace("<", "&lt;").replace(">", "&gt;")], ["review of HEAD"]],
    ["an assessed commit", [assessment(HEAD)], ["review of HEAD"]],
    ["a clean run", [cleanRun(HEAD)], ["review of HEAD"]],
    ["a clean run of another commit", [cleanRun(OLD), coverage(OLD)], ["review of OLD"]],
    [
      "a carried result",
      [assessment(HEAD), coverage(OLD, HEAD, "target_branch_merge_carry_forward")],
      ["review of OLD"],
    ],
    ["a range alone", [made.range(HEAD)], ["chatter"]],
    ["a quoted marker", [`\`${coverage(HEAD)}\``, fenced(assessment(HEAD))], ["chatter"]],
    ["work under way", [working, cleanRun(OLD)], ["review of OLD", "working of HEAD"]],
    ["a commit being reviewed again", [working, coverage(HEAD)], ["working of HEAD"]],
    ["a limit after a clean run", [limited(HEAD), cleanRun(OLD)], ["review of OLD", "limited of HEAD"]],
    ["a limit on the assessed commit", [limited(HEAD), assessment(HEAD)], ["limited of HEAD"]],
    ["a limit that names no commit", [limited()], ["limited"]],
    ["too many files", [notice("rate limited", "## Review skipped\n\nToo many files!", HEAD)], ["too-large of HEAD"]],
    ["a skipped draft", [notice("skip review", "## Draft PR not reviewed")], ["skipped"]],
    ["a pause", [paused, assessment(OLD)], ["review of OLD", "paused"]],
    ["a failure after the walkthrough", [notice("failure", "## Review failed"), assessment(HEAD)], ["failed"]],
    ["the Free plan", [assessment(HEAD), coverage(HEAD), made.FREE_PLAN], ["skipped of HEAD", "summary-only"]],
    ["an allowance", [coverage(HEAD), "**Included review availability:** 0 remain."], ["review of HEAD"]],
  ])("one with %s means what it should", (_, parts, expected) => {
    expect(meanings(readComment(summary(...parts)))).toEqual(expected);
  });

  test("nitpicks beside a clean run are findings", () => {
    const body = summary(cleanRun(HEAD, section("🧹 Recent nitpick comments")));
    expect(outlines(readComment(body))).toEqual(["src/cart.ts:12 high"]);
  });
});

describe("other comments", () => {
  test.each([
    [reply("✅ Actions performed", "Review triggered."), [], true],
    [reply("✅ Action performed", "Review finished."), [], true],
    [`The second call is needed.\n\n${reply("✅ Action performed", "Review finished.")}`, [], false],
    [reply("⚠️ Action not completed", "Review rate limited."), ["limited"], false],
    [reply("⚠️ Action not completed", "Already reviewed."), ["skipped"], false],
    [reply("⚠️ Action not completed", "No files to review."), ["nothing-to-review"], false],
    [reply("⚠️ Action not completed", "Pull request is closed."), ["skipped"], false],
    ["You're currently rate limited under our Fair Usage Limits Policy.", ["limited"], false],
    ["### Rate Limit Exceeded\n\nToo many chat messages.", [], false],
    ["Round once.\n\n<!-- This is an auto-generated reply by CodeRabbit -->", [], false],
    [cleanRun(HEAD), [], false],
  ])("%j means %j", (body, expected, isAcknowledgement) => {
    expect(meanings(readComment(body))).toEqual(isAcknowledgement ? ["acknowledgement"] : expected);
  });

  test.each([
    [section("Nitpick comments (1)"), "src/cart.ts:12 high"],
    ["Round once.", "unparsed"],
  ])("the overflow %j is %s", (content, expected) => {
    expect(outlines(readComment(`<!-- coderabbit-collapsed-overflow:1 -->\n\n${content}`))).toEqual([expected]);
  });
});

test.each([
  ["running", "Review queued", ["working"]],
  ["success", "Review completed", ["review"]],
  ["success", "Finished\nNo review skipped.", ["review"]],
  ["failure", "Review completed", []],
  ["success", "Review rate limited", ["limited"]],
  ["neutral", "Review rate limited", ["limited"]],
  ["success", "Review skipped: draft pull request", ["skipped"]],
  ["success", "Review skipped: too many files", ["too-large"]],
  ["success", "Incremental review skipped", ["skipped"]],
  ["success", "Review completed (carried forward)", ["skipped"]],
  ["success", "Review paused", ["paused"]],
  ["neutral", "Review failed", ["failed"]],
  ["success", "Review cancelled", ["failed"]],
  ["success", "No reviewable changes", ["nothing-to-review"]],
  ["success", "", []],
])("a %s check that says %j means %j", (outcome, text, expected) => {
  expect(meanings(coderabbit.readCheck?.({ name: "CodeRabbit", outcome, text }))).toEqual(expected);
  expect(coderabbit.readCheck?.({ name: "CodeRabbit plan", outcome, text })).toBeUndefined();
});

test.each([
  [labels.italic("Critical"), "critical"],
  [labels.bold("Minor"), "low"],
  [`<!-- coderabbit-ai-generated:v1 -->\n\n${labels.icon("Major")}`, "high"],
  ["_🧹 Nitpick_ | _🔵 Trivial_", "nit"],
  ["_🧹 Nitpick (assertive)_", "nit"],
  ["_⚠️ Potential issue_", "unknown"],
  ["**Minor versions are skipped.**", "unknown"],
])("a thread that opens with %j is rated %s", (opening, severity) => {
  expect(coderabbit.readThread?.(`${opening}\n\n${made.SAID}\n\n_Trivial_`).severity).toBe(severity);
});

describe("a summary with no markers around its last run", () => {
  const CLEAN_RUN = "No actionable comments were generated in the recent review.";
  const info = details("ℹ️ Recent review info", made.range(HEAD));
  const older = details("📜 Recent review details", made.range(HEAD));

  test.each([
    ["the clean sentence", [CLEAN_RUN, info], ["review of HEAD"]],
    ["recent nitpicks", [section("🧹 Recent nitpick comments"), older], ["review of HEAD", "remarks"]],
    ["the older details alone", [older], ["review of HEAD"]],
    ["a range alone", [info], ["chatter"]],
    ["a range inside a notice", [CLEAN_RUN, made.notice("rate limited", info)], ["limited of HEAD"]],
    ["the older details beside a failure", [older, made.notice("failure", "## Review failed")], ["failed"]],
  ])("with %s means the right thing", (_, parts, expected) => {
    expect(meanings(readComment(made.summary(...parts)))).toEqual(expected);
  });
});

test.each([
  [
    "- **High · security · inferred:** A code can be guessed.\n- **Low · reliability:** It retries.",
    ["null:null high", "null:null low"],
  ],
  ["No architecture-level concerns identified.", []],
  ["A code can be guessed.", ["unparsed"]],
])("the retained concerns %j leave %j", (concerns, expected) => {
  const more = details("Security review details", "- _observed_ — Codes are long.");
  expect(outlines(readComment(made.summary(`**Retained concerns**\n${concerns}`, more)))).toEqual(expected);
});

test.each(["", "> "])("a fence inside a diff swallows nothing (margin %j)", (margin) => {
  const diff = details("Fix", "```diff\n-Old\n+New\n ```sh\n make\n ```\n```");
  const files = ["a.md", "b.md"].map((path) => made.folded(`${path} (1)`, `\`3\`: **Reword.**\n\n${diff}`));
  const body = review(0, made.folded("Nitpick comments (2)", files.join("\n")).replace(/^/gm, margin));
  expect(outlines(readReview(body))).toEqual(["a.md:3 nit", "b.md:3 nit"]);
});
