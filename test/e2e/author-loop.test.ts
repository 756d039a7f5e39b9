import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HIDDEN } from "../fixtures/author.js";
import { CLEAN } from "../fixtures/copilot.js";
import { ruling, world } from "../harness.js";
import { spawnCli } from "../runner.js";
import { AUTHOR, MAINTAINER } from "../simulator/index.js";

test("an agent takes a pull request from its first request to clean with the CLI alone", async () => {
  const { github, dir, pr } = await world({ realTime: true });
  const env = { GH_TOKEN: github.tokenFor(AUTHOR) };
  const run = (words) => spawnCli(github, `${words} --json`, { env, cwd: dir });

  /** Copilot answers only once the wait has polled, so that there is something to wait for. */
  async function round(review) {
    expect((await run("request-review 1")).report.requests).toMatchObject([{ outcome: "requested" }]);
    const secondPoll = github.requests.length + 3;
    github.intercept = ({ index }) => {
      if (index !== secondPoll) return;
      // GitHub's times are whole seconds, and no real review shares one with its request and the next push.
      pr.events.at(-1).createdAt = github.ago(1);
      review({ at: github.ago(0) });
    };
    return run("review-state 1 --verify-authors --timeout 30s --interval 50ms --settle 0");
  }

  const first = await round((now) => {
    pr.addReview(HIDDEN, now);
    pr.addThread({ body: "This total can be negative." });
    pr.addThread({ author: MAINTAINER, body: "Why round here?" });
  });
  expect([first.code, ruling(first.report)]).toEqual([10, "findings/open-findings"]);
  const idOf = (words) => first.report.findings.find(({ text }) => text.includes(words)).id;

  const answers = [
    { id: idOf("negative"), outcome: "fixed", commit: pr.push(), reason: "Clamped at zero." },
    { id: idOf("twice"), outcome: "rebutted", reason: "The second call returns early." },
    { id: idOf("Why round"), outcome: "rebutted", reason: "The invoice needs whole cents." },
  ];
  writeFileSync(join(dir, "answers.json"), JSON.stringify(answers));
  const responded = await run("respond 1 --answers answers.json");
  expect([responded.code, ruling(responded.report)]).toEqual([0, "pending/not-requested"]);

  const second = await round((now) => pr.addReview(CLEAN, now));
  expect([second.code, ruling(second.report), second.report.recheckAfter]).toEqual([0, "clean/reviewed", 3600]);
  expect(second.report.tally).toEqual({
    rounds: 2,
    fixed: 1,
    rebutted: 2,
    deferred: 0,
    remaining: 0,
    humanThreadsOpen: 1,
  });
  expect(pr.threads.map((thread) => thread.resolved)).toEqual([true, false]);
  const writes = ["request", "reply", "reaction", "resolve", "reply", "comment", "request"];
  expect(github.writes.map((write) => write.kind)).toEqual(writes);
});
