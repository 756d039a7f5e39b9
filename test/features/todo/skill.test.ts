import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { parseArguments } from "../../../src/hosts/cli/arguments.ts";
import { loadAllCommands } from "../../../src/hosts/commands.ts";
import { CLEAN, withHidden, withThreads } from "../../fixtures/copilot.js";
import { world } from "../../harness.js";
import { ROOT } from "../../runner.js";
import { AUTHOR, MAINTAINER } from "../../simulator/index.js";
import { ASSERTION, NETWORK } from "./world.js";

const SKILL = readFileSync(join(ROOT, "skills/review-loop/SKILL.md"), "utf8");
const COMMANDS = [...SKILL.matchAll(/`review-gate ([^`]+)`/g)].map(([, words]) => words.replace(/\bPR\b/, "1"));
const commandWith = (word) => COMMANDS.find((words) => words.split(" ").includes(word));
const MINUTE = 60_000;

test.each(COMMANDS)("the skill's review-gate %s is a command with its flags", async (words) => {
  expect(parseArguments(words.split(" "), await loadAllCommands(), "0.0.0")).toHaveProperty("command");
});

/** A checkout of the pull request, on a machine that has git and no gh. CI and Copilot follow a script. */
async function repositoryWith({ runs, reviews }) {
  const started = await world();
  const { github, pr, dir, env } = started;
  const identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8" }).trim();
  git("init", "--quiet", "--initial-branch", pr.headRef);
  const bin = join(dir, ".git", "bin");
  mkdirSync(bin);
  symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(bin, "git"));

  function push() {
    git("commit", "--quiet", "--allow-empty", "--message", "A change");
    pr.push({ commit: git("rev-parse", "HEAD") });
    const log = runs.shift();
    const job = pr.addRun({ at: github.ago(0) }).addJob("test", null, { log: log ?? "" });
    github.after(MINUTE, () => job.finish(log ? "failure" : "success"));
  }
  github.onWrite(({ kind, run }) => {
    if (kind === "request") github.after(3 * MINUTE, () => reviews.shift()(pr, github.ago(0)));
    if (run) github.after(MINUTE, () => run.finish());
  });
  const shell = (words, input) =>
    started.shell(words, {
      env: { PATH: bin, GH_TOKEN: github.tokenFor(AUTHOR) },
      stdin: input && Readable.from([Buffer.from(JSON.stringify(input))]),
    });
  return { ...started, push, shell };
}

test("the skill's own commands lead through three rounds, failed checks and an objection to done", async () => {
  const { github, pr, push, shell, state } = await repositoryWith({
    runs: [undefined, ASSERTION, undefined, NETWORK],
    reviews: [
      (pr, at) => {
        pr.addReview(withThreads(2), { at });
        pr.addThread({ body: `A real fault. ${"The total can be negative. ".repeat(800)}` });
        pr.addThread({ body: "A doubtful point about rounding." });
      },
      (pr, at) => {
        pr.addReview(withHidden([{ path: "src/cart.ts", line: 88, text: "A real fault in the discount." }]), { at });
        pr.addReply(pr.threads[1], MAINTAINER, "No, this is a real fault.");
      },
      (pr, at) => pr.addReview(CLEAN, { at }),
    ],
  });
  async function succeed(words, input) {
    const { code, stdout } = await shell(words, input);
    expect(code, stdout).toBe(0);
  }
  const read = async (words) => JSON.parse((await shell(words)).stdout);
  const whole = async (item) =>
    item.shortened ? (await read(commandWith("--id").replace("ID", item.id))).items[0] : item;
  const isReal = (item) => /real fault|AssertionError/.test(JSON.stringify([item.text, item.replies]));

  async function work(listed) {
    const items = await Promise.all(listed.map(whole));
    if (items.some(isReal)) push();
    for (const { kind, text, rerun } of items) {
      if (kind === "request-review") await succeed(text.split("Run: review-gate ")[1]);
      if (rerun) await succeed(commandWith("rerun-checks"));
    }
    const answers = items
      .filter(({ kind }) => kind === "finding")
      .map((item) => ({
        id: item.id,
        ...(isReal(item) ? { outcome: "fixed", commit: pr.head } : { outcome: "rebutted" }),
        reason: "See the test.",
      }));
    if (answers.length > 0) await succeed(commandWith("respond"), answers);
  }

  push();
  const story = [];
  for (let turn = 0; turn < 30 && !story.includes("done"); turn++) {
    const report = await read(commandWith("--timeout"));
    if (report.state !== "waiting") story.push(report.items.map(({ kind }) => kind).join() || report.state);
    await work(report.items);
  }

  expect(story).toEqual([
    ...["request-review", "finding,finding"],
    ...["request-review", "check"],
    ...["finding,finding"],
    ...["request-review", "check", "done"],
  ]);
  expect(await state({ checks: "all" })).toMatchObject({ verdict: "clean", rounds: 3 });
  expect(github.writes.filter(({ kind }) => kind === "request")).toHaveLength(3);
});
