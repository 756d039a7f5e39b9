// What GitHub does, and refuses to do, when an account opens review threads.
import { Refusal } from "../errors.js";
import { isSameAccount } from "./accounts.js";

const MAX_BODY = 65_536;

/** `refusal` is 422 for REST, and UNPROCESSABLE for GraphQL. A thread with no `line` is on the whole file. */
export function openThreads({ github, viewer }, pr, commit, drafts, refusal) {
  checkNoPendingReview(pr, viewer, refusal);
  if (!pr.commits.includes(commit)) throw new Refusal(refusal, "The commit is not part of the pull request");
  for (const draft of drafts) {
    const problem = problemWith(draft, pr.repository.commit(commit).changedFiles ?? []);
    if (problem) throw new Refusal(refusal, problem);
  }
  const review = pr.addReview("", { author: viewer, commit, at: github.world.now() });
  for (const { path, line = null, startLine = null, body } of drafts) {
    const thread = pr.addThread({ author: viewer, review, path, line, startLine, body });
    github.recordWrite({ kind: "thread", actor: viewer, pullRequest: pr.number, thread: thread.id, body });
  }
  return review;
}

export function checkNoPendingReview(pr, viewer, refusal) {
  if (pr.reviews.some(({ state, author }) => state === "PENDING" && isSameAccount(author, viewer))) {
    throw new Refusal(refusal, "User can only have one pending review per pull request");
  }
}

function problemWith({ path, line, startLine = line, body }, files) {
  if ([...body].length > MAX_BODY) return `Body is too long (maximum is ${MAX_BODY} characters)`;
  const file = files.find(({ filename }) => filename === path);
  if (!file) return "Pull request review thread path is invalid";
  const hunks = [...(file.patch ?? "").matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)];
  const isInOneHunk = hunks.some(([, from, size = 1]) => startLine >= from && line < Number(from) + Number(size));
  return line === undefined || isInOneHunk ? undefined : "Pull request review thread line must be part of the diff";
}
