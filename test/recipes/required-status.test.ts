import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA, withThreads } from "../fixtures/copilot.js";
import { ROOT } from "../runner.js";
import { DEPENDABOT, faults, MAINTAINER } from "../simulator/index.js";
import { events, recipeWorld } from "./act.js";
import { afterFirstRead, GROUP, pullRequestEvent, QUICK, triggersOfRecipe } from "./triggers.js";
import { readYaml, triggersOf } from "./workflow.js";

const OFF = { vars: { REVIEW_GATE: "off" } };
const PASSED = { "review-gate-refresh": "success" };

const statuses = (pr, commit = pr.head) => pr.repository.statusesOf(commit, "review-gate");
const states = (pr, commit) => statuses(pr, commit).map(({ state }) => state);

describe.each([
  { recipe: "required-status", fork: false, push: (pr) => pullRequestEvent(pr, "synchronize") },
  { recipe: "fork-status", fork: true, push: events.workflowRun },
])("$recipe", ({ recipe, fork, push }) => {
  async function setUp() {
    const world = await recipeWorld();
    world.pr.fork = fork;
    async function gate(event, options) {
      const run = await world.act(recipe, event, options);
      expect(run.jobs, run.log).toEqual(PASSED);
    }
    return { ...world, gate };
  }

  test.each(triggersOfRecipe(recipe))("$title posts the verdict", async ({ event, commit }) => {
    const { pr, gate } = await setUp();
    pr.addReview(CLEAN);
    await gate(event(pr));
    expect(states(pr, commit(pr))).toEqual(["success"]);
  });

  test.each(triggersOfRecipe(recipe))("switched off, $title passes at once and says so", async ({ event, commit }) => {
    const { pr, gate } = await setUp();
    pr.requestReview();
    await gate(event(pr), OFF);
    expect(statuses(pr, commit(pr))).toMatchObject([
      { state: "success", description: expect.stringMatching(/^NOT REVIEWED/) },
    ]);
  });

  test("switched off, a refresh passes even when the pull request cannot be read", async () => {
    const { github, pr, gate } = await setUp();
    github.intercept = ({ isGraphql }) => isGraphql && faults.answer({ status: 403, body: { message: "Forbidden" } });
    await gate(events.comment(pr), OFF);
    expect(states(pr)).toEqual(["success"]);
  });

  test("switched on again, a dispatch takes back what passed meanwhile", async () => {
    const { pr, gate } = await setUp();
    await gate(push(pr), OFF);
    await gate(events.dispatch());
    expect(states(pr)).toEqual(["success", "pending"]);
  });

  test("a push waits for the review, and a refresh passes once its thread is resolved", async () => {
    const { github, pr, gate } = await setUp();
    pr.requestReview({ at: github.ago(1) });
    github.onWrite(
      () => pr.threads[0] ?? pr.addThread({ review: pr.addReview(withThreads(1), { at: github.ago(0) }) }),
    );
    await gate(push(pr), { inputs: QUICK });
    expect(states(pr)).toEqual(["pending", "failure"]);

    pr.threads[0].resolved = true;
    await gate(events.comment(pr));
    expect(states(pr).at(-1)).toBe("success");
  });

  test("a comment reads once while a review is in flight", async () => {
    const { pr, gate } = await setUp();
    pr.requestReview();
    await gate(events.comment(pr));
    expect(states(pr)).toEqual(["pending"]);
  });

  test("a comment on a plain issue starts no job", async () => {
    const { github, act } = await setUp();
    expect(await act(recipe, events.issueComment())).toMatchObject({ ok: true, steps: [] });
    expect(github.requests).toEqual([]);
  });

  test("a review that comes after the wait has ended is picked up by a sweep", async () => {
    const { github, pr, gate } = await setUp();
    pr.requestReview({ at: github.ago(1) });
    await gate(push(pr), { inputs: { ...QUICK, timeout: "3s" } });
    pr.addReview(CLEAN, { at: github.ago(0) });
    await gate(events.dispatch());
    expect([states(pr)[0], states(pr).at(-1)]).toEqual(["pending", "success"]);
  });

  test("a draft holds no runner, and passes once it is ready and reviewed", async () => {
    const { github, pr, gate } = await setUp();
    pr.draft = true;
    await gate(push(pr));
    expect(states(pr)).toEqual(["pending"]);

    pr.draft = false;
    afterFirstRead(github, () => pr.addReview(CLEAN));
    await gate(fork ? push(pr) : pullRequestEvent(pr, "ready_for_review"), { inputs: QUICK });
    expect(states(pr).at(-1)).toBe("success");
  });

  test("a change of base takes back the success of the same commit", async () => {
    const { pr, gate } = await setUp();
    pr.addReview(CLEAN);
    await gate(push(pr));
    pr.changeBase("release");
    await gate(fork ? push(pr) : pullRequestEvent(pr, "edited"), { inputs: { ...QUICK, timeout: "3s" } });
    // Once no review has come, the comment appears, and the status is posted again to link to it.
    expect(states(pr)).toEqual(["success", "pending", "pending"]);
    expect(
      statuses(pr)
        .at(-1)
        .targetUrl.replace(/\?[^#]*/, ""),
    ).toBe(pr.comments.at(-1).url);
  });

  test("when no review is coming, a maintainer's waiver passes", async () => {
    const { pr, gate } = await setUp();
    pr.addReview(QUOTA);
    await gate(push(pr));
    pr.addComment(MAINTAINER, `/review-gate waive ${pr.head} Copilot is out of quota.`);
    await gate(events.comment(pr));
    expect(states(pr)).toEqual(["failure", "success"]);
  });

  test("Dependabot's pull request passes without a review", async () => {
    const { repository, gate } = await setUp();
    const update = repository.openPullRequest({ author: DEPENDABOT });
    await gate(push(update), { actor: "dependabot[bot]" });
    expect(states(update)).toEqual(["success"]);
  });

  test("with the `request` that the docs suggest, a push asks for a review and a comment does not", async () => {
    const { github, pr, gate } = await setUp();
    const request = `\${{ github.event_name == '${fork ? "workflow_run" : "pull_request"}' }}`;
    const options = {
      inputs: { ...QUICK, request },
      edit: (workflow) => Object.assign(workflow.permissions, { "pull-requests": "write" }),
    };
    await gate(events.comment(pr), options);
    expect(pr.reviewRequests).toEqual([]);

    github.onWrite(({ kind }) => kind === "request" && pr.addReview(CLEAN, { at: github.ago(0) }));
    await gate(push(pr), options);
    expect(states(pr).at(-1)).toBe("success");
  });

  test("with `threads: none`, open threads are left to GitHub's own rule", async () => {
    const { pr, gate } = await setUp();
    pr.addThread();
    await gate(push(pr), { inputs: { threads: "none" } });
    expect(states(pr)).toEqual(["success"]);
  });

  test("a merge group whose review is in flight fails, and does not hold the queue", async () => {
    const { repository, pr, gate } = await setUp();
    pr.requestReview();
    await gate(events.mergeGroup(pr, repository.commit(GROUP).oid));
    expect(states(pr, GROUP)).toEqual(["failure"]);
  });
});

test("required-status names the permission that a fork's push lacks, and a comment posts in its place", async () => {
  const { pr, act } = await recipeWorld();
  pr.fork = true;
  pr.addReview(CLEAN);
  const pushed = await act("required-status", pullRequestEvent(pr, "opened"), { readOnly: true });
  expect(pushed).toMatchObject({ ok: false, log: expect.stringContaining("statuses: write") });
  await act("required-status", events.comment(pr));
  expect(states(pr)).toEqual(["success"]);
});

test.each(triggersOfRecipe("fork-relay"))("fork-relay ends on $title without using its token", async ({ event }) => {
  const { github, pr, act } = await recipeWorld();
  const run = await act("fork-relay", event(pr), { readOnly: true });
  expect(run.jobs, run.log).toEqual({ "review-gate-relay": "success" });
  expect(github.requests).toEqual([]);
});

test("fork-status follows fork-relay, which hears what required-status hears", () => {
  const [relay, status, plain] = ["fork-relay", "fork-status", "required-status"].map((name) =>
    readYaml("examples", `${name}.yml`),
  );
  expect(triggersOf(status).workflow_run.workflows).toEqual([relay.name]);
  expect(triggersOf(relay).pull_request).toEqual(triggersOf(plain).pull_request);
});

test("fork-sweep refreshes every open pull request", async () => {
  const { repository, pr, act } = await recipeWorld();
  const unreviewed = repository.openPullRequest({ fork: true });
  pr.addReview(CLEAN);
  const run = await act("fork-sweep", events.schedule());
  expect([states(pr), states(unreviewed)], run.log).toEqual([["success"], ["pending"]]);
});

test("this repository's gate is required-status, run from its own default branch", async () => {
  const own = readYaml(".github/workflows/review-gate.yml");
  const recipe = readYaml("examples/required-status.yml");
  const job = recipe.jobs["review-gate-refresh"];
  const checkout = expect.objectContaining({
    with: expect.objectContaining({ ref: expect.stringContaining("default_branch") }),
  });
  job.steps = [checkout, { ...job.steps[0], uses: "./actions/review-state" }];
  expect(own).toEqual(recipe);

  const { pr, act } = await recipeWorld();
  pr.addReview(CLEAN);
  const paths = ["actions", "dist", "package.json"].map((path) => `"${join(ROOT, path)}"`);
  const run = await act("required-status", pullRequestEvent(pr, "opened"), {
    edit: (workflow) => Object.assign(workflow, own),
    actions: { "actions/checkout": `cp -R ${paths.join(" ")} .` },
  });
  expect(states(pr), run.log).toEqual(["success"]);
});
