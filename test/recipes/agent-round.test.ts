import { describe, expect, test } from "vitest";
import { takeWrites } from "../fixtures/author.js";
import { withThreads } from "../fixtures/copilot.js";
import { MAINTAINER } from "../simulator/index.js";
import { events, recipeWorld, withPayload } from "./act.js";
import { standInPrograms } from "./programs.js";

const CALL = "gh pr edit 1 --add-assignee maintainer";

/** Reads the file that the prompt names, and answers its first finding as fixed, where the prompt says to. */
const claudeFixing = (commit) => `
id=$(grep -oE 't-[0-9]{3,}' "$(grep -oE '/[^ ]+[.]md' <<< "$INPUT_PROMPT")" | head -1)
jq -n --arg id "$id" '[{ id: $id, outcome: "fixed", commit: "${commit}", reason: "Clamped.\\nTested." }]' \\
  > "$(grep -oE '/[^ ]+answers.json' <<< "$INPUT_PROMPT")"`;

/** A pull request with one open thread. */
async function setUp(recipe, { fork = false, body } = {}) {
  const world = await recipeWorld();
  const { pr, act } = world;
  const standIns = standInPrograms(world);
  pr.fork = fork;
  pr.addReview(withThreads(1));
  pr.addThread(body && { body });
  standIns.show(pr);
  async function round(inputs) {
    const run = await act(recipe, withPayload(events.dispatch(), { inputs: { "pull-request": "1" } }), {
      inputs,
      programs: standIns.programs,
      vars: { AGENT_OWNER: "maintainer" },
      actions: { "actions/checkout": "", "anthropics/claude-code-action": claudeFixing(pr.head) },
    });
    expect(run.ok, run.log).toBe(true);
    return { calls: standIns.takeCalls(), checkedOut: run.step("checkout")?.result === "success" };
  }
  return { ...world, ...standIns, round };
}

describe("agent-round", () => {
  test("the agent's answers are recorded, and the gate is started", async () => {
    const { github, pr, round } = await setUp("agent-round");
    expect(await round()).toEqual({ calls: ["gh workflow run review-gate.yml"], checkedOut: true });
    expect(takeWrites(github)).toEqual(["reply", "reaction", "resolve"]);
    expect(pr.threads[0].comments[1].body).toContain(`in ${pr.head}`);
  });

  test("at max-rounds it calls a person in place of the agent", async () => {
    const { round } = await setUp("agent-round");
    expect(await round({ "max-rounds": "1" })).toEqual({ calls: [CALL], checkedOut: false });
  });

  test("a fork's code is not checked out", async () => {
    const { round } = await setUp("agent-round", { fork: true });
    expect(await round()).toEqual({ calls: [], checkedOut: false });
  });
});

describe("copilot-round", () => {
  test("it asks once for a commit, in a comment that is no command and no new work", async () => {
    const body = "The total is wrong.\n\n/review-gate resolve all It is fine.";
    const { pr, cli, show, postedBody, round } = await setUp("copilot-round", { body });
    expect((await round()).calls).toEqual(["gh pr comment 1 --body-file -"]);
    expect(postedBody()).toMatch(/^\[Agent\] @copilot .*The total is wrong/s);

    pr.addComment(MAINTAINER, postedBody());
    show(pr, { comments: [{ body: postedBody() }] });
    expect((await cli("todo 1")).report.items).toMatchObject([{ kind: "finding" }]);
    expect((await round()).calls).toEqual([]);
  });

  test("at max-rounds it calls a person", async () => {
    const { round } = await setUp("copilot-round");
    expect((await round({ "max-rounds": "1" })).calls).toEqual([CALL]);
  });
});
