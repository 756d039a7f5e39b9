import { expect, test } from "vitest";
import { bugbot } from "../../src/reviewers/bugbot.ts";
import { bugbot as made } from "../fixtures/other-bots.js";
import { HEAD, meanings, OLD, outlines } from "./readings.ts";

test.each([
  ["a clean result", made.clean(HEAD), ["review of HEAD"]],
  ["a clean result for another commit", made.clean(OLD), ["review of OLD"]],
  ["a clean result that names no commit", made.clean(), ["review"]],
  ["an overwritten review", made.STALE, ["blank"]],
  ["the free plan's banner", "### This PR is being reviewed by Cursor Bugbot", ["blank"]],
  ["a usage limit", made.QUOTA, ["limited"]],
  ["another failure to run", "Bugbot couldn’t run. Try later.", ["failed"]],
  ["an unlinked account", made.UNLINKED, ["skipped"]],
  ["a marker with new words", "<!-- BUGBOT_REVIEW -->\nBugbot is resting.", []],
  ["a result with no marker", "### ✅ Bugbot reviewed your changes and found no bugs!", ["review"]],
  ["another agent's report of a result", "Fixed. Last time:\n\n> Bugbot reviewed your changes and found no bugs!", []],
  ["another Cursor agent's approval", "Approved. The risk is low.", []],
])("%s means the same as a review or a comment", (_, body, expected) => {
  expect(meanings(bugbot.readReview?.(body))).toEqual(expected);
  expect(meanings(bugbot.readComment?.(body))).toEqual(expected);
});

test("a review or a check declares a thread for each issue", () => {
  expect(bugbot.readReview?.(made.found(3, HEAD))).toMatchObject([{ findings: [], declaredThreads: 3 }]);
  const check = { name: "Cursor Bugbot", outcome: "neutral", text: "Bugbot found 2 potential issues." };
  expect(bugbot.readCheck?.(check)).toMatchObject({ declaredThreads: 2 });
});

test("a bug in the review's body is unparsed", () => {
  expect(outlines(bugbot.readReview?.(`${made.found(1, HEAD)}\n\n${made.thread("Low")}`))).toEqual(["unparsed"]);
});

test.each([
  ["running", "", ["working"]],
  ["success", "Bugbot Review\nBugbot completed review - no issues found!", ["review"]],
  ["neutral", "Bugbot Review\nBugbot completed review and found 2 potential issues.", ["review"]],
  ["neutral", "Error\nSo far, no issues found.", ["failed"]],
  ["neutral", "Error\nThe usage limit was reached.", ["limited"]],
  ["neutral", "The run was cancelled.", ["failed"]],
  ["skipped", "", ["skipped"]],
  ["neutral", "", []],
  ["success", "", []],
])("a %s check that says %j means %j", (outcome, text, expected) => {
  expect(meanings(bugbot.readCheck?.({ name: "Cursor Bugbot", outcome, text }))).toEqual(expected);
  expect(bugbot.readCheck?.({ name: "Cursor Bugbot Autofix", outcome, text })).toBeUndefined();
});

test.each(["High", "Medium", "Low"])("a thread of %s severity is rated so", (level) => {
  expect(bugbot.readThread?.(made.thread(level)).severity).toBe(level.toLowerCase());
});
