import { describe, expect, test } from "vitest";
import { commenting, isCommentWrite, LEAK } from "../../fixtures/commenting.js";
import { CLEAN } from "../../fixtures/copilot.js";
import { AUTHOR, faults, MAINTAINER, OUTSIDER } from "../../simulator/index.js";

describe("the comment agrees with the status", () => {
  const isRead = ({ isWrite, isGraphql }) => isGraphql && !isWrite;

  /** The gate has commented on a thread, which is now resolved. */
  async function resolved() {
    const started = await commenting();
    const thread = started.pr.addThread({ review: started.pr.addReview(CLEAN) });
    await started.gate();
    thread.resolved = true;
    started.wrote();
    return { ...started, thread };
  }

  test.each([
    [
      "GraphQL is down",
      ({ github }) => Object.assign(github, { intercept: (it) => it.isGraphql && faults.serverError() }),
    ],
    ["the policy is broken", ({ repository }) => repository.setFiles({ ".github/review-gate.yml": "profile: [" })],
  ])("after an error, when %s, and after the next good read", async (_, arrange) => {
    const started = await resolved();
    const { github, gate, ours, status } = started;
    await gate();
    arrange(started);
    await gate();
    expect([status().state, ours()]).toMatchObject(["error", [{ body: expect.stringContaining("Check again") }]]);
    github.intercept = undefined;
    await gate({ policy: "none" });
    expect([status().state, ours()]).toMatchObject(["success", [{ body: expect.stringContaining("✅") }]]);
  });

  test("after an error, without starting a comment or touching a stranger's copy", async () => {
    const { github, pr, gate, wrote } = await resolved();
    pr.comments[0].author = OUTSIDER;
    github.intercept = ({ body }) => body?.query?.includes("pullRequest") && faults.serverError();
    await gate();
    expect(wrote()).toEqual(["status"]);
  });

  test("when a success is taken back", async () => {
    const { github, gate, ours, status } = await resolved();
    github.intercept = (request) => isRead(request) && github.writes.length > 0 && faults.serverError();
    await gate();
    expect([status().state, ours()[0].body]).toEqual(["pending", expect.stringContaining("Check again")]);
  });

  test("when a success cannot be posted", async () => {
    const { github, gate, ours, status } = await resolved();
    github.deny("statuses: write");
    await gate();
    expect([status().state, ours()[0].body]).toEqual([
      "failure",
      expect.stringMatching(/statuses: write[\s\S]*Check again/),
    ]);
  });

  test("when another pull request on the commit holds the status", async () => {
    const { repository, pr, gate, ours, status } = await resolved();
    repository.openPullRequest({ head: pr.head }).addThread();
    await gate();
    expect([status().state, ours()[0].body]).toEqual(["failure", expect.stringMatching(/^[^✅]*Another pull request/)]);
  });

  test("when the run is cancelled as it posts", async () => {
    const { github, gate, ours, status, cancel } = await resolved();
    github.onWrite(cancel);
    await gate();
    expect([status().state, ours()[0].body]).toEqual(["success", expect.stringContaining("✅")]);
  });

  test.each([
    ["is deleted", (pr) => pr.comments.splice(0)],
    ["is overwritten", (pr) => pr.edit(pr.comments[0], pr.comments[0].body.replace(/^.*/, "✅"))],
  ])("when it %s during a wait", async (_, interfere) => {
    const { github, pr, gate, ours, status } = await resolved();
    pr.push();
    pr.requestReview();
    let meanwhile: unknown;
    github.after(20_000, () => interfere(pr));
    github.after(60_000, () => {
      meanwhile = ours().map(({ url, body }) => ({ isLinked: url === status().targetUrl, body }));
      pr.addReview(LEAK, { at: github.ago(0) });
    });
    await gate({ timeout: "10m" });
    expect(meanwhile).toEqual([{ isLinked: true, body: expect.not.stringContaining("✅") }]);
    expect(ours()).toMatchObject([{ url: status().targetUrl, body: expect.stringContaining("The handle leaks") }]);
  });

  test.each([" ", "\r\n\r\n"])("when a note is typed after its marker, and keeps the note (%j)", async (gap) => {
    const { pr, gate, ours, wrote } = await resolved();
    pr.edit(ours()[0], `${ours()[0].body}${gap}I will look tomorrow.`, { editor: MAINTAINER });
    const { report } = await gate();
    await gate();
    expect(ours()).toMatchObject([{ body: expect.stringMatching(/✅[\s\S]*-->\n\nI will look tomorrow.$/) }]);
    expect([report.comments, wrote()]).toEqual([[], ["status", "edit-comment"]]);
  });

  test("when a note below it leaves a code block open", async () => {
    const { pr, gate, ours } = await resolved();
    pr.edit(ours()[0], `${ours()[0].body}\n\`\`\`\nnpm test`, { editor: MAINTAINER });
    await gate();
    expect(ours()).toMatchObject([{ body: expect.stringMatching(/✅[\s\S]*npm test$/) }]);
  });

  test.each([
    ["fails", faults.serverError(), {}],
    ["hangs", faults.hang(), {}],
    ["hangs in a short wait", faults.hang(), { timeout: "1s", settle: 0 }],
  ])("or else, when its edit %s, costs no success", async (_, fault, inputs) => {
    const { github, pr, gate, status } = await resolved();
    for (let n = 0; n < 10; n++) pr.addComment(AUTHOR, "/review-gate refresh");
    github.intercept = (request) => isCommentWrite(request) && fault;
    expect([(await gate(inputs)).failure, status().state]).toEqual([undefined, "success"]);
  });
});
