import { getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runLibrary } from "../../../src/hosts/library/run.ts";
import { HIDDEN } from "../../fixtures/author.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { ruling, world } from "../../harness.js";
import { AUTHOR, bot, DEPENDABOT, TOKEN } from "../../simulator/index.js";

async function library() {
  const it = await world();
  const base = { token: TOKEN, apiUrl: it.github.url, repository: it.repository.nameWithOwner, pullRequest: 1 };
  return { ...it, call: (name, options) => runLibrary(name, "0.0.0", { ...base, ...options }, it.clock) };
}

test.each(["review-state", "todo"])("%s resolves with the report that the CLI prints", async (name) => {
  const { pr, call, cli } = await library();
  pr.addReview(HIDDEN);
  expect(await call(name)).toStrictEqual((await cli(`${name} 1`)).report);
});

test("calls run side by side, each under its own options", async () => {
  const { pr, call, dir } = await library();
  pr.addReview(HIDDEN);
  const saveSnapshot = join(dir, "read.json");
  const calls = ["block", "report", "block"].map((bodyFindings) =>
    call("review-state", { bodyFindings, saveSnapshot }),
  );
  expect((await Promise.all(calls)).map(({ verdict }) => verdict)).toEqual(["findings", "clean", "findings"]);
  expect(readdirSync(dir)).toEqual(["read.json"]);
});

test("an empty list is none, and null or undefined is the default", async () => {
  const { repository, call } = await library();
  const { number: pullRequest } = repository.openPullRequest({ author: DEPENDABOT });
  const verdicts = [];
  for (const exemptAuthors of [[], null, undefined]) {
    verdicts.push((await call("review-state", { pullRequest, exemptAuthors })).verdict);
  }
  expect(verdicts).toEqual(["pending", "exempt", "exempt"]);
});

test("answers are given as objects", async () => {
  const { pr, call } = await library();
  pr.addReview(HIDDEN);
  const [{ id }] = (await call("review-state")).findings;
  const { answers } = await call("respond", { answers: [{ id, outcome: "rebutted", reason: "It returns early." }] });
  expect(answers).toMatchObject([{ result: "recorded" }]);
});

test("policyToken reads a private policy, for the call that has it alone", async () => {
  const { github, repository, pr, call } = await library();
  const policyToken = github.tokenFor(bot("policy-reader"));
  const shared = Object.assign(github.addRepository("octo/.github"), { isPrivate: true, onlyFor: "policy-reader" });
  shared.setPolicy("body-findings: report\n");
  repository.setPolicy("extends: octo/.github\n");
  pr.addReview(HIDDEN);
  pr.addThread({ author: AUTHOR, body: `Is it ${policyToken}?` });
  const report = await call("review-state", { policyToken });
  expect(report.verdict).toBe("clean");
  expect(JSON.stringify(report)).toContain("Is it ***?");
  expect(ruling(await call("review-state"))).toBe("error/policy");
});

test("a failed read is a report", async () => {
  const { call } = await library();
  expect(ruling(await call("review-state", { pullRequest: 99 }))).toBe("error/not-found");
});

test.each([
  [{ bodyFindings: "some" }, "The option bodyFindings cannot be some: it takes block or report."],
  [{ pullrequest: 1 }, "There is no option pullrequest. The nearest is pullRequest."],
  [{ checkWorkspace: true }, "There is no option checkWorkspace."],
  [{ statusContext: Promise.resolve("gate") }, "The option statusContext is of the wrong type"],
  [{ maxRounds: Number.NaN }, "The option maxRounds cannot be NaN"],
  [{ repository: TOKEN }, "The option repository cannot be ***"],
  [{ apiUrl: "github.example" }, "The option apiUrl takes a URL"],
  [{ signal: new AbortController() }, "The option signal takes an AbortSignal."],
  [{ onProgress: true }, "The option onProgress takes a function."],
  [{ token: undefined }, "The option token is missing"],
  [{ repository: undefined }, "No repository was given, so"],
  [{ pullRequest: undefined }, "No pull request was given, so"],
  [{ author: "octocat" }, "The input author picks among all pull requests"],
])("%o is rejected before any request", async (options, message) => {
  const { call, github } = await library();
  const error = await call("review-state", options).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "TypeError", message: expect.stringContaining(message) });
  expect(github.requests).toEqual([]);
});

test.each([
  ["review-state", { all: true }, "neither pullRequest nor saveSnapshot"],
  ["review-state", { all: true, author: "octocat", statusContext: "gate" }, "author or statusContext"],
  ["review-state", { all: true, organization: "octo" }, "leave out pullRequest"],
  ["wait-for-checks", { sha: "abcdef1" }, "sha and pullRequest conflict"],
  ["dispatch-and-watch", { runId: 5, wait: false }, "runId needs a wait"],
  [
    "dispatch-and-watch",
    { workflow: "ci.yml", correlationValue: "build-1234" },
    "correlationValue needs correlationInput",
  ],
  ["claim-review", { worker: "a", operation: "renew" }, "claimId is missing"],
  ["post-review", { worker: "a", claimId: "a", pullRequest: undefined }, "claimId cannot be a"],
])("%s with %o names the options as the program spells them", async (name, options, message) => {
  const { call } = await library();
  await expect(call(name, options)).rejects.toThrow(message);
});

test("a signal that aborts after a call has ended no longer reaches it", async () => {
  const { call, clock } = await library();
  const stop = new AbortController();
  await call("review-state", { signal: stop.signal, statusContext: "gate" });
  const alarm = vi.spyOn(clock, "alarm");
  stop.abort();
  expect(alarm).not.toHaveBeenCalled();
});

test("a signal ends a wait as pending, and is left without listeners", async () => {
  const { pr, call } = await library();
  pr.requestReview();
  const stop = new AbortController();
  const seen = [];
  const onProgress = (line) => {
    seen.push({ line, listeners: getEventListeners(stop.signal, "abort").length });
    stop.abort();
  };
  expect(await call("wait-for-copilot", { signal: stop.signal, onProgress })).toMatchObject({
    verdict: "pending",
    timedOut: false,
  });
  expect(seen[0]).toEqual({ line: expect.stringMatching(/Waiting for .*\S$/), listeners: 0 });
});

test("an onProgress that throws does not end the wait", async () => {
  const { pr, call, clock, github } = await library();
  pr.requestReview();
  clock.alarm(60_000, () => pr.addReview(CLEAN, { at: github.ago(0) }));
  const onProgress = () => {
    throw new Error("The log is full.");
  };
  expect(ruling(await call("wait-for-copilot", { onProgress }))).toBe("clean/reviewed");
});
