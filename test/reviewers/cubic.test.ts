import { expect, test } from "vitest";
import { cubic } from "../../src/reviewers/cubic.ts";
import { cubic as made } from "../fixtures/more-bots.js";
import { HEAD, meanings, OLD, outlines } from "./readings.ts";

test.each([
  ["No issues found", 0],
  ["All reported issues were addressed", 0],
  ["2 issues found", 2],
  ["1 existing issue remains and 3 new issues found", 3],
])("%s is a review of the marked commit, with %i threads", (result, declaredThreads) => {
  expect(cubic.readReview?.(made.review(result, OLD))).toMatchObject([
    { kind: "review", commit: OLD, declaredThreads, findings: [] },
  ]);
});

test("a partial review is an assessment, and a rated line is unparsed", () => {
  const body = made.review(
    "No issues found",
    HEAD,
    "<sub>**Partial review:** It is large.</sub>",
    "- **P1:** Round once.",
  );
  expect(outlines(cubic.readReview?.(body))).toEqual(["unparsed", "assessment"]);
});

test("a line above the summary's marker does not hide the result", () => {
  const body =
    "**Ultrareview** completed in 9m\n\n<!-- cubic:review-summary:start -->\n**3 issues found** across 2 files";
  expect(cubic.readReview?.(body)).toMatchObject([{ kind: "review", declaredThreads: 3, findings: [] }]);
});

test.each([
  ["running", "", ["working"]],
  ["success", "", []],
  ["neutral", "AI review line limit reached", ["limited"]],
])("a %s check that says %j means %j", (outcome, text, expected) => {
  expect(meanings(cubic.readCheck?.({ name: "cubic · AI code reviewer", outcome, text }))).toEqual(expected);
});

test("a thread is rated by its prefix", () => {
  const expected = { severity: "high", title: "A cent is lost", plainText: "A cent is lost. Round once." };
  expect(cubic.readThread?.(made.thread("P1"))).toMatchObject(expected);
});
