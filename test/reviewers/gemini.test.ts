import { expect, test } from "vitest";
import { gemini } from "../../src/reviewers/gemini.ts";
import { gemini as made } from "../fixtures/other-bots.js";
import { meanings, outlines } from "./readings.ts";

const BANNER = "> [!IMPORTANT]\n> The consumer version of Gemini Code Assist on GitHub is being sunset.";

test.each([
  [made.CLEAN, ["review"]],
  [`${BANNER}\n\n${made.CLEAN}`, ["review"]],
  [`${made.CLEAN}\n\n${made.LIMIT} is now shown to users.`, ["review"]],
  [`## Code Review\n\n${made.LIMIT}`, ["limited"]],
  [made.SUMMARY, ["chatter"]],
  ["I have already reviewed this.", []],
])("the review %j means %j", (body, expected) => {
  expect(meanings(gemini.readReview?.(body))).toEqual(expected);
  expect(outlines(gemini.readReview?.(body))).toEqual([]);
});

test.each([
  [made.QUOTA, "limited"],
  [made.LIMIT, "limited"],
  [made.SUNSET, "limited"],
  [made.UNSUPPORTED, "skipped"],
])("%j is %s, as a review or a comment", (body, reason) => {
  expect(meanings(gemini.readReview?.(body))).toEqual([reason]);
  expect(meanings(gemini.readComment?.(body))).toEqual([reason]);
});

test("a comment is never a review", () => expect(gemini.readComment?.(made.CLEAN)).toEqual([]));

test("a rated remark in the body is unparsed", () => {
  expect(outlines(gemini.readReview?.(`${made.CLEAN}\n\n${made.badge("high")}\n\nRound once.`))).toEqual(["unparsed"]);
});

test.each([
  [made.badge("critical"), "critical"],
  [made.badge("low"), "low"],
  [`${made.badge("security-high")} ${made.badge("medium")}`, "high"],
  [`Unrated.\n\n${made.badge("low")}`, "unknown"],
])("a thread that opens with %j is rated %s", (opening, severity) => {
  expect(gemini.readThread?.(`${opening}\n\nRound once.`).severity).toBe(severity);
});
