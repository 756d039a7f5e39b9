import { expect, test } from "vitest";
import { showsReview } from "../fixtures/queue.js";
import { events, recipeWorld } from "./act.js";

const AGENT = `node -e '
  const { pullRequest, head } = require(process.env.CLAIM);
  console.log(JSON.stringify({ schemaVersion: 1, pullRequest, head, status: "merge-ready", summary: "Read all of it." }));
' > "$REVIEW"`;

const withAgent = (script) => ({ actions: { "actions/checkout": "" }, programs: { "my-agent": script } });

test("three workers review two pull requests once each, and a later run only refreshes the status", async () => {
  const { pr, repository, act } = await recipeWorld();
  const both = [pr, repository.openPullRequest()];
  const [ci] = both.map((it) => it.addRun({ jobs: { test: it === pr ? null : "success" } }));
  const standing = () =>
    both.map((it) => [
      it.comments.filter(showsReview).length,
      repository.statusesOf(it.head, "agent-review").at(-1)?.state.toLowerCase(),
    ]);

  const first = await act("review-queue", events.schedule(), withAgent(AGENT));
  expect(first.jobs, first.log).toEqual({ "worker (a)": "success", "worker (b)": "success", "worker (c)": "success" });
  expect(standing()).toEqual([
    [1, "pending"],
    [1, "success"],
  ]);

  ci.finish();
  const second = await act("review-queue", events.schedule(), withAgent("exit 1"));
  expect(second.ok, second.log).toBe(true);
  expect(standing()).toEqual(Array(2).fill([1, "success"]));
});

test("a worker whose agent fails gives the pull request back", async () => {
  const { cli, act } = await recipeWorld();
  const run = await act("review-queue", events.dispatch(), withAgent("exit 1"));
  expect([run.ok, run.step("Give the pull request back")?.result], run.log).toEqual([false, "success"]);
  expect((await cli("claim-review", { worker: "next" })).report.decision).toBe("full-review");
});
