import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Answers, answerKey } from "../../../src/features/respond/answers-input.ts";
import { directiveId, directivesIn, editDirectives } from "../../../src/model/stored/directives-section.ts";
import { HEADING } from "../../fixtures/author.js";
import { propertyRuns } from "../../harness.js";

const CENTS = { authorKind: "human", author: "octocat", text: "Use cents (always).", url: "https://x.test/1" } as const;
const LINE = "- [human @octocat] Use cents (always). (https://x.test/1)";
const add = (description) => editDirectives(description, [CENTS], () => false);

test("an answer's key and a directive's id never change", () => {
  const [answer] = Answers.parse([{ id: "t-1", outcome: "rebutted", reason: "No." }]);
  expect([answer && answerKey(answer), directiveId("Use  Cents.")]).toEqual(["2617a6ac8746", "d-7b23d4ed"]);
});

test.each(["docs/reference/rules/respond.md", "skills/review-loop/SKILL.md"])("the answers in %s are valid", (path) => {
  const [, sample = ""] = /```json\n(.+?)```/s.exec(readFileSync(path, "utf8")) ?? [];
  expect(Answers.parse(JSON.parse(sample))).not.toEqual([]);
});

test("a stored section opens, and ends at the next heading", () => {
  const stored = `Text.\r\n${HEADING}\r\n\r\n${LINE}\r\nA note.\r\n* [LLM my-app[bot]] Be brief.\r\n# Next\r\n- [LLM x] No.`;
  expect(directivesIn(stored)).toEqual([
    CENTS,
    { authorKind: "bot", author: "my-app[bot]", text: "Be brief.", url: null },
  ]);
});

test.each([
  ["nothing", "", `${HEADING}\n\n${LINE}\n`],
  ["CRLF", "A\r\nB", `A\r\nB\r\n\r\n${HEADING}\r\n\r\n${LINE}\r\n`],
  ["an open code block", "````\nx", `\`\`\`\`\nx\n\`\`\`\`\n\n${HEADING}\n\n${LINE}\n`],
  ["the heading in a comment", `<!--\n${HEADING}\n-->\n`, `<!--\n${HEADING}\n-->\n\n${HEADING}\n\n${LINE}\n`],
  [
    "text after the section",
    `${HEADING}\n- [LLM a] B.\n\n<!-- bot -->`,
    `${HEADING}\n- [LLM a] B.\n${LINE}\n\n<!-- bot -->`,
  ],
])("a directive is added to a description with %s", (_, before, after) => {
  expect(add(before)).toBe(after);
});

test("lifting the last directive takes the heading too, unless a person wrote under it", () => {
  const lift = (description) => editDirectives(description, [], () => true);
  expect(lift(`A\n\n${HEADING}\n\n${LINE}\n\n## B`)).toBe("A\n\n## B");
  expect(lift(`${HEADING}\n${LINE}\nMine.`)).toBe(`${HEADING}\nMine.`);
});

test("whatever a description holds, an added directive reads back and no other line changes", () => {
  const line = fc.constantFrom("", "text ", "```", "~~~~", "<!--", "-->", "# Title", "---", HEADING, "- [LLM a] Old.");
  const descriptions = fc.tuple(fc.array(line), fc.constantFrom("\n", "\r\n")).map(([lines, eol]) => lines.join(eol));
  fc.assert(
    fc.property(descriptions, (description) => {
      const edited = add(description);
      expect(directivesIn(edited)).toEqual([...directivesIn(description), CENTS]);
      expect(edited.replace(/- \[human.*\r?\n/, "").startsWith(description)).toBe(true);
    }),
    propertyRuns(500),
  );
});
