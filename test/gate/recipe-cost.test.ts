// What each run of the status recipe costs, with a policy file. The monthly estimate in docs/cost.md is made from these.
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { truthy } from "@actions/expressions/result";
import { expect, test } from "vitest";
import { digest } from "../../src/model/text/text.ts";
import * as rabbit from "../fixtures/coderabbit.js";
import { CLEAN } from "../fixtures/copilot.js";
import { bugbot, codex } from "../fixtures/other-bots.js";
import { events, JOB, world } from "../harness.js";
import { readYaml } from "../recipes/workflow.js";
import { BUGBOT, CODERABBIT, CODEX } from "../simulator/index.js";

const RECIPE = { "status-context": "review-gate", comment: true, "share-wait": true };
const MINUTE = 60_000;

async function setUp() {
  const it = await world();
  it.repository.setPolicy("profile: balanced\n");
  async function run(inputs, event) {
    const { report, elapsed } = await it.step("review-state", { ...RECIPE, ...inputs }, event);
    return { points: report.cost.points, minutes: Math.floor(elapsed / MINUTE) + 1 };
  }
  return { ...it, run };
}

test("a wait for a review that takes four minutes", async () => {
  const { github, pr, run } = await setUp();
  pr.requestReview({ at: github.ago(0) });
  github.after(4 * MINUTE, () => pr.addReview(CLEAN, { at: github.ago(0) }));
  expect(await run({ timeout: "12m" })).toEqual({ points: 23, minutes: 6 });
});

test("the second run of a push, which leaves the wait to the first", async () => {
  const { github, pr, run } = await setUp();
  pr.requestReview();
  pr.addRun({ id: 699, workflow: JOB.workflow, at: github.ago(0), jobs: { gate: null } });
  const targetUrl = `${pr.url}?review-gate=v1&waiter=699&key=${digest([JOB.workflow, pr.number]).slice(0, 8)}`;
  pr.addStatus({ context: "review-gate", state: "pending", description: "Run 699 is waiting.", targetUrl });
  expect(await run({ timeout: "12m" })).toEqual({ points: 1, minutes: 1 });
});

test("a comment that changes the status, and one that does not", async () => {
  const { pr, run } = await setUp();
  pr.addReview(CLEAN);
  const points = async () => (await run({}, events.comment(pr))).points;
  expect([await points(), await points()]).toEqual([2, 1]);
});

test.each([
  [1, 3],
  [40, 6],
])("a sweep of %i that changes nothing costs %i points", async (open, points) => {
  const { repository, pr, run } = await setUp();
  pr.addReview(CLEAN);
  for (let more = 1; more < open; more++) repository.openPullRequest().addReview(CLEAN);
  await run({}, events.schedule());
  expect(await run({}, events.schedule())).toEqual({ points, minutes: 1 });
});

/** Evaluates one of a recipe's expressions as the runner would on this event. */
function evaluate(source, repository, { payload }) {
  const { tokens } = new Lexer(source.replace(/^\$\{\{|\}\}$/g, "")).lex();
  const context = JSON.stringify({ github: { repository, event: payload }, vars: {} });
  return new Evaluator(
    new Parser(tokens, ["github", "vars"], []).parse(),
    JSON.parse(context, data.reviver),
  ).evaluate();
}

/** What each bot does about a push, in order. Each step changes the pull request, and returns the event for that. */
const BOTS = {
  coderabbit: [
    (pr) => status(pr, "pending", "Review in progress"),
    (pr) => comment(pr, CODERABBIT, rabbit.summary()),
    (pr) => ({ name: "pull_request", payload: { ...events.pullRequest(pr).payload, action: "edited" } }),
    (pr) => review(pr, CODERABBIT, rabbit.review(0)),
    (pr) => status(pr, "success", "Review completed"),
  ],
  bugbot: [(pr) => review(pr, BUGBOT, bugbot.clean(pr.head)), (pr) => events.checkRun(pr, "cursor")],
  codex: [
    (pr) => comment(pr, CODEX, codex.summary(codex.state("running", pr.head))),
    (pr, github) => {
      // It completes its summary while the run that its comment started is waiting.
      const summary = pr.comments.find(({ author }) => author === CODEX);
      github.after(10_000, () => pr.edit(summary, completed(pr)));
      return comment(pr, CODEX, codex.clean(pr.head));
    },
    (pr) => events.commentBy(pr, CODEX, completed(pr)),
  ],
};
const completed = (pr) => codex.summary(codex.state("completed", pr.head));
const now = (pr) => pr.repository.world.now();
const comment = (pr, bot, body) => events.commentBy(pr, bot, pr.addComment(bot, body).body);
const review = (pr, bot, body) => events.review(pr, pr.addReview(body, { author: bot, at: now(pr) }).author);

function status(pr, state, description) {
  pr.addStatus({ context: "CodeRabbit", creator: CODERABBIT, state, description, at: now(pr) });
  return events.status(pr, "CodeRabbit", state);
}

test.each([
  ["coderabbit", [1, 2], 13],
  ["bugbot", [1, 2], 13],
  ["codex", [1, 1, 1], 12],
])(
  "under the recipe for events, a push that %s passes bills these minutes: %j",
  async (reviewers, expected, points) => {
    const { github, repository, pr, run } = await setUp();
    const [job] = Object.values(readYaml("examples", "bot-events.yml").jobs);
    const minutes = [];
    for (const step of [events.pullRequest, ...BOTS[reviewers]]) {
      const event = step(pr, github);
      if (!truthy(evaluate(job.if, repository.nameWithOwner, event))) continue;
      const input = (name) => evaluate(job.steps[0].with[name], repository.nameWithOwner, event).coerceString();
      minutes.push(
        (await run({ reviewers, timeout: input("timeout"), settle: input("settle"), "share-wait": false }, event))
          .minutes,
      );
    }
    expect({
      minutes,
      points: github.points,
      status: repository.statusesOf(pr.head, "review-gate").at(-1).state,
    }).toEqual({
      minutes: expected,
      points,
      status: "success",
    });
  },
);
