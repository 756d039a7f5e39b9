import { Refusal, rejectUnmodelled } from "../../errors.js";
import { COPILOT, person, restLogin } from "../../model/accounts.js";
import { checkNoPendingReview, openThreads } from "../../model/threads.js";
import { found, paged, repositoryJson, route, userJson } from "../route.js";

const findPullRequest = ({ repository, params }) => found(repository.pullRequests.get(Number(params.number)));

const pullRequestJson = (pr) => ({
  id: pr.databaseId,
  node_id: pr.id,
  number: pr.number,
  html_url: pr.url,
  title: pr.title,
  body: pr.body || null,
  state: pr.state === "OPEN" ? "open" : "closed",
  merged: pr.state === "MERGED",
  draft: pr.draft,
  user: userJson(pr.author),
  created_at: pr.createdAt,
  updated_at: pr.updatedAt,
  mergeable_state: pr.mergeState.toLowerCase(),
  head: { sha: pr.head, ref: pr.headRef, repo: repositoryJson(pr.headRepository) },
  base: { sha: pr.baseCommit.oid, ref: pr.base, repo: repositoryJson(pr.repository) },
  // REST does not reliably list a requested bot.
  requested_reviewers: pr.reviewRequests
    .filter(({ reviewer }) => reviewer?.type === "User")
    .map(({ reviewer }) => userJson(reviewer)),
});

/** Of Copilot's three spellings one works, one is accepted and ignored, and one is refused. */
function reviewersNamed(repository, login) {
  if (login === restLogin(COPILOT)) return [COPILOT];
  if (login === "Copilot") return [];
  if (repository.permissionOf(login) === "none")
    throw new Refusal(422, "Reviews may only be requested from collaborators.");
  return [person(login)];
}

const commentJson = (comment) => ({
  id: comment.databaseId,
  node_id: comment.id,
  html_url: comment.url,
  user: userJson(comment.author),
  body: comment.body,
});

export const pullRoutes = [
  route("GET /issues/{number}/comments", "pull-requests: read", (call) =>
    paged(call, findPullRequest(call).comments.map(commentJson)),
  ),

  route("PATCH /issues/comments/{id}", "pull-requests: write", ({ github, repository, params, viewer, body }) => {
    const comments = [...repository.pullRequests.values()].flatMap((pr) => pr.comments);
    const comment = found(comments.find(({ databaseId }) => databaseId === Number(params.id)));
    comment.pullRequest.edit(comment, body.body, { editor: viewer });
    github.recordWrite({
      kind: "edit-comment",
      actor: viewer,
      pullRequest: comment.pullRequest.number,
      id: comment.id,
      body: body.body,
    });
    return { body: commentJson(comment) };
  }),

  route("GET /pulls/{number}", "pull-requests: read", (call) => ({ body: pullRequestJson(findPullRequest(call)) })),

  route("GET /pulls/{number}/files", "pull-requests: read", (call) =>
    paged(call, call.repository.commit(findPullRequest(call).head).changedFiles.slice(0, 3000)),
  ),

  route("POST /pulls/{number}/comments", "pull-requests: write", (call) => {
    const { commit_id: commit, path, body, subject_type: subject, ...others } = call.body;
    rejectUnmodelled({ ...others, line: subject === "file" ? null : subject }, (name) => `a thread with ${name}`);
    const [comment] = openThreads(call, findPullRequest(call), commit, [{ path, body }], 422).comments;
    return { status: 201, body: { id: comment.databaseId } };
  }),

  route("POST /pulls/{number}/comments/{id}/replies", "pull-requests: write", (call) => {
    const { github, viewer, params, body } = call;
    const pr = findPullRequest(call);
    const thread = found(pr.threads.find(({ comments }) => String(comments[0].databaseId) === params.id));
    checkNoPendingReview(pr, viewer, 422);
    const comment = pr.addReply(thread, viewer, body.body);
    github.recordWrite({ kind: "reply", actor: viewer, pullRequest: pr.number, thread: thread.id, body: body.body });
    return { status: 201, body: { id: comment.databaseId } };
  }),

  route("POST /pulls/{number}/requested_reviewers", "pull-requests: write", (call) => {
    const { reviewers = [], ...others } = call.body;
    rejectUnmodelled(others, (name) => `requesting ${name}`);
    const pr = findPullRequest(call);
    // Unlike the mutation, REST gives no sign that a request was refused.
    for (const reviewer of reviewers.flatMap((login) => reviewersNamed(call.repository, login))) {
      call.github.receiveReviewRequest(pr, reviewer, call.viewer);
    }
    return { status: 201, body: pullRequestJson(pr) };
  }),
];
