import { describe, expect, test } from "vitest";
import { coverage, summary } from "../../fixtures/coderabbit.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { CODERABBIT, MAINTAINER } from "../../simulator/index.js";

describe("over a rebase that keeps a file's name and lines", () => {
  const FILE = { filename: "cart.ts", status: "modified", patch: "@@ -1 +1 @@\n-a\n+b" };
  const renamed = (from) => ({ status: "renamed", previous_filename: from });
  const UNKNOWABLE = { patch: undefined, sha: null };

  test.each([
    ["carries if the file is renamed from the same one", renamed("old.ts"), renamed("old.ts"), "clean/same-patch"],
    ["ends if it is renamed from another", renamed("old.ts"), renamed("guard.ts"), "pending/not-requested"],
    [
      "ends if an emptied file is now removed",
      { patch: "@@ -1 +0,0 @@\n-a" },
      { patch: "@@ -1 +0,0 @@\n-a", status: "removed" },
      "pending/not-requested",
    ],
    ["ends if GitHub gives neither its text nor its blob", UNKNOWABLE, UNKNOWABLE, "pending/not-requested"],
  ])("a review %s", async (_, before, after, expected) => {
    const { pr, repository, state } = await world();
    pr.addReview(CLEAN);
    repository.setDiff(pr.head, [{ ...FILE, ...before }]);
    repository.setDiff(pr.push({ force: true }), [{ ...FILE, ...after }]);
    expect(ruling(await state())).toBe(expected);
  });
});

describe("a change of base voids", () => {
  test("a review of the same second", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(10) });
    pr.changeBase("release", { at: github.ago(10) });
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("a review that followed an earlier change of base", async () => {
    const { github, pr, state } = await world();
    pr.changeBase("release", { at: github.ago(20) });
    pr.addReview(CLEAN, { at: github.ago(10) });
    expect(ruling(await state())).toBe("clean/reviewed");
    pr.changeBase("main");
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test.each(["patch", "once"])("a review that coverage %s would carry", async (coverage) => {
    const { pr, repository, state } = await world();
    const { files } = repository.commit(pr.head);
    pr.addReview(CLEAN);
    repository.setDiff(pr.push(), files);
    expect((await state({ coverage })).verdict).toBe("clean");
    pr.changeBase("release");
    expect(ruling(await state({ coverage }))).toBe("pending/not-requested");
  });

  test.each([
    ["was posted in the same second", 50, () => {}],
    ["names a commit from before, though there is a newer one", 60, (pr) => pr.push()],
    [
      "was edited before anyone asked again",
      60,
      (pr, github) => pr.addComment(MAINTAINER, "@coderabbitai review", { at: github.ago(35) }),
    ],
  ])("a summary, edited since, that %s", async (_, postedAgo, arrange) => {
    const { github, pr, state } = await world();
    const comment = pr.addComment(CODERABBIT, summary(coverage(pr.head)), { at: github.ago(postedAgo) });
    pr.changeBase("release", { at: github.ago(50) });
    pr.edit(comment, comment.body, { at: github.ago(40) });
    arrange(pr, github);
    expect(ruling(await state({ reviewers: "coderabbit", coverage: "once" }))).toBe("pending/not-requested");
  });
});
