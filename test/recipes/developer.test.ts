import { expect, test } from "vitest";
import { withHidden, withThreads } from "../fixtures/copilot.js";
import { ACTIONS, AUTHOR } from "../simulator/index.js";
import { events, recipeWorld, withPayload } from "./act.js";
import { pullRequestEvent, QUICK } from "./triggers.js";

/** The recipe for the required status has run on a pull request with findings. The developer sees only its page. */
async function blocked(arrange, inputs = {}) {
  const { pr, repository, act } = await recipeWorld();
  arrange(pr);
  const run = async (event) => {
    const { ok, log } = await act("required-status", event, { inputs: { ...QUICK, ...inputs } });
    expect(ok, log).toBe(true);
  };
  await run(pullRequestEvent(pr, "synchronize"));
  const [comment] = pr.comments;
  const status = () => repository.statusesOf(pr.head, "review-gate").at(-1);
  expect([comment.author, status().state, status().targetUrl.replace(/\?[^#]*/, "")]).toEqual([
    ACTIONS,
    "failure",
    comment.url,
  ]);
  return { pr, comment, status, on: (action) => run(withPayload(events.comment(pr), { action })) };
}

test("where the branch requires resolved conversations, one Resolve frees the merge of a hidden finding, with no further run", async () => {
  const { pr, repository, act } = await recipeWorld();
  repository.requiresConversationResolution = true;
  pr.addReview(withHidden([{ path: "src/widget.ts", line: 1, text: "The handle leaks." }]));
  const { ok, log } = await act("required-status", pullRequestEvent(pr, "synchronize"), { inputs: QUICK });
  expect(ok, log).toBe(true);
  const mergeBox = () => [repository.statusesOf(pr.head, "review-gate").at(-1).state, pr.mergeStateStatus];
  expect([mergeBox(), pr.comments, pr.threads]).toMatchObject([["success", "BLOCKED"], [], [{ line: 1 }]]);
  pr.threads[0].resolved = true;
  expect(mergeBox()).toEqual(["success", "CLEAN"]);
});

test("a developer gets from threads to green with one tick", async () => {
  const { pr, comment, status, on } = await blocked((pr) => [
    pr.addReview(withThreads(2)),
    pr.addThread(),
    pr.addThread({ line: 40, body: "The tax is added twice." }),
  ]);
  expect(comment.body).toContain("Resolve the 2 threads, then tick Check again.");
  for (const thread of pr.threads) thread.resolved = true;
  pr.edit(comment, comment.body.replace("- [ ]", "- [x]"), { editor: AUTHOR });
  await on("edited");
  expect([status().state, pr.comments.length, comment.body.split("\n")[0]]).toEqual([
    "success",
    1,
    expect.stringContaining("nothing blocks"),
  ]);
});

test("without post-threads, a developer gets from findings with no thread to green with one comment, and is not asked about a nit", async () => {
  const texts = ["The handle leaks.", "A refund is credited twice.", "[nitpick] Rename the flag."];
  const findings = texts.map((text, index) => ({ path: `src/${index}.ts`, line: 1, text }));
  const { pr, comment, status, on } = await blocked((pr) => pr.addReview(withHidden(findings)), {
    "post-threads": "false",
  });
  const lines = comment.body.match(/^\/review-gate resolve b-.*/gm);
  const answer = pr.addComment(
    AUTHOR,
    lines.map((line) => line.replace("<reason>", "The caller guards it.")).join("\r\n"),
  );
  await on("created");
  expect([lines.length, status().state, answer.reactions.map(({ content }) => content)]).toEqual([
    2,
    "success",
    ["THUMBS_UP"],
  ]);
});
