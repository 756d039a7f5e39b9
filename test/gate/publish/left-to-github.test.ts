import { describe, expect, test } from "vitest";
import { CLEAN, QUOTA } from "../../fixtures/copilot.js";
import { events } from "../../harness.js";
import { ACTIONS, AUTHOR, faults, MAINTAINER, oid } from "../../simulator/index.js";
import { hidden, LEAK, threadedWorld } from "../threaded.js";

const RULESET = { type: "pull_request", parameters: { required_review_thread_resolution: true } };
const HELD = "Reviewed by Copilot. GitHub holds the merge for 2 open threads.";

/** The branch requires resolved conversations. Copilot has opened one thread, and hidden one finding. */
async function held() {
  const started = await threadedWorld();
  const { github, repository, pr } = started;
  repository.rules = [RULESET];
  pr.addThread({ review: pr.addReview(hidden({})) });
  pr.addRun({ jobs: { test: "success" } });
  return { ...started, asAuthor: { token: github.tokenFor(AUTHOR) } };
}

test.each([
  ["a ruleset", {}],
  ["classic protection", { rules: [], requiresConversationResolution: true }],
])("under %s the status passes once the threads exist, and the verdict is still findings", async (_, settings) => {
  const { repository, gate, status, wrote } = await held();
  Object.assign(repository, settings);
  const { outputs, exitCode, report } = await gate({ comment: true });
  expect({ writes: wrote(), description: status().description, exitCode, wayOut: report.wayOut }).toEqual({
    writes: ["failure", "thread", "success"],
    description: HELD,
    exitCode: 10,
    wayOut: [],
  });
  expect(outputs).toMatchObject({ verdict: "findings", passed: false, next: expect.not.stringMatching(/refresh/) });
  expect([(await gate({ comment: true })).outputs.changed, wrote()]).toEqual([false, []]);
});

test("a finding that is stated again is noted in its thread before the status passes", async () => {
  const { gate, reviewAgain, wrote } = await held();
  await gate();
  reviewAgain(hidden({}));
  wrote();
  await gate();
  expect(wrote()).toEqual(["reply", "success"]);
});

test("a wait lets the review settle before it passes", async () => {
  const { github, pr, gate, status } = await held();
  pr.addReview(CLEAN, { at: github.ago(0) });
  const { elapsed } = await gate({ timeout: "10m", settle: "40s" });
  expect([status().description, elapsed >= 40_000]).toEqual([HELD, true]);
});

const failing =
  (isIt) =>
  ({ github }) => {
    github.intercept = (request) => (isIt(request) ? faults.serverError() : undefined);
  };

test.each([
  ["the branch has no such rule", ({ repository }) => Object.assign(repository, { rules: [] })],
  ["the rule cannot be read", failing(({ path }) => path.includes("/rules/"))],
  ["a thread cannot be opened", failing(({ isWrite, path }) => isWrite && !path.includes("/statuses/"))],
  ["the input is off", ({ pr }) => Object.assign(pr.reviews[0], { body: CLEAN }), { "post-threads": false }],
  ["the author may not close a finding", () => {}, { "answers-by": "writers" }],
  ["the head has no review", ({ reviewAgain }) => reviewAgain(QUOTA)],
  [
    "a check that counts is running",
    ({ pr }) => pr.addRun({ workflow: "E2E", jobs: { e2e: null } }),
    { checks: "all" },
  ],
  [
    "changes are requested",
    ({ pr }) => pr.addReview("No.", { author: MAINTAINER, state: "CHANGES_REQUESTED" }),
    { threads: "all" },
  ],
  [
    "a twin's finding is held by nothing",
    ({ repository, pr }) => {
      repository.setPolicy("rules:\n  - { name: strict, if: { labels: [strict] }, answers-by: others }");
      const twin = repository.openPullRequest({ head: pr.head });
      twin.addLabel("strict");
      twin.addThread({ review: twin.addReview(CLEAN) });
    },
  ],
])("the status never passes when %s", async (_, arrange, inputs = {}) => {
  const started = await held();
  await arrange(started);
  const { report } = await started.gate(inputs);
  expect({ verdict: report.verdict, state: started.status().state }).toEqual({ verdict: "findings", state: "failure" });
  expect(started.wrote()).not.toContain("success");
});

test("where the job itself is the gate, the developer is told to run it again", async () => {
  const { gate, opened } = await held();
  const { report } = await gate({ "status-context": "" });
  expect([opened().length, report.next]).toEqual([1, expect.stringMatching(/resolve their threads, and re-run/)]);
});

test("the pass is taken back once the base branch no longer has the rule", async () => {
  const { repository, gate, status } = await held();
  await gate();
  repository.rules = [];
  await gate();
  expect(status().state).toBe("failure");
});

test("a merge group does not pass", async () => {
  const { repository, pr, gate } = await held();
  await gate();
  repository.commit(oid("group"));
  await gate({}, events.mergeGroup(pr, oid("group")));
  expect(repository.statusesOf(oid("group"), "gate")).toMatchObject([{ state: "failure" }]);
});

test("if GitHub would merge all the same, the pass is taken back and not tried again on that commit", async () => {
  const { github, repository, pr, gate, status, wrote } = await held();
  Object.assign(repository, { enforcesResolution: false });
  pr.mergeState = "BLOCKED";
  github.onWrite(() => Object.assign(pr, { mergeState: status().state === "success" ? "CLEAN" : "BLOCKED" }));
  await gate();
  expect([wrote().slice(-2), status().description]).toEqual([
    ["success", "failure"],
    expect.stringContaining("GitHub would merge despite 2 open threads"),
  ]);
  await gate();
  expect(wrote()).toEqual([]);
});

describe("a command without the input", () => {
  test("tells nobody to refresh", async () => {
    const { gate, state } = await held();
    await gate();
    const { next, notices, steps } = await state({ "gate-status": "gate" });
    expect(JSON.stringify([next, notices, steps])).not.toMatch(/refresh/);
  });

  test("leaves the status passing when it answers one thread of two", async () => {
    const { cli, gate, status, github } = await held();
    const { id } = (await gate()).report.findings.find(({ thread }) => thread);
    const answer = { id, outcome: "rebutted", reason: "It is pooled." };
    await cli("respond 1", { ...answer, "status-context": "gate", token: github.tokenFor(MAINTAINER) });
    expect(status()).toMatchObject({ state: "success", description: expect.stringContaining("1 open thread.") });
  });

  test("does not take the gate's status for CI, and gives an agent one item a thread", async () => {
    const { repository, pr, cli, gate, opened, asAuthor } = await held();
    repository.rules = [];
    const { findings } = (await gate()).report;
    pr.addReply(opened()[0], MAINTAINER, "Is this so on retries too?");
    const { items } = (await cli("todo 1", asAuthor)).report;
    expect(items.map(({ id, replies }) => [id, replies?.length]).sort()).toEqual(
      findings.map(({ id, thread }) => [id, thread && 1]).sort(),
    );
  });

  test("has an agent resolve a thread whose finding a command has closed", async () => {
    const { pr, cli, gate, asAuthor } = await held();
    const { id, thread } = (await gate()).report.findings.find((it) => it.thread);
    pr.threads[0].resolved = true;
    pr.addComment(AUTHOR, `/review-gate resolve ${id} It is pooled.`);
    expect((await cli("todo 1", asAuthor)).report.items).toMatchObject([{ id: thread.id }]);
  });
});

test("an audit does not take the gate's note in a bot's thread for a reply", async () => {
  const { pr, cli, gate, reviewAgain, clock } = await threadedWorld();
  const thread = pr.addThread({ ...LEAK, body: LEAK.text });
  reviewAgain(hidden({ text: "The handle still leaks when the read fails." }));
  await gate({ repeats: "merge" });
  thread.resolved = true;
  clock.advance(60_000);
  pr.merge();
  const { report } = await cli("audit", { repeats: "merge" });
  expect([thread.comments.length, report.exceptions]).toMatchObject([2, [{ type: "resolve", reason: "" }]]);
});

test.each([
  ["the workflow's", ACTIONS],
  ["a person's", MAINTAINER],
])("an audit counts a thread opened with %s token for the bot that raised it, once", async (_, account) => {
  const { github, pr, cli, gate, clock } = await held();
  const { id } = (await gate({ token: github.tokenFor(account) })).report.findings.find(({ thread }) => thread);
  pr.threads.shift();
  pr.threads[0].resolved = true;
  clock.advance(60_000);
  pr.merge();
  const { report } = await cli("audit");
  expect(report.exceptions).toMatchObject([{ type: "resolve", findings: [id] }]);
  expect(report.reviewers).toMatchObject([{ name: "copilot", findings: 1 }]);
});
