import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../runner.js";
import { programsIn } from "./scratch.js";

/** Keeps each release as a folder, and like gh refuses to make one twice. */
const GH = `#!/bin/sh
case $2 in
  view) test -d "$HOME/releases/$3" ;;
  create) mkdir "$HOME/releases/$3" ;;
esac
`;

async function setUp() {
  const home = mkdtempSync(join(tmpdir(), "review-gate-release-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const folder of ["bin", "releases"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "bin/gh"), GH, { mode: 0o755 });
  const run = programsIn(home, { PATH: join(home, "bin") + delimiter + process.env.PATH });
  const clone = join(home, "clone");
  const git = (...args) => run(clone, "git", ...args);
  await run(home, "git", "init", "--bare", "origin");
  await run(home, "git", "clone", "origin", clone);
  const publish = (tag) => run(clone, "bash", join(ROOT, ".ci/release"), tag);
  return {
    publish,
    /** Pushes a tag, publishes it, and returns its commit. */
    async release(version, tag = `v${version}`) {
      writeFileSync(join(clone, "package.json"), JSON.stringify({ version }));
      await git("add", "--all");
      await git("commit", "--message", version);
      await git("tag", "--annotate", "--message", version, tag);
      await git("push", "origin", tag);
      await publish(tag);
      return git("rev-parse", "HEAD");
    },
    releases: () => readdirSync(join(home, "releases")).sort(),
    commitOf: async (tag) => (await git("ls-remote", "origin", `refs/tags/${tag}`)).split("\t")[0],
  };
}

test("a release moves its major tag, which gets no release of its own, and can be repeated", async () => {
  const { release, publish, releases, commitOf } = await setUp();
  await release("1.9.0");
  const newest = await release("1.10.0");
  await publish("v1.10.0");
  expect(await commitOf("v1")).toBe(newest);
  expect(releases()).toEqual(["v1.10.0", "v1.9.0"]);
});

test("a backport, a pre-release and the next major version leave v1 where it is", async () => {
  const { release, commitOf } = await setUp();
  const newest = await release("1.1.0");
  await release("1.0.1");
  await release("1.2.0-rc.1");
  const next = await release("2.0.0");
  expect([await commitOf("v1"), await commitOf("v2")]).toEqual([newest, next]);
});

test("a tag that disagrees with package.json publishes nothing", async () => {
  const { release, releases, commitOf } = await setUp();
  await expect(release("1.0.0", "v1.0.1")).rejects.toThrow("package.json says 1.0.0");
  expect([releases(), await commitOf("v1")]).toEqual([[], ""]);
});
