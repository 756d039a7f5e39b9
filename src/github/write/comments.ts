import * as z from "zod";
import type { GateError } from "../../model/errors.ts";
import { accountNamed, GHOST } from "../../model/snapshot/account.ts";
import type { Comment, PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";
import { GitHubError } from "../client/failures.ts";
import { COMMENTS } from "../nodes/conversation.ts";

const NEEDS = "pull-requests: write";

/** Sent once. After a transient fault it may have landed: see `writeOnce`. */
export async function addComment(
  github: GitHub,
  pullRequest: Pick<Snapshot, "nodeId">,
  body: string,
): Promise<Comment> {
  const answer = await github.mutate({
    purpose: { to: "post a comment", needs: NEEDS },
    document: `mutation AddComment($id: ID!, $body: String!) { addComment(input: { subjectId: $id, body: $body }) {
      commentEdge { node { ${COMMENTS.fields({})} } } } }`,
    variables: { id: pullRequest.nodeId, body },
    schema: z.object({ addComment: z.object({ commentEdge: z.object({ node: COMMENTS.node }) }) }),
  });
  return answer.addComment.commentEdge.node;
}

/** Whether a comment was refused because the conversation is locked. Only GitHub's wording tells. */
export function isLockedOut(failure: GateError): boolean {
  return failure instanceof GitHubError && /\block/i.test(failure.detail);
}

export async function editComment(github: GitHub, comment: Pick<Comment, "nodeId">, body: string): Promise<void> {
  await github.mutate({
    purpose: { to: "edit a comment", needs: NEEDS },
    document: `mutation EditComment($id: ID!, $body: String!) {
      updateIssueComment(input: { id: $id, body: $body }) { issueComment { id } } }`,
    variables: { id: comment.nodeId, body },
    schema: z.object({ updateIssueComment: z.object({}) }),
  });
}

export type ListedComment = Pick<Comment, "id" | "nodeId" | "url" | "author" | "body">;

const RestComment = z
  .object({
    id: z.number(),
    node_id: z.string(),
    html_url: z.string(),
    user: z.object({ login: z.string() }).nullable(),
    body: z.string().default(""),
  })
  .transform(
    ({ id, node_id: nodeId, html_url: url, user, body }): ListedComment => ({
      id: String(id),
      nodeId,
      url,
      author: user ? accountNamed(user.login) : GHOST,
      body,
    }),
  );

/** By REST, which has its own budget and outages. Oldest first. */
export function listComments(github: GitHub, { repository, number }: PullRequestRef): Promise<ListedComment[]> {
  return github.list({
    purpose: { to: "find the gate's comment", needs: NEEDS },
    route: "GET /repos/{owner}/{repo}/issues/{number}/comments",
    parameters: { ...ownerAndRepo(repository), number },
    schema: z.array(RestComment),
  });
}

/** By REST, as `listComments` is. */
export async function editListedComment(
  github: GitHub,
  repository: string,
  { id }: ListedComment,
  body: string,
): Promise<void> {
  await github.send({
    purpose: { to: "edit a comment", needs: NEEDS },
    route: "PATCH /repos/{owner}/{repo}/issues/comments/{id}",
    parameters: { ...ownerAndRepo(repository), id, body },
    schema: z.object({}),
  });
}

export async function minimizeComment(
  github: GitHub,
  comment: Pick<Comment, "nodeId">,
  classifier: "RESOLVED" | "OUTDATED",
): Promise<void> {
  await github.mutate({
    purpose: { to: "hide a comment", needs: NEEDS },
    document: `mutation Minimize($id: ID!) {
      minimizeComment(input: { subjectId: $id, classifier: ${classifier} }) { minimizedComment { isMinimized } } }`,
    variables: { id: comment.nodeId },
    schema: z.object({ minimizeComment: z.object({}) }),
  });
}

export async function deleteComment(github: GitHub, comment: Pick<Comment, "nodeId">): Promise<void> {
  await github.mutate({
    purpose: { to: "delete a comment", needs: NEEDS },
    document: "mutation DeleteComment($id: ID!) { deleteIssueComment(input: { id: $id }) { clientMutationId } }",
    variables: { id: comment.nodeId },
    schema: z.object({ deleteIssueComment: z.object({}) }),
  });
}

export async function addReaction(github: GitHub, post: Pick<Comment, "nodeId">, content: string): Promise<void> {
  await github.mutate({
    purpose: { to: "add a reaction", needs: NEEDS },
    document: `mutation React($id: ID!, $content: ReactionContent!) {
      addReaction(input: { subjectId: $id, content: $content }) { reaction { content } } }`,
    variables: { id: post.nodeId, content },
    schema: z.object({ addReaction: z.object({}) }),
  });
}
