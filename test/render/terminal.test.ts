import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { toTerminal } from "../../src/render/terminal.ts";
import { table } from "../../src/render/view.ts";

const PLAIN = { measure: stringWidth, colour: false, width: 80 };

test("columns line up by what a terminal shows, not by the length of the text", () => {
  const rows = [
    ["购物车", "a"],
    ["e\u0301", "b"],
    ["🛒", "c"],
    ["cart", "d"],
  ];
  expect(toTerminal(table(["Name", "Mark"], rows), PLAIN)).toBe(
    "  购物车  a\n  e\u0301       b\n  🛒      c\n  cart    d\n",
  );
});

test("prose wraps by what a terminal shows", () => {
  expect(toTerminal([{ type: "text", line: "购物车 购物车" }], { ...PLAIN, width: 10 })).toBe("购物车\n购物车\n");
});

test("colour follows the screen that it is given, whatever the process's own output is", () => {
  const view = [{ type: "title", tone: "good", text: "Clean" }] as const;
  const coloured = toTerminal(view, { ...PLAIN, colour: true });
  expect([coloured.includes("\u001b[32m"), stripVTControlCharacters(coloured)]).toEqual([
    true,
    toTerminal(view, PLAIN),
  ]);
});
