import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { governed } from "../../fixtures/governed.js";
import { ruling } from "../../harness.js";
import { CODERABBIT } from "../../simulator/index.js";

describe("wait-for-copilot", () => {
  const RABBIT = ["**Actionable comments posted: 0**", { author: CODERABBIT }];
  const verdictOf = async ({ cli }, flags) =>
    ruling((await cli("wait-for-copilot 1", { timeout: "0", ...flags })).report);

  const EITHER = "reviewers: [copilot, coderabbit]\nrequire: any";

  test("lets another bot stand in for a Copilot that has refused, where the policy says so", async () => {
    const started = await governed(EITHER);
    started.pr.addReview(...RABBIT);
    started.pr.addReview(QUOTA);
    expect(await verdictOf(started)).toBe("clean/reviewed");
  });

  test.each(["reviewers: coderabbit", "reviewers: [coderabbit, codex]\nrequire: any", EITHER, "reviewers: none"])(
    "waits for Copilot too under %j, unless reviewers is typed",
    async (policy) => {
      const started = await governed(policy);
      started.pr.addReview(...RABBIT);
      expect(await verdictOf(started)).toBe("pending/not-requested");
      expect(await verdictOf(started, { reviewers: "coderabbit" })).toBe("clean/reviewed");
      started.pr.addReview(CLEAN);
      expect(await verdictOf(started)).toBe("clean/reviewed");
    },
  );

  test("does not let Copilot stand in for the policy's bots, in a replay either", async () => {
    const started = await governed("reviewers: [coderabbit, codex]\nrequire: any");
    const file = join(started.dir, "read.json");
    started.pr.addReview(CLEAN);
    expect(await verdictOf(started, { "save-snapshot": file })).toBe("pending/not-requested");
    const { report } = await started.cli("review-state", { snapshot: file });
    expect([ruling(report), report.reviewers.length]).toEqual(["pending/not-requested", 3]);
  });
});
