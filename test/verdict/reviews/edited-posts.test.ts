import { expect, test } from "vitest";
import { CLEAN, withHidden } from "../../fixtures/copilot.js";
import { greptile } from "../../fixtures/other-bots.js";
import { ruling, world } from "../../harness.js";
import { CODERABBIT, GREPTILE, MAINTAINER } from "../../simulator/index.js";

const HIDDEN = withHidden([{ path: "src/cart.ts", line: 12, text: "A cent is lost." }]);
const BY_WRITER = { editor: MAINTAINER };

test("a finding that a writer edits out of a review keeps its id, for one more request", async () => {
  const { pr, state } = await world();
  const review = pr.addReview(HIDDEN);
  const [{ id }] = (await state()).findings;
  pr.edit(review, CLEAN, BY_WRITER);
  expect(await state()).toMatchObject({ verdict: "findings", findings: [{ id }], cost: { requests: 2 } });
});

test("the bot's own last edit is the one that counts", async () => {
  const { github, pr, state } = await world();
  const review = pr.edit(pr.addReview(HIDDEN), CLEAN, { at: github.ago(2) });
  pr.edit(review, HIDDEN, BY_WRITER);
  expect(ruling(await state())).toBe("clean/reviewed");
});

test("a review whose own version was deleted proves nothing, and leaves something to answer", async () => {
  const { github, pr, state } = await world();
  pr.edit(pr.addReview(HIDDEN), CLEAN, BY_WRITER).versions[1].deletedAt = github.ago(0);
  expect(await state()).toMatchObject({
    verdict: "findings",
    findings: [{ source: "unparsed" }],
    reviewers: [{ state: "pending" }],
  });
});

test("a box that a person ticked blocks nothing", async () => {
  const { pr, state } = await world();
  const body = "**Actionable comments posted: 0**\n\n- [ ] Push a commit to this branch";
  pr.edit(pr.addReview(body, { author: CODERABBIT }), body.replace("[ ]", "[x]"), BY_WRITER);
  expect(ruling(await state({ reviewers: "coderabbit" }))).toBe("clean/reviewed");
});

test("a summary that a writer points at the head proves only the commit that its bot named", async () => {
  const { github, pr, state } = await world();
  const summary = pr.addComment(GREPTILE, greptile.summary(pr.head), { at: github.ago(60) });
  pr.edit(summary, greptile.summary(pr.push({ at: github.ago(30) })), BY_WRITER);
  expect(ruling(await state({ reviewers: "greptile" }))).toBe("pending/not-requested");
  expect((await state({ reviewers: "none" })).cost.requests).toBe(1);
});

test("a rating that a writer puts into a bot's thread does not count", async () => {
  const { pr, state } = await world();
  pr.addReview(CLEAN);
  const [opening] = pr.addThread({ body: "nit: A cent is lost." }).comments;
  expect((await state()).findings).toMatchObject([{ severity: "nit" }]);
  pr.edit(opening, "nit: A cent is lost!", BY_WRITER);
  expect((await state()).findings).toMatchObject([{ severity: "unknown" }]);
});
