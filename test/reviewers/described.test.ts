import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isFoundIn } from "../../src/reviewers/body/phrases.ts";
import { DOCUMENTED, described } from "../fixtures/described.js";
import { JOB, ruling } from "../harness.js";
import { ACTIONS, AUTHOR, bot, CLAUDE, MAINTAINER, person } from "../simulator/index.js";

const HOUSE = "bots:\n  house:\n    account: github-actions[bot]\n    workflow: ai.yml\n    clean: No issues found\n";
const [MACROSCOPE, CODEANT, AUGMENT] = ["macroscopeapp", "codeant-ai", "augmentcode"].map((login) => bot(login));

describe("a bot whose proof is a check", () => {
  const check = (pr, conclusion, title, app = MACROSCOPE) =>
    pr.addCheck({ app, name: "Macroscope - Correctness Check", conclusion, title });

  test.each([
    [null, "Reviewing", "pending/in-progress"],
    ["success", "No issues identified (2 code objects reviewed).", "clean/reviewed"],
    ["neutral", "2 issues identified (4 code objects reviewed).", "findings/open-findings"],
    ["neutral", "Macroscope encountered an error while reviewing.", "unavailable/failed"],
    ["skipped", "Review skipped — billing issue", "unavailable/limited"],
    ["cancelled", "No issues identified so far", "unavailable/failed"],
    ["success", "Welcome to Macroscope", "unavailable/unrecognized"],
  ])("%s, %j, is %s", async (conclusion, title, expected) => {
    const { pr, verdict } = await described("macroscope");
    check(pr, conclusion, title);
    expect(await verdict()).toBe(expected);
  });

  test("is matched whatever dashes a word processor put in", async () => {
    const { pr, verdict } = await described("macroscope", DOCUMENTED?.replace(" - C", " – C"));
    check(pr, "success", "No issues identified");
    expect(await verdict()).toBe("clean/reviewed");
  });

  test("has its threads rated and trusted, and they stand for what its check counts", async () => {
    const { pr, state } = await described("macroscope");
    check(pr, "neutral", "1 issue identified");
    pr.addThread({ author: MACROSCOPE, body: "🟠 `src/cart.ts:4`\n\nA cent is lost. 🟡" });
    expect(await state()).toMatchObject({
      findings: [{ source: "thread", severity: "high", trusted: true }],
      cost: { requests: 1 },
    });
  });

  test("has that check left out of CI, and no other", async () => {
    const { pr, state } = await described("macroscope");
    check(pr, "failure", "1 issue identified");
    pr.addThread({ author: MACROSCOPE, resolved: true });
    pr.addCheck({ app: MACROSCOPE, name: "Macroscope - Licences" });
    expect(await state({ checks: "all" })).toMatchObject({
      verdict: "clean",
      checks: { items: [{ name: "Macroscope - Licences" }] },
    });
  });

  test("is not proved by its threads, nor by another app's check", async () => {
    const { pr, verdict } = await described("macroscope");
    check(pr, "success", "No issues identified", bot("other"));
    pr.addThread({ author: MACROSCOPE, resolved: true });
    expect(await verdict()).toBe("pending/not-requested");
  });
});

describe("a bot whose proof is a post", () => {
  test.each([
    ["Review completed. No suggestions at this time.", AUGMENT, "clean/reviewed"],
    ["REVIEW\ncompleted. 1 suggestion posted.", AUGMENT, "findings/open-findings"],
    ["Your workspace is out of credits.", AUGMENT, "unavailable/unrecognized"],
    ["Review completed. No suggestions at this time.", person("augmentcode"), "pending/not-requested"],
  ])("the review %j", async (body, author, expected) => {
    const { pr, verdict } = await described("augment");
    pr.addReview(body, { author });
    expect(await verdict()).toBe(expected);
  });

  test("is asked by its trigger, which is no comment to answer, and a comment that names no commit proves nothing", async () => {
    const { pr, cli, post, state } = await described("augment");
    post("Review completed. No suggestions at this time.", 15, AUGMENT);
    await cli("request-review 1");
    expect(pr.comments.at(-1).body).toBe("augment review");
    expect(await state()).toMatchObject({ reason: "in-progress", comments: [{ author: "augmentcode" }] });
  });

  test("proves only the commits that its comment calls done", async () => {
    const { github, pr, post, verdict } = await described("codeant");
    const status = (...runs) => `<!-- codeant-review-status:${JSON.stringify(runs)} -->`;
    const first = { label: "Reviewed your PR", commit: pr.head, started: "09:00", done: true };
    const commit = pr.push({ at: github.ago(30) });
    const comment = post(status({ label: "Reviewing your PR", commit, done: false }, first), 15, CODEANT);
    expect(await verdict()).toBe("pending/not-requested");
    pr.edit(comment, status({ label: "Incremental review completed", commit, done: true }, first));
    expect(await verdict()).toBe("clean/reviewed");
  });
});

describe("a workflow", () => {
  test.each([
    ["success", "No issues found.", 15, "clean/reviewed"],
    ["success", "A cent is lost.", 15, "findings/open-findings"],
    ["success", "No issues found.", 25, "unavailable/skipped"],
    ["success", "No issues found.", 5, "unavailable/skipped"],
    ["success", "No issues found.\n<!-- review-gate:comment:v1 {} -->\nA note.", 15, "unavailable/skipped"],
    ["success", "@coderabbitai review", 15, "unavailable/skipped"],
    ["success", "/review-gate refresh", 15, "unavailable/skipped"],
    ["failure", "No issues found.", 15, "unavailable/failed"],
    [null, "No issues found.", 15, "pending/in-progress"],
  ])("whose run ended in %s, with %j posted %i minutes ago, is %s", async (conclusion, body, minutes, expected) => {
    const { run, post, verdict } = await described("house", HOUSE);
    run(conclusion);
    post(body, minutes);
    expect(await verdict()).toBe(expected);
  });

  test("that left no review is to be re-run, since it cannot be asked", async () => {
    const { run, state } = await described("house", HOUSE);
    run("failure");
    expect((await state()).next).toMatch(/^The workflow of house ended without a review, so .* should re-run it/);
  });

  test("is not proved by another workflow's run, nor by a post without its words", async () => {
    const { run, post, verdict } = await described("house", `${HOUSE}    reviewed: AI review`);
    run("success", { file: "not-ai.yml" });
    post("Coverage: no issues found.");
    expect(await verdict()).toBe("pending/not-requested");
    run("success");
    expect(await verdict()).toBe("unavailable/unrecognized");
    post("AI review: a cent is lost.");
    expect(await verdict()).toBe("findings/open-findings");
  });

  test("is not proved by the trigger of another described bot", async () => {
    const { run, post, verdict } = await described("house", HOUSE + DOCUMENTED?.replace("bots:\n", ""));
    run("success");
    post("augment review");
    expect(await verdict()).toBe("unavailable/skipped");
  });

  test("is not cleared by another post that says the clean words", async () => {
    const { run, post, state } = await described("house", HOUSE);
    run("success");
    post("A cent is lost.");
    post("Spelling: no issues found.", 14);
    expect(await state()).toMatchObject({ verdict: "findings", findings: [{ text: "A cent is lost." }] });
  });

  test.each([
    ["another workflow's", ACTIONS, "github-actions[bot]", "findings/open-findings"],
    ["its own", CLAUDE, "claude[bot]", "clean/reviewed"],
  ])("beside a resolved thread without its words, which is %s", async (_, author, account, expected) => {
    const bots = `${HOUSE.replace("github-actions[bot]", account)}    reviewed: AI review`;
    const { github, pr, run, post, verdict } = await described("house", bots);
    run("success");
    post("AI review: a cent is lost.", 15, author);
    pr.addThread({ author, body: "Round this.", resolved: true, at: github.ago(15) });
    expect(await verdict()).toBe(expected);
  });

  test.each(["success", null])("does not take a post of the last commit's run (%s) for its own", async (conclusion) => {
    const { github, pr, run, post, verdict } = await described("house", HOUSE);
    run(conclusion, { minutesAgo: 24 });
    pr.push({ at: github.ago(21) });
    run("success");
    post("No issues found.");
    expect(await verdict()).toBe("unavailable/skipped");
    post("No issues found.", 12);
    expect(await verdict()).toBe(conclusion ? "clean/reviewed" : "unavailable/skipped");
  });

  test.each([
    ["success", "clean/reviewed"],
    ["failure", "unavailable/failed"],
    [null, "pending/in-progress"],
  ])("in which the gate is a job too, and whose review job ended in %s, is %s", async (conclusion, expected) => {
    const { run, post, step } = await described("house", HOUSE);
    run(conclusion, { id: JOB.runId }).addJob(JOB.key, null, { id: JOB.checkRunId });
    post("No issues found.");
    expect(ruling((await step("review-state")).report)).toBe(expected);
  });

  test("is seen to finish by a wait that began while the last commit's run was going", async () => {
    const { github, pr, run, post, verdict } = await described("house", HOUSE);
    const older = run(null, { minutesAgo: 24 });
    post("No issues found.", 23);
    pr.push({ at: github.ago(21) });
    const own = run(null);
    github.after(10_000, () => older.finish());
    github.after(20_000, () => post("No issues found.", 0));
    github.after(30_000, () => own.finish());
    expect(await verdict({ timeout: "5m" })).toBe("clean/reviewed");
  });

  test("leaves an agent nothing to answer in a clean review", async () => {
    const { run, post, cli } = await described("claude-plugin");
    run("success", { file: "claude-code-review.yml" });
    post("## Code review\n\nNo issues found.", 15, CLAUDE);
    expect((await cli("todo 1")).report.items).toEqual([]);
  });

  test("is proved by the threads of its run, but not by one that review-gate opened", async () => {
    const { github, pr, run, verdict } = await described("house", HOUSE);
    run("success");
    const thread = (body) => pr.addThread({ author: ACTIONS, body, resolved: true, at: github.ago(15) });
    thread("A cent is lost.\n\n<!-- review-gate:thread:v9 {} -->");
    expect(await verdict()).toBe("unavailable/skipped");
    thread("A cent is lost.");
    expect(await verdict()).toBe("clean/reviewed");
  });

  test("does not take what its first attempt posted for the work of a re-run", async () => {
    const { run, post, verdict } = await described("house", HOUSE);
    const failed = run("failure");
    post("No issues found.");
    failed.rerun();
    failed.finish();
    expect(await verdict()).toBe("unavailable/skipped");
  });

  test("keeps its review across a rebase, in a snapshot too", async () => {
    const { github, pr, repository, dir, cli, run, post, verdict } = await described("claude-plugin");
    run("success", { file: "claude-code-review.yml", minutesAgo: 60 });
    post("## Code review\n\nNo issues found.", 55, CLAUDE);
    const { files } = repository.commit(pr.head);
    pr.push({ at: github.ago(30), force: true });
    run("success", { file: "claude-code-review.yml" });
    expect([await verdict(), await verdict({ coverage: "once" })]).toEqual([
      "unavailable/skipped",
      "clean/reviewed-once",
    ]);
    repository.setDiff(pr.head, files);
    const snapshot = join(dir, "read.json");
    expect(await verdict({ "save-snapshot": snapshot })).toBe("clean/same-patch");
    expect(ruling((await cli("review-state", { snapshot })).report)).toBe("clean/same-patch");
  });

  test("blocks by a change request, and its assessment is answered like any finding", async () => {
    const { github, pr, run, verdict } = await described("house", HOUSE);
    run("success");
    const review = pr.addReview("A cent is lost.", { author: ACTIONS, state: "CHANGES_REQUESTED", at: github.ago(15) });
    pr.addComment(AUTHOR, "/review-gate resolve all The caller rounds it.");
    expect(await verdict()).toBe("findings/changes-requested");
    review.state = "COMMENTED";
    expect(await verdict()).toBe("clean/reviewed");
  });
});

describe("a description", () => {
  test("is inherited, can be named by an input, and is replaced by the file's own", async () => {
    const { github, repository, run, post, verdict } = await described("copilot", "extends: octo/.github");
    github.addRepository("octo/.github").setPolicy(HOUSE);
    run("success");
    post("No issues found.");
    expect(await verdict({ reviewers: "House" })).toBe("clean/reviewed");
    repository.setPolicy(`extends: octo/.github\nreviewers: house\n${HOUSE.replace("No issues found", "LGTM")}`);
    expect(await verdict()).toBe("findings/open-findings");
  });

  test("is needed for a typed name, or that is a usage error", async () => {
    const { cli } = await described("house", HOUSE);
    expect(await cli("review-state 1", { reviewers: "hose" })).toMatchObject({
      code: 64,
      report: { next: expect.stringContaining("reviewers cannot be hose") },
    });
  });

  test("proves nothing in the copy that mends a broken file", async () => {
    const { pr, repository, run, post, verdict } = await described("house", "coverage: most");
    const file = ".github/review-gate.yml";
    repository.setFiles({ [file]: `reviewers: house\n${HOUSE}` }, pr.head);
    repository.setDiff(pr.head, [{ filename: file, status: "modified", additions: 1, deletions: 1, patch: "+" }]);
    run("success");
    post("No issues found.");
    expect(await verdict()).toBe("pending/not-requested");
    pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} I read it.`);
    expect(await verdict()).toBe("exempt/waived");
  });

  test.each([
    ["bots: { hose: { account: '@ai', reviewed: Done } }", "line 1: reviewers cannot be house"],
    ["bots:\n  house:\n    reviewed: Done", "line 3: house has no account"],
    ["bots:\n  house:\n    account: house\n    reviewed: Done", "line 4: account cannot be house: it takes an app as"],
    ["bots:\n  house:\n    account: '@ai'\n    check: Review", "line 3: nothing could prove that house has finished"],
    ["bots:\n  house:\n    account: '@ai'\n    reviewed: '*'", "line 5: reviewed cannot be that"],
    [`${HOUSE}    check: Review`, "line 5: house has both check and workflow"],
    [`${HOUSE}    reviewed:`, "line 7: reviewed is empty"],
    [`${HOUSE}    refusals: { limit: quota }`, "line 7: limit is not a key of refusals, and the nearest is limited"],
    [HOUSE.replace("ai.yml", "AI review"), "line 5: workflow cannot be AI review"],
    ["bots: [house]", "line 2: bots must hold lines of the form key: value"],
  ])("%j is a mistake, with its line", async (bots, message) => {
    const { state } = await described("house", bots);
    expect(await state()).toMatchObject({ reason: "policy", next: expect.stringContaining(message) });
  });
});

describe("doctor", () => {
  test("offers the start of a description for a bot that it does not know", async () => {
    const { pr, cli } = await described("copilot", "");
    pr.addReview("Two remarks.", { author: bot("owl") });
    expect((await cli("doctor")).stdout).toContain("bots:\\n  owl:\\n    account: owl[bot]");
  });

  test.each([
    [HOUSE, true],
    [`${HOUSE}    reviewed: AI review`, false],
    [HOUSE.replace("github-actions", "claude"), false],
  ])("warns of a workflow that cannot be told from the others: %j", async (bots, warns) => {
    const { cli } = await described("house", bots);
    expect((await cli("doctor")).stdout.includes("is taken for its review")).toBe(warns);
  });
});

test.each([
  ["Found 0 issues.", true],
  ["Found 10 issues.", false],
  ["Found 10 issues before, and 0 issues now.", true],
])("a pattern does not start inside a number: %j", (text, isFound) => {
  expect(isFoundIn(text, ["0 issues"])).toBe(isFound);
});
