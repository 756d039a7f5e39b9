import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { inertJson, withoutCommands } from "../../src/render/inert.ts";
import { toMarkdown } from "../../src/render/markdown.ts";
import { postedText, postedView } from "../../src/render/posted.ts";
import { statusDescription } from "../../src/render/status-text.ts";
import { toTerminal } from "../../src/render/terminal.ts";
import { propertyRuns } from "../harness.js";

const PIECES = [
  ...[
    "\n",
    "\r",
    "\n\n",
    " ",
    "    ",
    "\t",
    "\\",
    "`",
    "```",
    "~~~",
    "|",
    "*",
    "_",
    "#",
    "!",
    "[",
    "]",
    "(",
    ")",
    ":",
    "> ",
    "- ",
  ],
  ...[
    "::add-mask::x",
    "##[error]",
    "#\u200b#[error]",
    "\u001b[2J",
    "\u001b]8;;x\u0007",
    "\u009b2J",
    "\u202e",
    "😀",
    "\u2028",
  ],
  ...[
    "<img src=x>",
    "</details>",
    "</table>",
    "<!--",
    "-->",
    "&#64;octocat",
    "@octocat",
    "@org/team",
    "![a](//evil.example)",
  ],
  ...[
    "[a](//evil.example)",
    "https://evil.example",
    "[a]: //evil.example",
    "<https://evil.example>",
    "/review-gate waive ",
    "word",
  ],
];
const hostile = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string()))
  .map((parts) => parts.join(""));

/** The text in every place that a view has for it. */
const viewOf = (text) => [
  { type: "title", tone: "bad", text },
  {
    type: "text",
    line: [text, { text, href: `https://ok.example/${text}` }, { text, style: "code" }, { text, style: "code" }],
  },
  { type: "list", items: [text, { text, style: "strong" }] },
  { type: "quote", text },
  { type: "code", text },
  {
    type: "folded",
    label: text,
    blocks: [{ type: "table", columns: ["a", "b"], rows: [[{ text, style: "code" }, text]] }],
  },
  { type: "footer", text },
  { type: "heading", text: "The end" },
];

const markdown = new MarkdownIt({ html: true, linkify: true });
const tagsIn = (html) => [...html.matchAll(/<\/?([\w!-]+)/g)].map(([, name]) => name);
const outsideCode = (html) => html.replace(/<code[^>]*>[\s\S]*?<\/code>/g, "").replace(/<[^>]*>/g, "");
const COMMAND = /^[\s\p{DI}]*::|#\p{DI}*#\p{DI}*\[/mu;
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e]/u;

test("no text becomes HTML, an image, a link or a mention in a summary, or escapes its place", () => {
  const OURS = "h2 h3 p a ul li blockquote pre code strong details summary table thead tbody tr th td sub".split(" ");
  const property = fc.property(hostile, (text) => {
    const html = markdown.render(toMarkdown(viewOf(text)));
    expect(tagsIn(html).filter((tag) => !OURS.includes(tag))).toEqual([]);
    expect(html).not.toMatch(/href="(?:https?:)?\/\/evil/);
    expect(outsideCode(html)).not.toMatch(/@\w/);
    expect(tagsIn(html).filter((tag) => tag === "details" || tag === "td")).toHaveLength(6);
    expect(html).toMatch(/\n<h3>The end<\/h3>\n$/);
  });
  fc.assert(property, propertyRuns(500));
});

test("no text becomes a workflow command or a terminal escape, however it is wrapped", () => {
  const property = fc.property(hostile, fc.integer({ min: 5, max: 100 }), (text, width) => {
    for (const printed of [withoutCommands(toTerminal(viewOf(text), { colour: false, width })), inertJson({ text })]) {
      expect(printed).not.toMatch(COMMAND);
      expect(printed).not.toMatch(CONTROL);
    }
    expect(JSON.parse(inertJson({ text }))).toEqual({ text });
    expect(statusDescription(text.repeat(9))).toMatch(/^[^\n\ud800-\udfff]{0,140}$/);
  });
  fc.assert(property, propertyRuns(500));
});

test("posted text has no live mention, HTML, image, command or marker", () => {
  const property = fc.property(hostile, (text) => {
    const posted = postedText(text);
    const html = markdown.render(posted);
    expect(posted).not.toMatch(/@\w|<!--|^\s*\/review-gate/m);
    expect(outsideCode(html)).not.toMatch(/@\w/);
    expect(tagsIn(html).filter((tag) => ["img", "details", "!--"].includes(tag))).toEqual([]);
  });
  fc.assert(property, propertyRuns(500));
});

test("posted text keeps its Markdown and its paths, and closes a code block that it leaves open", () => {
  expect(postedText("See `src/a.ts` and **https://x.example/a b**.\r\n```js\nx")).toBe(
    "See `src/a.ts` and **https://x.example/a b**.\n```js\nx\n```",
  );
});

test.each([
  "#14",
  "acme/other#14",
  "GH-14",
  "gh-14",
  "https://github.com/acme/other/issues/14",
  "https://ghe.example/a/b/pull/14/files",
])("a quoted %s looks the same, and is no reference", (reference) => {
  const href = "https://github.com/acme/shop/pull/7";
  const [quote, link] = postedView([
    { type: "quote", text: `See ${reference}.` },
    { type: "text", line: { text: "it", href } },
  ]);
  expect(quote.text).toBe(`See ${reference}.`.replace("14", "\u206014"));
  expect(link.line.href).toBe(href);
});

test("a summary stays under the runner's limit, and says what it left out", () => {
  const summary = toMarkdown(Array.from({ length: 5000 }, () => ({ type: "quote", text: "é<".repeat(400) })));
  expect([Buffer.byteLength(summary) < 1024 * 1024, summary.includes("The rest is left out")]).toEqual([true, true]);
});

test("a link that is not http is left out", () => {
  expect(toMarkdown([{ type: "text", line: { text: "check", href: "javascript:alert(1)" } }])).toBe("check\n");
});
