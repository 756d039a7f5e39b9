import { expect, test } from "vitest";
import { linesOf, typesOf, watching } from "./helpers.js";

test.each([
  ["#1 merged open -> merged", {}, { state: "MERGED" }],
  ["#1 closed open -> closed", {}, { state: "CLOSED" }],
  ["#1 reopened closed -> open", { state: "CLOSED" }, { state: "OPEN" }],
  ["#1 ready draft -> ready", { draft: true }, { draft: false }],
  ["#1 draft ready -> draft", {}, { draft: true }],
  ["#1 base main -> release", {}, { base: "release" }],
  ["#1 auto-merge off -> squash", {}, { autoMerge: "SQUASH" }],
  ["#1 auto-merge rebase -> off", { autoMerge: "REBASE" }, { autoMerge: false }],
  ["#1 merged open -> merged", { autoMerge: "SQUASH" }, { state: "MERGED", autoMerge: false }],
  ["#1 dirty mergeable -> conflicting", {}, { mergeState: "DIRTY" }],
  ["#1 dirty conflicting -> mergeable", { mergeState: "DIRTY" }, { mergeState: "CLEAN" }],
  ["#1 behind up-to-date -> behind", {}, { mergeState: "BEHIND" }],
  ["#1 head-moved aaaaaaaaaaaa -> bbbbbbbbbbbb", { head: "a".repeat(40) }, { head: "b".repeat(40) }],
])("it wakes once with %s", async (line, before, after) => {
  const { pr, across, watch } = await watching();
  Object.assign(pr, before);
  const woken = await across(() => Object.assign(pr, after));
  expect([woken.code, linesOf(woken)]).toEqual([0, [line]]);
  expect(typesOf(await watch({ timeout: "20s" }))).toEqual([]);
});

test("a removal from the merge queue wakes it once, unless a person made it", async () => {
  const { pr, across, watch } = await watching();
  expect(typesOf(await across(() => pr.dequeue("manual")))).toEqual([]);
  expect(linesOf(await across(() => pr.dequeue("failed_checks")))).toEqual([
    "#1 dequeued from the merge queue: failed_checks",
  ]);
  expect((await watch({ timeout: "20s" })).report).toMatchObject({ events: [], notices: ["#1 is already dequeued."] });
});

test("what is already red, conflicted or merged is a notice, said at the start", async () => {
  const { pr, repository, watch } = await watching();
  pr.mergeState = "DIRTY";
  pr.addRun({ jobs: { lint: "failure", test: "success" } });
  repository.openPullRequest({ state: "MERGED" });
  const { code, report, stderr } = await watch({}, "1 2");
  expect([code, report.ending, report.events]).toEqual([20, "timeout", []]);
  expect(report.notices).toEqual(["#1 is already conflicted.", "#1 is already red: lint.", "#2 is already merged."]);
  expect(stderr).toMatch(/^#1 is already conflicted/);
});

test.each(["DIRTY", "BEHIND", "CLEAN"])(
  "%s flapping through UNKNOWN is no news, and takes no full read",
  async (state) => {
    const { github, pr, watch } = await watching();
    pr.mergeState = state;
    github.after(20_000, () => Object.assign(pr, { mergeState: "UNKNOWN" }));
    expect(typesOf(await watch({ timeout: "1m" }))).toEqual([]);
    pr.mergeState = state;
    expect(typesOf(await watch({ timeout: "1m" }))).toEqual([]);
    expect(github.requests.filter(({ operation }) => operation !== "Probe")).toHaveLength(1);
  },
);

test("a conflict that GitHub had not worked out at the start is news", async () => {
  const { pr, across } = await watching();
  pr.mergeState = "UNKNOWN";
  expect(typesOf(await across(() => Object.assign(pr, { mergeState: "DIRTY" })))).toEqual(["dirty"]);
});

test("every change of the poll comes in the order watched, and another repository is named", async () => {
  const { github, pr, across } = await watching();
  const other = github.addRepository("other/repo").openPullRequest();
  const change = () => {
    Object.assign(pr, { draft: true, base: "next" });
    other.state = "CLOSED";
  };
  const woken = await across(change, {}, "other/repo#1 1");
  expect(linesOf(woken)).toEqual([
    "other/repo#1 closed open -> closed",
    "#1 draft ready -> draft",
    "#1 base main -> next",
  ]);
  expect(woken.report.events[0]).toMatchObject({ repository: "other/repo", pullRequest: 1 });
});
