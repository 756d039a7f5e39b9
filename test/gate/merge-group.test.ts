import { expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events, ruling } from "../harness.js";
import { oid } from "../simulator/index.js";
import { gated } from "./gated.js";

/** Three reviewed pull requests in the queue, and the event of the second one's group. */
async function queued() {
  const started = await gated();
  const { pr, repository } = started;
  const all = [pr, repository.openPullRequest(), repository.openPullRequest()];
  const groups = all.map(({ number }) => repository.commit(oid(`group ${number}`)).oid);
  for (const each of all) each.addReview(CLEAN);
  repository.mergeQueue = all.map((each, index) => [each, groups[index]]);
  return { ...started, all, group: groups[1], event: events.mergeGroup(all[1], groups[1], groups[0]) };
}

test.each([
  ["ahead of it", 0, "failure"],
  ["its own", 1, "failure"],
  ["behind it", 2, "success"],
])("with findings on the pull request %s, a merge group's status is %s", async (_, blocked, state) => {
  const { all, gate, states, group, event } = await queued();
  all[blocked].addThread();
  await gate({}, event);
  expect(states(group)).toEqual([state]);
});

test("where the job is the gate, it fails on a pull request ahead, and names it", async () => {
  const { pr, step, event } = await queued();
  pr.addThread();
  expect(await step("review-state", {}, event)).toMatchObject({
    failure: expect.stringContaining("1 finding"),
    report: { pullRequest: 1, notices: [expect.stringContaining("ahead of 2")] },
  });
});

test("a pull request ahead that has merged has no say", async () => {
  const { pr, step, event } = await queued();
  pr.addThread();
  pr.merge();
  expect(ruling((await step("review-state", {}, event)).report)).toBe("clean/reviewed");
});

test("a group that the queue does not list passes only on the tip of the base branch", async () => {
  const { repository, all, gate, states, group, event } = await queued();
  repository.mergeQueue = [];
  expect((await gate({}, event)).failure).toContain("does not list this group");
  await gate({}, events.mergeGroup(all[1], group));
  expect(states(group)).toEqual(["error", "success"]);
});

test.each([
  ["a lenient rule that all of them match", "allow-no-checks: true", [0, 1], undefined, "clean"],
  ["no lenient rule that one ahead does not match", "allow-no-checks: true", [1], undefined, "pending"],
  ["its own strict rule", "expect-checks: audit", [1], { test: "success" }, "pending"],
  ["the strict rule of one ahead", "expect-checks: audit", [0], { test: "success" }, "pending"],
  ["no rule of one behind", "expect-checks: audit", [2], { test: "success" }, "clean"],
])("wait-for-checks applies to a group's commit %s, in a replay too", async (_, values, matching, jobs, verdict) => {
  const { repository, all, group, event, step } = await queued();
  const branches = matching.map((index) => all[index].headRef);
  repository.setFiles({ ".github/review-gate.yml": `rules:\n  - { if: { branch: [${branches}] }, ${values} }\n` });
  if (jobs) repository.addRun({ commit: group, event: "merge_group", jobs });
  const live = await step("wait-for-checks", { timeout: "0", "save-snapshot": "read.json" }, event);
  const replayed = await step("wait-for-checks", { snapshot: "read.json" }, event);
  expect([live.report, replayed.report]).toMatchObject([{ verdict, head: group }, { verdict }]);
});
