import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../runner.js";
import { programsIn } from "./scratch.js";

/** Keeps each release as a folder with its file, and like gh refuses to make one twice. */
const GH = `#!/bin/sh
case $2 in
  view) test -d "$HOME/releases/$3" ;;
  create) mkdir "$HOME/releases/$3" && cp "$4" "$HOME/releases/$3" ;;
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
    home,
    run,
    publish,
    /** Pushes a tag, publishes it, and returns its commit. */
    async release(version, tag = `v${version}`) {
      writeFileSync(join(clone, "package.json"), JSON.stringify({ name: "review-gate", version }));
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

test("a release holds the packed CLI, under a name that never changes", async () => {
  const { home, run, release } = await setUp();
  await release("1.2.0");
  const packed = await run(home, "tar", "-xzOf", "releases/v1.2.0/review-gate.tgz", "package/package.json");
  expect(JSON.parse(packed).version).toBe("1.2.0");
});

test("a refused move of the major tag says what to do, and a re-run finishes it", async () => {
  const { home, release, publish, commitOf } = await setUp();
  const hook = join(home, "origin/hooks/update");
  writeFileSync(hook, '#!/bin/sh\n[ "$1" != refs/tags/v1 ]\n', { mode: 0o755 });
  await expect(release("1.2.0")).rejects.toThrow(/RELEASE_TOKEN.*git push --force origin 'v1.2.0/);
  expect(await commitOf("v1")).toBe("");
  rmSync(hook);
  await publish("v1.2.0");
  expect(await commitOf("v1")).toMatch(/^\w{40}$/);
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
