import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadAllCommands } from "../../../src/hosts/commands.ts";
import { MCP_USAGE } from "../../../src/hosts/mcp/usage.ts";
import { answer, HIDDEN } from "../../fixtures/author.js";
import { merged } from "../../fixtures/month.js";
import { world } from "../../harness.js";
import { AUTHOR, bot } from "../../simulator/index.js";

/** The policy extends that of a repository which only `token` can see. */
async function extendingPrivate() {
  const started = await world();
  const { github, repository, pr } = started;
  const token = github.tokenFor(bot("policy-reader"));
  Object.assign(github.addRepository("octo/.github"), { isPrivate: true, onlyFor: "policy-reader" }).setPolicy(
    "body-findings: report\n",
  );
  repository.setPolicy("extends: octo/.github\n");
  pr.addReview(HIDDEN);
  return {
    ...started,
    token,
    sentWithIt: () => github.requests.filter(({ headers }) => headers.authorization.includes(token)),
  };
}

test("whatever takes a policy takes policy-token, as a secret", async () => {
  const taking = [...(await loadAllCommands()), MCP_USAGE].filter(({ inputs }) => inputs.policy);
  expect(taking.filter(({ inputs }) => !inputs.policyToken?.secret).map(({ name }) => name)).toEqual([]);
});

test.each([
  "review-state 1",
  "review-state --all",
  "wait-for-copilot 1 --timeout 0",
  "wait-for-checks 1 --timeout 0",
  "todo 1",
  "request-review 1",
  "rerun-checks 1",
  "respond 1",
  "claim-review --worker a",
  "audit",
  "doctor",
])("%s reads the extended file with it, and nothing else", async (words) => {
  const { repository, pr, cli, token, sentWithIt } = await extendingPrivate();
  merged(repository, 60);
  const flags = words.startsWith("respond") ? { answers: [answer(pr.addThread({ author: AUTHOR }), "rebutted")] } : {};
  expect((await cli(words, flags)).stdout).toContain("pass a policy-token");
  const { stdout, stderr } = await cli(words, { ...flags, "policy-token": token });
  expect(stdout + stderr).not.toMatch(new RegExp(`policy-token|${token}`));
  expect(
    sentWithIt().filter(
      ({ body }) => !JSON.stringify(body).includes('.github"') && !/name: "\.github"/.test(body.query),
    ),
  ).toEqual([]);
});

test("it is in no snapshot, report or status, even where the pull request quotes it", async () => {
  const { github, pr, dir, step, token } = await extendingPrivate();
  pr.addComment(AUTHOR, `Is it ${token}?`);
  const outcome = await step("review-state", {
    "policy-token": token,
    "save-snapshot": "read.json",
    "status-context": "gate",
  });
  expect(outcome.report.verdict).toBe("clean");
  expect(
    JSON.stringify([outcome, github.writes.map(({ description }) => description)]) +
      readFileSync(join(dir, "read.json"), "utf8"),
  ).not.toContain(token);
});

test("one that GitHub refuses is named", async () => {
  const { state } = await extendingPrivate();
  expect(await state({ "policy-token": "expired-token" })).toMatchObject({
    verdict: "error",
    next: expect.stringMatching(/^With policy-token: /),
  });
});
