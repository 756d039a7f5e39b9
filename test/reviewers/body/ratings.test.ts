import { describe, expect, test } from "vitest";
import { KNOWN_BOTS } from "../../../src/reviewers/registry.ts";
import * as rabbit from "../../fixtures/coderabbit.js";
import { classic } from "../../fixtures/copilot.js";
import { cubic, devin, qodo, sourcery } from "../../fixtures/more-bots.js";
import { bugbot, codex, greptile } from "../../fixtures/other-bots.js";
import { findingsOf, HEAD } from "../readings.ts";

const CLEAN_BODIES = [
  ["copilot", "readReview", classic()],
  ["coderabbit", "readReview", rabbit.review(0)],
  ["coderabbit", "readComment", rabbit.summary(rabbit.cleanRun(HEAD))],
  ["codex", "readComment", codex.clean(HEAD)],
  ["greptile", "readComment", greptile.summary(HEAD)],
  ["bugbot", "readReview", bugbot.clean(HEAD)],
  ["sourcery", "readReview", `${sourcery.CLEAN}\n\n***`],
  ["cubic", "readReview", cubic.review("No issues found", HEAD)],
  ["qodo", "readComment", qodo.review(HEAD, qodo.counters(0))],
  ["devin", "readReview", devin.CLEAN],
] as const;

const RATINGS = [
  "**Critical**",
  "**Moderate (1):**",
  "**Critical [3/3]**",
  "__Critical #1__:",
  "**High ×2**",
  "**2x Major**",
  "**Medium, 2 of 3 reviewers:**",
  "**Low · reliability · inferred:**",
  "**Major (security):**",
  "**[P1]**",
  "**🔴 Critical**",
  "🟠 **Severity: High**",
];

const NO_FINDINGS = [
  "- **High availability** is now the default.",
  "- **Low-level API:** a new reader.",
  "**Minor cleanup**\n\nIt renames a field.",
  "It lowers the alarm from **High** to **Low**.",
  "`**Critical (1):**` is how a tag looks.",
  "**Risk:** **Low**",
  "Overall risk: **Low**",
  "**Low** risk, since only docs change.",
  "### Risk level\n\n**Low**: only docs change.",
  "| Risk | **Low** |",
  "| Area | Risk |\n| --- | --- |\n| Docs | **Low** |",
  "- **Critical [0]**",
  "- **High:** none",
];

describe.each(CLEAN_BODIES)("%s's %s", (name, method, clean) => {
  const foundIn = (part: string) =>
    findingsOf(KNOWN_BOTS.find((bot) => bot.name === name)?.[method]?.(`${clean}\n\n${part}`));

  test.each(RATINGS)("finds %s at the start of a line, a bullet or a cell", (rating) => {
    const said = `${rating} A refund is paid twice.`;
    for (const part of [said, `- ${said}`, `| \`src/cart.ts\` | ${said} |`, `${rating}\n\nA refund is paid twice.`]) {
      expect(
        foundIn(part).map(({ text }) => text),
        part,
      ).toEqual([expect.stringContaining("A refund is paid twice.")]);
    }
  });

  test.each([
    "**Critical:** Risk of a second refund.",
    "**High** risk of a second refund.",
    "| src/risk.ts | **High** A refund is paid twice. |",
    "| Issue | Risk |\n| --- | --- |\n| A refund is paid twice | **High** |",
  ])("takes %j for no rating of the whole change", (part) => expect(foundIn(part)).toHaveLength(1));

  test.each(NO_FINDINGS)("finds nothing in %j", (part) => expect(foundIn(part)).toEqual([]));
});

test("Copilot's cell holds a finding for each rating, in any mix of notations", () => {
  const row = "| `a.ts` | **Moderate (1):** One.<br>**High [2]** Two. **Nit (1 vote):** Three. |";
  const found = findingsOf(KNOWN_BOTS[0]?.readReview?.(`${classic()}\n\n${row}`));
  expect(found.map(({ path, severity, gist }) => `${path} ${severity} ${gist}`)).toEqual([
    "a.ts medium one.",
    "a.ts high two.",
    "a.ts nit three.",
  ]);
});
