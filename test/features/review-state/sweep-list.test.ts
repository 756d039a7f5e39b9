import { expect, test } from "vitest";
import { SweepReport } from "../../../src/features/review-state/sweep/report.ts";
import { world } from "../../harness.js";
import { DEPENDABOT, MAINTAINER } from "../../simulator/index.js";

async function withThree() {
  const started = await world();
  started.repository.openPullRequest({ author: MAINTAINER, title: "Add gift \u001b[2Jcards" });
  started.repository.openPullRequest({ author: DEPENDABOT, title: "Bump zod" });
  return started;
}

test("--all shows each title, inert, and each author", async () => {
  const { shell, cli } = await withThree();
  const { stdout } = await shell("--all");
  expect([stdout, stdout.includes("\u001b")]).toEqual([
    expect.stringMatching(/#2 .*Add gift .*cards +maintainer/),
    false,
  ]);
  const { pullRequests } = SweepReport.parse((await cli("--all")).report);
  expect(pullRequests[2]).toMatchObject({ title: "Bump zod", author: "dependabot[bot]" });
});

test.each([
  ["Maintainer", [2]],
  ["@me", [2]],
  ["app/dependabot", [3]],
  ["nobody", []],
])("--author %s reads only %j", async (author, numbers) => {
  const { github, cli } = await withThree();
  const { report } = await cli("--all", { author, token: github.tokenFor(MAINTAINER) });
  expect([report.pullRequests.map((it) => it.pullRequest), report.skipped]).toEqual([numbers, []]);
});

test.each(["1 --author maintainer", "--all --author maintainer --status-context gate"])(
  "%s is refused before any request",
  async (words) => {
    const { github, cli } = await withThree();
    expect([(await cli(words)).code, github.requests]).toEqual([64, []]);
  },
);
