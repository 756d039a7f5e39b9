import { describe, expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { sourcery } from "../../fixtures/more-bots.js";
import { ruling, world } from "../../harness.js";
import { bot, CODERABBIT, MAINTAINER, SOURCERY } from "../../simulator/index.js";

const HOUSE = bot("house-reviewer");
const REVIEWERS = [
  ["copilot", (pr, at) => pr.addReview(CLEAN, { state: "APPROVED", at })],
  ["@maintainer", (pr, at) => pr.addReview("", { author: MAINTAINER, state: "APPROVED", at })],
] as const;

describe.each(REVIEWERS)("an approval by %s", (reviewers, approve) => {
  test.each([
    ["a push", (ago) => ({ at: ago(5) })],
    ["a force-push of a commit with an old date", (ago) => ({ at: ago(5), force: true })],
  ])("that GitHub moved after %s is a review of the earlier head", async (_, push) => {
    const { github, pr, repository, state } = await world();
    const approved = repository.commit(pr.head);
    const options = push((minutes) => github.ago(minutes));
    pr.push(options);
    if (options.force) repository.commit(pr.head).committedAt = approved.committedAt;
    approve(pr, github.ago(60));
    expect(ruling(await state({ reviewers }))).toBe("pending/not-requested");
    repository.setDiff(pr.head, approved.files);
    expect(await state({ reviewers })).toMatchObject({ reason: "same-patch", reviewers: [{ commit: approved.oid }] });
    expect(ruling(await state({ reviewers, coverage: "head" }))).toBe("pending/not-requested");
  });

  test("is not taken for one of a later commit that a force-push replaced", async () => {
    const { github, pr, repository, state } = await world();
    const { files } = repository.commit(pr.push({ at: github.ago(30) }));
    repository.setDiff(pr.push({ at: github.ago(5), force: true }), files);
    approve(pr, github.ago(60));
    expect(ruling(await state({ reviewers }))).toBe("pending/not-requested");
  });

  test("counts for a head whose date is in the future", async () => {
    const { github, pr, state } = await world();
    pr.push({ at: github.ago(-600) });
    approve(pr, github.ago(5));
    expect(ruling(await state({ reviewers }))).toBe("clean/reviewed");
  });

  test.each([
    ["by GitHub when a stack's parent merges", "The base branch was changed.", 5, "clean"],
    ["by a person at that moment", "Look again.", 5, "pending"],
    ["in GitHub's words, long after", "The base branch was changed.", 30, "pending"],
  ])("that is dismissed %s", async (_, message, retargeted, verdict) => {
    const { github, pr, state } = await world();
    const approval = approve(pr, github.ago(60));
    pr.changeBase("trunk", { automatic: true, at: github.ago(retargeted) });
    pr.dismiss(approval, { message, at: github.ago(5) });
    expect(await state({ reviewers })).toMatchObject({ verdict, approval: "none" });
  });
});

test.each([
  ["house-reviewer[bot]", HOUSE],
  ["@maintainer", MAINTAINER],
])("a change request from %s blocks whatever threads says, until it approves again", async (reviewers, author) => {
  const { github, pr, state } = await world();
  pr.addReview("", { author, state: "APPROVED", at: github.ago(20) });
  pr.addReview("Rounded twice.", { author, state: "CHANGES_REQUESTED", at: github.ago(10) });
  expect(await state({ reviewers, threads: "none" })).toMatchObject({
    reason: "changes-requested",
    notices: [expect.stringContaining("has requested changes")],
  });
  pr.addReview("", { author, state: "APPROVED", at: github.ago(5) });
  expect(ruling(await state({ reviewers }))).toBe("clean/reviewed");
});

test("a bot's wordless change request takes back its approval, until it reviews again", async () => {
  const { github, pr, state } = await world();
  pr.addReview("", { author: SOURCERY, state: "APPROVED", at: github.ago(20) });
  pr.addReview("", { author: SOURCERY, state: "CHANGES_REQUESTED", at: github.ago(10) });
  expect(ruling(await state({ reviewers: "sourcery" }))).toBe("findings/changes-requested");
  pr.addReview(sourcery.CLEAN, { author: SOURCERY, at: github.ago(5) });
  expect(ruling(await state({ reviewers: "sourcery" }))).toBe("clean/reviewed");
});

test("a bot with a module is judged by its findings, though its change request stands", async () => {
  const { pr, state } = await world();
  pr.addReview("", { author: CODERABBIT, state: "CHANGES_REQUESTED" });
  pr.addThread({ author: CODERABBIT, resolved: true });
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("clean/reviewed");
});

test.each(["sourcery", "sourcery-ai[bot]"])("a change request of %s outlasts its threads", async (reviewers) => {
  const { pr, state } = await world();
  pr.addReview(sourcery.CLEAN, { author: SOURCERY, state: "CHANGES_REQUESTED" });
  pr.addThread({ author: SOURCERY, resolved: true });
  expect(await state({ reviewers })).toMatchObject({ reason: "changes-requested", reviewers: [{ name: "sourcery" }] });
});

test("Sourcery's approval after a light re-check is no review of the push", async () => {
  const { github, pr, state } = await world();
  pr.addReview(sourcery.CLEAN, { author: SOURCERY, at: github.ago(60) });
  pr.push({ at: github.ago(30) });
  pr.addReview("### Sourcery assessment\n\n**Approved.**", { author: SOURCERY, state: "APPROVED" });
  expect(ruling(await state({ reviewers: "sourcery" }))).toBe("pending/not-requested");
});
