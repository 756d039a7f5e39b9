import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { takeWrites } from "../fixtures/author.js";
import { CLEAN, withThreads } from "../fixtures/copilot.js";
import { events, recipeWorld, withPayload } from "./act.js";

const IDENTITY = ["-c", "user.name=Agent", "-c", "user.email=agent@example.com"];

/** Commits, and answers the first finding of the report as fixed. */
const AGENT = `
git ${IDENTITY.join(" ")} commit --quiet --allow-empty --message Fix
node -e '
  const [{ id }] = require(process.env.REPORT).findings;
  console.log(JSON.stringify([{ id, outcome: "fixed", commit: process.argv[1], reason: "Clamped." }]));
' "$(git rev-parse HEAD)" > "$ANSWERS"`;

/** The pull request's branch is in a real repository, and the simulator shows whatever is pushed to it. */
async function round(review, { fork = false } = {}) {
  const started = await recipeWorld();
  const { github, dir, pr, act } = started;
  const origin = join(dir, "origin.git");
  const git = (...args) =>
    execFileSync("git", [...IDENTITY, "--git-dir", origin, ...args], { input: "" })
      .toString()
      .trim();
  git("init", "--quiet", "--bare", "--initial-branch", pr.headRef);
  git("update-ref", "HEAD", git("commit-tree", git("mktree"), "-m", "Change"));
  github.intercept = () => {
    pr.head = git("rev-parse", "HEAD");
  };
  github.onWrite(({ kind }) => kind === "request" && review(pr, { at: github.ago(0) }));
  const run = await act("agent-round", withPayload(events.dispatch(), { inputs: { "pull-request": "1" } }), {
    inputs: { interval: "200ms", settle: "0" },
    actions: { "actions/checkout": `git clone --quiet ${origin} .` },
    programs: { "my-agent": AGENT, gh: `[ "$2" != view ] || echo ${fork}` },
  });
  return { ...started, run };
}

function oneThread(pr, now) {
  pr.addReview(withThreads(1), now);
  pr.addThread();
}

test("a round asks, waits, pushes the agent's fix and records its answer", async () => {
  const { github, pr, repository, run } = await round(oneThread);
  expect(run.jobs, run.log).toEqual({ request: "success", round: "success" });
  expect(pr.threads[0].comments[1].body).toContain(`in ${pr.head}`);
  expect(pr.head).not.toBe(run.step("gate").outputs.head);
  expect(takeWrites(github)).toEqual(["request", "reply", "reaction", "resolve", "status"]);
  expect(repository.statusesOf(pr.head, "review-gate")).toMatchObject([{ state: "pending" }]);
});

test("a clean review starts no agent", async () => {
  const { github, run } = await round((pr, now) => pr.addReview(CLEAN, now));
  expect(run.jobs, run.log).toEqual({ request: "success", round: "success" });
  expect([run.step("Judge and fix")?.result ?? "skipped", takeWrites(github)]).toEqual(["skipped", ["request"]]);
});

test("a fork's code is not run", async () => {
  const { github, run } = await round(oneThread, { fork: true });
  expect(run.jobs, run.log).toEqual({ request: "success", round: "failure" });
  expect([run.step("Judge and fix")?.result ?? "skipped", takeWrites(github)]).toEqual(["skipped", ["request"]]);
});
