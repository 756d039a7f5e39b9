import { expect, test } from "vitest";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { MAINTAINER, person } from "../../simulator/index.js";

const waive = (pr, author, fields?) => pr.addComment(author, `/review-gate waive ${pr.head} Read it.`, fields);
const crowd = (name, size, say) => Array.from({ length: size }, (_, index) => say(person(`${name}-${index}`)));
const lookups = (github) => github.requests.filter(({ path }) => path.endsWith("/permission")).length;
const PRIVATE = { association: "NONE" };

test("hundreds of strangers cost 20 lookups and 6 notices, and crowd out no collaborator", async () => {
  const { github, pr, state } = await world();
  crowd("early", 150, (stranger) => waive(pr, stranger));
  expect([ruling(await state()), lookups(github)]).toEqual(["pending/not-requested", 20]);
  waive(pr, MAINTAINER);
  crowd("late", 150, (stranger) => waive(pr, stranger));
  const report = await state();
  expect([ruling(report), report.notices.length, lookups(github)]).toEqual(["exempt/waived", 6, 41]);
});

test("onlookers do not crowd out a private member, whom GitHub shows as a stranger", async () => {
  const { pr, state } = await world();
  crowd("early", 30, (stranger) => pr.addComment(stranger, "Any news?"));
  waive(pr, MAINTAINER, PRIVATE);
  crowd("late", 30, (stranger) => pr.addComment(stranger, "Any news?"));
  expect(ruling(await state())).toBe("exempt/waived");
});

test.each([
  ["repeats the command", (pr) => waive(pr, MAINTAINER, PRIVATE)],
  ["submits a review", (pr) => pr.addReview("Looked.", { author: MAINTAINER, ...PRIVATE })],
])("a private member's command that is lost among strangers' counts once the member %s", async (_, remedy) => {
  const { pr, state } = await world();
  crowd("early", 10, (stranger) => waive(pr, stranger));
  waive(pr, MAINTAINER, PRIVATE);
  crowd("late", 10, (stranger) => waive(pr, stranger));
  expect(ruling(await state())).toBe("pending/not-requested");
  remedy(pr);
  expect(ruling(await state())).toBe("exempt/waived");
});

test("verify-authors is bounded too, and says nothing of those whom it did not look up", async () => {
  const { github, pr, state } = await world();
  pr.addReview(CLEAN);
  crowd("stranger", 50, (stranger) => pr.addComment(stranger, "Any news?"));
  const { comments } = await state({ "verify-authors": true });
  expect([lookups(github), comments.filter(({ trusted }) => trusted === null).length]).toEqual([20, 30]);
});

test("no crowd takes away a label that makes the policy stricter", async () => {
  const { pr, repository, state } = await world();
  repository.setPolicy("rules: [{ name: risky, if: { labels: risky }, reviewers: coderabbit }]");
  pr.addReview(CLEAN);
  crowd("early", 10, (stranger) => pr.addComment(stranger, "Any news?"));
  pr.addComment(MAINTAINER, "This needs care.", PRIVATE);
  crowd("late", 10, (stranger) => pr.addComment(stranger, "Any news?"));
  pr.addLabel("risky");
  expect(ruling(await state())).toBe("pending/not-requested");
});
