import { expect, test } from "vitest";
import { codex } from "../../src/reviewers/codex.ts";
import { details, fenced } from "../fixtures/markup.js";
import { codex as made } from "../fixtures/other-bots.js";
import { HEAD, meanings, OLD, outlines } from "./readings.ts";

const security = (commit: string) => ({ commit_sha: commit, status: "running" });

test.each([
  ["a clean result", made.clean(HEAD), ["review of HEAD"]],
  ["a clean result for another commit", made.clean(OLD), ["review of OLD"]],
  ["a clean result with too short a commit", made.clean("a1a1"), ["review"]],
  ["a finding in a comment", made.review(made.hidden(HEAD)), ["review of HEAD"]],
  ["a completed summary", made.summary(made.state("completed", HEAD)), ["review of HEAD"]],
  ["a running summary", made.summary(made.state("running", HEAD), made.table("Completed", HEAD)), ["working of HEAD"]],
  ["a failed summary", made.summary(made.state("failed", HEAD)), ["failed of HEAD"]],
  ["a summary with a new status", made.summary(made.state("pondering", HEAD)), []],
  ["a running security review", made.summary(made.state("completed", HEAD, security(HEAD))), ["working of HEAD"]],
  ["an older security review", made.summary(made.state("completed", HEAD, security(OLD))), ["review of HEAD"]],
  ["a summary with only a table", made.summary(made.table("Completed", OLD)), ["review of OLD"]],
  [
    "a broken marker",
    made.summary("<!-- codex-review-state:v1 { -->", made.table("Running", HEAD)),
    ["working of HEAD"],
  ],
  ["a usage limit", made.LIMITED, ["limited"]],
  ["a repository's usage limit", "Codex usage limits have been reached for code reviews.", ["limited"]],
  ["a limit on security reviews", made.LIMITED.replace("code reviews", "security reviews"), ["chatter"]],
  ["an error", made.FAILED, ["failed"]],
  ["a missing environment", made.NO_ENVIRONMENT, ["failed"]],
  ["a missing account", made.NO_ACCOUNT, ["failed"]],
  ["a task's report", `${made.clean(HEAD)}\n\n[View task →](https://example.com)`, ["chatter"]],
  ["a reply that repeats a result", `Earlier I said:\n\n${made.clean(HEAD)}`, []],
  ["a quoted summary", fenced(made.summary(made.state("completed", HEAD))), []],
])("a comment with %s means what it should", (_, body, expected) => {
  expect(meanings(codex.readComment?.(body))).toEqual(expected);
});

test("a review of suggestions awaits a thread, and its boilerplate is no finding", () => {
  const read = codex.readReview?.(made.review(made.suggestions(HEAD)));
  expect(read).toMatchObject([{ kind: "review", commit: HEAD.slice(0, 10), findings: [], declaredThreads: 1 }]);
});

test("a summary that admits to findings awaits a thread", () => {
  const state = made.state("completed", HEAD).replace('"has_any_findings":null', '"has_any_findings":true');
  expect(codex.readComment?.(made.summary(state))).toMatchObject([{ kind: "review", declaredThreads: 1 }]);
});

test("a link to some lines leads a finding", () => {
  const read = codex.readReview?.(made.review(made.hidden(HEAD), made.hidden(HEAD, "docs/a%20b.md")));
  expect(outlines(read)).toEqual(["src/cart.ts:12 high", "docs/a b.md:12 high"]);
  expect(read).toMatchObject([{ findings: [{ text: "**Round once**\n\nThe total is rounded twice." }, {}] }]);
});

test.each([made.thread("P2"), details("Afterthoughts (1)", "Round once."), "<details>"])("%j is unparsed", (part) => {
  expect(outlines(codex.readReview?.(made.review(part)))).toEqual(["unparsed"]);
});

test("a finding under a new heading is kept, and proves no review", () => {
  expect(meanings(codex.readComment?.(`### Codex Audit\n\n${made.hidden(HEAD)}`))).toEqual(["remarks"]);
});

test("a security review is familiar, keeps its findings and proves no code review", () => {
  const read = (part: string) => codex.readReview?.(`### Codex Security Review\n\n${part}`);
  expect(read(made.suggestions(HEAD))).toEqual([{ kind: "remarks", findings: [] }]);
  expect(outlines(read(made.hidden(HEAD)))).toEqual(["src/cart.ts:12 high"]);
});

test("other prose is unfamiliar", () => expect(codex.readReview?.("Codex is resting.")).toEqual([]));

test.each([
  ["P0", "critical"],
  ["P1", "high"],
  ["P2", "medium"],
  ["P3", "low"],
  ["P9", "unknown"],
])("a %s thread is rated %s", (level, severity) => {
  expect(codex.readThread?.(`<!-- codex-code-review-finding:v1 -->\n${made.thread(level)}`).severity).toBe(severity);
});
