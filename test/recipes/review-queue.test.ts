import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { WorkerReview } from "../../src/features/queue/review-input.ts";
import { Disposition } from "../../src/model/stored/queue-records.ts";
import { showsReview } from "../fixtures/queue.js";
import { events, recipeWorld } from "./act.js";

const CODEX = `node -e '
  const { pullRequest, head } = require(/\\/\\S+\\.json/.exec(process.env.INPUT_PROMPT)[0]);
  const lists = { blocking: [], nonBlocking: [], prior: [] };
  console.log(JSON.stringify({ schemaVersion: 1, pullRequest, head, status: "merge-ready", summary: "Read all of it.", ...lists }));
' > "$INPUT_OUTPUT_FILE"`;

const withAgent = (script) => ({ actions: { "actions/checkout": "", "openai/codex-action": script } });

test("a review with every field of the recipe's schema is one that post-review takes", () => {
  const { steps } = parse(readFileSync("examples/review-queue.yml", "utf8")).jobs.worker;
  const schema = z.fromJSONSchema(JSON.parse(steps.find(({ id }) => id === "review").with["output-schema"]));
  const review = {
    ...{ schemaVersion: 1, pullRequest: 7, head: "a1".repeat(20), status: "needs-work", summary: "A cent is lost." },
    blocking: [{ id: "cent", path: "src/cart.ts", line: 12, text: "Round once.", category: "regression" }],
    nonBlocking: [{ id: "name", path: null, line: null, text: "A longer name.", category: null }],
    prior: Disposition.options.map((disposition) => ({ id: disposition, disposition, reason: "Checked." })),
  };
  expect(WorkerReview.parse(schema.parse(review))).toEqual(review);
});

test("three workers review two pull requests once each, and a later run only refreshes the status", async () => {
  const { pr, repository, act } = await recipeWorld();
  const both = [pr, repository.openPullRequest()];
  const [ci] = both.map((it) => it.addRun({ jobs: { test: it === pr ? null : "success" } }));
  const standing = () =>
    both.map((it) => [
      it.comments.filter(showsReview).length,
      repository.statusesOf(it.head, "agent-review").at(-1)?.state.toLowerCase(),
    ]);

  const first = await act("review-queue", events.schedule(), withAgent(CODEX));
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
