import { describe, expect, test } from "vitest";
import { described } from "../fixtures/described.js";
import { JOB } from "../harness.js";
import { CLAUDE } from "../simulator/index.js";

describe("Claude's action", () => {
  const finished = ({ url }) =>
    `**Claude finished @author's task in 2m** —— [View job](${url})\n\n---\nA cent is lost.`;
  const errored = ({ url }) => `**Claude encountered an error after 2s** —— [View job](${url})`;
  const working = ({ url }) => `### Reviewing\n\n- [x] Read the diff\n- [ ] Post\n\n[View job run](${url})`;

  test.each([
    ["is working", working, null, "pending/in-progress"],
    ["was cancelled at work", working, "cancelled", "unavailable/failed"],
    ["has finished, and its run has not", finished, null, "pending/in-progress"],
    ["has finished in a run that failed", finished, "failure", "unavailable/failed"],
    ["met an error", errored, "failure", "unavailable/failed"],
    ["has finished", finished, "success", "findings/open-findings"],
  ])("that %s, with its one thread resolved", async (_, comment, conclusion, expected) => {
    const { pr, run, post, verdict } = await described("claude", "");
    post(comment(run(conclusion)), 15, CLAUDE);
    pr.addThread({ author: CLAUDE, resolved: true });
    expect(await verdict()).toBe(expected);
  });

  test("has finished for a gate that is a later job of its run", async () => {
    const { run, post, step } = await described("claude", "");
    const own = run("success", { id: JOB.runId });
    own.addJob(JOB.key, null, { id: JOB.checkRunId });
    post(finished(own), 15, CLAUDE);
    expect((await step("review-state")).report).toMatchObject({
      verdict: "findings",
      reviewers: [{ state: "reviewed" }],
    });
  });

  test("that left only threads has not reviewed, and the advice is to describe its workflow", async () => {
    const { pr, state } = await described("claude", "");
    pr.addThread({ author: CLAUDE, resolved: true });
    expect(await state()).toMatchObject({
      verdict: "pending",
      next: expect.stringMatching(/under bots .* as the workflow/),
    });
  });

  test("reviews the commit of its run, and no later one", async () => {
    const { github, pr, run, post, state } = await described("claude", "");
    const commit = pr.head;
    post(finished(run("success")), 15, CLAUDE);
    expect(await state()).toMatchObject({
      findings: [{ source: "assessment", plainText: "A cent is lost." }],
      cost: { requests: 1 },
    });
    pr.push({ at: github.ago(5) });
    expect(await state()).toMatchObject({ reviewers: [{ state: "pending" }], findings: [{ commit, outdated: true }] });
  });

  test("reviews nothing in a run that a mention started, and an agent is still shown what it wrote", async () => {
    const { pr, cli, post, verdict } = await described("claude", "");
    post(finished(pr.addRun({ event: "pull_request_review_comment", jobs: { task: "success" } })), 5, CLAUDE);
    expect(await verdict()).toBe("pending/not-requested");
    expect(JSON.stringify((await cli("todo 1")).report.items)).toContain("A cent is lost");
  });
});
