import { expect, test } from "vitest";
import { toMarkdown } from "../../src/render/markdown.ts";
import { toTerminal } from "../../src/render/terminal.ts";
import { bars } from "../../src/render/view.ts";

const terminal = (view) => toTerminal(view, { colour: false, width: 60 });

test("only nothing is an empty bar, and only everything a full one", () => {
  const rows = [0, 1, 999, 1000].map((value) => ({ label: `of ${value}`, value, total: 1000, note: "" }));
  expect(terminal(bars(["a", "b", "c"], rows)).split("\n")).toEqual([
    "  of 0     ░░░░░░░░░░     0   0%",
    "  of 1     █░░░░░░░░░     1   1%",
    "  of 999   █████████░   999  99%",
    "  of 1000  ██████████  1000 100%",
    "",
  ]);
});

test("the words beside a bar are inert", () => {
  const view = bars(["a", "b", "c"], [{ label: "<b>|\u001b[2J", value: 0, total: 0, note: "[x](y)\u0007" }]);
  expect(toMarkdown(view)).toContain("| &lt;b&gt;\\|\\[2J | `░░░░░░░░░░░░░░░░░░░░` 0 (0%) | \\[x\\](y) |");
  expect(terminal(view)).toBe("  <b>|[2J  ░░░░░░░░░░  0   0%  [x](y)\n");
});

test("a chart's words cannot leave their quotes, and a terminal leaves the chart out", () => {
  const chart = { type: "chart", title: 'a"\n```\n%%{b}%%', columns: [{ label: '"]<c>', total: 3, part: 1 }] };
  expect(toMarkdown([chart]).split("\n").slice(3, 8)).toEqual([
    '  title "a  b"',
    '  x-axis ["c: 1 of 3"]',
    "  y-axis 0 --> 3",
    "  bar [3]",
    "  bar [1]",
  ]);
  expect(terminal([{ type: "text", line: "a" }, chart])).toBe("a\n");
});
