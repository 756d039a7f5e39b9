import { expect, test } from "vitest";
import { acknowledges } from "../../../../src/verdict/conversation/all-addressed.ts";

const TOKEN = "addressed-batch-0123abcd";

test.each([
  TOKEN,
  `[Agent] Pushed the fixes: ${TOKEN.toUpperCase()}.`,
  `${TOKEN}\n\nI will rebase later.`,
  "All addressed.",
  "**All feedback addressed** ✅",
  "all review comments have been addressed in `4f2c9d1`",
  "Thanks! I’ve addressed all of your comments. Could you take another look?",
  "@reviewer Fixed everything, ready for another look",
  "[Agent] Everything is now resolved.",
  "All 3 blockers are fixed and pushed.",
  "> The handle is not closed.\r\n\r\nAll fixed.",
])("%j acknowledges", (body) => {
  expect(acknowledges(body, TOKEN)).toBe(true);
});

test.each([
  "",
  "Fixed.",
  "Fixed all the typos.",
  "All tests are fixed.",
  "> All addressed.\n\nWho wrote that?",
  "> Earlier:\nAll addressed.",
  "<blockquote>All addressed.</blockquote>",
  'He said "done. All addressed. Bye".',
  "`All addressed.`",
  "```\nAll addressed.\n```",
  "    All addressed.",
  "<!-- All addressed. -->",
  "~~All addressed.~~",
  "- [ ] All addressed",
  "Not all addressed.",
  "I haven't addressed all comments.",
  "All addressed except the second.",
  "All addressed.\n\nApart from the leak.",
  "All addressed, but the leak.",
  "Almost everything is fixed.",
  "I will address all comments.",
  "All comments will be addressed.",
  "Once CI passes, all addressed.",
  "All addressed?",
  "Is everything addressed",
  `> ${TOKEN}`,
  `\`${TOKEN}\``,
  `Do I post ${TOKEN}?`,
  `I'll post ${TOKEN} tonight.`,
  `${TOKEN}9`,
  "All addressed. addressed-batch-ffffffff",
])("%j does not", (body) => {
  expect(acknowledges(body, TOKEN)).toBe(false);
});

test("the longest and most repetitive comments are read to their end", () => {
  for (const piece of ["all ", "all of the ", "“", "~~ ~", "<s>", "ok ", "> ", "@a-", ". "]) {
    expect(acknowledges(`${piece.repeat(65_000 / piece.length)}x`, TOKEN)).toBe(false);
  }
});
