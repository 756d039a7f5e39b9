import { expect, test } from "vitest";
import { ACKNOWLEDGEMENT, answer, HIDDEN } from "../../fixtures/author.js";
import { startWorld } from "../../harness.js";
import { CODERABBIT, faults, MAINTAINER } from "../../simulator/index.js";

/** Each arranges a pull request on which its command makes every kind of write, and returns the command. */
const SCENARIOS = {
  async respond({ pr, cli, state }) {
    pr.addReview(HIDDEN);
    const [finding] = (await state()).findings;
    pr.addComment(MAINTAINER, "@coderabbitai review");
    pr.addComment(CODERABBIT, ACKNOWLEDGEMENT);
    const answers = [
      answer(pr.addThread(), "fixed", { commit: pr.head }),
      answer(pr.addThread({ author: MAINTAINER }), "deferred", { directive: "Keep amounts in cents." }),
      answer(finding.id, "rebutted"),
    ];
    return () => cli("respond 1", { answers, "status-context": "gate" });
  },
  async "request-review"({ cli }) {
    return () => cli("request-review 1", { reviewers: "copilot, coderabbit" });
  },
};

/** `interfere` is given each request's number, counted from the command's first. */
async function play(name, interfere, runs) {
  const started = await startWorld();
  const { github } = started;
  try {
    const run = await SCENARIOS[name](started);
    const before = github.requests.length;
    github.intercept = ({ index, isWrite }) => interfere(index - before, isWrite);
    let { code } = await run();
    const requests = github.requests.length - before;
    github.intercept = undefined;
    if (runs === 2) ({ code } = await run());
    // A status is the verdict of its moment, so only the last one is left.
    const status = github.writes.findLast((write) => write.kind === "status")?.state;
    const writes = github.writes.filter((write) => write.kind !== "status");
    return { requests, left: { code, status, writes: writes.map(({ kind, body }) => [kind, body]) } };
  } finally {
    await started.stop();
  }
}

const DEAD = faults.answer({ status: 401, body: { message: "Bad credentials" } });

test.each(Object.keys(SCENARIOS))(
  "%s, killed after any request and run again, leaves one clean run's work",
  async (name) => {
    const clean = await play(name, () => undefined, 1);
    expect(clean.left.writes).toHaveLength(name === "respond" ? 8 : 2);
    for (let last = 1; last <= clean.requests; last++) {
      // The last request lands unanswered, and none after it has any effect.
      const kill = (index) => (index < last ? undefined : index === last ? faults.lostReply() : DEAD);
      expect((await play(name, kill, 2)).left, `request ${last}`).toEqual(clean.left);
    }
  },
);

test.each([
  ["loses its answer", faults.lostReply()],
  ["does not land", faults.serverError()],
])("respond finishes in the same run when any one write of an answer %s", async (_, fault) => {
  const clean = await play("respond", () => undefined, 1);
  for (let nth = 1; nth <= 6; nth++) {
    let writes = 0;
    const once = (_index, isWrite) => (isWrite && ++writes === nth ? fault : undefined);
    expect((await play("respond", once, 1)).left, `write ${nth}`).toEqual(clean.left);
  }
});

test("a thread whose reply keeps failing is not resolved, and the other answers are recorded", async () => {
  let writes = 0;
  const { left } = await play(
    "respond",
    (_, isWrite) => (isWrite && ++writes <= 3 ? faults.serverError() : undefined),
    1,
  );
  expect(left).toMatchObject({ code: 1, status: "failure" });
  expect(left.writes.map(([kind]) => kind)).toEqual(["reply", "comment", "description", "minimize", "minimize"]);
});

test("a reaction that keeps failing does not hold its thread open", async () => {
  let writes = 0;
  const refuse = (_, isWrite) => (isWrite && [2, 3, 4].includes(++writes) ? faults.serverError() : undefined);
  expect((await play("respond", refuse, 1)).left).toMatchObject({ code: 0, status: "success" });
});
