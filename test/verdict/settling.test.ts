import { describe, expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { ruling, world } from "../harness.js";
import { CODERABBIT, DEPENDABOT } from "../simulator/index.js";

describe("a wait does not pass before it could see", () => {
  const FAILED = { workflow: "Deploy", jobs: { deploy: "failure" } };

  test.each([
    ["reviewed", {}],
    ["exempt", { author: DEPENDABOT }],
  ])("a workflow that the last check of a pull request starts, when it is %s", async (how, fields) => {
    const { github, repository, cli } = await world();
    const pr = repository.openPullRequest(fields);
    if (how === "reviewed") pr.addReview(CLEAN);
    pr.addRun({ jobs: { test: "success" }, at: github.ago(0) });
    github.after(45_000, () => pr.addRun(FAILED));
    const { report } = await cli("review-state 2", { checks: "all", timeout: "5m" });
    expect(ruling(report)).toBe("findings/checks-failed");
  });

  test("the first check of a head that was pushed during the wait", async () => {
    const { github, pr, cli } = await world();
    github.after(45_000, () => pr.push());
    github.after(95_000, () => pr.addRun(FAILED));
    expect(ruling((await cli("wait-for-checks 1 --allow-no-checks")).report)).toBe("findings/checks-failed");
  });

  test("a thread that follows the newer of two reviews", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(10) });
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review completed", at: github.ago(0) });
    github.after(45_000, () => pr.addThread({ author: CODERABBIT }));
    expect(ruling(await state({ reviewers: "copilot, coderabbit", timeout: "5m" }))).toBe("findings/open-findings");
  });
});
