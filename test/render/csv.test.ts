import { expect, test } from "vitest";
import { toCsv } from "../../src/render/csv.ts";

test.each([
  ["=SUM(A1)", "'=SUM(A1)"],
  ["+1", "'+1"],
  ["-2+3", "'-2+3"],
  ["@cmd", "'@cmd"],
  ["\t\r =1", "'=1"],
  ["\u200b=1", "\u200b'=1"],
  ["＝1", "'＝1"],
  ["a;=1", `"a;'=1"`],
  ['Say "hi", twice\nover', '"Say ""hi"", twice over"'],
  ["Fix a = b", "Fix a = b"],
])("the cell %j stays text", (cell, written) => {
  expect(toCsv([[cell, "7"]])).toBe(`${written},7\r\n`);
});
