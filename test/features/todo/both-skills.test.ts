import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { answer } from "../../fixtures/author.js";
import { BLOCKER, queueWorld, reviewOf } from "../../fixtures/queue.js";
import { ROOT } from "../../runner.js";
import { AUTHOR, MAINTAINER } from "../../simulator/index.js";
import { commandIn } from "./world.js";

/** A skill's first command that has this word, with its placeholders filled in. */
function commandOf(skill, word, values) {
  const text = readFileSync(join(ROOT, "skills", skill, "SKILL.md"), "utf8");
  const commands = [...text.matchAll(/(?:^|`)review-gate ([a-z][^`\n]+)/gm)].map(([, line]) => line.split(" "));
  return commands.find((words) => words.includes(word)).map((it) => values[it] ?? it);
}

test.each(["push", "acknowledgement"])(
  "with rereview-on: %s, the two skills go from a blocker, through a rebuttal that fails and a fix, to done",
  async (mode) => {
    const { github, repository, pr, shell, clock, dir, env } = await queueWorld();
    repository.setPolicy(`reviewers: ["queue:${MAINTAINER.login}"]\n`);
    const identity = ["-c", "user.name=Author", "-c", "user.email=author@example.com"];
    const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8" }).trim();
    git("init", "--quiet", "--initial-branch", pr.headRef);
    function push() {
      git("commit", "--quiet", "--allow-empty", "--message", "A change");
      pr.push({ commit: git("rev-parse", "HEAD") });
      pr.addRun({ at: github.ago(0), jobs: { test: "success" } });
    }
    async function run(account, words, input) {
      clock.advance(5000);
      const stdin = input && Readable.from([Buffer.from(JSON.stringify(input))]);
      const options = { env: { GH_TOKEN: github.tokenFor(account) }, stdin };
      const report = JSON.parse((await shell([...new Set([...words, "--json"])], options)).stdout);
      expect(report.verdict, report.next).not.toBe("error");
      return report;
    }

    const FILE = join(dir, ".git", "review.json");
    const worker = { REPO: repository.nameWithOwner, NAME: "a", LOGIN: MAINTAINER.login, FILE, push: mode };
    async function review(fields) {
      const claimed = await run(MAINTAINER, commandOf("review-queue", "claim-review", worker));
      writeFileSync(FILE, JSON.stringify(reviewOf(claimed, fields)));
      await run(MAINTAINER, commandOf("review-queue", "post-review", { ...worker, ID: claimed.claimId }));
      return claimed;
    }
    // The worker takes its turn between two of the author's, so the author does not wait an hour for it.
    const todo = () => run(AUTHOR, commandOf("review-loop", "--timeout", { PR: "1", "1h": "90s" }));
    async function respondAndAsk(outcome, fields) {
      const [{ id }] = (await todo()).items;
      if (outcome === "fixed") push();
      await run(AUTHOR, commandOf("review-loop", "respond", { PR: "1" }), [
        answer(id, outcome, { commit: pr.head, ...fields }),
      ]);
      const { items } = await todo();
      expect(items).toMatchObject([{ kind: "request-review" }]);
      expect((await run(AUTHOR, commandIn(items[0]))).requests).toMatchObject([{ outcome: "requested" }]);
      expect((await todo()).state).toBe("waiting");
    }

    push();
    expect((await todo()).state).toBe("waiting");
    await review();

    await respondAndAsk("rebutted", { reason: "The caller closes it." });
    const reason = "The caller returns early on an error.";
    const weighed = await review({ blocking: [], prior: [{ id: BLOCKER.id, disposition: "unaddressed", reason }] });
    expect(JSON.stringify(weighed.answers)).toContain("The caller closes it.");
    expect((await todo()).items).toMatchObject([
      { kind: "finding", text: expect.stringContaining(reason), earlierAnswer: { outcome: "rebutted" } },
    ]);

    await respondAndAsk("fixed");
    await review({ status: "merge-ready", blocking: [], prior: [{ id: BLOCKER.id, disposition: "addressed" }] });
    expect(await todo()).toMatchObject({ state: "done", tally: { rounds: 2, fixed: 1, remaining: 0 } });
  },
);

test("only the author's token asks a queue's reviewer, once, and the gate never does", async () => {
  const { github, pr, cli, review, wait } = await queueWorld();
  await review();
  wait(1);
  pr.push();
  const ask = async (words, account) => {
    const flags = { reviewers: "queue:github-actions[bot]", token: github.tokenFor(account) };
    return (await cli(words, flags)).report.requests?.map(({ reason }) => reason);
  };
  github.writes.length = 0;
  await ask("review-state 1 --request", AUTHOR);
  expect([await ask("request-review 1", MAINTAINER), github.writes]).toEqual([["forbidden"], []]);
  expect([await ask("request-review 1", AUTHOR), await ask("request-review 1", AUTHOR)]).toEqual([
    ["uncovered"],
    ["in-flight"],
  ]);
});
