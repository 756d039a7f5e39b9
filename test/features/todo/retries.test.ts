import { describe, expect, test } from "vitest";
import { HIDDEN } from "../../fixtures/author.js";
import { AUTHOR, CODERABBIT } from "../../simulator/index.js";
import { commandIn, NETWORK, saying, todoWorld } from "./world.js";

const MINUTE = 60_000;

test("the command in an item carries the repository and the rules", async () => {
  const { todo, shell, stateOf } = await todoWorld({ review: null });
  const flags = { coverage: "head", "max-rounds": 9, "trusted-authors": "none", "min-severity": "low", policy: "none" };
  const words = commandIn((await todo(flags)).items[0]);
  expect(words.join(" ")).toBe(
    "request-review 1 --repository octo/widgets --policy none --coverage head --max-rounds 9 --trusted-authors none --reviewers copilot",
  );
  expect((await shell(words)).stdout).toContain("Run todo");
  expect(await stateOf(flags)).toBe("waiting");
});

test("the command of a check carries the patterns that make it a re-run", async () => {
  const { pr, todo, shell, stateOf } = await todoWorld();
  pr.addRun().addJob("e2e", "failure", { log: "##[error]No phone is free, sorry" });
  const [item] = (await todo({ "infrastructure-patterns": "no phone is free, *\nfarm is down" })).items;
  await shell(commandIn(item));
  expect(await stateOf()).toBe("waiting");
});

describe("just after a push", () => {
  const rule = (onPush) => ({ type: "copilot_code_review", parameters: { review_on_push: onPush } });

  test.each([
    ["copilot", [rule(true)], "waiting"],
    ["copilot", [rule(false)], "work"],
    ["copilot", [], "work"],
    ["coderabbit", [], "waiting"],
  ])("%s with the rules %j is %s, and is asked after grace", async (reviewers, rules, state) => {
    const { repository, pr, clock, stateOf, kinds } = await todoWorld();
    repository.rules = rules;
    pr.push();
    expect(await stateOf({ reviewers })).toBe(state);
    clock.advance(3 * MINUTE);
    expect(await kinds({ reviewers })).toEqual(["request-review"]);
  });
});

test.each([
  "**Next review available in:** **45 minutes**",
  "Please wait **44 minutes and 60 seconds** before requesting another review.",
])("nobody asks before a limit lifts, and everybody does afterwards: %s", async (words) => {
  const { github, pr, clock, cli, todo, kinds, asAuthor } = await todoWorld();
  const flags = { reviewers: "coderabbit" };
  const marker = "auto-generated comment: rate limited by coderabbit.ai -->";
  pr.addComment(
    CODERABBIT,
    `<!-- This is an ${marker}\n\n> ## Review limit reached\n>\n> ${words}\n\n<!-- end of ${marker}`,
  );
  pr.addStatus({
    context: "CodeRabbit",
    state: "success",
    creator: CODERABBIT,
    description: "Review rate limited",
    at: github.ago(0),
  });
  const retryAt = new Date(Date.parse(pr.comments[0].createdAt) + 45 * MINUTE).toISOString();
  const ask = async () => {
    await cli("review-state 1 --request", flags, asAuthor);
    await cli("request-review 1", flags, asAuthor);
    return github.writes.map(({ body }) => body);
  };
  expect([await todo(flags), await ask()]).toMatchObject([{ state: "waiting", retryAt }, []]);
  clock.advance(46 * MINUTE);
  expect([await kinds(flags), await ask()]).toEqual([["request-review"], ["@coderabbitai review"]]);
});

test("a limit holds for the next commit too", async () => {
  const { pr, clock, todo } = await todoWorld();
  pr.addComment(CODERABBIT, "You're rate limited. Next included review available in 2 hours.");
  clock.advance(MINUTE);
  pr.push();
  expect(await todo({ reviewers: "coderabbit" })).toMatchObject(saying("waiting", "limit of CodeRabbit"));
});

describe("an infrastructure failure", () => {
  test("is awaited while its run goes on, at one request a poll, and is then a re-run", async () => {
    const { github, pr, todo } = await todoWorld();
    const run = pr.addRun();
    run.addJob("lint", "failure", { log: NETWORK });
    run.addJob("unit", "cancelled");
    const slow = run.addJob("slow");
    const startedAt = github.clock.now();
    github.after(5 * MINUTE, () => slow.finish());
    expect((await todo({ timeout: "10m" })).items).toMatchObject([{ name: "lint", rerun: true }]);
    const times = github.requests.map(({ at }) => at - startedAt).filter((at) => at > 0 && at < 5 * MINUTE);
    expect([times.length > 9, new Set(times).size]).toEqual([true, times.length]);
  });

  test("needs a person after its last attempt, once the other work is done", async () => {
    const { pr, todo, kinds, answerAll } = await todoWorld({ review: HIDDEN });
    pr.addRun({ attempt: 3 }).addJob("lint", "failure", { log: NETWORK });
    expect(await kinds()).toEqual(["finding"]);
    await answerAll("rebutted");
    expect(await todo({ checks: "all" })).toMatchObject(saying("needs-person", "Re-runs have not mended 1 check"));
  });

  test("has as many attempts as max-attempts gives it, in the item's command too", async () => {
    const { pr, todo, shell, stateOf } = await todoWorld();
    pr.addRun({ attempt: 3 }).addJob("lint", "failure", { log: NETWORK });
    await shell(commandIn((await todo({ "max-attempts": 4 })).items[0]));
    expect(await stateOf()).toBe("waiting");
  });
});

test("a job that billing kept from starting needs a person", async () => {
  const { pr, todo } = await todoWorld();
  const annotations = ["The job was not started because your spending limit needs to be increased."];
  pr.addRun().addJob("test", "failure", { log: null, annotations });
  expect(await todo()).toMatchObject(saying("needs-person", "Billing"));
});

test("answered closes what a person asked, and leaves a bot's findings as work", async () => {
  const { pr, todo, answerAll } = await todoWorld({ review: HIDDEN });
  pr.addThread({ outdated: true });
  pr.addComment(AUTHOR, "/review-gate refresh\n\nWhy is this rounded?");
  expect((await todo()).items).toHaveLength(3);
  await answerAll("answered");
  expect((await todo()).items).toMatchObject([{ kind: "finding", outdated: true }, { kind: "finding" }]);
});
