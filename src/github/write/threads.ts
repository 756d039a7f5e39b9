import * as z from "zod";
import type { ThreadPlace } from "../../model/snapshot/patch.ts";
import type { Comment, Snapshot, Thread } from "../../model/snapshot/snapshot.ts";
import { type GitHub, ownerAndRepo } from "../client/client.ts";

const NEEDS = "pull-requests: write";

// Each of these is submitted in the request that makes it, so no run can leave a pending review behind. GitHub refuses
// them while the account has one. The GraphQL mutations for one thread or reply would add to it instead, unseen.

type Subject = Pick<Snapshot, "repository" | "number" | "nodeId" | "head">;

export interface NewThread extends ThreadPlace {
  body: string;
}

/** One review, and so one notification, for them all. GitHub takes only threads on lines in this way. */
export async function openLineThreads(
  github: GitHub,
  { nodeId, head }: Subject,
  threads: readonly NewThread[],
): Promise<void> {
  const drafts = threads.map(({ path, body, lines }) => ({
    ...{ path, body, line: lines?.[1], side: "RIGHT" },
    ...(lines?.[0] !== lines?.[1] && { startLine: lines?.[0], startSide: "RIGHT" }),
  }));
  await github.mutate({
    purpose: { to: "open review threads", needs: NEEDS },
    document: `mutation OpenThreads($id: ID!, $commit: GitObjectID!, $threads: [DraftPullRequestReviewThread]) {
      addPullRequestReview(input: { pullRequestId: $id, commitOID: $commit, event: COMMENT, threads: $threads }) {
        pullRequestReview { id } } }`,
    variables: { id: nodeId, commit: head, threads: drafts },
    schema: z.object({ addPullRequestReview: z.object({}) }),
  });
}

export async function openFileThread(
  github: GitHub,
  { repository, number, head }: Subject,
  { path, body }: NewThread,
): Promise<void> {
  await github.create({
    purpose: { to: "open a review thread", needs: NEEDS },
    route: "POST /repos/{owner}/{repo}/pulls/{number}/comments",
    parameters: { ...ownerAndRepo(repository), number, commit_id: head, path, subject_type: "file", body },
    schema: z.object({}),
  });
}

export async function addReply(
  github: GitHub,
  { repository, number }: Subject,
  { opening }: Thread,
  body: string,
): Promise<void> {
  await github.create({
    purpose: { to: "reply in a review thread", needs: NEEDS },
    route: "POST /repos/{owner}/{repo}/pulls/{number}/comments/{id}/replies",
    parameters: { ...ownerAndRepo(repository), number, id: opening.id, body },
    schema: z.object({}),
  });
}

export async function deleteThreadComment(github: GitHub, { nodeId }: Comment): Promise<void> {
  await github.mutate({
    purpose: { to: "delete a duplicate review thread", needs: NEEDS },
    document:
      "mutation DeleteThread($id: ID!) { deletePullRequestReviewComment(input: { id: $id }) { clientMutationId } }",
    variables: { id: nodeId },
    schema: z.object({ deletePullRequestReviewComment: z.object({}) }),
  });
}
