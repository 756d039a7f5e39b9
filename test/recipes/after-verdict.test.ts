import { describe, expect, test } from "vitest";
import { CLEAN, withHidden } from "../fixtures/copilot.js";
import { AUTHOR, oid } from "../simulator/index.js";
import { events, recipeWorld, withPayload } from "./act.js";
import { standInPrograms } from "./programs.js";
import { pullRequestEvent, QUICK } from "./triggers.js";
import { readYaml } from "./workflow.js";

const HIDDEN = withHidden([{ path: "src/cart.ts", line: 1, text: "A refund is credited twice." }]);
const RESOLVED_CONVERSATIONS = { type: "pull_request", parameters: { required_review_thread_resolution: true } };

async function setUp(recipe) {
  const world = await recipeWorld();
  const { programs, show, takeCalls } = standInPrograms(world);
  show(world.pr);
  return {
    ...world,
    show,
    /** Runs the recipe, and returns what it had `gh` and `curl` do. */
    async callsAfter(event, options) {
      const run = await world.act(recipe, event, { programs, inputs: QUICK, ...options });
      expect(run.ok, run.log).toBe(true);
      return takeCalls();
    },
    /** Two clean pull requests to leave alone: a fork's, and one that is pushed to once it is judged. */
    addBystanders() {
      const [fork, moved] = [true, false].map((fork) => world.repository.openPullRequest({ fork }));
      for (const pr of [fork, moved]) pr.addReview(CLEAN);
      show(fork);
      show(moved, { headRefOid: oid("later") });
    },
  };
}

test.each(["auto-merge", "costly-ci", "label-and-chat", "fix-findings"])("%s adds jobs to required-status", (name) => {
  const recipe = readYaml("examples", `${name}.yml`);
  const [[id, { permissions, ...gate }]] = Object.entries(recipe.jobs);
  expect({ ...recipe, permissions, jobs: { [id]: gate } }).toEqual(readYaml("examples", "required-status.yml"));
});

describe("auto-merge", () => {
  const merge = (pr) => `gh pr merge ${pr.number} --auto --squash --match-head-commit ${pr.head}`;

  test("a sweep turns it on for the head that passed, and only once", async () => {
    const { pr, callsAfter, addBystanders } = await setUp("auto-merge");
    pr.addReview(CLEAN);
    addBystanders();
    expect(await callsAfter(events.schedule())).toEqual([merge(pr)]);
    expect(await callsAfter(events.comment(pr))).toEqual([]);
  });

  test.each([
    ["has passed gets it", (pr) => pr.addReview(CLEAN), {}, true],
    ["has findings does not get it", (pr) => pr.addReview(HIDDEN), {}, false],
    ["passes only as the gate is off does not get it", (pr) => pr.addReview(HIDDEN), { REVIEW_GATE: "off" }, false],
  ])("marked ready, a draft that %s", async (_, review, vars, merges) => {
    const { pr, show, callsAfter } = await setUp("auto-merge");
    review(pr);
    pr.draft = true;
    show(pr);
    expect(await callsAfter(events.comment(pr), { vars })).toEqual([]);
    pr.draft = false;
    show(pr);
    expect(await callsAfter(pullRequestEvent(pr, "ready_for_review"), { vars })).toEqual(merges ? [merge(pr)] : []);
  });

  test("where GitHub holds the merge for threads, it is on before the last Resolve", async () => {
    const { repository, pr, callsAfter } = await setUp("auto-merge");
    repository.rules.push(RESOLVED_CONVERSATIONS);
    pr.addReview(HIDDEN);
    expect(await callsAfter(events.comment(pr))).toEqual([merge(pr)]);
    expect(pr.threads).toMatchObject([{ resolved: false }]);
  });

  test.each([
    ["under a red status", {}],
    ["while the gate is switched off", { REVIEW_GATE: "off" }],
  ])("findings %s turn it off", async (_, vars) => {
    const { pr, show, callsAfter } = await setUp("auto-merge");
    pr.addThread();
    show(pr, { autoMergeRequest: { enabledAt: "2026-01-01T00:00:00Z" } });
    expect(await callsAfter(events.comment(pr), { vars })).toEqual([`gh pr merge ${pr.number} --disable-auto`]);
  });
});

test("costly-ci starts once the findings are answered, and once for a head", async () => {
  const { github, repository, pr, callsAfter, addBystanders } = await setUp("costly-ci");
  repository.addWorkflow({ name: "e2e", file: "e2e.yml", inputs: ["key"], runName: ({ key }) => `e2e ${key}` });
  github.onWrite(({ kind, run }) => kind === "dispatch" && run.addJob("test", "success"));
  const dispatches = () => github.writes.filter(({ kind }) => kind === "dispatch");
  pr.addReview(HIDDEN);
  addBystanders();
  await callsAfter(events.schedule());
  expect(dispatches()).toEqual([]);

  Object.assign(pr.threads[0], { resolved: true, resolvedBy: AUTHOR });
  await callsAfter(events.comment(pr));
  expect(repository.statusesOf(pr.head, "e2e")).toMatchObject([{ state: "success" }]);

  // The same change is reported again, as by a run that raced with the first.
  pr.addStatus({ context: "review-gate", state: "pending", at: github.ago(0) });
  await callsAfter(events.comment(pr));
  expect(dispatches()).toMatchObject([{ workflow: "e2e.yml", ref: pr.headRef }]);
});

describe("label-and-chat", () => {
  const secrets = { CHAT_WEBHOOK: "http://127.0.0.1/chat" };
  const labelled = (verdict) => ({ labels: [{ name: "bug" }, { name: `review: ${verdict}` }] });

  test("a sweep swaps the label and tells the chat, unless another run has", async () => {
    const { repository, pr, show, callsAfter, addBystanders } = await setUp("label-and-chat");
    const told = repository.openPullRequest();
    for (const it of [pr, told]) it.addReview(CLEAN);
    show(pr, labelled("findings"));
    show(told, labelled("clean"));
    addBystanders();
    expect(await callsAfter(events.schedule(), { secrets })).toEqual([
      `gh pr edit ${pr.url} --remove-label review: findings`,
      "gh api --silent repos/octo/widgets/issues/1/labels -f labels[]=review: clean",
      expect.stringContaining(`{"text": "${pr.url} review: clean"} ${secrets.CHAT_WEBHOOK}`),
    ]);
  });

  test("a push loses the old label at once, and pending is not told", async () => {
    const { pr, show, callsAfter } = await setUp("label-and-chat");
    pr.draft = true;
    show(pr, labelled("clean"));
    const push = pullRequestEvent(pr, "synchronize");
    const event = withPayload(push, { pull_request: { ...push.payload.pull_request, html_url: pr.url } });
    // The stand-in goes on showing the old label, so each job removes it.
    expect(await callsAfter(event, { secrets })).toEqual([
      ...Array(2).fill(`gh pr edit ${pr.url} --remove-label review: clean`),
      expect.stringContaining("labels[]=review: pending"),
    ]);
  });
});

test("fix-findings starts one round for new findings, and the gate's own threads start no other", async () => {
  const { repository, pr, callsAfter } = await setUp("fix-findings");
  pr.addReview(HIDDEN);
  repository.openPullRequest().addReview(CLEAN);
  expect(await callsAfter(events.schedule())).toEqual(["gh workflow run agent-round.yml -f pull-request=1"]);
  expect(await callsAfter(events.comment(pr))).toEqual([]);
  expect(pr.threads).toHaveLength(1);
});

test("fix-findings starts the round for older findings after the new review, and not before", async () => {
  const { github, pr, callsAfter } = await setUp("fix-findings");
  pr.addThread({ review: pr.addReview(CLEAN) });
  pr.push();
  expect(await callsAfter(events.comment(pr))).toEqual([]);
  pr.addReview(CLEAN, { at: github.ago(0) });
  expect(await callsAfter(events.comment(pr))).toEqual(["gh workflow run agent-round.yml -f pull-request=1"]);
});
