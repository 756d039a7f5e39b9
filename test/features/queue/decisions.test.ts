import { expect, test } from "vitest";
import { ADDRESSED, BLOCKER, QUEUE, queueWorld, READY, reviewOf } from "../../fixtures/queue.js";
import { JOB } from "../../harness.js";
import { AUTHOR, faults, OUTSIDER } from "../../simulator/index.js";

const BY_ACKNOWLEDGEMENT = { "rereview-on": "acknowledgement" };

test("a new head is a follow-up, which is told every earlier finding", async () => {
  const { pr, claim, review } = await queueWorld();
  const first = await review({ nonBlocking: [{ id: "name", text: "Ask @octocat about `a<b>`." }] });
  pr.push();
  expect(await claim("b")).toMatchObject({
    decision: "follow-up",
    cycle: 2,
    reviewedHead: first.head,
    findings: [
      { ...BLOCKER, blocking: true, open: true, disposition: null },
      { id: "name", text: "Ask @octocat about `a<b>`.", blocking: false },
    ],
  });
});

test("by push, a head is not reviewed again after a bare acknowledgement or a push that returns to it", async () => {
  const { pr, claim, review } = await queueWorld();
  const { head } = await review();
  pr.addComment(AUTHOR, "All addressed.");
  expect((await claim()).decision).toBe("none");
  pr.push();
  await review(ADDRESSED);
  pr.head = head;
  expect((await claim()).decision).toBe("none");
});

test("by acknowledgement, a rebuttal needs no push, and each starts one follow-up", async () => {
  const { pr, claim, post, review, state } = await queueWorld();
  const next = () => claim("a", BY_ACKNOWLEDGEMENT);
  pr.addRun({ jobs: { test: "success" } });
  await review();
  pr.addComment(AUTHOR, "The caller closes it. All addressed.");
  const { report } = await post(await next(), { prior: [{ id: BLOCKER.id, disposition: "unaddressed" }] });
  expect([report.trigger, (await next()).decision]).toEqual(["acknowledgement", "none"]);
  pr.addReply(pr.addThread({ resolved: true }), AUTHOR, report.acknowledgeWith);
  expect((await post(await next(), ADDRESSED)).report).toMatchObject({ cycle: 3, mergeable: true });
  pr.addComment(AUTHOR, "All addressed.");
  expect([(await state(QUEUE)).verdict, (await next()).decision]).toEqual(["clean", "none"]);
});

test("the blockers of a verdict that cannot be read are looked for in a full review", async () => {
  const { pr, claim, review, wait } = await queueWorld();
  await review(READY);
  pr.push();
  await review({ blocking: [{ ...BLOCKER, category: "regression" }] });
  pr.edit(pr.comments.at(-1), pr.comments.at(-1).body.replace("verdict:v1", "verdict:v2"));
  wait(20);
  expect((await claim("b")).decision).toBe("full-review");
});

test("a locked conversation does not hold up the queue", async () => {
  const { github, pr, repository, claim } = await queueWorld();
  const { number, title } = repository.openPullRequest();
  const errors = [{ type: "UNPROCESSABLE", message: "Unable to create comment because issue is locked." }];
  github.intercept = ({ isWrite, body }) =>
    isWrite && body.variables.id === pr.id ? faults.answer({ status: 200, body: { data: null, errors } }) : undefined;
  expect(await claim()).toMatchObject({ pullRequest: number, title, notices: [expect.stringContaining("locked")] });
  expect((await claim("b", { "pull-request": pr.number })).verdict).toBe("error");
});

test.each([
  ["comment", (pr, words) => pr.addComment(AUTHOR, words)],
  ["review", (pr, words, at) => pr.addReview(words, { author: AUTHOR, at })],
  ["reply", (pr, words) => pr.addReply(pr.addThread({ resolved: true }), AUTHOR, words)],
])("the author's %s acknowledges one review", async (_, say) => {
  const { github, pr, claim, post, review, wait } = await queueWorld();
  const { acknowledgeWith } = await review();
  pr.push();
  wait(1);
  expect((await claim("a", BY_ACKNOWLEDGEMENT)).decision).toBe("none");
  say(pr, acknowledgeWith, github.ago(0));
  const second = await claim("a", BY_ACKNOWLEDGEMENT);
  expect([second.decision, second.trigger]).toEqual(["follow-up", "acknowledgement"]);
  await post(second, { prior: [{ id: BLOCKER.id, disposition: "partial" }] });
  pr.push();
  expect((await claim("a", BY_ACKNOWLEDGEMENT)).decision).toBe("none");
});

test("words that came before the verdict, were edited or are someone else's acknowledge nothing", async () => {
  const { pr, claim, review } = await queueWorld();
  pr.addComment(AUTHOR, "All addressed.");
  await review();
  pr.push();
  pr.edit(pr.addComment(AUTHOR, "Looking."), "All addressed.");
  pr.addComment(OUTSIDER, "All addressed.");
  const { decision, next } = await claim("a", { ...BY_ACKNOWLEDGEMENT, "pull-request": 1 });
  expect([decision, next]).toEqual(["none", expect.stringContaining("waits for its author")]);
});

test("a push after merge-ready needs no acknowledgement", async () => {
  const { pr, claim, review } = await queueWorld();
  await review(READY);
  pr.push();
  expect((await claim("a", BY_ACKNOWLEDGEMENT)).decision).toBe("follow-up");
});

test("after nothing but a blocked verdict, the next head gets a full review", async () => {
  const { pr, claim, review } = await queueWorld();
  await review({ status: "blocked", blocking: [], blockedReason: "The diff is cut." });
  pr.push();
  expect((await claim()).decision).toBe("full-review");
});

test("each change of the checks or threads is one gate-only pass, which recomputes mergeable", async () => {
  const { pr, claim, post, review } = await queueWorld();
  const run = pr.addRun({ jobs: { lint: null, test: null } });
  expect((await review(READY)).mergeable).toBe(false);
  const pass = async () => {
    const claimed = await claim();
    if (claimed.decision !== "gate-only") return claimed.decision;
    const { mergeable } = (await post(claimed)).report;
    expect((await claim()).decision).toBe("none");
    return mergeable;
  };
  run.job("lint").finish();
  expect(await pass()).toBe("none");
  run.job("test").finish();
  expect(await pass()).toBe(true);
  const thread = pr.addThread();
  expect(await pass()).toBe(false);
  thread.resolved = true;
  expect(await pass()).toBe(true);
  expect(pr.comments.filter((comment) => !comment.minimizedReason).map(({ body }) => body.split("\n")[0])).toEqual([
    "No issues to fix.",
    `The review of ${pr.head.slice(0, 12)} stands as merge-ready.`,
  ]);
});

test("the verdict's own status causes no gate-only pass", async () => {
  const { pr, repository, claim, review } = await queueWorld();
  pr.addRun({ jobs: { test: "success" } });
  await review(READY, { "status-context": "agent-review" });
  expect(repository.statusesOf(pr.head, "agent-review").map(({ state }) => state.toLowerCase())).toEqual(["success"]);
  expect((await claim()).decision).toBe("none");
});

test("a gate that publishes the queue's verdict comes to rest", async () => {
  const { pr, claim, post, state } = await queueWorld();
  pr.addRun({ jobs: { test: "success" } });
  const decisions = [];
  for (let claimed = await claim(); claimed.decision !== "none" && decisions.length < 5; claimed = await claim()) {
    decisions.push(claimed.decision);
    await state({ ...QUEUE, "status-context": "gate" });
    await post(claimed, READY);
    await state({ ...QUEUE, "status-context": "gate" });
  }
  expect(decisions).toEqual(["full-review", "gate-only"]);
});

test("the workers' jobs neither hold back mergeable nor cause a pass, and their workflow's other jobs count", async () => {
  const { pr, claim, step } = await queueWorld();
  const run = pr.addRun({ id: JOB.runId, workflow: JOB.workflow, jobs: { "Review (b)": null, test: "success" } });
  run.addJob("Review (a)", null, { id: JOB.checkRunId });
  const { report } = await step("claim-review", { worker: "a" });
  const posted = await step("post-review", {
    worker: "a",
    "claim-id": report.claimId,
    review: reviewOf(report, READY),
  });
  expect(posted.outputs.mergeable).toBe(true);
  run.job("Review (b)").finish("failure");
  run.job("Review (a)").finish();
  const again = pr.addRun({ workflow: JOB.workflow, jobs: { "Review (a)": null } });
  expect((await claim()).decision).toBe("none");
  again.addJob("test", "failure");
  expect((await claim()).decision).toBe("gate-only");
});

test("checks that cannot be read stop no review, make nothing mergeable, and cause no pass", async () => {
  const { github, pr, claim, review } = await queueWorld();
  pr.addRun({ jobs: { test: "success" } });
  github.deny("checks");
  expect(await review(READY)).toMatchObject({ outcome: "posted", mergeable: false, checks: { state: "unknown" } });
  expect((await claim()).decision).toBe("none");
});

test("a claim on a later page of comments is found", async () => {
  const { github, pr, claim } = await queueWorld();
  for (let n = 0; n < 120; n++) pr.addComment(OUTSIDER, "+1");
  await claim("a");
  expect([(await claim("b")).decision, github.writes.length]).toEqual(["none", 1]);
});

test("a page of the queue that is too much for GitHub is asked for in a smaller size", async () => {
  const { github, claim } = await queueWorld();
  github.intercept = ({ body }) => (body?.query.includes("pullRequests(first: 21") ? faults.serverError() : undefined);
  expect((await claim()).decision).toBe("full-review");
});
