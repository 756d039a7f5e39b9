import { expect, test } from "vitest";
import { devin } from "../../src/reviewers/devin.ts";
import { details } from "../fixtures/markup.js";
import { devin as made } from "../fixtures/more-bots.js";
import { meanings, outlines } from "./readings.ts";

const read = (body: string) => devin.readReview?.(body);
const outsideDiff = (content: string) => details("⚠️ 1 issue in files not directly in the diff", content);

test.each([
  [made.CLEAN, 0, []],
  [made.found(2), 2, []],
  [`> [!NOTE]\n> A later review replaces this.\n\n${made.found(2)}`, 2, []],
  [made.found(1, "View 7 additional findings in Devin Review."), 1, ["Devin shows 7 findings only on its own site."]],
  ["## 🔍 Devin Review: 1 flag", 0, ["Devin shows 1 finding only on its own site."]],
])("%j is a review", (body, declaredThreads, onSite) => {
  const findings = onSite.map((text) => ({ source: "assessment", severity: "low", text }));
  expect(read(body)).toMatchObject([{ kind: "review", declaredThreads, findings }]);
});

test.each([
  [outsideDiff("### 🔴 Round once (`src/cart.ts:12-14`)\n\nA cent is lost."), ["src/cart.ts:12 high"]],
  [outsideDiff("Round once."), ["unparsed"]],
  [made.thread("🔴"), ["unparsed"]],
])("%j in a review leaves %j", (part, expected) => expect(outlines(read(made.found(1, part)))).toEqual(expected));

test.each([
  ["running", "", ["working"]],
  ["success", "Completed analysis in 2m", ["review"]],
  ["success", "Full review skipped: trial expired and no credits remaining", ["limited"]],
  ["success", "", []],
])("a %s status that says %j means %j", (outcome, text, expected) => {
  expect(meanings(devin.readCheck?.({ name: "Devin Review", outcome, text }))).toEqual(expected);
});

test.each([
  ["🔴", "high"],
  ["🟡", "medium"],
  ["🚩", "low"],
  ["📝", "nit"],
])("a thread marked %s is rated %s", (mark, severity) => {
  const plainText = "The total is rounded twice\n\nA cent is lost.";
  expect(devin.readThread?.(made.thread(mark))).toMatchObject({ severity, plainText });
});
