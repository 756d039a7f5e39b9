import fc from "fast-check";
import { expect, test } from "vitest";
import { coderabbit } from "../../src/reviewers/coderabbit/reviewer.ts";
import { copilot } from "../../src/reviewers/copilot/reviewer.ts";
import { greptile } from "../../src/reviewers/greptile/reviewer.ts";
import { KNOWN_BOTS } from "../../src/reviewers/registry.ts";
import * as rabbit from "../fixtures/coderabbit.js";
import { CLEAN, classic, missedItems, suppressedItems, withHidden } from "../fixtures/copilot.js";
import { HOSTILE } from "../fixtures/hostile.js";
import { details } from "../fixtures/markup.js";
import * as more from "../fixtures/more-bots.js";
import * as others from "../fixtures/other-bots.js";
import { propertyRuns } from "../harness.js";
import { findingsOf, HEAD, meanings } from "./readings.ts";

const RUNS = propertyRuns(100);

const ITEM = { path: "src/cart.ts", line: 12, text: "The total is rounded twice.", severity: "medium" } as const;

/** A review that is clean but for one section, which can be given any title. */
const SECTIONS = [
  {
    reviewer: copilot,
    before: classic(),
    title: "Suppressed comments (1)",
    section: (title: string) => details(title, suppressedItems([ITEM])),
  },
  {
    reviewer: copilot,
    before: "### 🟢 Approval recommended\n\nIt adds gift cards.",
    title: "Suppressed comments (1)",
    section: (title: string) => details("Review details", `### ${title}\n\n${suppressedItems([ITEM])}`),
  },
  {
    reviewer: copilot,
    before: CLEAN,
    title: "1 previously missed issue",
    section: (title: string) => details(title, missedItems([ITEM])),
  },
  { reviewer: coderabbit, before: rabbit.review(0), title: "Nitpick comments (1)", section: rabbit.section },
  {
    reviewer: greptile,
    before: others.greptile.summary(HEAD),
    title: "Additional Comments (1)",
    section: others.greptile.additional,
  },
];

const SAMPLES = [
  ...SECTIONS.map(({ before, title, section }) => `${before}\n\n${section(title)}`),
  rabbit.summary(rabbit.notice("rate limited", "Wait.", HEAD), rabbit.cleanRun(HEAD), rabbit.coverage(HEAD)),
  others.codex.review(others.codex.hidden(HEAD, "a%20b.ts")),
  others.codex.summary(others.codex.state("completed", HEAD), others.codex.table("Completed", HEAD)),
  others.gemini.CLEAN,
  others.bugbot.found(2, HEAD),
  more.sourcery.review("left some high level feedback:", "- Round once."),
  more.cubic.review("2 issues found", HEAD),
  more.qodo.review(HEAD, more.qodo.counters(1), more.qodo.item("Round once")),
  more.devin.found(1, more.devin.thread("🔴")),
  more.claude.report(1, more.claude.row("🔴 Important", 12)),
];

const fragment = fc.oneof(
  fc.constantFrom(..."<details> </details> <summary> </summary> <!-- --> ``` ` ** | > # % &#0; <a <code>".split(" ")),
  fc.constantFrom("\n", "\n\n", " ", "(1)", "\ud800", "\ufdd0"),
  fc.string({ unit: "binary", maxLength: 8 }),
);
const noise = fc.array(fragment, { maxLength: 30 }).map((parts) => parts.join(""));
const mutated = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(40), fragment), { maxLength: 6 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [seed, cut, insert]) => {
      const at = seed % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + cut);
    }, sample),
  );

function readEveryWay(text: string): void {
  for (const bot of KNOWN_BOTS) {
    bot.readReview?.(text);
    bot.readComment?.(text);
    bot.readThread?.(text);
    bot.readCheck?.({ name: "Claude Code Review", outcome: "neutral", text: "", details: text });
  }
}

test("no reader throws on random or mutated text", () => {
  fc.assert(fc.property(fc.oneof(noise, mutated), readEveryWay), RUNS);
});

test.each(Object.entries(HOSTILE))("no reader throws on %s", (_, generate) => readEveryWay(generate(4096)));

test("random text is no review", () => {
  const property = fc.property(noise, fc.constantFrom(...KNOWN_BOTS), (text, bot) => {
    expect(meanings(bot.readReview?.(text)).join()).not.toContain("review");
  });
  fc.assert(property, RUNS);
});

test("renaming a section never hides its findings", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme-ascii", maxLength: 30 }),
    fc.constantFrom("Review details", "Files not reviewed", "Open", "Resolved since last review", "File summaries"),
  );
  const title = fc.tuple(name, fc.constantFrom("", " (0)", " (1)", ": 2")).map((parts) => parts.join(""));
  const property = fc.property(fc.constantFrom(...SECTIONS), title, ({ reviewer, before, section }, renamed) => {
    expect(findingsOf(reviewer.readReview?.(`${before}\n\n${section(renamed)}`))).not.toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("cutting a section short never hides its findings", () => {
  const opening = "<details>".length;
  const property = fc.property(fc.constantFrom(...SECTIONS), fc.nat(), ({ reviewer, before, title, section }, seed) => {
    const whole = section(title);
    const cut = whole.slice(0, opening + (seed % (whole.length - opening)));
    expect(findingsOf(reviewer.readReview?.(`${before}\n\n${cut}`))).not.toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("whatever a finding says, it is not lost", () => {
  const property = fc.property(noise, fc.constantFrom(undefined, "high" as const), (text, severity) => {
    expect(findingsOf(copilot.readReview?.(withHidden([{ ...ITEM, text, severity }])))).not.toEqual([]);
  });
  fc.assert(property, RUNS);
});
