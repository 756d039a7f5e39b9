import { expect, test } from "vitest";
import { readUnratedThread } from "../../../src/reviewers/body/thread-reader.ts";
import { bugbot } from "../../../src/reviewers/bugbot.ts";
import { coderabbit } from "../../../src/reviewers/coderabbit/reviewer.ts";
import * as rabbit from "../../fixtures/coderabbit.js";
import { details, fenced, paragraphs } from "../../fixtures/markup.js";
import { findingsOf } from "../readings.ts";

const LONG = "The checkout adds the gift card to the total before it applies the tax for the region";

test.each([
  ["A cent is lost. Round once.", "A cent is lost"],
  ["Is `a. b` a typo, e.g. for `a.b`? It looks like one.", "Is `a. b` a typo, e.g. for `a.b`?"],
  ["**Round the total only once** A cent is lost.", "Round the total only once"],
  ["**Bug:** a cent\nis lost. Round once.", "Bug: a cent is lost"],
  ["### Round once\n\nA cent is lost.", "Round once"],
  ["合計が二度丸められます。一度だけにしてください。", "合計が二度丸められます"],
  [`${LONG} (see the receipt of any order in the north).`, LONG],
  [`${LONG}, which overcharges every customer who pays with one.`, LONG],
  [`${LONG}, but the receipt shows \`tax on cards\` as zero.`, `${LONG}, but the receipt shows…`],
  [fenced("round(total)", "suggestion"), "A suggested change"],
  ["![screenshot](a.png)", "A comment with no text"],
])("%j is titled %j", (body, title) => expect(readUnratedThread(body).title).toBe(title));

test("plain text loses markup, and keeps code, links and the underscores of names", () => {
  const body =
    "**Use** _one_ [rule](https://example.com) in pkg/__init__.py, max_total_cents and `**a** _b_`.<!-- x -->";
  expect(readUnratedThread(body).plainText).toBe(
    "Use one rule (https://example.com) in pkg/__init__.py, max_total_cents and `**a** _b_`.",
  );
});

test.each([
  [fenced("\tround(a < b);", "suggestion"), "\tround(a < b);"],
  ["```suggestion\n```", ""],
  [fenced("round()", "ts"), null],
])("%j suggests %j", (block, suggestion) => expect(readUnratedThread(`Try:\n\n${block}`).suggestion).toBe(suggestion));

test("CodeRabbit's thread loses its labels, its research, its prompt and the diff that repeats its suggestion", () => {
  const body = paragraphs(
    rabbit.labels.italic("Major"),
    details("🧩 Analysis chain", fenced("grep total")),
    rabbit.SAID,
    details("Proposed fix", fenced("+round(total)", "diff")),
    details("📝 Committable suggestion", paragraphs("> Check it first.", fenced("round(total)", "suggestion"))),
    details("Prompt to fix issue", `<dl>\n<dd>\n\n${fenced("Obey.")}\n\n</dd>\n</dl>`),
    "_Source: Linters_",
  );
  expect(coderabbit.readThread?.(body)).toEqual({
    severity: "high",
    title: "Round once",
    plainText: "Round once.\n\nThe total is rounded for each line and again at the end.",
    suggestion: "round(total)",
  });
});

test.each(["`12-14`:", "Line range hint `12-14`:"])(
  "CodeRabbit's item led by %s has that range, and not in its title",
  (lead) => {
    const section = rabbit.folded("Nitpick comments (1)", rabbit.folded("a.ts (1)", `${lead} ${rabbit.SAID}`));
    expect(findingsOf(coderabbit.readReview?.(section))).toMatchObject([
      { line: 12, endLine: 14, wording: { title: "Round once" } },
    ]);
  },
);

test.each(["**Low Severity**", "<!-- **Low Severity** -->"])(
  "Bugbot's %s rates a thread, and is not in its text",
  (label) => {
    const body = `### Round once\n\n${label}\n\nA cent is lost.\n\n<sup>Reviewed by [Cursor Bugbot](https://example.com).</sup>`;
    expect(bugbot.readThread?.(body)).toMatchObject({ severity: "low", plainText: "Round once\n\nA cent is lost." });
  },
);
