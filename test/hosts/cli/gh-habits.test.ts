import { expect, test } from "vitest";
import { answer } from "../../fixtures/author.js";
import { world } from "../../harness.js";

const NOWHERE = { env: { GITHUB_REPOSITORY: "" } };

test.each([
  "1 -R octo/widgets",
  "#1 -Rocto/widgets",
  "-R octo/widgets 1",
  "--repo=octo/widgets 1",
  "--repo octo/widgets review-state 1",
  "--checks off 1 --repo github.example/octo/widgets",
  "octo/widgets#1",
])("review-gate %s is review-state", async (words) => {
  const { report } = await (await world()).cli(words, {}, NOWHERE);
  expect(report).toMatchObject({ verdict: "pending", repository: "octo/widgets", pullRequest: 1 });
});

test("with no word at all it looks for the current branch", async () => {
  expect((await (await world()).shell([])).stderr).toContain("no branch is checked out");
});

test("GH_REPO outranks the workflow's repository, and a flag outranks it", async () => {
  const { cli } = await world();
  const read = async (words, env) => (await cli(words, {}, { env })).report;
  expect((await read("1", { GH_REPO: "octo/widgets", GITHUB_REPOSITORY: "octo/none" })).verdict).toBe("pending");
  expect((await read("1 -R octo/widgets", { GH_REPO: "nonsense" })).verdict).toBe("pending");
  expect((await read("1", { GH_REPO: "nonsense" })).next).toContain("GH_REPO");
});

test("a branch names its pull request in every command, and a fork's needs its owner", async () => {
  const { github, repository, cli } = await world();
  const fork = repository.openPullRequest({ headRef: "fix/cart", fork: "stranger/widgets" });
  expect(await cli("fix/cart")).toMatchObject({ code: 64, report: { next: expect.stringContaining("owner:branch") } });
  const own = repository.openPullRequest({ headRef: "fix/cart" });
  for (const words of [
    "fix/cart",
    "review-state fix/cart",
    "rerun-checks fix/cart",
    "claim-review fix/cart --worker w",
  ]) {
    expect((await cli(words)).report.pullRequest, words).toBe(own.number);
  }
  expect((await cli("respond fix/cart", { answers: [answer(own.addThread(), "rebutted")] })).code).toBe(0);
  expect((await cli("stranger:fix/cart")).report).toMatchObject({ pullRequest: fork.number, cost: { requests: 2 } });
  github.after(20_000, () => own.push());
  expect((await cli("watch 1 fix/cart")).report.events).toMatchObject([{ pullRequest: own.number }]);
});

test.each(["review-state 0", "review-state #x", "review-state a/b/pull/x", "review-state fix --threads some"])(
  "%s is a mistake, found before any request",
  async (words) => {
    const { github, cli } = await world();
    expect([(await cli(words)).code, github.requests]).toEqual([64, []]);
  },
);
