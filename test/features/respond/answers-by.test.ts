import { expect, test } from "vitest";
import { answer } from "../../fixtures/author.js";
import { withHidden } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { AUTHOR, MAINTAINER } from "../../simulator/index.js";

test("under a strict answers-by, the author's answers are recorded once and explained, and a maintainer's close", async () => {
  const { github, pr, cli, state } = await world();
  const strict = { "answers-by": "others" };
  pr.addReview(withHidden([{ path: "a.ts", line: 1, text: "Leaks." }]));
  const [{ id }] = (await state()).findings;
  const answers = [{ id, outcome: "rebutted", reason: "Closed by the caller." }, answer(pr.addThread(), "rebutted")];
  const respond = async (account) =>
    (await cli("respond 1", { answers, ...strict }, { env: { GH_TOKEN: github.tokenFor(account) } })).report;

  expect(await respond(AUTHOR)).toMatchObject({
    verdict: "findings",
    notices: [expect.stringMatching(/from author closes no finding.*other than the author must comment/)],
  });
  expect((await respond(AUTHOR)).answers.map(({ result }) => result)).toEqual(["already-recorded", "already-recorded"]);
  expect((await state(strict)).findings.map((it) => it.proposedAnswer.by)).toEqual(["author", "author"]);
  await respond(MAINTAINER);
  expect((await state(strict)).findings.filter((it) => it.open).map((it) => it.id)).toEqual([]);
});
