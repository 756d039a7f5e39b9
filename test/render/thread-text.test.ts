import { expect, test } from "vitest";
import { threadText } from "../../src/render/thread-text.ts";

const FINDING = { authorName: "Copilot", severity: "high", title: "It leaks", plainText: "It leaks.", path: "a.ts" };
const textOf = (suggestion, lines) => {
  const finding = { ...FINDING, line: 3, endLine: 4, url: "https://github.com/acme/shop/pull/1", suggestion };
  return threadText([{ finding, listed: { source: "body", title: "It leaks" }, repeats: [] }], { path: "a.ts", lines });
};

test("it opens with who raised it, the severity and the title", () => {
  expect(textOf(null, [3, 4])).toMatch(/^\*\*Copilot\*\* · \*\*High\*\* · It leaks\n\n<sub>From /);
});

test.each([
  ["on exactly its lines can be committed", "close(file);", [3, 4], "```suggestion\nclose(file);\n```"],
  ["to delete its lines can be committed", "", [3, 4], "```suggestion\n```"],
  ["on fewer lines is only shown", "close(file);", [3, 3], "<pre><code>close(file);</code></pre>"],
  ["on a file is only shown", "close(file);", undefined, "<pre><code>close(file);</code></pre>"],
  ["that could wake a bot is shown exactly", "@claude <b>", [3, 4], "<code>&#64;claude &#60;b&#62;</code>"],
])("a suggestion %s", (_, suggestion, lines, shown) => {
  expect(textOf(suggestion, lines)).toContain(shown);
});
