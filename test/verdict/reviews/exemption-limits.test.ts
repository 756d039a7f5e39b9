import { describe, expect, test } from "vitest";
import { ruling, world } from "../../harness.js";
import { AUTHOR, DEPENDABOT, GITHUB, MAINTAINER, oid } from "../../simulator/index.js";

describe("an exempt author's pull request", () => {
  async function rulingAfter(arrange) {
    const { repository, cli } = await world();
    arrange(repository.openPullRequest({ author: DEPENDABOT }), repository);
    return ruling((await cli("review-state 2")).report);
  }

  test.each([
    [249, "exempt/author"],
    [250, "pending/not-requested"],
  ])("of %i commits is %s, since GitHub lists no more than 250", async (count, expected) => {
    const fill = (pr) => {
      while (pr.commits.length < count) pr.push();
    };
    expect(await rulingAfter(fill)).toBe(expected);
  });

  test("needs a review if the list of its commits lacks the head", async () => {
    const moveHead = (pr, repository) => {
      const unlisted = repository.commit(oid("unlisted"), { parent: repository.commit(pr.head), author: AUTHOR });
      Object.defineProperty(pr, "head", { value: unlisted.oid });
    };
    expect(await rulingAfter(moveHead)).toBe("pending/not-requested");
  });

  test("needs a review once a person has edited it on GitHub's site", async () => {
    expect(await rulingAfter((pr) => pr.push({ author: AUTHOR, committer: GITHUB }))).toBe("pending/not-requested");
  });
});

describe("a waiver does not count", () => {
  const waive = (pr, commit) => pr.addComment(MAINTAINER, `/review-gate waive ${commit} I read it myself.`);

  test("in the second of a change of base", async () => {
    const { pr, state } = await world();
    waive(pr, pr.head);
    expect(ruling(await state())).toBe("exempt/waived");
    pr.changeBase("release");
    expect(ruling(await state())).toBe("pending/not-requested");
  });

  test("for a commit that shares all but the last of its digits", async () => {
    const { pr, state } = await world();
    pr.push({ commit: "a".repeat(40) });
    waive(pr, `${"a".repeat(11)}b`);
    expect(ruling(await state())).toBe("pending/not-requested");
  });
});
