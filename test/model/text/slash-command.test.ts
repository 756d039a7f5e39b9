import { expect, test } from "vitest";
import { besideCommands, parseSlashCommands } from "../../../src/model/text/slash-command.ts";

const ID = "b-0123abcd";
const gist = (body) => parseSlashCommands(body).map((it) => it.problem ?? it.reason ?? it.verb);

test.each([
  `all except ${ID}`,
  `all but ${ID}, which I am still fixing`,
  `ALL, Except for the leak`,
  `all (apart from the leak) are nits`,
  `all findings other than the leak`,
  `all\nexcept the leak`,
  `all, leaving ${ID} open`,
  `all Typos only (${ID} stays unresolved)`,
  `all save ${ID}`,
  "all of these are fine except the query",
  "all Fine, other than the leak.",
  "all Fine, but not the leak",
  "all fine but the query",
  "all not critical",
  "all These are fine, not the SQL injection",
  "all fine, the critical one stays open",
  `all These are nits, but not \`${ID}\``,
])("resolve %j resolves nothing", (words) => {
  expect(gist(`/review-gate resolve ${words}`)).toEqual([expect.stringContaining("no exceptions")]);
});

test.each([
  "nits",
  "Nits.",
  "The nits are fine.",
  "The minor ones are fine.",
  "of the 3 remaining nitpicks, which are harmless",
  "low and medium: not worth it",
  "(minor) fine as they are",
  "non-blocking",
  "style comments",
  "the test findings are wrong",
  "findings in src/legacy",
  "from Copilot",
  "that are outdated",
  "false positives",
  "security",
  "Test findings",
  "warnings: they are noise",
  "the rest",
  "gemini",
  "src/legacy/",
])("resolve all %s resolves nothing", (words) => {
  expect(gist(`/review-gate resolve all ${words}`)).toEqual([expect.stringContaining("cannot be narrowed")]);
});

test.each(["?", "!!", " 👍", " 3", " of them"])("resolve all%s gives no reason", (rest) => {
  expect(gist(`/review-gate resolve all${rest}`)).toEqual(["it gives no reason"]);
});

test.each([
  "Not real.",
  "Tests cover these.",
  "n/a",
  "False positives.",
  "These are only nits.",
  "of these are fine",
  "fixed in the last commit",
  "In the pool, nothing leaks.",
  "findings are wrong",
  "3 件は修正済み",
  "The old code did this too.",
  "The pool closes threads.",
  "Buttons are fine.",
  "Real, but out of scope.",
  `Same as ${ID}.`,
])("%j is a reason", (reason) => {
  expect(gist(`/review-gate resolve all ${reason}`)).toEqual([reason]);
});

test.each([
  "\r\n\r\nOn Fri, 3 May 2024, Ann wrote:\r\n> Leaks.",
  "\n\nOn Fri, May 3, 2024 at 9:05 AM Ann ***@***.***>\nwrote:\n\n> Leaks.",
  "\nAm 03.05.2024 um 09:05 schrieb Ann:\n\n> Leckt.",
  "\n\n________________________________\nFrom: Ann\nLeaks.",
  "\n\n-----Original Message-----\nLeaks.\n/review-gate refresh",
  "\n\nSent from my iPhone",
  "\n-- \nAnn",
  "\n> Leaks.",
])("what an e-mail adds is no reason, and no part of one: %j", (trailer) => {
  expect(gist(`/review-gate resolve all${trailer}`)).toEqual(["it gives no reason"]);
  expect(gist(`/review-gate resolve all\nFine since 2021.${trailer}`)).toEqual(["Fine since 2021."]);
});

test.each(["<reason>", "`<reason>`.", "&lt;Reason&gt;"])("the placeholder %s is no reason", (placeholder) => {
  expect(gist(`/review-gate override ${"a".repeat(12)} ${placeholder}`)).toEqual([
    "its reason is still the placeholder",
  ]);
  expect(gist(`/review-gate resolve ${ID} ${placeholder} Guarded.`)).toEqual(["Guarded."]);
});

test("the commands that open a comment all apply, and one further down does not", () => {
  const lines = [
    `/review-gate resolve ${ID} One.`,
    "",
    `/review-gate resolve ${ID} Two`,
    "lines.",
    "/review-gate refresh",
  ];
  expect(gist(lines.join("\r\n"))).toEqual(["One.", "Two\nlines.", "a command must be at the start of a comment"]);
});

test("a command that is quoted or in code is only text", () => {
  expect(gist("Type\n```\n/review-gate refresh\n```\n> /review-gate refresh\n\n    /review-gate refresh")).toEqual([]);
});

test.each([
  ["/review-gate refresh.", "refresh"],
  ["/Review-Gate Refresh!", "refresh"],
  [`/review-gate resolve ${ID} and b-ffffffff: Fine.`, "Fine."],
  ["/review-gate", "the commands are resolve, waive, override and refresh"],
  ["/review-gate refresh\n".repeat(201), "a comment can hold at most 200 commands"],
])("a typed command is read as it was meant (%#)", (body, expected) => {
  expect(gist(body)).toEqual([expected]);
});

test.each([
  ["/review-gate refresh", ""],
  ["/review-gate refresh\nAdd a rollback.", "Add a rollback."],
  ["/review-gate refresh\n/retest\n\nSent from my phone", ""],
  [`/review-gate resolve ${ID} It is\nguarded.`, ""],
  [`/review-gate resolve ${ID}\n\nIt is guarded.`, ""],
  [`/review-gate refresh\n/review-gate resolve ${ID} It is guarded.\n\nAdd a rollback.`, "Add a rollback."],
  ["/retest", ""],
  ["/gemini review\r\n/cc @ann @bob\r\n", ""],
  ["/hold\n\nAdd a rollback.", "/hold\n\nAdd a rollback."],
  ["/api is slow", "/api is slow"],
  ["/usr/bin breaks", "/usr/bin breaks"],
])("beside its commands, %j says %j", (body, remark) => {
  expect(besideCommands(body)).toBe(remark);
});
