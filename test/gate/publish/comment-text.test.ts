import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { CODERABBIT } from "../../simulator/index.js";
import { hidden, threadedWorld } from "../threaded.js";

async function commenting() {
  const started = await threadedWorld();
  const { pr, gate } = started;
  /** What a reader of the newest comment sees. */
  const comment = async (inputs) =>
    (await gate({ comment: true, ...inputs })) && pr.comments.at(-1).body.split("<!--")[0];
  return { ...started, comment };
}

test("with threads it has one step, and then each file's findings with their threads, and no id or command", async () => {
  const { pr, comment, opened, reviewAgain } = await commenting();
  pr.addReview(hidden({ path: "web/package.json", text: "The range is too wide." }));
  reviewAgain(hidden({ path: "api/package.json", text: "The script is missing." }));
  const [, step, ...rest] = (await comment()).split("\n\n");
  expect(step).toBe(
    "Fix the findings below, or decide that they need no fix. Resolve the 2 threads, then tick Check again.",
  );
  const [api, web] = opened().map(({ comments }) => comments[0].url);
  expect(rest.slice(0, 4)).toEqual([
    "`api/package.json`",
    `- The script is missing · line 12 · [thread](${api})`,
    "`web/package.json`",
    `- The range is too wide · line 12 · earlier commit · [thread](${web})`,
  ]);
  expect(rest.join()).not.toMatch(/b-[0-9a-f]{8}|\/review-gate /);
});

describe("findings with like titles", () => {
  const TITLES = ["Open redirect in the login.", "The open redirect persists.", "CRITICAL: Fix the open redirect."];
  const items = TITLES.map((text, line) => ({ text, line: line + 1 }));

  test("from several reviews are one row, with each thread in its fold", async () => {
    const { comment, opened, reviewAgain } = await commenting();
    for (const item of [...items, {}]) reviewAgain(hidden(item));
    const [, shown, folded] = /(.*)<\/summary>(.*)<\/details>/s.exec(await comment());
    expect(shown).toMatch(/<summary>CRITICAL: Fix the open redirect.* and 2 more about .*open redirect/s);
    expect(opened().filter(({ comments }) => folded.includes(comments[0].url))).toHaveLength(3);
  });

  test("from one review are a row each", async () => {
    const { pr, comment } = await commenting();
    pr.addReview(hidden(...items));
    expect((await comment()).match(/^- .*\[thread\]|<details>/gm)).toHaveLength(3);
  });
});

test("it says how to ask each reviewer, and offers the waiver once, below the findings", async () => {
  const { pr, comment, reviewAgain } = await commenting();
  pr.addReview(hidden({}));
  reviewAgain(QUOTA);
  pr.addStatus({ creator: CODERABBIT, context: "CodeRabbit", description: "Review paused" });
  const text = await comment({ reviewers: "copilot, coderabbit" });
  expect(text).toMatch(/Copilot under Reviewers[\s\S]*coderabbitai[\s\S]*handle leaks[\s\S]*\/review-gate waive/);
  expect(text.match(/review-gate waive/g)).toHaveLength(1);
});

test("it does not tell a person that a person should take over", async () => {
  const { pr, comment } = await commenting();
  pr.addReview(hidden({}));
  expect(await comment({ "max-rounds": 1 })).not.toMatch(/take over/);
});

test("where the job is the gate, every step says to re-run it, and there is no box to tick", async () => {
  const { pr, comment } = await commenting();
  pr.addThread({ review: pr.addReview(CLEAN) });
  pr.addRun({ jobs: { test: "failure" } });
  const text = await comment({ "status-context": "", checks: "all" });
  expect([text.match(/re-run this job/g).length, /Check again/.test(text)]).toEqual([2, false]);
});

test("a hidden comment stays hidden, until there are findings that it does not list", async () => {
  const { pr, comment, reviewAgain } = await commenting();
  pr.addReview(hidden({}));
  await comment();
  pr.comments[0].minimizedReason = "resolved";
  await comment();
  expect(pr.comments).toMatchObject([{ minimizedReason: "resolved" }]);
  reviewAgain(hidden({ text: "The total overflows." }));
  await comment();
  expect(pr.comments).toMatchObject([{ minimizedReason: null, body: expect.stringContaining("total overflows") }]);
});
