import { describe, expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events, recipeWorld, withPayload } from "./act.js";
import { afterFirstRead, pullRequestEvent, QUICK, triggersOfRecipe } from "./triggers.js";

describe("required-job", () => {
  const ended = (result) => ({ "review-gate-verdict": result });

  // A skipped job passes, so none of these may skip it.
  test.each(triggersOfRecipe("required-job"))("$title fails on a finding, and passes without", async ({ event }) => {
    const { pr, act } = await recipeWorld();
    const thread = pr.addThread();
    expect((await act("required-job", event(pr))).jobs).toEqual(ended("failure"));
    thread.resolved = true;
    const run = await act("required-job", event(pr));
    expect(run.jobs, run.log).toEqual(ended("success"));
  });

  test("it waits for the review of a fork, and writes nothing", async () => {
    const { github, pr, act } = await recipeWorld();
    pr.fork = true;
    afterFirstRead(github, () => pr.addReview(CLEAN));
    const run = await act("required-job", pullRequestEvent(pr, "opened"), { inputs: QUICK, readOnly: true });
    expect(run.jobs, run.log).toEqual(ended("success"));
    expect(github.writes).toEqual([]);
  });

  test("a draft fails at once", async () => {
    const { pr, act } = await recipeWorld();
    pr.draft = true;
    const run = await act("required-job", pullRequestEvent(pr, "opened"));
    expect(run).toMatchObject({ jobs: ended("failure"), log: expect.stringContaining("ready for review") });
  });

  test("switched off, it is skipped", async () => {
    const { pr, act } = await recipeWorld();
    const run = await act("required-job", pullRequestEvent(pr, "opened"), { vars: { REVIEW_GATE: "OFF" } });
    expect(run).toMatchObject({ ok: true, steps: [] });
  });

  test("a fork's run, which has no variables, is skipped by the repository's topic", async () => {
    const { pr, act } = await recipeWorld();
    const event = pullRequestEvent(pr, "opened");
    const repository = { full_name: pr.repository.nameWithOwner, topics: ["shop", "review-gate-off"] };
    const run = await act("required-job", { ...event, payload: { ...event.payload, repository } }, { readOnly: true });
    expect(run).toMatchObject({ ok: true, steps: [] });
  });
});

describe("manual", () => {
  const dispatch = (typed) => withPayload(events.dispatch(), { inputs: { "pull-request": typed } });

  test("it shows the pull request whose URL was pasted", async () => {
    const { repository, pr, act } = await recipeWorld();
    repository.openPullRequest().addReview(CLEAN);
    pr.addThread();
    const run = await act("manual", dispatch(`${pr.url}/files`));
    expect(run.step("gate"), run.log).toMatchObject({ result: "success", outputs: { verdict: "findings" } });
    expect(run.step("gate").summary).toContain("This can be null");
  });

  test("left empty, it lists every open pull request", async () => {
    const { repository, pr, act } = await recipeWorld();
    const other = repository.openPullRequest();
    const run = await act("manual", dispatch(""));
    expect(run.ok, run.log).toBe(true);
    for (const { url } of [pr, other]) expect(run.step("gate").summary).toContain(url);
  });

  test("a pull request that does not exist fails the run", async () => {
    const { act } = await recipeWorld();
    expect((await act("manual", dispatch("99"))).step("gate")).toMatchObject({
      result: "failure",
      outputs: { reason: "not-found" },
    });
  });
});
