import { expect, test } from "vitest";
import { greptile } from "../../src/reviewers/greptile/reviewer.ts";
import { details } from "../fixtures/markup.js";
import { greptile as made } from "../fixtures/other-bots.js";
import { findingsOf, HEAD, meanings, OLD, outlines } from "./readings.ts";

const read = (body: string) => greptile.readComment?.(body);
const rated = (line: number) =>
  `- ${made.badge("P1")}&nbsp;**Round once** \`src/cart.ts:${line}\`\n\n  A cent is lost.`;

test.each([
  ["a summary", made.summary(HEAD), ["review of HEAD"]],
  ["a summary of another commit", made.summary(OLD), ["review of OLD"]],
  ["a commit whose subject names another", made.summary(OLD, "", `Revert /commit/${HEAD}`), ["review of OLD"]],
  ["an older summary", `<h3>Greptile Summary</h3>\n\nLast reviewed commit: ${HEAD.slice(0, 7)}`, ["review of HEAD"]],
  ["a score alone", `<h3>Confidence Score: 5/5</h3>\n\nLast reviewed commit: ${HEAD}`, ["review of HEAD"]],
  ["a footer alone", `<sub>Reviews (2): Last reviewed commit: ${HEAD}</sub>`, ["review of HEAD"]],
  ["the end of a trial", "`octocat` has reached the 50-review limit for trial accounts.", ["limited"]],
  ["a tally", "<sub>3 files reviewed, no comments</sub>", ["review"]],
  ["a skip", made.SKIPPED, ["skipped"]],
  ["too many files", made.TOO_LARGE, ["too-large"]],
  ["a quota notice", made.QUOTA, ["limited"]],
  ["an error", made.FAILED, ["failed"]],
  ["a chat reply", `### 2 options\n\nLast reviewed commit: ${HEAD}`, []],
])("%s means the same as a review or a comment", (_, body, expected) => {
  expect(meanings(read(body))).toEqual(expected);
  expect(meanings(greptile.readReview?.(body))).toEqual(expected);
  expect(outlines(read(body))).toEqual([]);
});

test("the summary rates the threads that it links to", () => {
  const body = made.summary(HEAD, `1. ${made.badge("P2")} **Round once** <a href="/pull/7#discussion_r5">▶</a>`);
  expect(read(body)).toMatchObject([{ findings: [], linkedThreads: [{ id: "5", severity: "medium" }] }]);
});

test.each([
  ["a listed finding with no thread", made.summary(HEAD, rated(12)), ["src/cart.ts:12 high"]],
  ["additional comments", made.additional("Additional Comments (1)"), ["src/cart.ts:null unknown"]],
  [
    "a numbered list under a folded heading",
    details("<h3>Comments Outside Diff (1)</h3>", `1. \`a.ts\`, line 8-9\n\n   ${made.badge("P2")} **Round once**`),
    ["a.ts:8 medium"],
  ],
  ["a wrong count", made.additional("Additional Comments (2)"), ["src/cart.ts:null unknown", "unparsed"]],
  ["a new title", made.additional("Afterthoughts"), ["unparsed"]],
  [
    "findings outside the diff",
    made.outsideDiff(`${rated(12)}\n${rated(30)}`),
    ["src/cart.ts:12 high", "src/cart.ts:30 high"],
  ],
  ["an unrated finding outside the diff", made.outsideDiff("- Round once."), ["null:null unknown"]],
  ["prose outside the diff", made.outsideDiff("Round once."), ["unparsed"]],
  ["a cleared list", made.outsideDiff("No findings outside the diff remain."), []],
])("a comment with %s gives the right findings", (_, body, expected) => expect(outlines(read(body))).toEqual(expected));

test("a finding keeps its gist when its line moves", () => {
  const gists = findingsOf(read(made.outsideDiff(`${rated(12)}\n${rated(30)}`))).map(({ gist }) => gist);
  expect(gists).toEqual(["round once a cent is lost.", "round once a cent is lost."]);
});

test.each([
  ["running", "", ["working"]],
  ["success", "Greptile Review\n3 files reviewed, 1 comments added", ["review"]],
  ["failure", "3 files reviewed, 2 comments added", ["review"]],
  ["failure", "Confidence 3/5 — below your required 5/5", ["review"]],
  ["failure", "", ["failed"]],
  ["neutral", "Review was cancelled", ["failed"]],
  ["success", "", []],
])("a %s check that says %j means %j", (outcome, text, expected) => {
  expect(meanings(greptile.readCheck?.({ name: "Greptile Review", outcome, text }))).toEqual(expected);
});

test("a check awaits the comments that it counts", () => {
  const check = { name: "Greptile Review", outcome: "success", text: "3 files reviewed, 2 comments added" };
  expect(greptile.readCheck?.(check)).toMatchObject({ declaredThreads: 2 });
});

test("a thread is rated by its badge", () => {
  expect(greptile.readThread?.(`<a href="">${made.badge("P0")}</a> **Round once.**`).severity).toBe("critical");
});

test.each([
  ["3/5 and nothing else", 3, undefined, ["assessment"]],
  ["0/5 and nothing else", 0, undefined, ["assessment"]],
  ["4/5", 4, undefined, []],
  ["3/5 beside a finding", 3, rated(12), ["src/cart.ts:12 high"]],
])("a summary that scores %s", (_, score, findings, expected) => {
  expect(outlines(read(made.summary(HEAD, findings).replace("4/5", `${score}/5`)))).toEqual(expected);
});
