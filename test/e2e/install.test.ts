import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CLEAN } from "../fixtures/copilot.js";
import { events, world } from "../harness.js";
import { ROOT, spawnAction } from "../runner.js";
import { TOKEN } from "../simulator/index.js";
import { programsIn } from "./scratch.js";

const home = mkdtempSync(join(tmpdir(), "review-gate-install-"));
/** What a release holds: the tracked files and the bundle, with no node_modules in it or above it. */
const release = join(home, "release");
const run = programsIn(home);

beforeAll(async () => {
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0").filter(Boolean);
  for (const path of [...tracked, "dist"].filter((path) => existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(release, path), { recursive: true });
  }
  await run(release, "git", "init");
  await run(release, "git", "add", "--all");
  await run(release, "git", "commit", "--message", "Release");
}, 60_000);

afterAll(() => rmSync(home, { recursive: true }));

/** Serves the packed release on loopback, as a release's page would. */
async function tarballUrl() {
  const tarball = readFileSync(join(home, await run(home, "npm", "pack", "--silent", release)));
  const server = createServer((_, response) => response.end(tarball));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/review-gate.tgz`;
}

test.each([
  ["the release's tarball", /^npm (install .*) https:\S+\/review-gate\.tgz$/m, tarballUrl],
  ["git", /^npm (install .*) github:OWNER\/review-gate#v1$/m, async () => `git+${pathToFileURL(release)}`],
])("installed from %s as the README says, the CLI gives a verdict", async (_, line, source) => {
  const { github, pr, dir, env } = await world({ realTime: true });
  pr.addReview(CLEAN);
  const prefix = join(dir, "prefix");
  mkdirSync(prefix);
  const words = line.exec(readFileSync(join(ROOT, "README.md"), "utf8"))[1].split(" ");
  // The registry is the simulator, which has no packages, so an install that needed one would fail.
  const npm = programsIn(home, { npm_config_offline: "false", npm_config_registry: github.url });
  await npm(dir, "npm", ...words, "--prefix", prefix, await source());

  const cli = (...args) => programsIn(dir, { ...env, GH_TOKEN: TOKEN })(dir, join(prefix, "bin/review-gate"), ...args);
  expect(JSON.parse(await cli("review-state", "1", "--json"))).toMatchObject({ verdict: "clean", head: pr.head });
  expect(await cli("--version")).toContain(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
  const installed = readdirSync(join(prefix, "lib/node_modules/review-gate"));
  expect(installed).toContain("schemas");
  expect(installed).not.toContain("node_modules");
});

test("the root action gives a verdict from the release alone", async () => {
  const { github, pr } = await world({ realTime: true });
  pr.addReview(CLEAN);
  const step = await spawnAction(github, ".", {}, events.pullRequest(pr), { root: release });
  expect(step).toMatchObject({ code: 0, outputs: { verdict: "clean" } });
});

// Only the command's own declaration can refuse an input, so this loads all of it, and nothing waits or writes.
test.each(readdirSync(join(ROOT, "actions")))("%s starts from the release alone", async (name) => {
  const { github, pr } = await world({ realTime: true });
  const inputs = { repository: "no repository" };
  const step = await spawnAction(github, `actions/${name}`, inputs, events.pullRequest(pr), { root: release });
  expect(step).toMatchObject({ code: 1, stderr: "", report: { schemaVersion: 1, reason: "usage" } });
});
