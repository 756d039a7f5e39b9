import { expect, test } from "vitest";
import { ACTIONS, AUTHOR, CODERABBIT, MAINTAINER } from "../../simulator/index.js";
import { linesOf, remove, submit, typesOf, watching } from "./helpers.js";

test("a review gives its state and the first line that shows words", async () => {
  const { pr, across } = await watching();
  const body = "<!-- hidden\nmarker -->\r\n\r\n### **Two** things\nMore.";
  const woken = await across(() => pr.addReview(body, { author: MAINTAINER, state: "CHANGES_REQUESTED" }));
  expect(linesOf(woken)).toEqual(["#1 review maintainer changes_requested: Two things"]);
  expect(woken.report.events[0].url).toBe(pr.reviews[0].url);
});

test("a review with no words is news when it approves or opens a thread", async () => {
  const { pr, across } = await watching();
  const woken = await across(() => {
    pr.addReview("", { author: MAINTAINER, state: "APPROVED" });
    pr.addThread({ author: CODERABBIT, body: "Off by one." });
  });
  expect(linesOf(woken)).toEqual([
    "#1 review maintainer approved",
    "#1 review coderabbitai[bot] commented",
    "#1 thread-new coderabbitai[bot] on src/widget.ts:10: Off by one.",
  ]);
});

test("an old commit's review, the token's own words, an edit and a resolved thread are not news", async () => {
  const { pr, across } = await watching();
  const old = pr.head;
  pr.push();
  const [thread, comment] = [pr.addThread(), pr.addComment(MAINTAINER, "First")];
  const quiet = await across(() => {
    pr.addThread({ resolved: true });
    pr.addReview("Late", { commit: old });
    pr.addComment(ACTIONS, "Mine");
    pr.addReply(thread, ACTIONS, "Mine too");
    pr.edit(comment, "Second");
  });
  expect([quiet.code, typesOf(quiet)]).toEqual([20, []]);
});

test("ignore-authors silences an account", async () => {
  const { pr, across } = await watching();
  const chatter = () => {
    pr.addReply(pr.addThread({ author: CODERABBIT }), CODERABBIT, "Also");
    pr.addComment(CODERABBIT, "Summary");
    pr.addComment(AUTHOR, "Thanks");
  };
  const woken = await across(chatter, { "ignore-authors": "coderabbitai[bot]" });
  expect(linesOf(woken)).toEqual(["#1 comment-new author commented: Thanks"]);
});

test("a reply in the oldest of 250 threads is a comment and no review, even if updatedAt stands still", async () => {
  const { pr, across } = await watching();
  for (let line = 1; line <= 250; line++) pr.addThread({ line, resolved: true });
  pr.touch = () => {};
  const woken = await across(() => pr.addReply(pr.threads[0], MAINTAINER, "Not fixed."));
  expect(linesOf(woken)).toEqual(["#1 comment-new maintainer replied on src/widget.ts:1: Not fixed."]);
});

test("a comment that takes a deleted one's place, past the first hundred and in the same second, is news", async () => {
  const { github, pr, across } = await watching();
  const at = github.ago(0);
  for (let n = 0; n < 150; n++) pr.addComment(MAINTAINER, `Old ${n}`, { at });
  pr.touch = () => {};
  const woken = await across(() => {
    remove(pr.comments, pr.comments.at(-1));
    pr.addComment(MAINTAINER, "New", { at });
  });
  expect(linesOf(woken)).toEqual(["#1 comment-new maintainer commented: New"]);
});

test("deleting the newest comments does not make older ones news", async () => {
  const { pr, across } = await watching();
  for (let n = 0; n < 20; n++) pr.addComment(MAINTAINER, `Old ${n}`);
  expect(typesOf(await across(() => pr.comments.splice(5)))).toEqual([]);
});

test("a review that was begun before others and submitted in their second is news, with all that it holds", async () => {
  const { github, pr, watch } = await watching();
  const old = pr.addThread();
  const draft = pr.addReview("At last", { author: MAINTAINER, state: "PENDING" });
  pr.addThread({ author: MAINTAINER, review: draft, body: "Drafted" });
  pr.addReply(old, MAINTAINER, "Buried", { at: github.ago(9) });
  for (let n = 0; n < 9; n++) pr.addReview("Earlier", { at: github.ago(5) });
  const rival = pr.addReview("Rival", { at: github.ago(0) });
  for (let n = 0; n < 9; n++) pr.addThread({ review: rival });
  await watch({ timeout: 0 });
  submit(draft, github);
  expect(typesOf(await watch({ timeout: 0 }))).toEqual(["review", "thread-new", "comment-new"]);
  pr.title = "Read again";
  expect(typesOf(await watch({ timeout: 0 }))).toEqual([]);
});

test("threads that come into view after their review are reported then, without the review again", async () => {
  const { pr, across } = await watching();
  expect(typesOf(await across(() => pr.addReview("One comment.")))).toEqual(["review"]);
  pr.touch = () => {};
  expect(typesOf(await across(() => pr.addThread()))).toEqual(["thread-new"]);
});
