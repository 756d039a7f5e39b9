import { describe, expect, test } from "vitest";
import type { WorkflowRun } from "../../src/model/snapshot/checks.ts";
import { copilot } from "../../src/reviewers/copilot/reviewer.ts";
import * as made from "../fixtures/copilot.js";
import { details, fenced, paragraphs } from "../fixtures/markup.js";
import { findingsOf, meanings, outlines } from "./readings.ts";

const { badge, classic, missedItems, overview, suppressedItems, withHidden } = made;

const read = (body: string) => copilot.readReview?.(body);
const green = (...parts: string[]) => overview("🟢 Approval recommended", "It adds gift cards.", ...parts);
const yellow = (...parts: string[]) => overview("🟡 Changes recommended", "A refund is lost.", ...parts);
const link = (id: number, suffix = "") => `- ${badge("high")} [Keep the refund](#discussion_r${id})${suffix}`;
const statistics = (files = "2/2", comments = "0 new") =>
  `- **Files reviewed:** ${files} changed files\n- **Comments generated:** ${comments}\n- **Review effort level:** Lite`;
const verdict = (headline: string, ...inDetails: string[]) =>
  paragraphs(`### ${headline}`, "A refund is lost.", details("Review details", paragraphs(...inDetails)));

const ITEM = { path: "src/cart.ts", line: 12, text: "The total is rounded twice." };
const SUPPRESSED = suppressedItems([ITEM]);
const MISSED = missedItems([{ ...ITEM, severity: "medium" }]);
const UNABLE = "Copilot was unable to review this pull request";

describe("formats", () => {
  test.each([
    ["classic-bare", classic().split("\n\n").at(-1) ?? ""],
    ["classic", classic()],
    ["classic with no count sentence", "## Pull Request Overview\n\nAdds gift cards."],
    ["classic with headings of the model's own", `${classic()}\n\n### Key changes\n\n- Adds **high** contrast.`],
    ["early verdict", verdict("🟢 Ready to approve", statistics())],
    ["verdict", "### 🟢 Approved\n\nIt adds gift cards."],
    ["v2a", green("**Findings:** None").replace("###", "## Copilot review overview\n\n###")],
    ["v2b", green("**0 open findings**", "🧠 **Review effort:** Lite")],
    ["v2c", made.CLEAN],
    ["CRLF", `\ufeff${made.CLEAN.replaceAll("\n", "\r\n")}`],
  ])("a clean %s body is a review with no findings", (_, body) => {
    expect(read(body)).toMatchObject([{ kind: "review", findings: [], declaredThreads: 0, notices: [] }]);
  });

  test.each([
    ["prose", "Copilot is resting."],
    ["a newer format", made.CLEAN.replace("-v2", "-v3")],
    ["a marker alone", "<!-- ccr-overview-v2 -->\n\nBack soon."],
    ["a heading alone", "### 🔴 Review stopped\n\nBack soon."],
    ["a quoted review", fenced(made.CLEAN)],
    ["a refusal with a new cause", `${UNABLE} because it is Tuesday.`],
    ["a refusal with a new cause under a green verdict", green(`${UNABLE} because it is Tuesday.`)],
  ])("%s is unfamiliar", (_, body) => expect(read(body)).toEqual([]));
});

describe("refusals", () => {
  test.each([
    [made.FAILED, "failed"],
    [made.QUOTA, "limited"],
    [`${UNABLE} because the user has insufficient remaining quota.`, "limited"],
    [`${UNABLE} because there is no eligible user to bill for this review.`, "limited"],
    [`${UNABLE} due to rate limiting. Please try again later.`, "limited"],
    [`${UNABLE} because the user who requested the review is ineligible.`, "limited"],
    ["Copilot encountered an error: Your billing is not configured.", "limited"],
    [made.TOO_LARGE, "too-large"],
    [made.NO_FILES, "nothing-to-review"],
    ["Copilot couldn’t review any files in this pull request.", "nothing-to-review"],
    [`${made.NO_FILES} See the default exclusions.\n\n---\n\n💡 A tip.`, "nothing-to-review"],
    [`${made.NO_FILES} Copilot's per-file or total diff limits were exceeded.`, "too-large"],
    [`${made.NO_FILES}\n\nCopilot's per-file or total diff limits were exceeded.`, "too-large"],
    [green(made.NO_FILES), "nothing-to-review"],
    [green(`> [!NOTE]\n> ${made.QUOTA}`), "limited"],
    [classic("no comments", "0 out of 3"), "nothing-to-review"],
    [verdict("🟢 Approval recommended", statistics("0/3")), "nothing-to-review"],
  ])("%j is %s", (body, reason) => expect(meanings(read(body))).toEqual([reason]));

  test.each([
    ["in code", green(`\`${made.QUOTA}\``, fenced(made.FAILED))],
    ["inside a sentence", green(`It handles "${made.QUOTA}"`)],
    ["in a finding", withHidden([{ ...ITEM, text: `Handle this:\n\n${made.NO_FILES}` }])],
  ])("a refusal quoted %s is none", (_, body) => expect(meanings(read(body))).toEqual(["review"]));

  test("reading no files is no refusal when the review opens threads or withholds approval", () => {
    expect(read(classic("2 comments", "0 out of 3"))).toMatchObject([{ kind: "review", declaredThreads: 2 }]);
    expect(outlines(read(verdict("🔵 Needs a closer look", statistics("0/3"))))).toEqual(["assessment"]);
  });

  test("findings beside a refusal are kept", () => {
    expect(outlines(read(`${withHidden([ITEM])}\n\n${made.NO_FILES}`))).toEqual(["src/cart.ts:12 unknown"]);
  });
});

describe("findings with no thread", () => {
  test.each([
    ["Comments suppressed due to low confidence (1)", SUPPRESSED, "unknown"],
    ["Suppressed comments (1)", suppressedItems([{ ...ITEM, severity: "nit" }]), "nit"],
    ["<strong>Previously missed (1)</strong>", MISSED, "medium"],
    ["<strong>1 previously missed issue</strong>", MISSED, "medium"],
  ])("%s is read under a green verdict", (title, content, severity) => {
    expect(outlines(read(green(details(title, content))))).toEqual([`src/cart.ts:12 ${severity}`]);
  });

  test("items keep their paragraphs and code, and the statistics belong to none", () => {
    const first = `**pkg/__init__.py:3**\n* One.\n\nTwo, in \`List<T>\`.\n${fenced("**a.ts:1**\n</details>")}`;
    const subset = "**Previously missed (1)** — in code that hasn't changed since the last review.";
    const section = `### Suppressed comments (3)\n\n${subset}\n\n${first}\n${SUPPRESSED}\n${SUPPRESSED}`;
    const findings = findingsOf(read(verdict("🔵 Needs a closer look", section, statistics())));
    expect(findings.map(({ path, text }) => [path, text])).toEqual([
      ["pkg/__init__.py", `One.\n\nTwo, in \`List<T>\`.\n\n${fenced("**a.ts:1**\n</details>")}`],
      [ITEM.path, ITEM.text],
      [ITEM.path, ITEM.text],
    ]);
  });

  test("a repeat keeps its gist when its line, rating and quoted code change", () => {
    const text = `${ITEM.text}\n\nThis issue also appears on line 40 of the same file.\n${fenced("round(x)")}`;
    const bodies = [withHidden([ITEM]), withHidden([{ ...ITEM, line: 30, severity: "nit", text }])];
    for (const body of bodies) expect(findingsOf(read(body))[0]?.gist).toBe("the total is rounded twice.");
  });

  test.each([
    ["- **Moderate issue:** Round once.", ["null:null medium"]],
    ["- **Critical**: Round once.", ["null:null critical"]],
    ["- **Nit** Round once.", ["null:null nit"]],
    ["- Moderate issue: Round once.", ["null:null medium"]],
    ["- [nitpick] Round once.", ["null:null nit"]],
    [`- ${badge("low")} Round once.`, ["null:null low"]],
    ["- Round once (moderate, 2 votes).", ["null:null medium"]],
    ["- Round once. **Nit (1 vote)**", ["null:null nit"]],
    [
      "| `a.ts` | Totals. **Critical (1 vote):** One. **Nit (2 votes):** Two. |",
      ["a.ts:null critical", "a.ts:null nit"],
    ],
    ["| a.ts | Totals; moderate (1 vote each): One, two. |", ["a.ts:null medium"]],
    ["| a.ts | Splits `a | b`. Review findings: One. |", ["a.ts:null unknown"]],
    ["| a.ts | **Review findings:** nit (1 vote): One. |", ["a.ts:null nit"]],
    ["**Review findings:**\n- One.\n- Two.\n\nThat is all.", ["null:null unknown", "null:null unknown"]],
    ["**Outstanding findings:**\n- One.", ["null:null unknown"]],
    ["### Review findings\n- One.", ["null:null unknown"]],
    ["#### Moderate issues\n- One.\n- Two.", ["null:null medium", "null:null medium"]],
    ["| a.ts | Totals. **[critical, 3 votes]** One. |", ["a.ts:null critical"]],
    ["| a.ts | Moderate | 2 votes | One. |", ["a.ts:null medium"]],
    ["- **Nit — 1 vote:** One.", ["null:null nit"]],
    ["- `src/a.ts:12` — Moderate (1 vote): One.", ["src/a.ts:12 medium"]],
    ["- **Nit (1 vote):** `src/a.ts:12` rounds twice.", ["src/a.ts:12 nit"]],
    ["- **Nit (1 vote):** `README.md`: One.", ["README.md:null nit"]],
    ["- **Nit (1 vote):** `cart.total` rounds twice.", ["null:null nit"]],
    ["- Sets a low cap of 3 votes.", []],
    ["| a.ts | Totals. Review findings: none. |", []],
    ["- Reads the `**Critical (1 vote):**` tag.", []],
    ["- Addresses earlier review findings: totals and refunds.", []],
    ["- Critical paths get a **major** speed-up.", []],
  ])("the summary line %j holds %j", (line, expected) => {
    expect(outlines(read(green(details("What changed in this PR", line))))).toEqual(expected);
  });

  test("a tagged finding keeps its gist when its votes change", () => {
    const [finding] = findingsOf(read(green("| a.ts | Totals. **Nit (3 votes):** Round `total` once. |")));
    expect(finding).toMatchObject({ text: "**Nit (3 votes):** Round `total` once.", gist: "round total once." });
  });

  test.each(["- `a.ts:3` — Nit (1 vote): Round once.", "- **Nit (2 votes):** `a.ts:9` - Round once."])(
    "the gist of %j leaves its line out",
    (line) => expect(findingsOf(read(green(line)))).toMatchObject([{ path: "a.ts", gist: "round once." }]),
  );

  test.each([
    ["an unknown fold", green(details("Afterthoughts", "Round once."))],
    ["an unknown counted heading", green("### Afterthoughts (1)", "Round once.")],
    ["an unknown heading that opens with a count", green("### 2 afterthoughts", "Round once.")],
    ["an unknown heading that ends with a count", green("### Afterthoughts: 2", "Round once.")],
    ["an unknown counted bold line", green("**Afterthoughts (1)**", "Round once.")],
    ["a bold line that opens with a count", green("**2 deferred findings**", "- Round once.")],
    ["an item outside any section", green(SUPPRESSED)],
    ["an item under a descriptive title", green(details("Files not reviewed (1)", SUPPRESSED))],
    ["a count above its items", green(details("Suppressed comments (2)", SUPPRESSED))],
    ["a count below its items", green(details("Previously missed (0)", MISSED))],
    ["a section with neither count nor items", green(details("Suppressed comments", "Round once."))],
    [
      "a subset above its section",
      green(details("Suppressed comments (1)", `**Previously missed (2)**\n\n${SUPPRESSED}`)),
    ],
    ["an open item with no thread", green(details("1 open issue", "- Round once."))],
    ["a total above the open list", green(`**Findings:** 1 ${badge("high")} · 1`, details("Open (1)", link(1)))],
    ["a total with no list", green("**2 open findings**")],
    ["an unknown headline", overview("🟣 Undecided", "It adds gift cards.")],
    ["an unknown headline in the verdict format", verdict("🟣 Undecided", statistics())],
    ["damage", `${made.CLEAN}\n\n<details>`],
  ])("%s is unparsed", (_, body) => expect(outlines(read(body))).toContain("unparsed"));
});

describe("assessments", () => {
  test.each([
    "🟡 Not ready to approve",
    "🟡 Changes recommended",
    "🔵 Needs a closer look",
    "Human review recommended",
  ])("%s with nothing itemised leaves its lead open", (headline) => {
    const note = "> [!NOTE]\n> Copilot was unable to run its full agentic suite in this review.";
    const body = overview(headline, note, "A refund is lost.", "**No open issues** 🎉");
    expect(findingsOf(read(body))).toMatchObject([{ source: "assessment", text: "A refund is lost." }]);
  });

  test.each([
    ["an open thread", details("1 open issue", link(1)), []],
    ["a finding", details("Previously missed (1)", MISSED), ["src/cart.ts:12 medium"]],
    ["only resolved threads", details("1 resolved since last review", link(1)), ["assessment"]],
  ])("a withheld approval that lists %s gives the right findings", (_, section, expected) => {
    expect(outlines(read(yellow(section)))).toEqual(expected);
  });
});

describe("threads and notices", () => {
  test.each([
    [made.withThreads(1), 1],
    [made.withThreads(12), 12],
    [verdict("🟡 Changes recommended", statistics("2/2", "3")), 3],
    [yellow(details("2 open findings", `${link(1, " · New")}\n${link(2)}`)), 1],
  ])("%j declares %i threads", (body, declaredThreads) => expect(read(body)).toMatchObject([{ declaredThreads }]));

  test("the open list rates its threads, and the resolved list does not", () => {
    const body = yellow(details("Open (1)", link(7)), details("Resolved since last review (1)", link(8)));
    expect(read(body)).toMatchObject([{ linkedThreads: [{ id: "7", severity: "high" }] }]);
  });

  test.each([
    [classic("no comments", "15 out of 34"), "Copilot read 15 of 34 files."],
    [verdict("🟢 Approved", statistics("6/8")), "Copilot read 6 of 8 files."],
    [
      `> [!NOTE]\n> Copilot was unable to run its full agentic suite in this review.\n\n${made.CLEAN}`,
      "Copilot could not run its full agentic suite.",
    ],
    [
      green("<sub>Copilot was unable to complete this review at the selected tier due to model policy.</sub>"),
      "Copilot could not review at the selected tier.",
    ],
  ])("%j counts, with a notice", (body, notice) => {
    expect(read(body)).toMatchObject([{ kind: "review", findings: [], notices: [notice] }]);
  });

  test.each([
    ["[nitpick] Rename this.", "nit"],
    ["This is no [nitpick].", "unknown"],
  ])("the thread %j is rated %s", (body, severity) => expect(copilot.readThread?.(body).severity).toBe(severity));
});

test.each([
  ["dynamic", "dynamic/agents/copilot-pull-request-reviewer", true],
  ["dynamic", "dynamic/copilot-swe-agent/copilot", false],
  ["pull_request", ".github/workflows/copilot-pull-request-reviewer.yml", false],
])("a %s run of %s is Copilot's review: %s", (event, workflowPath, expected) => {
  const at = "2026-01-01T00:00:00Z";
  const run: WorkflowRun = {
    ...{ id: 1, workflowId: 1, workflow: "Copilot", workflowPath, event, attempt: 1, url: "" },
    ...{ status: "queued", conclusion: null, createdAt: at, updatedAt: at },
  };
  expect(copilot.ownsRun?.(run)).toBe(expected);
});

test("the oldest overview is a review", () => {
  const count = "Copilot reviewed 1 out of 1 changed files in this pull request and generated no comments.";
  expect(meanings(read(`## PR Overview\n\nAdds gift cards.\n\n### Reviewed Changes\n\n${count}`))).toEqual(["review"]);
});

test.each([
  ["nothing else", "", []],
  ["a headline that withholds approval", "\n\n### Changes recommended\n\nA cent is lost.", ["assessment"]],
])("a re-review that opens with its details, and has %s", (_, rest, expected) => {
  const readings = read(
    `## Review details\n\n- **Files reviewed:** 2/2 changed files\n- **Comments generated:** 0 new${rest}`,
  );
  expect([meanings(readings), outlines(readings)]).toEqual([["review"], expected]);
});
