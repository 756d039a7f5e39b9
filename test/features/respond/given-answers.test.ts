import { expect, test } from "vitest";
import { answer, HIDDEN, idOf } from "../../fixtures/author.js";
import { world } from "../../harness.js";
import { MAINTAINER } from "../../simulator/index.js";

test("one answer is given field by field", async () => {
  const { github, pr, cli } = await world();
  const flags = {
    id: idOf(pr.addThread()),
    outcome: "Fixed",
    reason: "- Rounded once.\n- Tested.",
    commit: pr.head.slice(0, 7),
  };
  expect((await cli("respond 1", flags)).code).toBe(0);
  expect(github.writes[0].body).toContain(`[Agent] **Fixed** in ${pr.head}\n\n- Rounded once.\n- Tested.`);
});

test.each([
  [{}, "The input answers is missing"],
  [{ answers: "[]", id: "t-1" }, "The input answers conflicts"],
  [{ outcome: "seen" }, "The input id is missing"],
  [{ id: "t-1" }, "The input outcome is missing"],
  [{ id: "t-1", outcome: "rebutted" }, "The input reason is missing"],
  [{ id: "t-1", outcome: "fixed", reason: "Done." }, "The input commit is missing"],
  [{ id: "t-1", outcome: "seen" }, "The input id "],
  [{ id: "t-1", outcome: "seen", prefix: "```" }, "The input prefix cannot be"],
])("%j is refused in the terms that were typed", async (flags, words) => {
  const { github, cli } = await world();
  const { code, report } = await cli("respond 1", flags);
  expect([code, report.next, github.writes]).toEqual([64, expect.stringContaining(words), []]);
});

test.each([
  ["none", "**Not changed**"],
  ["🤖 Claude:", "🤖 Claude: **Not changed**"],
  ["@octocat", "@\u2060octocat **Not changed**"],
])("with the prefix %s an answer opens with %s, and counts as one", async (prefix, opening) => {
  const { github, pr, cli, state } = await world();
  pr.addReview(HIDDEN);
  const thread = pr.addThread({ author: MAINTAINER });
  const { id } = (await state()).findings.find((finding) => finding.source === "body");
  const answers = [answer(thread, "rebutted"), { id, outcome: "rebutted", reason: "Guarded above." }];
  const { report } = await cli("respond 1", { answers, prefix });
  expect(github.writes.flatMap(({ body }) => body?.slice(0, opening.length) ?? [])).toEqual([opening, opening]);
  expect(report).toMatchObject({ verdict: "clean", tally: { rebutted: 2 } });
  const again = await cli("respond 1", { answers });
  expect(again.report.answers.map(({ result }) => result)).toEqual(["already-recorded", "already-recorded"]);
});
