import { expect, test } from "vitest";
import { listMergedPullRequests } from "../../../src/github/read/merged-pull-requests.ts";
import { world } from "../../harness.js";
import { MAINTAINER } from "../../simulator/index.js";

/** Pull request `100 + n` was merged `n` hours ago. */
async function history(count) {
  const w = await world();
  const merges = Array.from({ length: count }, (_, hours) =>
    w.repository.openPullRequest({ number: 100 + hours }).merge(w.github.ago(hours * 60)),
  );
  const list = async (range) =>
    (await listMergedPullRequests(w.client(), w.repository.nameWithOwner, range)).map(({ number }) => number);
  return { ...w, merges, list };
}

test("the newest merges come first, whatever happened to older ones since", async () => {
  const { merges, list } = await history(250);
  for (const old of merges.slice(100)) old.addComment(MAINTAINER, "Released.");
  expect(await list({ limit: 3 })).toEqual([100, 101, 102]);
});

test("the list ends at the first page that is older than `since`", async () => {
  const { github, list } = await history(250);
  expect(await list({ since: Date.parse(github.ago(150)), limit: 100 })).toEqual([100, 101, 102]);
  expect(github.requests).toHaveLength(1);
});

test("a pull request that is updated between two pages is not missed", async () => {
  const { github, merges, list } = await history(150);
  github.intercept = () => {
    if (github.requests.length === 2) merges[120].addComment(MAINTAINER, "Released.");
  };
  expect(await list({ limit: 1000 })).toEqual(merges.map(({ number }) => number));
});
