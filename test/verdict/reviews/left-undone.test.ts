import { expect, test } from "vitest";
import * as coderabbit from "../../fixtures/coderabbit.js";
import { CLEAN, withHidden } from "../../fixtures/copilot.js";
import { cubic, devin } from "../../fixtures/more-bots.js";
import { greptile } from "../../fixtures/other-bots.js";
import { world } from "../../harness.js";
import { CODERABBIT, CUBIC, DEVIN, GREPTILE, MAINTAINER } from "../../simulator/index.js";

const ONE_ASSESSMENT = { verdict: "findings", findings: [{ source: "assessment" }] };

test("Devin's findings on its own site outlast its threads and its status, but not its next review", async () => {
  const { github, pr, state } = await world();
  pr.addReview(devin.found(1, "View 7 additional findings in Devin Review."), { author: DEVIN, at: github.ago(30) });
  pr.addThread({ author: DEVIN, resolved: true });
  pr.addStatus({ creator: DEVIN, context: "Devin Review", description: "Completed analysis", at: github.ago(29) });
  expect(await state({ reviewers: "devin" })).toMatchObject(ONE_ASSESSMENT);
  expect((await state({ reviewers: "devin", "min-severity": "medium" })).verdict).toBe("clean");
  pr.push({ at: github.ago(20) });
  pr.addReview(devin.CLEAN, { author: DEVIN });
  expect(await state({ reviewers: "devin" })).toMatchObject({ verdict: "clean", findings: [] });
});

test("cubic's partial review blocks until a whole one of the same commit", async () => {
  const { github, pr, state } = await world();
  const partial = cubic.review("No issues found", pr.head, "<sub>**Partial review:** It is large.</sub>");
  pr.addReview(partial, { author: CUBIC, at: github.ago(30) });
  expect(await state({ reviewers: "cubic" })).toMatchObject(ONE_ASSESSMENT);
  pr.addReview(cubic.review("No issues found", pr.head), { author: CUBIC });
  expect((await state({ reviewers: "cubic" })).verdict).toBe("clean");
});

test("Greptile's low score gives way to a thread on the same commit, and to no older one", async () => {
  const { github, pr, state } = await world();
  pr.addThread({ author: GREPTILE, resolved: true, at: github.ago(60) });
  const head = pr.push({ at: github.ago(40) });
  pr.addComment(GREPTILE, greptile.summary(head).replace("4/5", "2/5"), { at: github.ago(30) });
  expect(await state({ reviewers: "greptile" })).toMatchObject(ONE_ASSESSMENT);
  pr.addThread({ author: GREPTILE, resolved: true, review: pr.addReview("", { author: GREPTILE }) });
  expect((await state({ reviewers: "greptile" })).verdict).toBe("clean");
});

test("a rating that opens a title counts, though lines or a label come before it", async () => {
  const { pr, state } = await world();
  const said = "**CRITICAL: Logout keeps the token.**\n\nIt can be used again.";
  const section = coderabbit.folded("Duplicate comments (1)", coderabbit.folded("a.ts (1)", `\`5-9\`: ${said}`));
  pr.addReview(coderabbit.review(1, section), { author: CODERABBIT });
  pr.addThread({ author: CODERABBIT, path: "b.ts", body: `_⚠️ Potential issue_\n\n${said}` });
  const { findings } = await state({ reviewers: "coderabbit" });
  expect(findings).toMatchObject([{ severity: "critical" }, { severity: "critical" }]);
});

test("a rating that opens a finding counts only for a bot that gave none", async () => {
  const { pr, state } = await world();
  pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "CRITICAL: The query is built from input." }]));
  pr.addReview(CLEAN);
  pr.addThread({ body: "P1: A cent is lost.", path: "b.ts" });
  pr.addThread({ body: "nit: A cent is lost.", path: "c.ts", severity: "high" });
  pr.addThread({ body: "nit: A longer name.", path: "d.ts", author: MAINTAINER });
  expect(Object.fromEntries((await state()).findings.map(({ path, severity }) => [path, severity]))).toEqual({
    "a.ts": "critical",
    "b.ts": "high",
    "c.ts": "high",
    "d.ts": "unknown",
  });
});

test("a review of some of the files that gives no cause passes, and the status says how many", async () => {
  const { pr, repository, step } = await world();
  pr.addReview("Copilot reviewed 15 out of 34 changed files in this pull request and generated no comments.");
  await step("review-state", { "status-context": "gate" });
  expect(repository.statusesOf(pr.head, "gate").at(-1)).toMatchObject({
    state: expect.stringMatching(/success/i),
    description: "Reviewed by Copilot, and nothing blocks. Copilot read 15 of 34 files.",
  });
});
