import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { world } from "../harness.js";

async function checkout() {
  const started = await world();
  const { dir, env, pr, cli } = started;
  const identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "--quiet", "--initial-branch", pr.headRef);
  git("commit", "--quiet", "--allow-empty", "--message", "Pushed");
  pr.push({ commit: git("rev-parse", "HEAD") });
  return { ...started, git, check: () => cli("review-state 1 --check-workspace --request") };
}

function conflict({ git, dir, pr }, operation) {
  git("branch", "other");
  for (const branch of ["other", pr.headRef]) {
    git("switch", "--quiet", branch);
    writeFileSync(join(dir, "cart.ts"), branch);
    git("add", "cart.ts");
    git("commit", "--message", branch);
  }
  expect(() => git(operation, "other")).toThrow();
}

test.each([
  ["another branch", ({ git }) => git("switch", "--quiet", "--create", "other"), "stop and ask"],
  ["no branch", ({ git }) => git("switch", "--quiet", "--detach"), "stop and ask"],
  ["a rebase that has stopped", (it) => conflict(it, "rebase"), "middle of a rebase"],
  ["a merge that has stopped", (it) => conflict(it, "merge"), "middle of a merge"],
  ["a new file", ({ dir }) => writeFileSync(join(dir, "new.ts"), ""), "uncommitted"],
  ["an unpushed commit", ({ git }) => git("commit", "--allow-empty", "--message", "Local"), "unpushed"],
])("a checkout with %s stops the run before any write", async (_, arrange, message) => {
  const started = await checkout();
  arrange(started);
  const { code, report } = await started.check();
  expect([code, report.reason, started.github.writes]).toEqual([1, "workspace", []]);
  expect(report.next).toContain(message);
});

test("a clean checkout passes, under another local name too, and one that is behind is warned", async () => {
  const { pr, git, check } = await checkout();
  expect((await check()).code).toBe(20);
  git("branch", "--move", "mine");
  git("config", "branch.mine.merge", "refs/pull/1/head");
  pr.push();
  expect(await check()).toMatchObject({ code: 20, stderr: expect.stringContaining("behind") });
});

test("a merged pull request is reported from any branch", async () => {
  const { pr, git, check } = await checkout();
  git("switch", "--quiet", "--create", "main");
  pr.state = "MERGED";
  expect((await check()).code).toBe(40);
});

test.each(["review-state 1 --check-workspace", "review-state --all --check-workspace"])(
  "%s outside a checkout is a usage error before any request",
  async (words) => {
    const { github, cli } = await world();
    expect([(await cli(words)).code, github.requests]).toEqual([64, []]);
  },
);
