import { expect, test } from "vitest";
import { markdownOf, markersOf } from "../../../src/reviewers/body/line.ts";
import { readBody } from "../../../src/reviewers/body/read.ts";
import { details, fenced, quoted } from "../../fixtures/markup.js";

const shape = (source: string) => readBody(source).lines.map(({ depth, kind, text }) => `${depth} ${kind} ${text}`);

test("a body becomes lines that know their kind and how deeply they are folded", () => {
  const source = `## Title\n\n${details("<b>More</b>", "- one\n\n- two\n\n| a | b |")}\n\n---\n\n<!-- end -->`;
  expect(shape(source)).toEqual([
    "0 heading Title",
    "0 summary More",
    "1 bullet one",
    "1 bullet two",
    "1 row | a | b |",
    "0 rule ",
    "0 marker end",
  ]);
});

test.each([
  ["a lazy continuation is a line of its own", "* one\n**a.ts:2**", ["0 bullet one", "0 text a.ts:2"]],
  ["a fold inside a quote is still a fold", quoted(details("T", "x")), ["0 summary T", "1 text x"]],
  ["a fold with no title gets an empty one", "<details>\n\nx\n</details>", ["0 summary ", "1 text x"]],
  ["a title can span lines", "<details><summary>\nA\nB\n</summary></details>", ["0 summary A B"]],
  ["a title can be a heading", details("<h3>T</h3>", "x"), ["0 summary T", "1 text x"]],
  ["invisible characters are dropped", "\ufeffsrc/\u200ba.ts&#8203;\r\n", ["0 text src/a.ts"]],
  ["entities are decoded", "a &lt;b&gt; &amp; c", ["0 text a <b> & c"]],
  ["a type parameter is text", "Use List<T> or `Set<U>`", ["0 text Use List<T> or Set<U>"]],
  ["a script tag swallows nothing", "<script>\n\n## Next", ["0 text <script>", "0 heading Next"]],
  ["an open attribute swallows nothing", '<div>\n<a href="x\n\n## Next', ['0 text <a href="x', "0 heading Next"]],
  ["underscores in a path survive", "**pkg/__init__.py:3**", ["0 text pkg/__init__.py:3"]],
  ["a row keeps its surplus cells", "|a|\n|-|\n|b|c|", ["0 row |a|", "0 row |-|", "0 row |b|c|"]],
  ["an HTML row reads like any other", "<table><tr><td>a</td><td>b<br>c</td></tr></table>", ["0 row | a | b c"]],
  ["a link definition stays visible", "[nitpick]: rename", ["0 text [nitpick]: rename"]],
])("%s", (_, source, expected) => {
  expect(shape(source)).toEqual(expected);
  expect(readBody(source).damaged).toBe(false);
});

test("markup quoted in code is not markup", () => {
  const body = readBody(`\`<!-- a --> <details>\`\n\n${fenced("<!-- b -->\n</details>")}\n\n<!-- c -->`);
  expect(markersOf(body.lines)).toEqual(["c"]);
  expect(body.damaged).toBe(false);
});

test("prose masks code and keeps its offsets", () => {
  const [line] = readBody("**Note:** `**Nit:**` is a tag").lines;
  expect(line?.markdown).toBe("**Note:** `**Nit:**` is a tag");
  expect(line?.prose).toBe("**Note:** `░░░░░░░░` is a tag");
});

test("badges and links are collected, and leave no empty marks behind", () => {
  const [line] = readBody('<a href="x"><img alt="P1"></a> **![P2](y) Title** [see](z)').lines;
  expect(line).toMatchObject({ badges: ["P1", "P2"], links: ["x", "z"], markdown: "**Title** [see](z)" });
});

test("lines are written back as the Markdown they came from", () => {
  const source = "Use `` a`b `` in **bold**,\n[here](x).\n\n- one\n- two\n\n````md\n```\n  <T>\n````";
  expect(markdownOf(readBody(source).lines)).toBe(source);
});

test.each([
  ["an unclosed fold", "<details><summary>T</summary>"],
  ["a fold that a code block has swallowed", `${fenced("<details>")}\n\n</details>`],
  ["an unclosed fence", "```\ncode"],
  ["a fence that only opens", "```"],
  ["an unclosed comment", "<!-- x\n\ntext"],
  ["17 nested folds", "<details>".repeat(17) + "</details>".repeat(17)],
  ["17 nested quotes", `${"> ".repeat(17)}x`],
  ["200 nested lists", `${"- ".repeat(200)}x`],
  ["200 nested quotes", `${"> ".repeat(200)}x`],
])("%s is damage", (_, source) => {
  expect(readBody(source).damaged).toBe(true);
});

test.each([
  "",
  "```\n```",
  "```\n\n```",
  quoted(fenced("x")),
  "a <!-- b",
  "x\n\n</details>",
  "<details>".repeat(16) + "</details>".repeat(16),
  `> ${"- ".repeat(7)}x`,
])("%j is not damaged", (source) => expect(readBody(source).damaged).toBe(false));
