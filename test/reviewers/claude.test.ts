import { expect, test } from "vitest";
import { claude } from "../../src/reviewers/claude.ts";
import { claude as made } from "../fixtures/more-bots.js";
import { meanings, outlines } from "./readings.ts";

const check = (outcome: string, text: string, details: string | null = null) =>
  claude.readCheck?.({ name: "Claude Code Review", outcome, text, details });

test.each([
  ["running", "Code review queued...", null, ["working"]],
  ["neutral", "Code review found no issues", made.report(0), ["review"]],
  ["neutral", "Code review found no issues", null, []],
  ["neutral", "Done", `${made.report(0)}\n\nThe tally above is quoted.`, []],
  ["skipped", "Code review skipped — no new changes", null, ["review"]],
  ["skipped", "Code review skipped\nThe spend limit was reached.", null, ["limited"]],
  ["skipped", "", null, ["skipped"]],
  ["neutral", "Code review encountered an error", made.report(0), ["failed"]],
])("a %s check titled %j with the text %j means %j", (outcome, text, details, expected) => {
  expect(meanings(check(outcome, text, details))).toEqual(expected);
});

test("each row of the check is a finding, and a count beyond the rows is unparsed", () => {
  const rows = [made.row("🔴 Important", 12), made.row("🟣 Pre-existing", 30)];
  expect(outlines(check("neutral", "Done", made.report(3, ...rows)))).toEqual([
    "src/cart.ts:12 high",
    "src/cart.ts:30 low",
    "unparsed",
  ]);
});

test("a result that was kept with findings open is an assessment", () => {
  expect(outlines(check("neutral", "Code review not repeated — earlier findings still open"))).toEqual(["assessment"]);
});

test.each([
  [made.REVIEW, ["blank"]],
  [made.LIMITED, ["limited"]],
  ["## Claude Code Review\n\nThis pull request is from a fork, so ask for a review.", ["skipped"]],
  ["No issues found.", []],
])("the review %j means %j", (body, expected) => expect(meanings(claude.readReview?.(body))).toEqual(expected));

test.each([
  ["🔴", "high"],
  ["🟡 nit (optional):", "nit"],
])("a thread marked %s is rated %s", (mark, severity) => {
  expect(claude.readThread?.(`${mark} A cent is lost.`)).toMatchObject({ severity, plainText: "A cent is lost." });
});
