import { expect } from "vitest";
import { TodoReport } from "../../../src/features/todo/report.ts";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { AUTHOR } from "../../simulator/index.js";

const EXIT_CODES = { done: 0, error: 1, work: 10, waiting: 20, "needs-person": 30, closed: 40 };

export const saying = (state, words) => ({ state, next: expect.stringContaining(words) });
/** What follows `review-gate` in an item's command, as a shell would split it. */
export const commandIn = ({ text }) =>
  text
    .match(/Run: review-gate (.*)/)[1]
    .match(/'[^']*'|\S+/g)
    .map((word) => word.replace(/^'(.*)'$/, "$1"));

export const ASSERTION = "AssertionError: expected -5 to be 0\n##[error]Process completed with exit code 1.";
export const NETWORK = "npm error code ECONNRESET\n##[error]Process completed with exit code 1.";

/** A pull request as its author's agent sees it. Unless told otherwise, it is reviewed and its CI has passed. */
export async function todoWorld({ review = CLEAN, ci = true } = {}) {
  const started = await world();
  const { github, pr, cli } = started;
  if (review) pr.addReview(review);
  if (ci) pr.addRun({ workflow: "Build", jobs: { build: "success" } });
  const asAuthor = { env: { GH_TOKEN: github.tokenFor(AUTHOR) } };

  async function todo(flags) {
    const { report, code, stdout, stderr, elapsed } = await cli("todo 1", flags, asAuthor);
    expect([TodoReport.parse(report), code]).toEqual([report, EXIT_CODES[report.state]]);
    // People paste `next` into scripts.
    if (report.state !== "error") expect(report.next).not.toMatch(/["'`$]/);
    return { ...report, bytes: Buffer.byteLength(stdout), stderr, elapsed };
  }

  return {
    ...started,
    asAuthor,
    todo,
    stateOf: async (flags) => (await todo(flags)).state,
    kinds: async (flags) => (await todo(flags)).items.map(({ kind }) => kind),
    /** Gives every item one outcome. */
    async answerAll(outcome, flags = {}) {
      const { items } = await todo(flags);
      const commit = outcome === "fixed" ? pr.head : undefined;
      const answers = items.map(({ id }) => ({ id, outcome, commit, reason: "Guarded above." }));
      const { all: _, ...rules } = flags;
      expect(answers).not.toEqual([]);
      expect((await cli("respond 1", { ...rules, answers }, asAuthor)).code).toBe(0);
      started.clock.advance(5000);
    },
  };
}
