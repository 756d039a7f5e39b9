import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HIDDEN } from "../../fixtures/author.js";
import { CLEAN, QUOTA, withThreads } from "../../fixtures/copilot.js";
import { CODERABBIT, MAINTAINER, oid } from "../../simulator/index.js";
import { saying, todoWorld } from "./world.js";

test("a closed pull request has no items, whatever is open on it", async () => {
  const { pr, todo } = await todoWorld({ review: HIDDEN });
  pr.merge();
  expect(await todo()).toMatchObject({ state: "closed", items: [] });
});

describe("the review", () => {
  test("is asked for only when nothing else is left, and while CI still runs", async () => {
    const { pr, kinds, answerAll, todo, shell, stateOf } = await todoWorld({ review: null });
    pr.addRun({ jobs: { test: null } });
    pr.addComment(MAINTAINER, "Why not a map?");
    expect(await kinds()).toEqual(["comment"]);
    await answerAll("rebutted");
    const [{ text }] = (await todo()).items;
    expect((await shell(text.split("Run: review-gate ")[1])).code).toBe(0);
    expect(await stateOf()).toBe("waiting");
  });

  test("is not asked of a reviewer that has refused, while another is still asked and awaited", async () => {
    const { pr, todo } = await todoWorld({ review: QUOTA });
    const flags = { reviewers: "copilot,coderabbit" };
    expect((await todo(flags)).items[0].text).toMatch(/--reviewers coderabbit$/);
    pr.addComment(MAINTAINER, "@coderabbitai review");
    expect(await todo(flags)).toMatchObject(saying("waiting", "CodeRabbit"));
    pr.addThread({ author: CODERABBIT, resolved: true, at: pr.comments[0].createdAt });
    expect(await todo(flags)).toMatchObject(saying("needs-person", "Copilot hit a usage limit"));
    expect(await todo({ ...flags, require: "any" })).toMatchObject({ state: "done" });
  });

  test("is asked for twice at most", async () => {
    const { github, pr, todo } = await todoWorld({ review: null });
    pr.requestReview({ at: github.ago(90) });
    expect(await todo()).toMatchObject({ state: "work" });
    pr.requestReview({ at: github.ago(40) });
    expect(await todo()).toMatchObject(saying("needs-person", "2 requests unanswered"));
    pr.addReview(CLEAN, { commit: oid("an earlier head"), at: github.ago(35) });
    expect(await todo()).toMatchObject({ state: "work" });
  });

  function twoRounds({ github, pr }, body) {
    for (const round of [1, 2]) {
      pr.addReview(withThreads(1), { commit: oid(`round ${round}`), at: github.ago(200 - round) });
      pr.addThread({ body, resolved: true });
    }
  }

  test.each([
    ["minor things", (started) => twoRounds(started, "[nitpick] A longer name."), {}],
    ["limit on rounds", (started) => twoRounds(started, "This can be null."), { "max-rounds": 2 }],
    ["cannot be asked", () => {}, { reviewers: "queue:github-actions[bot]" }],
    ["draft", ({ pr }) => Object.assign(pr, { draft: true }), {}],
  ])("needs a person, at once, when next says %j", async (words, arrange, flags) => {
    const started = await todoWorld({ review: null });
    arrange(started);
    expect(await started.todo({ ...flags, timeout: "10m" })).toMatchObject({
      ...saying("needs-person", words),
      elapsed: 0,
    });
  });
});

test("an answer that answers-by does not count needs a person", async () => {
  const { pr, answerAll, todo } = await todoWorld({ review: HIDDEN });
  pr.addThread();
  await answerAll("rebutted", { "answers-by": "others" });
  expect(await todo({ "answers-by": "others" })).toMatchObject(saying("needs-person", "close 2 answered findings"));
});

test("the policy file counts", async () => {
  const { repository, stateOf } = await todoWorld({ review: HIDDEN });
  repository.setPolicy("body-findings: report\n");
  expect([await stateOf(), await stateOf({ policy: "none" })]).toEqual(["done", "work"]);
});

describe("checks", () => {
  test("a required one that is missing is awaited for 30 minutes from the head's first run", async () => {
    const { repository, clock, todo } = await todoWorld();
    repository.requireChecks({ ruleset: ["e2e"] });
    expect(await todo()).toMatchObject(saying("waiting", "1 required check"));
    clock.advance(30 * 60_000);
    expect(await todo()).toMatchObject(saying("needs-person", "30m"));
  });

  test("one that is pending is awaited, but not for ever", async () => {
    const { pr, clock, stateOf } = await todoWorld();
    pr.addStatus({ context: "cla", state: "pending" });
    expect(await stateOf()).toBe("waiting");
    clock.advance(6 * 3_600_000);
    expect(await stateOf()).toBe("needs-person");
  });

  test.each([
    ["run", (pr) => pr.addRun({ conclusion: "action_required" })],
    ["job", (pr) => pr.addRun().addJob("deploy", null, { status: "waiting" })],
  ])("a %s that awaits approval needs a person", async (_, arrange) => {
    const { pr, todo } = await todoWorld();
    arrange(pr);
    expect(await todo()).toMatchObject(saying("needs-person", "approve 1 workflow run"));
  });

  test("having none is done, unless the gate wants some", async () => {
    const { todo } = await todoWorld({ ci: false });
    expect(await todo()).toMatchObject({ state: "done" });
    expect(await todo({ checks: "all" })).toMatchObject(saying("needs-person", "start CI"));
  });

  test("a gate that fails for a reason of its own is never done", async () => {
    const { todo } = await todoWorld();
    expect(await todo({ checks: "required" })).toMatchObject(saying("needs-person", "No check is required"));
  });

  test.each(["checks", "statuses"])("are an error without the permission %s, even under checks: off", async (name) => {
    const { github, pr, todo } = await todoWorld();
    pr.addStatus({ context: "deploy", state: "success" });
    github.deny(name);
    expect(await todo({ checks: "off" })).toMatchObject(saying("error", name));
  });
});

test("it is not done before GitHub knows whether it conflicts", async () => {
  const { pr, todo } = await todoWorld();
  pr.mergeState = "UNKNOWN";
  expect(await todo()).toMatchObject(saying("waiting", "conflicts"));
});

test("as a step it passes with work, and its outputs hold no one's text", async () => {
  const { pr, step } = await todoWorld();
  pr.addStatus({ context: "$(secret)", state: "failure", description: "$(secret)" });
  pr.addComment(MAINTAINER, "$(secret)");
  const { outputs, failure, summary } = await step("todo");
  expect([outputs, failure]).toMatchObject([{ state: "work", "item-count": 2, head: pr.head }, undefined]);
  expect([JSON.stringify(outputs).includes("secret"), summary.includes("secret")]).toEqual([false, true]);
});

test("check-workspace warns of an untracked file, and stops for a changed one", async () => {
  const { dir, env, pr, todo } = await todoWorld({ review: null });
  const identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8" }).trim();
  git("init", "--quiet", "--initial-branch", pr.headRef);
  git("commit", "--quiet", "--allow-empty", "--message", "Pushed");
  pr.push({ commit: git("rev-parse", "HEAD") });
  pr.addReview(CLEAN);
  writeFileSync(join(dir, "notes.txt"), "");
  const flags = { "check-workspace": true };
  expect(await todo(flags)).toMatchObject({ state: "done", stderr: expect.stringContaining("untracked") });
  git("add", "notes.txt");
  expect(await todo(flags)).toMatchObject({ state: "error", reason: "workspace" });
});
