import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { ACTIONS, AUTHOR, DEPENDABOT, faults, GITHUB, MAINTAINER, OUTSIDER, person } from "../../simulator/index.js";

describe("an exempt author", () => {
  test.each([
    ["alone", {}, () => {}, "exempt/author"],
    ["with commits made through GitHub", {}, (pr) => pr.push({ committer: GITHUB }), "exempt/author"],
    ["with a commit amended by no account", {}, (pr) => pr.push({ committer: null }), "pending/not-requested"],
    ["once reviewed", {}, (pr) => pr.addReview(CLEAN), "clean/reviewed"],
    ["with an open thread", {}, (pr) => pr.addThread(), "findings/open-findings"],
    ["with a person's commit", {}, (pr) => [pr.push({ author: AUTHOR }), pr.push()], "pending/not-requested"],
    ["with a commit that a person amended", {}, (pr) => pr.push({ committer: AUTHOR }), "pending/not-requested"],
    ["with a commit from no account", {}, (pr) => pr.push({ author: null }), "pending/not-requested"],
    ["from a fork", { fork: true }, () => {}, "pending/not-requested"],
    ["who is a person of that name", { author: person("dependabot") }, () => {}, "pending/not-requested"],
  ])("%s", async (_, fields, arrange, expected) => {
    const { repository, cli } = await world();
    arrange(repository.openPullRequest({ author: DEPENDABOT, ...fields }));
    expect(ruling((await cli("review-state 2")).report)).toBe(expected);
  });
});

describe("an exempt author's branch that someone updates", () => {
  const merge = (pr) => pr.push({ author: MAINTAINER, committer: GITHUB });
  const rebase = (pr) => pr.push({ committer: MAINTAINER, force: true });
  const afterAnother = (update) => (pr, keepDiff) => [keepDiff(update(pr)), pr.push(), keepDiff(merge(pr))];

  test.each([
    ["by a merge", (pr, keepDiff) => keepDiff(merge(pr)), "exempt/author"],
    ["by two rebases", (pr, keepDiff) => [keepDiff(rebase(pr)), keepDiff(rebase(pr))], "exempt/author"],
    ["before the author pushes again", (pr, keepDiff) => [keepDiff(merge(pr)), pr.push()], "exempt/author"],
    ["by a merge that changes the diff", merge, "pending/not-requested"],
    ["by a rebase that changes the diff", rebase, "pending/not-requested"],
    ["by a later merge that undoes the author's push", afterAnother(merge), "pending/not-requested"],
  ])("%s", async (_, arrange, expected) => {
    const { repository, cli } = await world();
    const pr = repository.openPullRequest({ author: DEPENDABOT });
    const { files } = repository.commit(pr.head);
    arrange(pr, (commit) => repository.setDiff(commit, files));
    expect(ruling((await cli("review-state 2")).report)).toBe(expected);
  });
});

describe("a waiver", () => {
  const waive = (pr, author = MAINTAINER, commit = pr.head.slice(0, 12)) =>
    pr.addComment(author, `/review-gate waive ${commit} I read it myself.`);

  test("stands in for the review of one commit, and carries as a review would", async () => {
    const { pr, repository, state } = await world();
    pr.addReview(QUOTA);
    waive(pr);
    expect(ruling(await state())).toBe("exempt/waived");
    const { files } = repository.commit(pr.head);
    pr.push({ force: true });
    expect(ruling(await state())).toBe("pending/not-requested");
    repository.setDiff(pr.head, files);
    expect([ruling(await state()), ruling(await state({ coverage: "head" }))]).toEqual([
      "exempt/waived",
      "pending/not-requested",
    ]);
  });

  test.each([
    ["from the author", (pr) => waive(pr, AUTHOR)],
    ["from an outsider", (pr) => waive(pr, OUTSIDER)],
    ["from a trusted bot", (pr) => waive(pr, ACTIONS)],
    ["of 11 digits", (pr) => waive(pr, MAINTAINER, pr.head.slice(0, 11))],
  ])("%s does nothing, and says so", async (_, arrange) => {
    const { pr, state } = await world();
    arrange(pr);
    expect(await state()).toMatchObject({
      verdict: "pending",
      notices: [expect.stringMatching(/does not count|did nothing/)],
    });
  });

  test("carries from a commit of which a rebase left no trace, but only by its patch", async () => {
    const { pr, repository, state } = await world();
    const { files } = repository.commit(pr.head);
    waive(pr, MAINTAINER, pr.head);
    pr.push();
    repository.setDiff(pr.push({ force: true }), files);
    expect([ruling(await state()), ruling(await state({ coverage: "once" }))]).toEqual([
      "exempt/waived",
      "pending/not-requested",
    ]);
  });

  test("ends with a change of base", async () => {
    const { clock, pr, state } = await world();
    waive(pr);
    clock.advance(1000);
    pr.changeBase("release");
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("clears no finding", async () => {
    const { pr, state } = await world();
    pr.addThread();
    pr.push();
    waive(pr);
    expect(ruling(await state())).toBe("findings/open-findings");
  });

  test("does not count when its author's permission cannot be read", async () => {
    const { github, pr, state } = await world();
    waive(pr);
    github.intercept = (request) =>
      request.isGraphql ? undefined : faults.answer({ status: 403, body: { message: "No" } });
    expect((await state()).verdict).toBe("pending");
    github.intercept = (request) => (request.isGraphql ? undefined : faults.serverError());
    expect((await state()).verdict).toBe("error");
  });
});
