import { expect, test } from "vitest";
import { gistOf, unexpectedIn, unparsed, wordsOf } from "../../../src/reviewers/body/findings.ts";
import { readBody } from "../../../src/reviewers/body/read.ts";
import { details, fenced, paragraphs } from "../../fixtures/markup.js";

const linesIn = (source: string) => readBody(source).lines;

// Answers on open pull requests quote ids that are made from the gist. Changing these expectations reopens them.
test.each([
  ["  The **total**\n is `rounded` twice. ", "the total is rounded twice."],
  ["Use a < b, not a > b!", "use a < b, not a > b!"],
  ["Größe_of «Ü» 🎉", "größe_of «ü» 🎉"],
])("the gist of %j is pinned", (words, gist) => {
  expect(gistOf(words)).toBe(gist);
});

test("a finding's words leave out badges, link targets, code blocks and folded extras", () => {
  const source = paragraphs("![P1](x) See [this](y).", fenced("code"), details("Fix", "More."), "Then `that`.");
  expect(wordsOf(linesIn(source))).toBe("See this. Then that.");
});

test("a finding that is only code is told apart by its code", () => {
  expect(wordsOf(linesIn(fenced("a + b")))).toBe("a + b");
});

test("an unparsed finding quotes what could not be read, and differs when that does", () => {
  const [first, second] = ["one", "two"].map((text) => unparsed("Unreadable.", linesIn(details("New", text))));
  expect(first?.text).toBe("Unreadable.\n\n**New**\n\none");
  expect(first?.gist).not.toBe(second?.gist);
});

test.each([
  [details("Remarks (2)", "x"), 1],
  ["### 2 remarks\n\nx", 1],
  ["### Remarks: 2\n\nx", 1],
  ["![high](x) No thread", 1],
  ["### Remarks (0)", 0],
  ["### 1. First step", 0],
  ["### Score: 4/5", 0],
  ["![high](x) [Has a thread](#discussion_r1)", 0],
])("%j holds %i unexpected parts", (source, expected) => {
  expect(unexpectedIn(linesIn(source))).toHaveLength(expected);
});
