import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events, world } from "../harness.js";
import { ROOT, spawnAction, spawnCli } from "../runner.js";

const DIST = join(ROOT, "dist");

test("no module is in the bundle twice, or is named by a path outside the project", () => {
  const modules = readdirSync(DIST)
    .filter((name) => name.endsWith(".js"))
    .flatMap(
      (name) => readFileSync(join(DIST, name), "utf8").match(/^\/\/ \S*(?:src|node_modules)\/\S+\.[cm]?[jt]s$/gm) ?? [],
    );
  expect(modules).toContain("// src/hosts/execute.ts");
  expect(
    modules.filter((it, index) => modules.indexOf(it) !== index || !/^\/\/ (src|node_modules)\//.test(it)),
  ).toEqual([]);
});

test.each([
  ["the CLI", (github, _, env) => spawnCli(github, "1 --json", { env })],
  ["the action", (github, pr, env) => spawnAction(github, ".", {}, events.pullRequest(pr), { env })],
])("a verdict from %s loads none of the files that are for other runs", async (_, run) => {
  const { github, pr, dir } = await world({ realTime: true });
  pr.addReview(CLEAN);
  const spy = join(dir, "spy.cjs");
  writeFileSync(spy, 'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));');
  const { code, stderr } = await run(github, pr, { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` });
  const loaded = JSON.parse(stderr).map((path) => basename(path, ".js"));
  expect([code, loaded]).toEqual([0, expect.arrayContaining(["core"])]);
  expect(loaded.filter((name) => ["mcp", "proxy", "string-width"].includes(name))).toEqual([]);
});
