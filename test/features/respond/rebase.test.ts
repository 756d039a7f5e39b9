import { expect, test } from "vitest";
import { answer, HIDDEN, takeWrites } from "../../fixtures/author.js";
import { world } from "../../harness.js";
import { OUTSIDER } from "../../simulator/index.js";

test("a list is safe to run again after a rebase has replaced its fixes' commit", async () => {
  const { github, pr, cli, state } = await world();
  pr.addReview(HIDDEN);
  const ids = [(await state()).findings[0].id, pr.addThread()];
  const commit = pr.push().slice(0, 7);
  const answers = ids.map((to) => answer(to, "fixed", { commit }));
  await cli("respond 1", { answers });
  takeWrites(github);
  pr.push({ force: true });
  const { code, report, elapsed } = await cli("respond 1", { answers });
  expect(report.answers.map(({ result }) => result)).toEqual(["already-recorded", "already-recorded"]);
  expect([code, elapsed, takeWrites(github)]).toEqual([0, 0, []]);

  const fresh = await cli("respond 1", { answers: [answer(pr.addThread(), "fixed", { commit })] });
  expect([fresh.code, fresh.report.next]).toEqual([64, expect.stringContaining("the commit that replaced it")]);
});

test("a stranger's copy of an answer records no commit", async () => {
  const { pr, cli } = await world();
  const thread = pr.addThread();
  const answers = [answer(thread, "fixed", { commit: pr.head })];
  await cli("respond 1", { answers });
  thread.comments.at(-1).author = OUTSIDER;
  pr.push({ force: true });
  expect((await cli("respond 1", { answers })).code).toBe(64);
});
