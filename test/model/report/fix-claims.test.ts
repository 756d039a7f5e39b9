import { expect, test } from "vitest";
import { claimsFix } from "../../../src/model/report/fix-claims.ts";

test.each([
  "",
  "👍",
  "Good catch, thanks!",
  "Fixed in the last commit.",
  "done",
  "✅ **Addressed** in 3f2a9c1",
  "[Agent] Fixed.",
  "@copilot I’ve now added a guard",
  "Good catch - fixed",
  "Thanks, you're right. This should be fixed now.",
  "Already resolved",
  "3f2a9c1",
  "See https://github.com/acme/shop/pull/1/commits/3f2a9c1e",
  "> The total goes negative.\r\n\r\nDone.",
  "The guard was missing, fixed in the next commit",
  "Fixed, and it now works as intended",
  "Will fix",
  "Fix pushed.",
  "Guard added.",
  "The bug has been fixed",
  "The latest commit covers this.",
  "Will fix in the next commit",
  "It now clamps at zero.",
  "This no longer happens",
  "Extracted a helper",
  "Thanks, I've tightened the check",
  "Took care of it",
  "Good catch, the total is clamped.",
  "This is a real bug",
  "Corrigé.",
  "修正しました。",
])("%j claims a fix", (reason) => {
  expect(claimsFix({ outcome: "resolved", reason })).toBe(true);
});

test.each([
  "The second call is a no-op.",
  "Not fixed: the caller holds the lock.",
  "Won't fix",
  "Done on purpose.",
  "Handled by the caller.",
  "Fixed-size buffers are fine here.",
  "The size is fixed by the protocol.",
  "Good catch, but it cannot happen here.",
  "This is wanted; fixed widths line up.",
  "> Fixed?\n\nIt needs none.",
  "Will fix in a follow-up",
  "Checked the callers, and all of them hold the lock.",
  "Filed an issue for it.",
  "Guarded by the caller.",
  "Fine for now.",
  "The last commit does not touch this.",
  "Agreed, tracked in #12.",
  "Good point. No change needed.",
  "defaced input is rejected earlier",
])("%j dismisses", (reason) => {
  expect(claimsFix({ outcome: "resolved", reason })).toBe(false);
});

test("an outcome that was given outranks the words", () => {
  expect(claimsFix({ outcome: "deferred", reason: "Done in the next pull request." })).toBe(false);
  expect(claimsFix({ outcome: "fixed", reason: "The caller holds the lock." })).toBe(true);
});
