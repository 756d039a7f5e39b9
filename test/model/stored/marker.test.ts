import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { readMarker, writeMarker } from "../../../src/model/stored/marker.ts";
import { parseSlashCommands } from "../../../src/model/text/slash-command.ts";
import { propertyRuns } from "../../harness.js";

const FORMAT = { kind: "sample", version: 1, schema: z.object({ text: z.string() }) };
const text = fc
  .array(fc.oneof(fc.string(), fc.constantFrom("-->", "--", "@a", "\n", "\\", "<!--")))
  .map((parts) => parts.join(""));

test("a marker holds any text, on one line that nothing in it can end", () => {
  const property = fc.property(text, (text) => {
    const marker = writeMarker(FORMAT, { text });
    expect(marker.slice(4, -3)).not.toMatch(/--|[<>@\n]/);
    expect(readMarker(FORMAT, `Hello.\r\n\r\n${marker}\r\n`)).toEqual({ data: { text }, visible: "Hello." });
  });
  fc.assert(property, propertyRuns(200));
});

test.each([
  ["quoted", (marker) => `> ${marker}`],
  ["indented", (marker) => `    ${marker}`],
  ["in a code block", (marker) => `\`\`\`\n${marker}\n\`\`\``],
  ["followed by text", (marker) => `${marker}\nWhat is this?`],
  ["of another version", (marker) => marker.replace("v1", "v2")],
  ["cut short", (marker) => marker.replace('"}', "")],
])("a marker that is %s is not one", (_, spoil) => {
  expect(readMarker(FORMAT, spoil(writeMarker(FORMAT, { text: "a" })))).toBeUndefined();
});

test("the marker and command parsers never throw", () => {
  const openings = fc.constantFrom(
    "",
    "<!-- review-gate:sample:v1 ",
    "/review-gate ",
    "/review-gate resolve b-",
    "/review-gate waive ",
  );
  const property = fc.property(openings, text, (opening, rest) => {
    expect(() => [readMarker(FORMAT, `${opening}${rest} -->`), parseSlashCommands(opening + rest)]).not.toThrow();
  });
  fc.assert(property, propertyRuns(500));
});
