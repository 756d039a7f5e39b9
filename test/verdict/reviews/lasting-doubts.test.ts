import { expect, test } from "vitest";
import { reply } from "../../fixtures/coderabbit.js";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { CODERABBIT } from "../../simulator/index.js";

function pushSameDiff(pr) {
  const { files } = pr.repository.commit(pr.head);
  pr.repository.setDiff(pr.push(), files);
}

test.each([
  ["a refusal", (pr, at) => pr.addReview(QUOTA, { at }), "unavailable/limited"],
  ["an empty commit", pushSameDiff, "pending/not-requested"],
  ["a readable review", (pr, at) => pr.addReview(CLEAN, { at }), "clean/reviewed"],
])("a review, an unreadable body and then %s", async (_, then, expected) => {
  const { github, pr, state } = await world();
  pr.addReview(CLEAN, { at: github.ago(20) });
  pr.addReview("A new look: three things to mend.");
  then(pr, github.ago(1));
  expect(ruling(await state())).toBe(expected);
});

test.each([
  ["a person", "This review missed the point.", "pending/not-requested"],
  ["the push", null, "clean/same-patch"],
])("an approval that %s dismissed, after an empty commit", async (_, message, expected) => {
  const { pr, state } = await world();
  pr.dismiss(pr.addReview(CLEAN, { state: "APPROVED" }), { message });
  pushSameDiff(pr);
  expect(ruling(await state())).toBe(expected);
});

test.each([
  [12, "exempt/nothing-to-review"],
  [5, "pending/not-requested"],
])(
  "'no files to review', said 10 minutes ago, of an older commit whose CI began %i minutes ago",
  async (minutes, expected) => {
    const { github, pr, state } = await world();
    pr.addComment(CODERABBIT, reply("Action not completed", "No files to review."), { at: github.ago(10) });
    pr.push({ at: github.ago(15) });
    pr.addRun({ jobs: { test: "success" }, at: github.ago(minutes) });
    expect(ruling(await state({ reviewers: "coderabbit" }))).toBe(expected);
  },
);
