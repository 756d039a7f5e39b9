import { describe, expect, test } from "vitest";
import { withHidden, withThreads } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { AUTHOR, COPILOT, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const [CLEAN, OPEN] = ["clean/reviewed", "findings/open-findings"];
const PLACE = { path: "src/cart.ts", line: 20 };
const TEXT = "An expired voucher is accepted at checkout.";
const REVIEW = withHidden([{ ...PLACE, text: TEXT }]);

describe("a finding without a thread that a later review states again", () => {
  async function answeredAndRaisedAgain(...commands) {
    const { github, pr, state } = await world();
    pr.addReview(REVIEW, { at: github.ago(60) });
    const [{ id }] = (await state()).findings;
    for (const [index, command] of commands.entries()) {
      pr.addComment(AUTHOR, `/review-gate resolve ${command.replace("ID", id)}`, { at: github.ago(50 - index) });
    }
    const before = await state();
    pr.addReview(REVIEW);
    return { before, after: await state() };
  }

  test.each([
    [["ID Fixed in the last commit."], OPEN],
    [["all Done."], OPEN],
    [["ID The till checks it."], CLEAN],
    [["ID The till checks it.", "ID Fixed after all."], OPEN],
    [["ID Fixed.", "ID The till checks it."], CLEAN],
    [["ID The till checks it.", "all Fixed."], CLEAN],
  ])("after %j gives %s, and no command is said to have failed", async (commands, expected) => {
    const { before, after } = await answeredAndRaisedAgain(...commands);
    expect([ruling(before), ruling(after), after.notices]).toEqual([CLEAN, expected, []]);
  });

  test("was counted as fixed while the claim stood", async () => {
    const { before, after } = await answeredAndRaisedAgain("ID Fixed.");
    expect([before.tally.fixed, after.tally.fixed]).toEqual([1, 0]);
  });
});

describe("a later review's repeat of a resolved thread", () => {
  async function rulingAfter(replies, { resolvedBy = AUTHOR, repeatedAgo = 10, flags } = {}) {
    const { github, pr, state } = await world();
    pr.addReview(withThreads(1), { at: github.ago(60) });
    const thread = pr.addThread({ ...PLACE, body: TEXT, resolved: true, resolvedBy });
    for (const [index, [author, body]] of replies.entries()) {
      pr.addReply(thread, author, body, { at: github.ago(40 - index) });
    }
    pr.addReview(REVIEW, { at: github.ago(repeatedAgo) });
    return ruling(await state({ repeats: "merge", ...flags }));
  }
  const DISMISSAL = "The till checks it.";

  test.each([
    ["no reply", [], OPEN],
    ["a claim of a fix", [[AUTHOR, "Good catch, fixed."]], OPEN],
    ["thanks", [[AUTHOR, "Thanks!"]], OPEN],
    ["a question", [[AUTHOR, "How can that happen?"]], OPEN],
    ["a request to fix it", [[MAINTAINER, "Please look at this one."]], OPEN],
    ["the bot's own words", [[COPILOT, DISMISSAL]], OPEN],
    ["a stranger's dismissal", [[OUTSIDER, DISMISSAL]], OPEN],
    [
      "talk after a claim",
      [
        [AUTHOR, "Fixed."],
        [MAINTAINER, "That reads better."],
      ],
      OPEN,
    ],
    [
      "a claim after a dismissal",
      [
        [AUTHOR, DISMISSAL],
        [AUTHOR, "Done."],
      ],
      OPEN,
    ],
    ["a dismissal", [[AUTHOR, DISMISSAL]], CLEAN],
    [
      "a writer's dismissal, and thanks",
      [
        [MAINTAINER, DISMISSAL],
        [AUTHOR, "Thanks"],
      ],
      CLEAN,
    ],
    [
      "a claim that was retracted",
      [
        [AUTHOR, "Fixed."],
        [AUTHOR, "It was a false positive after all."],
      ],
      CLEAN,
    ],
  ])("with %s", async (_, replies, expected) => {
    expect(await rulingAfter(replies)).toBe(expected);
  });

  test("is open if the bot resolved its own thread", async () => {
    expect(await rulingAfter([], { resolvedBy: COPILOT })).toBe(OPEN);
  });

  test("is closed by a claim that came after it", async () => {
    expect(await rulingAfter([[AUTHOR, "Fixed."]], { repeatedAgo: 50 })).toBe(CLEAN);
  });

  test.each([
    ["the author's dismissal", [[AUTHOR, DISMISSAL]], OPEN],
    [
      "a writer's check of the author's fix",
      [
        [AUTHOR, "Fixed."],
        [MAINTAINER, "I have read the change."],
      ],
      OPEN,
    ],
    ["a writer's dismissal", [[MAINTAINER, DISMISSAL]], CLEAN],
  ])("under answers-by: others, with %s", async (_, replies, expected) => {
    expect(await rulingAfter(replies, { resolvedBy: MAINTAINER, flags: { "answers-by": "others" } })).toBe(expected);
  });
});
