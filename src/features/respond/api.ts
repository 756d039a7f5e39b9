import * as z from "zod";
import { type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import { ifSupported } from "../../github/client/query-fitter.ts";
import { Word } from "../../github/nodes/list.ts";
import { readingPurpose } from "../../github/read/complete-snapshot.ts";
import { REPOSITORY, repositoryQuery } from "../../github/read/paging.ts";
import type { PullRequestRef, Snapshot, Thread } from "../../model/snapshot/snapshot.ts";

const NEEDS = "pull-requests: write";

// Each write is sent once. After a transient fault it may have landed: see `writeOnce`.

/** Returns whether anyone else can see it: GitHub puts a reply into the account's pending review, if it has one. */
export async function addReply(github: GitHub, thread: Pick<Thread, "nodeId">, body: string): Promise<boolean> {
  const { reply } = await github.mutate({
    purpose: { to: "reply in a thread", needs: NEEDS },
    document: `mutation Reply($id: ID!, $body: String!) {
      reply: addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { state } } }`,
    variables: { id: thread.nodeId, body },
    schema: z.object({ reply: z.object({ comment: z.object({ state: Word }) }) }),
  });
  return reply.comment.state !== "pending";
}

export type ResolutionReason = "ADDRESSED" | "INVALID" | "WONT_FIX";

/** The reason is left out on a server that does not know it. */
export async function resolveThread(
  github: GitHub,
  thread: Pick<Thread, "nodeId">,
  reason: ResolutionReason | undefined,
): Promise<void> {
  await github.mutate({
    // GitHub asks for this one on top of the permission that the reply took.
    purpose: { to: "resolve a thread", needs: "contents: write" },
    document: `mutation Resolve($id: ID!) {
      resolveReviewThread(input: { threadId: $id ${reason ? ifSupported(`resolutionReason: ${reason}`) : ""} }) { thread { isResolved } } }`,
    variables: { id: thread.nodeId },
    schema: z.object({ resolveReviewThread: z.object({ thread: z.object({ isResolved: z.literal(true) }) }) }),
  });
}

export async function writeDescription(
  github: GitHub,
  { nodeId }: Pick<Snapshot, "nodeId">,
  body: string,
): Promise<void> {
  await github.mutate({
    purpose: { to: "edit the description", needs: NEEDS },
    document: `mutation Describe($id: ID!, $body: String!) {
      updatePullRequest(input: { pullRequestId: $id, body: $body }) { pullRequest { id } } }`,
    variables: { id: nodeId, body },
    schema: z.object({ updatePullRequest: z.object({}) }),
  });
}

export async function readDescription(github: GitHub, ref: PullRequestRef): Promise<string> {
  return (await readFields(github, ref, "Description", "body", z.object({ body: z.string() }))).body;
}

/** Whether the token's account has begun a review and not submitted it. */
export async function readHasDraftReview(github: GitHub, ref: PullRequestRef): Promise<boolean> {
  const fields = "reviews(states: PENDING, first: 100) { nodes { viewerDidAuthor } }";
  const schema = z.object({ reviews: z.object({ nodes: z.array(z.object({ viewerDidAuthor: z.boolean() })) }) });
  const { reviews } = await readFields(github, ref, "DraftReview", fields, schema);
  return reviews.nodes.some((review) => review.viewerDidAuthor);
}

async function readFields<T>(
  github: GitHub,
  { repository, number }: PullRequestRef,
  name: string,
  fields: string,
  schema: z.ZodType<T>,
): Promise<T> {
  const answer = await github.query({
    purpose: readingPurpose(repository, number),
    document: repositoryQuery(name, `${REPOSITORY} { pullRequest(number: ${number}) { ${fields} } }`),
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.object({ pullRequest: schema }) }),
  });
  return answer.repository.pullRequest;
}
