import { expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { ruling, world } from "../harness.js";
import { DEPENDABOT } from "../simulator/index.js";

test.each([
  ["a clean review", "clean"],
  ["an exemption", "exempt"],
])("%s excuses no check that counts", async (_, passing) => {
  const { repository, cli } = await world();
  const pr = repository.openPullRequest(passing === "exempt" ? { author: DEPENDABOT } : {});
  if (passing === "clean") pr.addReview(CLEAN);
  const run = pr.addRun({ jobs: { test: null } });
  const state = async (checks) => (await cli("review-state 2", { checks })).report;
  expect(ruling(await state("all"))).toBe("pending/checks-pending");
  run.finish("failure");
  expect(ruling(await state("all"))).toBe("findings/checks-failed");
  expect((await state("report")).verdict).toBe(passing);
});

test("a bot's thread blocks though no review is required", async () => {
  const { pr, state } = await world();
  pr.addThread();
  expect(ruling(await state({ reviewers: "none" }))).toBe("findings/open-findings");
});
