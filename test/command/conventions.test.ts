import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dispatchWorld } from "../features/dispatch/world.js";
import { answer } from "../fixtures/author.js";
import { queueWorld } from "../fixtures/queue.js";
import { ruling, world } from "../harness.js";
import { faults, TOKEN } from "../simulator/index.js";

describe("the token", () => {
  test("is masked in an answer that quotes it, also when gh supplied it", async () => {
    const { github, pr, dir, cli } = await world();
    writeFileSync(join(dir, "gh"), `#!/bin/sh\necho ${TOKEN}\n`, { mode: 0o755 });
    const thread = pr.addThread();
    const answers = [answer(thread, "rebutted", { reason: `It works with ${TOKEN} too.` })];
    const respond = () => cli("respond 1", { answers }, { env: { GH_TOKEN: "", PATH: dir } });
    await respond();
    expect(thread.comments[1].body).toContain("It works with *** too.");
    expect(JSON.stringify(github.requests.map(({ body }) => body))).not.toContain(TOKEN);
    expect((await respond()).report.answers).toMatchObject([{ result: "already-recorded" }]);
  });

  test("is masked in a review that quotes it, which still counts", async () => {
    const { pr, review } = await queueWorld();
    const { outcome } = await review({ summary: `Ran with ${TOKEN}.`, blocking: [{ id: "leak", text: TOKEN }] });
    expect(outcome).toBe("posted");
    expect(pr.comments.at(-1).body).toContain("Ran with ***.");
    expect(pr.comments.at(-1).body).not.toContain(TOKEN);
  });

  test.each([`review-state ${TOKEN}`, TOKEN])("is masked in the usage error for %s", async (words) => {
    const { cli } = await world();
    expect(await cli(words)).toMatchObject({ code: 64, report: { next: expect.stringContaining(" ***") } });
  });
});

describe("a write that hangs", () => {
  const WRITERS = ["review-state 1 --status-context gate", "claim-review --worker a"];

  test.each(WRITERS)("holds up a short %s for seconds only", async (words) => {
    const { github, pr, cli } = await world();
    pr.addThread();
    github.intercept = ({ isWrite }) => (isWrite ? faults.hang() : undefined);
    expect(await cli(words, { timeout: "2s" })).toMatchObject({ code: 1, elapsed: 5000 });
  });

  test.each(WRITERS)("ends a cancelled %s before the runner kills it", async (words) => {
    const { github, pr, cli, cancel } = await world();
    pr.addThread();
    github.intercept = ({ isWrite }) => {
      if (!isWrite) return undefined;
      cancel();
      return faults.hang();
    };
    const { code, stdout, elapsed } = await cli(words, { timeout: "10m" });
    expect([code, stdout, elapsed]).toEqual([1, expect.stringContaining("the run was cancelled"), 5000]);
  });
});

test("respond fails when it is cancelled between its answers and its status", async () => {
  const { github, pr, cli, cancel } = await world();
  const answers = [answer(pr.addThread(), "rebutted")];
  github.intercept = () => {
    if (github.writes.at(-1)?.kind !== "resolve") return undefined;
    cancel();
    return faults.hang();
  };
  const { code, report } = await cli("respond 1", { answers, "status-context": "gate" });
  expect([code, ruling(report), report.answers[0].result]).toEqual([1, "error/cancelled", "recorded"]);
});

describe("an output is safe to echo", () => {
  test("when it quotes a refusal", async () => {
    const { github, step } = await world();
    github.intercept = () => faults.answer({ status: 422, body: { message: "$(id) #\u3164#![error]\n`x`" } });
    expect((await step("review-state")).outputs.next).toContain("(id ## [error] x)");
  });

  test("when it describes a run", async () => {
    const { step } = await dispatchWorld((run) => Object.assign(run, { url: `${run.url}/$x`, conclusion: "`odd`" }));
    const { outputs } = await step("dispatch-and-watch", { workflow: "ci.yml" });
    expect(outputs).toMatchObject({ "run-url": expect.stringMatching(/\/%24x$/), conclusion: "odd" });
  });
});

test("a run whose status is null, as GitHub's schema allows, has not ended", async () => {
  const { github, pr, cli } = await world();
  const { id, url } = pr.addRun({ jobs: { test: null } });
  const body = { id, head_sha: pr.head, status: null, conclusion: null, html_url: url };
  github.intercept = ({ path }) => (path.endsWith(`/runs/${id}`) ? faults.answer({ body }) : undefined);
  expect((await cli("dispatch-and-watch", { "run-id": id, timeout: 0 })).report.verdict).toBe("pending");
});

test.each([
  ["\r\n", "an empty file"],
  ["```json\n[]\n```\n", "code fence"],
])("a file of %j is refused by its cause", async (text, cause) => {
  const { dir, cli } = await world();
  writeFileSync(join(dir, "answers.json"), text);
  const { code, report } = await cli("respond 1 --answers answers.json");
  expect([code, report.next]).toEqual([64, expect.stringContaining(cause)]);
});
