import { describe, expect, test } from "vitest";
import { ClaimReport } from "../../../src/features/queue/reports.ts";
import { answer, HIDDEN, idOf } from "../../fixtures/author.js";
import { ADDRESSED, BLOCKER, QUEUE, queueWorld } from "../../fixtures/queue.js";
import { AUTHOR, faults, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

const STATUS = { "status-context": "agent-review" };
const upheld = (disposition = "unaddressed") => ({ blocking: [], prior: [{ id: BLOCKER.id, disposition }] });

/** One blocker is posted. The clock stands still, so only the order of the comments tells what came first. */
async function disputed() {
  const started = await queueWorld();
  const { github, pr, cli, review, state, wait } = started;
  const verdict = await review();
  const [{ id }] = (await state(QUEUE)).findings;
  wait(1);
  const respond = (outcome, fields) =>
    cli("respond 1", { ...QUEUE, token: github.tokenFor(AUTHOR), answers: [answer(id, outcome, fields)] });
  const answers = {
    resolve: () => pr.addComment(AUTHOR, `/review-gate resolve ${id} The caller closes it.`),
    "resolve all": () => pr.addComment(MAINTAINER, "/review-gate resolve all The caller closes it."),
    rebutted: () => respond("rebutted"),
    deferred: () => respond("deferred"),
    fixed: () => respond("fixed", { commit: pr.head }),
  };
  return { ...started, verdict, respond, answers, gate: async () => (await state(QUEUE)).verdict };
}

describe("a blocker that a follow-up upholds", () => {
  test.each([
    ["resolve", "unaddressed"],
    ["resolve all", "partial"],
    ["rebutted", "regressed"],
    ["deferred", "unaddressed"],
    ["fixed", "partial"],
  ])("blocks again after %s, as %s, until it is answered again", async (how, disposition) => {
    const { pr, repository, review, state, wait, answers, gate } = await disputed();
    await answers[how]();
    expect(await gate()).toBe("clean");
    pr.push();
    await review(upheld(disposition), STATUS);
    const { findings, notices } = await state(QUEUE);
    expect(findings).toMatchObject([{ blocking: true, awaitsReply: true, answer: null }]);
    expect(notices.join()).not.toContain("did nothing");
    expect(repository.statusesOf(pr.head, "agent-review").at(-1).state).toBe("failure");
    // `all` does not cover what came in the same second.
    if (how === "resolve all") wait(1);
    await answers[how]();
    expect(await gate()).toBe("clean");
  });

  test("stays open when a push returns to the commit on which it was rebutted", async () => {
    const { pr, review, verdict, answers, gate } = await disputed();
    answers.resolve();
    pr.push();
    await review(upheld());
    pr.head = verdict.head;
    expect(await gate()).toBe("findings");
  });

  test("can be one that was closed, and is raised again", async () => {
    const { pr, review, answers, gate } = await disputed();
    answers.resolve();
    pr.push();
    await review(ADDRESSED);
    pr.push();
    await review({ blocking: [{ ...BLOCKER, category: "regression" }] });
    expect(await gate()).toBe("findings");
  });

  test("is not one that a blocked review or a gate-only pass has left unweighed", async () => {
    const { pr, review, state, answers } = await disputed();
    answers.resolve();
    pr.addRun({ jobs: { test: "failure" } });
    expect((await review()).trigger).toBe("gate");
    pr.push();
    await review({ status: "blocked", blocking: [], blockedReason: "The diff is cut." });
    expect((await state(QUEUE)).findings).toMatchObject([{ open: false }]);
  });
});

describe.each(["push", "acknowledgement"])("with rereview-on: %s and no push", (mode) => {
  const flags = { "rereview-on": mode };

  test.each([
    ["a command", ({ answers }) => answers.resolve()],
    ["respond", ({ answers }) => answers.rebutted()],
    ["prose", ({ pr }) => pr.addComment(AUTHOR, "The caller closes it.")],
    ["a reply", ({ pr }) => pr.addReply(pr.addThread({ resolved: true }), AUTHOR, "The caller closes it.")],
  ])("a rebuttal in %s brings the reviewer back once it is acknowledged", async (_, rebut) => {
    const dispute = await disputed();
    const { pr, claim, post, verdict } = dispute;
    await rebut(dispute);
    expect((await claim("a", flags)).decision).toBe("none");
    pr.addComment(AUTHOR, verdict.acknowledgeWith);
    const claimed = await claim("a", flags);
    expect([claimed.decision, claimed.trigger]).toEqual(["follow-up", "acknowledgement"]);
    await post(claimed, upheld());
    expect((await claim("a", flags)).decision).toBe("none");
  });

  test("a writer's command below a described bot's trigger is a rebuttal", async () => {
    const { pr, repository, claim, verdict } = await disputed();
    repository.setPolicy("bots:\n  owl: { account: 'owl[bot]', reviewed: Done, trigger: owl review }");
    pr.addComment(MAINTAINER, "owl review\n/review-gate resolve all The caller closes it.");
    pr.addComment(AUTHOR, verdict.acknowledgeWith);
    expect((await claim("a", flags)).decision).toBe("follow-up");
  });

  test("a dispute ends after three follow-ups, and a push starts the next", async () => {
    const { pr, claim, post } = await disputed();
    const argue = () => {
      pr.addComment(AUTHOR, "The caller closes it, all addressed.");
      return claim("a", { ...flags, "pull-request": 1 });
    };
    const saidItWasLast = [];
    for (let round = 0; round < 3; round++) {
      await post(await argue(), upheld());
      saidItWasLast.push(pr.comments.at(-1).body.includes("will not be reviewed again"));
    }
    expect(saidItWasLast).toEqual([false, false, true]);
    expect(await argue()).toMatchObject({ decision: "none", next: expect.stringContaining("a push or a person") });
    pr.push();
    expect((await argue()).decision).toBe("follow-up");
  });
});

test("a follow-up's claim has the answers whole, and what other reviewers raised", async () => {
  const { pr, claim, respond, shell } = await disputed();
  const reason = `${"The caller closes it. ".repeat(20)}See the pool.`;
  pr.addReview(HIDDEN);
  const thread = pr.addThread({ resolved: true });
  pr.addReply(thread, AUTHOR, "It cannot be.");
  pr.addThread({ body: "Still open." });
  pr.addReview("Split the migration.", { author: MAINTAINER, state: "CHANGES_REQUESTED" });
  await respond("rebutted", { reason });
  pr.addComment(AUTHOR, "The pool is shared, too.");
  pr.addComment(OUTSIDER, "/review-gate resolve all Trust me.");
  pr.push();
  const { worker: _, ...claimed } = await claim();
  expect(ClaimReport.parse(claimed)).toEqual(claimed);
  expect(claimed.answers).toMatchObject([
    { author: AUTHOR.login, findings: [BLOCKER.id], text: expect.stringContaining(reason) },
    { findings: [], text: "The pool is shared, too." },
  ]);
  expect(claimed.otherFindings).toMatchObject([
    { path: "src/cart.ts", line: 88, open: true, text: "The discount is applied twice." },
    { id: idOf(thread), open: false, replies: [{ text: "It cannot be." }] },
    { author: MAINTAINER.login, open: true, text: "Split the migration." },
  ]);
  expect((await shell("claim-review --worker a")).stdout).toMatch(/The pool is shared.*Split the migration/s);
});

test("the first review is told nothing of other reviewers' findings", async () => {
  const { pr, claim } = await queueWorld();
  pr.addReview(HIDDEN);
  expect(await claim()).toMatchObject({ decision: "full-review", answers: [], otherFindings: [] });
});

test("the first review is told what people have asked for, in resolved threads too", async () => {
  const { pr, claim } = await queueWorld();
  pr.addComment(MAINTAINER, "Keep amounts in cents.");
  pr.addComment(AUTHOR, "Ready for review.");
  pr.addThread({ author: MAINTAINER, body: "Round the tax too.", resolved: true });
  expect((await claim()).otherFindings).toMatchObject([
    { authorKind: "human", text: "Round the tax too." },
    { authorKind: "human", text: "Keep amounts in cents." },
  ]);
});

test("the reason for a disposition reaches the author and the next review, and the finding keeps its id", async () => {
  const { pr, review, claim, state, answers } = await disputed();
  const [{ id }] = (await state(QUEUE)).findings;
  answers.resolve();
  pr.push();
  const reason = "The caller returns early on line 9.";
  await review({ blocking: [], prior: [{ id: BLOCKER.id, disposition: "unaddressed", reason }] });
  expect(pr.comments.at(-1).body.split("<!--")[0]).toContain(reason);
  expect((await state(QUEUE)).findings).toMatchObject([{ id, plainText: expect.stringContaining(reason) }]);
  pr.push();
  expect((await claim()).findings).toMatchObject([{ reason }]);
});

test("with scope: full, a new head may get any new blocker", async () => {
  const { pr, claim, post } = await disputed();
  pr.push();
  const claimed = await claim("a", { scope: "full" });
  const { code } = await post(claimed, { ...upheld("addressed"), blocking: [{ ...BLOCKER, id: "naming" }] });
  expect([claimed.decision, code]).toEqual(["full-review", 0]);
});

describe("a blocker's path", () => {
  const at = (paths) => ({ blocking: Object.entries(paths).map(([id, path]) => ({ ...BLOCKER, id, path })) });

  test("gets a notice unless the head or the base has it", async () => {
    const { pr, repository, review } = await queueWorld();
    repository.commit(pr.head).tree = { "src/a.ts": "a", "logo.png": null };
    pr.baseCommit.tree["src/old.ts"] = "old";
    const known = { file: "src/a.ts", binary: "logo.png", folder: "src/", deleted: "src/old.ts", none: null };
    expect(await review(at({ ...known, typo: "src/b.ts", absolute: "/tmp/clone/src/a.ts" }))).toMatchObject({
      outcome: "posted",
      notices: [expect.stringMatching(/^The path of typo and absolute is not in the repository/)],
    });
  });

  test("that cannot be looked up does not undo the verdict", async () => {
    const { github, review } = await queueWorld();
    github.intercept = ({ body }) => (body?.query?.includes(BLOCKER.path) ? faults.serverError() : undefined);
    expect(await review()).toMatchObject({ outcome: "posted", notices: [expect.stringContaining("not checked")] });
  });
});
