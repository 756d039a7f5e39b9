import { expect, test, vi } from "vitest";
import { parsePolicyFile } from "../../src/policy/file.ts";
import { world } from "../harness.js";

vi.mock("../../src/policy/file.ts", { spy: true });

test.each([
  ["a policy file", "rules:\n  - { name: docs, if: { authors: [ana] }, min-severity: low }\n"],
  ["a broken one", "rules: ["],
])("a sweep parses %s once, however many pull requests are open", async (_, text) => {
  const { repository, cli } = await world();
  repository.setFiles({ ".github/review-gate.yml": text });
  for (let n = 0; n < 5; n++) repository.openPullRequest();
  vi.mocked(parsePolicyFile).mockClear();
  expect((await cli("review-state --all")).report.pullRequests).toHaveLength(6);
  expect(parsePolicyFile).toHaveBeenCalledTimes(1);
});
