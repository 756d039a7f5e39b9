import { describe, expect, test } from "vitest";
import { reply } from "../../fixtures/coderabbit.js";
import { badge, CLEAN, overview, TOO_LARGE, withThreads } from "../../fixtures/copilot.js";
import { details } from "../../fixtures/markup.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, BUGBOT, CODERABBIT, MAINTAINER, person } from "../../simulator/index.js";

const RABBIT = { reviewers: "coderabbit" };

test.each([
  ["CodeRabbit", CODERABBIT, "clean/reviewed"],
  ["a workflow", ACTIONS, "pending/not-requested"],
  ["a maintainer", MAINTAINER, "pending/not-requested"],
  ["a person with its login", person(CODERABBIT.login), "pending/not-requested"],
  ["a deleted account", null, "pending/not-requested"],
])("a status in CodeRabbit's words is a review only if CodeRabbit made it: %s", async (_, creator, expected) => {
  const { pr, state } = await world();
  pr.addStatus({ creator, context: "CodeRabbit", description: "Review completed" });
  expect(ruling(await state(RABBIT))).toBe(expected);
});

test("a change that is too large to review is not exempt", async () => {
  const { pr, state } = await world();
  pr.addReview(TOO_LARGE);
  expect(ruling(await state())).toBe("unavailable/too-large");
});

describe("a reply that there is nothing to review, which names no commit,", () => {
  test.each([
    ["a push", (pr) => pr.push()],
    ["a force push of a commit that is older than the reply", (pr, commit) => pr.push({ force: true, commit })],
  ])("does not outlast %s", async (_, push) => {
    const { github, pr, repository, state } = await world();
    const older = repository.commit("c".repeat(40), { parent: pr.baseCommit, at: github.ago(60) });
    pr.addComment(CODERABBIT, reply("Action not completed", "No files to review."), { at: github.ago(10) });
    expect(ruling(await state(RABBIT))).toBe("exempt/nothing-to-review");
    push(pr, older.oid);
    expect(ruling(await state(RABBIT))).toBe("pending/not-requested");
  });
});

describe("a new review is in progress until its own threads show", () => {
  test("whatever threads its earlier review opened", async () => {
    const { github, pr, state } = await world();
    pr.addThread({ review: pr.addReview(withThreads(1)), resolved: true });
    pr.push();
    const review = pr.addReview(withThreads(1), { at: github.ago(0) });
    expect(ruling(await state())).toBe("pending/in-progress");
    pr.addThread({ review, resolved: true });
    expect(ruling(await state())).toBe("clean/reviewed");
  });

  test("when a check counts them, whatever threads other reviewers opened", async () => {
    const { github, pr, state } = await world();
    pr.addThread({ review: pr.addReview(CLEAN), resolved: true });
    const summary = "Bugbot found 1 potential issue.";
    pr.addCheck({ app: BUGBOT, name: "Cursor Bugbot", conclusion: "neutral", summary, at: github.ago(0) });
    expect(ruling(await state({ reviewers: "bugbot" }))).toBe("pending/in-progress");
  });

  test("when it only links to them", async () => {
    const { github, pr, state } = await world();
    const open = details("Open (1)", `- ${badge("high")} [Keep the refund](#discussion_r7)`);
    pr.addReview(overview("🟡 Changes recommended", "A refund is lost.", open), { at: github.ago(0) });
    expect(ruling(await state({ assessments: "report" }))).toBe("pending/in-progress");
  });
});
