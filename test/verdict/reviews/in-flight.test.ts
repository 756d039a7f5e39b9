import { describe, expect, test } from "vitest";
import { notice, review } from "../../fixtures/coderabbit.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { CODERABBIT, MAINTAINER } from "../../simulator/index.js";

describe("a review does not pass while Copilot owes an answer to a request", () => {
  test("made before the last push", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(10) });
    pr.requestReview({ at: github.ago(5) });
    pr.push();
    expect(ruling(await state({ coverage: "once" }))).toBe("pending/in-progress");
  });

  test("made in the second of that review, which GitHub still lists", async () => {
    const { github, pr, state } = await world();
    pr.addReview(CLEAN, { at: github.ago(0) });
    pr.requestReview();
    expect(ruling(await state())).toBe("pending/in-progress");
  });
});

describe("a review does not pass while CodeRabbit", () => {
  const RABBIT = { reviewers: "coderabbit", coverage: "once" };
  const WORKING = notice("review in progress", "Reading the new changes.");

  async function reviewedAgo(minutes) {
    const started = await world();
    const { github, pr, state } = started;
    pr.addReview(review(0), { author: CODERABBIT, at: github.ago(minutes) });
    expect(ruling(await state(RABBIT))).toBe("clean/reviewed");
    return started;
  }

  test("says in the same second that it is working", async () => {
    const { github, pr, state } = await reviewedAgo(5);
    pr.addComment(CODERABBIT, WORKING, { at: github.ago(5) });
    expect(ruling(await state(RABBIT))).toBe("pending/in-progress");
  });

  test("says in the second of a push that it is working", async () => {
    const { pr, state } = await reviewedAgo(5);
    pr.push();
    pr.addComment(CODERABBIT, WORKING);
    expect(ruling(await state(RABBIT))).toBe("pending/in-progress");
  });

  test("works on the same commit again", async () => {
    const { github, pr, state } = await reviewedAgo(5);
    pr.addComment(CODERABBIT, WORKING, { at: github.ago(8) });
    pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", state: "pending", at: github.ago(1) });
    expect(ruling(await state(RABBIT))).toBe("pending/in-progress");
  });

  test("has answered one of two requests on the head, in the second of the other", async () => {
    const { github, pr, state } = await reviewedAgo(20);
    pr.push({ at: github.ago(10) });
    pr.addComment(MAINTAINER, "@coderabbitai review", { at: github.ago(5) });
    pr.addReview(review(0), { author: CODERABBIT, at: github.ago(0) });
    expect(ruling(await state(RABBIT))).toBe("clean/reviewed");
    pr.addComment(MAINTAINER, "@coderabbitai full review");
    expect(ruling(await state(RABBIT))).toBe("pending/in-progress");
  });
});
