import { describe, expect, test } from "vitest";
import { commenting, hidden, isCommentWrite, LEAK } from "../../fixtures/commenting.js";
import { CLEAN, CLOSER_LOOK, QUOTA } from "../../fixtures/copilot.js";
import { events, JOB } from "../../harness.js";
import { ACTIONS, AUTHOR, faults, MAINTAINER, OUTSIDER, oid } from "../../simulator/index.js";

describe("the comment", () => {
  test("appears with the first findings, is edited only on a change, and shrinks to a line on a pass", async () => {
    const { pr, gate, ours, status, wrote } = await commenting();
    pr.addReview(LEAK);
    const { report } = await gate();
    expect([wrote(), status().targetUrl]).toEqual([["comment", "status"], ours()[0].url]);
    expect(ours()[0].body).toContain(`/review-gate resolve ${report.findings[0].id} <reason>`);
    await gate();
    await gate({}, events.schedule());
    expect(wrote()).toEqual([]);

    pr.addComment(AUTHOR, "/review-gate resolve all It is closed by the caller.");
    await gate();
    expect(status()).toMatchObject({
      state: "success",
      description: expect.stringContaining(`1 finding dismissed by ${AUTHOR.login}`),
    });
    expect(ours()).toMatchObject([
      { body: expect.stringMatching(/^<details><summary>✅.*\n[\s\S]*dismissed by .*closed by the caller/) },
    ]);
    expect(ours()[0].body).not.toContain("[ ]");
  });

  test.each([
    ["is clean", (pr) => pr.addReview(CLEAN), {}, 0],
    ["is being reviewed", (pr) => pr.requestReview(), {}, 0],
    ["is a draft", (pr) => Object.assign(pr, { draft: true }), {}, 0],
    ["was pushed a moment ago", (pr) => pr.push(), {}, 0],
    ["is let through by fail-on", (pr) => pr.addReview(LEAK), { "fail-on": "none" }, 0],
    ["has findings, in a run without the input", (pr) => pr.addReview(LEAK), { comment: false }, 0],
    ["has waited in vain for a review", (pr) => pr.push(), { timeout: "10m" }, 1],
    [
      "is being reviewed, and a command did nothing",
      (pr) => [pr.requestReview(), pr.addComment(AUTHOR, "/review-gate waive")],
      {},
      1,
    ],
    ["has waited in vain for CI", (pr) => pr.addReview(CLEAN), { checks: "all" }, 1],
    ["was refused", (pr) => pr.addReview(QUOTA), {}, 1],
    ["has findings, and no status is posted", (pr) => pr.addReview(LEAK), { "status-context": "" }, 1],
  ])("when the pull request %s", async (_, arrange, inputs, comments) => {
    const { pr, gate, ours } = await commenting();
    arrange(pr);
    await gate(inputs);
    expect(ours()).toHaveLength(comments);
  });

  test("has the steps first, then the findings worst first, then resolve all and one checkbox", async () => {
    const { pr, gate, ours, status } = await commenting();
    pr.addReview(hidden("[nitpick] Rename the flag.", "The handle leaks."));
    pr.addThread({ body: "The total overflows.", severity: "HIGH" });
    const { summary } = await gate();
    const order = /Resolve the thread[\s\S]*total overflows[\s\S]*handle leaks[\s\S]*Rename the flag[\s\S]*resolve all/;
    for (const text of [ours()[0].body, summary])
      expect([order.test(text), text.match(/resolve all/g).length]).toEqual([true, 1]);
    expect(ours()[0].body).toContain(`/blob/${pr.head}/src/a.ts#L2"`);
    expect(ours()[0].body).toMatch(
      /- \[ \] \*\*Check again\*\*[\s\S]*\[My pull request is blocked\]\(.*docs\/blocked.md\)/,
    );
    expect(status().description).toMatch(/^3 findings from Copilot to fix or answer \(worst: high\)/);
  });

  test("has its box cleared after a tick, which does not pass for an edit of a queue's verdict", async () => {
    const { pr, gate, ours, cli, state } = await commenting();
    pr.addThread();
    await cli("claim-review", { worker: "a" });
    await gate();
    const comment = ours().at(-1);
    const unticked = comment.body;
    pr.edit(comment, unticked.replace("- [ ]", "- [x]"), { editor: MAINTAINER });
    expect((await state({ reviewers: "queue:github-actions[bot]" })).findings.map(({ source }) => source)).toEqual([
      "thread",
    ]);
    await gate({}, events.comment(pr));
    expect(comment.body).toBe(unticked);
  });

  test("no longer says that it passed while the next push is being reviewed", async () => {
    const { github, pr, gate, ours } = await commenting();
    const thread = pr.addThread();
    await gate();
    thread.resolved = true;
    await gate();
    pr.push();
    pr.requestReview();
    let meanwhile: string;
    github.after(60_000, () => {
      meanwhile = ours()[0].body;
      pr.addReview(CLEAN, { at: github.ago(0) });
    });
    await gate({ timeout: "10m" });
    expect([meanwhile, ours()[0].body]).toEqual([
      expect.stringContaining("in progress"),
      expect.stringContaining("Reviewed by Copilot"),
    ]);
  });

  test("stops asking for a request as soon as a wait sees one", async () => {
    const { github, pr, gate, ours } = await commenting();
    await gate();
    pr.push();
    let meanwhile: string;
    github.after(40_000, () => pr.requestReview());
    github.after(150_000, () => {
      meanwhile = ours()[0].body;
    });
    await gate({ timeout: "5m" });
    expect(meanwhile).toContain(
      "Wait for Copilot to finish. If the status does not change after that, tick Check again.",
    );
  });

  test.each([
    [
      "that an approval answers a call for a person",
      {},
      (pr) => pr.addReview(CLOSER_LOOK),
      /Get an approval from a person with write permission, then tick Check again/,
      /Fix the|pushed fix/,
    ],
    [
      "that a fix can close a finding",
      { profile: "balanced" },
      (pr) => pr.addReview(LEAK),
      /closes by itself/,
      /approval/,
    ],
    [
      "nothing of closing by itself where nothing does",
      {},
      (pr) => pr.addReview(LEAK),
      /Post the command inside the finding/,
      /by itself/,
    ],
    [
      "who requested changes, and to check again after",
      { threads: "all" },
      (pr) => [pr.addReview(CLEAN), pr.addReview("No.", { author: MAINTAINER, state: "CHANGES_REQUESTED" })],
      new RegExp(`changes that ${MAINTAINER.login} requested.*Then tick Check again`),
      /whoever/,
    ],
    [
      "the answer that someone else must check",
      { "answers-by": "others" },
      (pr) => [pr.addReview(LEAK), pr.addComment(AUTHOR, "/review-gate resolve all The caller closes it.")],
      /to check the answer below[\s\S]*answered, to be checked[\s\S]*The caller closes it/,
      /Fix the|pushed fix/,
    ],
    [
      "the failed checks that block, and no other",
      { checks: "required" },
      (pr) => [
        pr.addReview(LEAK),
        pr.repository.requireChecks({ ruleset: ["test"] }),
        pr.addRun({ jobs: { test: "failure", optional: "failure" } }),
      ],
      /Failed checks\s+- \[test\]/,
      /optional/,
    ],
  ])("says %s", async (_, inputs, arrange, said, unsaid) => {
    const { pr, gate, ours } = await commenting();
    arrange(pr);
    await gate(inputs);
    expect(ours()[0].body).toMatch(said);
    expect(ours()[0].body).not.toMatch(unsaid);
  });

  test("is kept true by a sweep and by respond, and left alone by a merge group", async () => {
    const { pr, repository, gate, ours, cli, wrote } = await commenting();
    pr.addReview(LEAK);
    const { report } = await gate({}, events.schedule());
    const answers = [{ id: report.pullRequests[0].findings[0].id, outcome: "rebutted", reason: "It is pooled." }];
    await cli("respond 1", { answers, "status-context": "gate" });
    expect(ours()[0].body).toMatch(/✅[\s\S]*rebutted by/);
    pr.addThread();
    repository.commit(oid("group"));
    wrote();
    await gate({}, events.mergeGroup(pr, oid("group")));
    expect(wrote()).toEqual(["status"]);
  });

  test("is corrected when it went stale while being written", async () => {
    const { github, pr, gate, ours } = await commenting();
    const thread = pr.addThread();
    github.onWrite(() => Object.assign(thread, { resolved: true }));
    await gate({ "status-context": "" });
    expect(ours()).toMatchObject([{ body: expect.stringContaining("✅") }]);
  });

  test.each([
    ["two runs race", async (gate) => Promise.all([gate(), gate(), gate()])],
    [
      "the answer is lost",
      async (gate, github) => {
        const planned = [faults.lostReply()];
        github.intercept = (request) => (isCommentWrite(request) ? planned.shift() : undefined);
        await gate();
      },
    ],
  ])("is there once, and linked, when %s", async (_, run) => {
    const { github, pr, gate, ours, status } = await commenting();
    pr.addReview(LEAK);
    await run(gate, github);
    expect(ours().map(({ url }) => url)).toEqual([status().targetUrl]);
  });

  test("is not posted again while reads lag behind it", async () => {
    const { github, pr, gate, wrote } = await commenting();
    pr.addReview(LEAK);
    github.onWrite(() => pr.comments.splice(0));
    await gate();
    expect(wrote()).toEqual(["comment", "status"]);
  });

  test("of a stranger's making is neither edited nor hidden from the author", async () => {
    const { pr, gate, ours } = await commenting();
    pr.addReview(LEAK);
    await gate();
    const [copy] = pr.comments;
    copy.author = OUTSIDER;
    const { report } = await gate();
    expect([ours().length, copy.lastEditedAt, report.comments.map(({ url }) => url)]).toEqual([1, null, [copy.url]]);
  });

  test("of version 1 is recognised", async () => {
    const { pr, gate, wrote } = await commenting();
    pr.addComment(
      ACTIONS,
      'Blocked.\n\n<!-- review-gate:comment:v1 {"help":"https://github.example/docs/blocked.md"} -->',
    );
    await gate();
    expect(wrote()).toEqual(["status", "edit-comment"]);
  });

  test.each([
    ["leaves the link out of a new one", undefined, []],
    ["drops a link to the placeholder", "https://github.com/OWNER/review-gate/blob/v1/docs/blocked.md", []],
    ["keeps the link that an action left", "https://github.example/blocked.md", ["https://github.example/blocked.md"]],
  ])("from the CLI, which does not know its home, %s", async (_, help, links) => {
    const { pr, cli, ours } = await commenting();
    pr.addReview(LEAK);
    if (help) pr.addComment(ACTIONS, `Blocked.\n\n<!-- review-gate:comment:v1 {"help":"${help}"} -->`);
    await cli("1", { "status-context": "gate", comment: true });
    const [{ body }] = ours();
    expect(body.match(/(?<=is blocked\]\()[^)]*/g) ?? []).toEqual(links);
    expect(body.split("\n").at(-1)).toContain(`<!-- review-gate:comment:v1 {"help":"${links[0] ?? ""}",`);
  });

  test("is no answer, command, comment to reply to or event", async () => {
    const { github, pr, gate, cli } = await commenting();
    const asAuthor = { env: { GH_TOKEN: github.tokenFor(AUTHOR) } };
    pr.addReview(hidden("One.", "Two."));
    const { cursor } = (await cli("watch 1", { timeout: 0 }, asAuthor)).report;
    await gate();
    expect((await cli("review-state 1", {}, asAuthor)).report).toMatchObject({
      verdict: "findings",
      comments: [],
      notices: [],
    });
    expect((await cli("watch 1", { timeout: 0, cursor, "ignore-checks": "gate" }, asAuthor)).report.events).toEqual([]);
  });

  test("fits GitHub's limit, and holds no trigger, mention, reference or second checkbox", async () => {
    const { pr, gate, ours } = await commenting();
    const live = "@coderabbitai review\n- [ ] x\n/gemini review\nbugbot run, see #12\n<img src=x>";
    const body = `\`@codex review\` ${live}\n\n\`\`\`\n${live}\n\`\`\`\n\n${"<&> ".repeat(2000)}`;
    for (let line = 1; line <= 200; line++) pr.addThread({ line, body, path: "@team/</summary>.ts" });
    await gate({ reviewers: "coderabbit, bugbot" });
    const [{ body: text }] = ours();
    expect(text).not.toMatch(/@\w|\/gemini|bugbot run|#12\b|<img/);
    expect([text.match(/\[ \]/g).length, /\d+ more findings will show/.test(text)]).toEqual([1, true]);
    expect(text).toContain("<pre><code>&#64;coderabbitai review</code></pre>");
  });

  test.each([
    ["is refused", (github) => github.deny("pull-requests: write"), "pull-requests: write"],
    ["hangs", (github) => Object.assign(github, { intercept: (it) => isCommentWrite(it) && faults.hang() }), "in time"],
  ])("that %s is a warning, and costs no status", async (_, arrange, words) => {
    const { github, pr, gate, status } = await commenting();
    pr.addReview(LEAK);
    arrange(github);
    const { failure, log } = await gate({ timeout: "1s", settle: 0 });
    expect([failure, status().state, log]).toEqual([undefined, "failure", expect.stringContaining(words)]);
  });
});

test("a command gets one reaction, and the comment says why it did nothing", async () => {
  const { pr, gate, ours, status } = await commenting();
  pr.addReview(QUOTA);
  const short = pr.addComment(MAINTAINER, `/review-gate waive ${pr.head.slice(0, 7)} Read it myself.`);
  const reactions = () => short.reactions.map(({ content }) => content);
  await gate();
  await gate();
  expect([reactions(), ours()[0].body]).toEqual([["CONFUSED"], expect.stringMatching(/did nothing: .*12 digits/)]);
  pr.edit(short, `/review-gate waive ${pr.head} Read it myself.`);
  await gate();
  await gate();
  expect([reactions(), status().description]).toEqual([
    ["CONFUSED", "THUMBS_UP"],
    `NOT REVIEWED: ${MAINTAINER.login} waived the review.`,
  ]);
  expect(ours()[0].body).toContain("Read it myself.");
});

test("with no comment, the status is posted again when the findings change, and a sweep's summary shows them", async () => {
  const { pr, gate, status, wrote } = await commenting();
  const first = pr.addThread();
  await gate({ comment: false });
  await gate({ comment: false });
  first.resolved = true;
  pr.addThread({ body: "The tax is added twice." });
  const { summary } = await gate({ comment: false }, events.schedule());
  expect([wrote(), summary, status().targetUrl]).toEqual([
    ["status", "status"],
    expect.stringContaining("The tax is added twice"),
    expect.stringContaining(`/runs/${JOB.runId}#`),
  ]);
});
