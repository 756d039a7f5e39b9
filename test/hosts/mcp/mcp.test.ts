import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../../../src/hosts/cli/run.ts";
import { HIDDEN } from "../../fixtures/author.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { AUTHOR, bot, MAINTAINER } from "../../simulator/index.js";

/** The SDK's client, on pipes to a server in this process. */
async function served(flags = [], started = undefined) {
  const it = started ?? (await world());
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const token = it.github.tokenFor(AUTHOR);
  const system = { ...it.newSystem({ GH_TOKEN: token }, undefined, stdin), stdout };
  const exited = runCli(["mcp", ...flags], "1.2.3", system);
  const client = new Client({ name: "test", version: "1" });
  // Lines of JSON go both ways alike, so the server's transport serves with its pipes crossed.
  await client.connect(new StdioServerTransport(stdout, stdin));
  onTestFinished(() => stdin.end());
  const call = (name, more) => client.callTool({ name, arguments: { pullRequest: 1, ...more } });
  return { ...it, client, call, token, stdin, exited };
}

function withCi({ pr }, conclusion = "success") {
  pr.addRun({ jobs: { test: conclusion } });
}

async function withFinding(flags) {
  const it = await served(flags);
  withCi(it);
  it.pr.addReview(HIDDEN);
  const [{ id }] = (await it.state()).findings;
  return { ...it, answers: [{ id, outcome: "rebutted", reason: "The second call returns early." }] };
}

test("the tools are four, small, typed, and offer no token, file or policy", async () => {
  const { client } = await served();
  const { tools } = await client.listTools();
  const argumentsOf = ({ inputSchema }) => Object.keys(inputSchema.properties).sort().join(" ");
  expect(Object.fromEntries(tools.map((tool) => [tool.name, argumentsOf(tool)]))).toEqual({
    todo: "all id interval maxBytes pullRequest repository settle timeout until",
    respond: "answers dryRun pullRequest repository",
    request_review: "force pullRequest repository reviewers",
    rerun_checks: "dryRun only pullRequest repository runId",
  });
  expect(tools.filter((tool) => tool.annotations.readOnlyHint).map((tool) => tool.name)).toEqual(["todo"]);
  expect(tools.find((tool) => tool.name === "respond").inputSchema.properties).toMatchObject({
    dryRun: { type: "boolean" },
    answers: { type: "array", items: { required: ["id", "outcome"], properties: { outcome: { type: "string" } } } },
  });
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(8000);
  expect(client.getServerVersion()).toMatchObject({ name: "review-gate", version: "1.2.3" });
});

test("work is no error, and answering it ends in done", async () => {
  const { call, answers } = await withFinding();
  const before = await call("todo");
  expect(before).toMatchObject({
    isError: false,
    structuredContent: { state: "work", items: [{ id: answers[0].id }] },
  });
  expect(JSON.parse(before.content[0].text)).toEqual(before.structuredContent);
  expect((await call("respond", { answers })).structuredContent.answers).toMatchObject([{ result: "recorded" }]);
  expect((await call("todo")).structuredContent.state).toBe("done");
});

test("the server's policy-token reads a private policy, and the agent never sees it", async () => {
  const it = await world();
  const policyToken = it.github.tokenFor(bot("policy-reader"));
  const shared = Object.assign(it.github.addRepository("octo/.github"), { isPrivate: true, onlyFor: "policy-reader" });
  shared.setPolicy("body-findings: report\n");
  it.repository.setPolicy("extends: octo/.github\n");
  withCi(it);
  it.pr.addReview(HIDDEN);
  it.pr.addThread({ author: MAINTAINER, body: `Is it ${policyToken}?` });
  const { call } = await served(["--policy-token", policyToken], it);
  const result = await call("todo");
  expect(result.structuredContent.items).toMatchObject([{ text: expect.stringContaining("Is it ***?") }]);
  expect(JSON.stringify(result)).not.toContain(policyToken);
  expect((await (await served([], it)).call("todo")).structuredContent.reason).toBe("policy");
});

test("it asks for a review and re-runs checks", async () => {
  const it = await served();
  withCi(it, "failure");
  const asked = await it.call("request_review", { reviewers: ["copilot", "coderabbit"] });
  expect(asked.structuredContent.requests.map(({ outcome }) => outcome)).toEqual(["requested", "requested"]);
  const rerun = await it.call("rerun_checks", { only: ["failed"] });
  expect(rerun.structuredContent.runs).toMatchObject([{ outcome: "rerun" }]);
});

test.each([
  ["an id that is not there", "respond", { answers: [{ id: "b-00000000", outcome: "seen" }] }, /entry 1, field id/],
  ["a fix with no commit", "respond", { answers: [{ id: "b-1", outcome: "fixed", reason: "Done." }] }, /commit/],
  ["a file in place of answers", "respond", { answers: "answers.json" }, /answers.*array/],
  ["no answers", "respond", {}, /answers is missing/],
  ["a token", "todo", { token: "other" }, /token/],
  ["a policy", "todo", { policy: "none" }, /policy/],
  ["a wrong duration", "todo", { timeout: "soon" }, /timeout cannot be soon/],
  ["a pull request that is not there", "todo", { pullRequest: 99 }, /not-found/],
])("%s is an error that names its cause, and writes nothing", async (_, tool, given, cause) => {
  const { call, github } = await withFinding();
  const { isError, content } = await call(tool, given);
  expect([isError, content[0].text, github.writes]).toEqual([true, expect.stringMatching(cause), []]);
});

test("the pull request may be named as in the CLI, and null means not given", async () => {
  const { call, repository, pr } = await withFinding();
  for (const pullRequest of ["1", "#1", `${repository.nameWithOwner}#1`, pr.headRef]) {
    const { structuredContent } = await call("todo", { pullRequest, id: null, all: null, timeout: null });
    expect(structuredContent).toMatchObject({ pullRequest: 1, state: "work" });
  }
});

test.each([["8m"], [600]])("a wait of %s returns within 50 seconds, and is no error", async (timeout) => {
  const it = await served();
  withCi(it);
  await it.call("request_review");
  const startedAt = it.clock.now();
  const result = await it.call("todo", { timeout });
  expect(result).toMatchObject({ isError: false, structuredContent: { state: "waiting" } });
  expect(it.clock.now() - startedAt).toSatisfy((ms) => ms > 30_000 && ms < 50_000);
});

test("a list that takes too long is cut short within 50 seconds, and calling again finishes it", async () => {
  const it = await served();
  it.pr.addReview(CLEAN);
  for (let line = 1; line <= 40; line++) it.pr.addThread({ body: `Line ${line} can overflow.`, line });
  const answers = (await it.state()).findings.map(({ id }) => ({ id, outcome: "rebutted", reason: "It is bounded." }));
  const errors = [];
  while (errors.at(-1) !== false && errors.length < 10) {
    const startedAt = it.clock.now();
    errors.push((await it.call("respond", { answers })).isError);
    expect(it.clock.now() - startedAt).toBeLessThan(50_000);
  }
  expect([errors[0], errors.at(-1)]).toEqual([true, false]);
  expect(it.github.writes.filter(({ kind }) => kind === "reply")).toHaveLength(40);
});

test("two calls at once post an answer once", async () => {
  const { call, answers, github } = await withFinding();
  await Promise.all([call("respond", { answers }), call("respond", { answers })]);
  expect(github.writes.map(({ kind }) => kind)).toEqual(["comment"]);
});

test("the server's flags hold for every call", async () => {
  const { call, answers, github } = await withFinding(["--body-findings", "report", "--expect-login", "other-agent"]);
  expect((await call("todo")).structuredContent.state).toBe("done");
  expect([(await call("respond", { answers })).structuredContent.reason, github.writes]).toEqual(["wrong-login", []]);
});

test("a wrong flag stops it before it serves, and help names it", async () => {
  const { shell } = await world();
  expect(await shell("mcp --coverage some")).toMatchObject({
    code: 64,
    stdout: "",
    stderr: expect.stringContaining("coverage cannot be some"),
  });
  expect((await shell("--help")).stdout).toMatch(/^ {2}mcp /m);
  expect((await shell("mcp --help")).stdout).toContain("--expect-login");
});

test("a token that a pull request quotes is in no result", async () => {
  const { call, pr, token } = await withFinding();
  pr.addThread({ body: `This line leaks ${token}.` });
  const result = JSON.stringify(await call("todo"));
  expect([result.includes("This line leaks"), result.includes(token)]).toEqual([true, false]);
});

test("it ends when the client goes, and when it is asked to stop", async () => {
  const [left, stopped] = [await served(), await served()];
  left.stdin.end();
  stopped.cancel();
  expect([await left.exited, await stopped.exited]).toEqual([0, 0]);
});

test("no schema has a list as its type, which some clients refuse", async () => {
  const { tools } = await (await served()).client.listTools();
  expect(JSON.stringify(tools)).not.toContain('"type":[');
  expect(tools[0].inputSchema.properties.pullRequest.anyOf).toEqual([{ type: "number" }, { type: "string" }]);
});

test("a run's id can be a number", async () => {
  const { pr, call } = await served();
  const { id: runId } = pr.addRun({ jobs: { test: "failure" } });
  const { structuredContent } = await call("rerun_checks", { pullRequest: null, runId, only: ["failed"] });
  expect(structuredContent.runs).toMatchObject([{ outcome: "rerun" }]);
});

test("with --check-workspace, todo looks at the checkout", async () => {
  const { call } = await served(["--check-workspace"]);
  expect((await call("todo")).structuredContent.next).toContain("check-workspace needs a git checkout");
});
