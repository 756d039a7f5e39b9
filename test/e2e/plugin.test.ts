// No agent host runs here. These tests start what the manifests name, in the way that Claude Code documents.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HIDDEN } from "../fixtures/author.js";
import { CLEAN } from "../fixtures/copilot.js";
import { world } from "../harness.js";
import { ROOT } from "../runner.js";
import { TOKEN } from "../simulator/index.js";
import { programsIn } from "./scratch.js";

/** Installing copies the folder that the marketplace names, and nothing else. */
const PLUGIN = mkdtempSync(join(tmpdir(), "review-gate-plugin-"));
const json = (path, folder = PLUGIN) => JSON.parse(readFileSync(join(folder, path), "utf8"));
const { version } = json("package.json", ROOT);
const marketplace = json(".claude-plugin/marketplace.json", ROOT);

cpSync(join(ROOT, marketplace.plugins[0].source), PLUGIN, { recursive: true });
afterAll(() => rmSync(PLUGIN, { recursive: true }));

/** A checkout of the pull request's branch, and the environment of an agent in it. */
async function checkout(review) {
  const it = await world({ realTime: true });
  it.pr.addReview(review);
  it.pr.addRun({ jobs: { test: "success" } });
  const env = { ...it.env, GH_TOKEN: TOKEN, CLAUDE_PLUGIN_ROOT: PLUGIN };
  const run = programsIn(it.dir, env);
  await run(it.dir, "git", "init", "--initial-branch", it.pr.headRef);
  await run(it.dir, "git", "commit", "--allow-empty", "--message", "Start");
  return { ...it, env, run };
}

async function stop({ dir, env }, more = { REVIEW_GATE_STOP_HOOK: "1" }) {
  const [{ command }] = json("hooks/hooks.json").hooks.Stop[0].hooks;
  const hook = programsIn(dir, { ...env, ...more })(dir, "sh", "-c", command);
  return hook.then(
    (stdout) => ({ code: 0, stdout }),
    ({ code, stderr }) => ({ code, stderr }),
  );
}

test("the marketplace offers the plugin, at the package's version", () => {
  const plugin = json(".claude-plugin/plugin.json");
  expect(plugin).toMatchObject({ name: "review-gate", version, description: expect.any(String) });
  expect(marketplace).toMatchObject({
    name: "review-gate",
    owner: { name: expect.any(String) },
    plugins: [{ name: plugin.name }],
  });
});

test("the plugin has the skills, and no lockfile for Claude Code to install from", () => {
  expect(readdirSync(join(PLUGIN, "skills"))).toEqual(readdirSync(join(ROOT, "skills")));
  expect(readdirSync(PLUGIN).filter((name) => /lock|shrinkwrap/.test(name))).toEqual([]);
});

test("the plugin's bin is the CLI", async () => {
  const { dir, run } = await checkout(CLEAN);
  expect(await run(dir, join(PLUGIN, "bin/review-gate"), "--version")).toBe(version);
});

test("the plugin's MCP server tells the SDK's client the work of the current branch", async () => {
  const { dir, env } = await checkout(HIDDEN);
  const { command, args } = json(".mcp.json").mcpServers["review-gate"];
  const expanded = args.map((word) => word.replace(/\$\{(\w+)\}/g, (_, name) => env[name]));
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args: expanded, env, cwd: dir }));
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool({ name: "todo" });
  expect(structuredContent).toMatchObject({ pullRequest: 1, state: "work", items: [{ kind: "finding" }] });
});

test("the Stop hook holds an agent that has work, in words of its own", async () => {
  const it = await checkout(HIDDEN);
  expect(await stop(it)).toEqual({
    code: 2,
    stderr: "This branch's pull request still has work. Run review-gate todo, and do or answer each item.\n",
  });
});

test("the Stop hook reads nothing until it is turned on", async () => {
  const it = await checkout(HIDDEN);
  expect([await stop(it, {}), it.github.requests]).toEqual([{ code: 0, stdout: "" }, []]);
});

test("the Stop hook lets an agent go when it is done, and on a branch with no pull request", async () => {
  const [done, elsewhere] = [await checkout(CLEAN), await checkout(HIDDEN)];
  await elsewhere.run(elsewhere.dir, "git", "switch", "--create", "unrelated");
  expect([(await stop(done)).code, (await stop(elsewhere)).code]).toEqual([0, 0]);
});
