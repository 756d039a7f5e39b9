import * as z from "zod";
import type { Account } from "../../model/snapshot/account.ts";
import { Oid } from "../../model/snapshot/snapshot.ts";
import type { GitHub } from "../client/client.ts";
import { ACTOR, Author } from "../nodes/account.ts";
import type { List } from "../nodes/list.ts";
import { completeList, REPOSITORY } from "./paging.ts";
import type { SizedRef } from "./snapshot-batches.ts";

export interface OpenPullRequest extends SizedRef {
  title: string;
  author: Account;
  head: string;
  /** `owner/name` of the repository that holds the branch. Null once a fork is deleted. */
  headRepository: string | null;
}

const Node = z
  .object({
    number: z.number(),
    title: z.string(),
    author: Author,
    headRefOid: Oid,
    headRepository: z.object({ nameWithOwner: z.string() }).nullable(),
    reviewThreads: z.object({ totalCount: z.number() }),
  })
  .transform(
    (node): Omit<OpenPullRequest, "repository"> => ({
      number: node.number,
      title: node.title,
      author: node.author,
      head: node.headRefOid,
      headRepository: node.headRepository?.nameWithOwner ?? null,
      threads: node.reviewThreads.totalCount,
    }),
  );

/** Oldest first: all of them, or those from a branch of this name, in any fork. */
export async function listOpenPullRequests(
  github: GitHub,
  repository: string,
  branch?: string,
): Promise<OpenPullRequest[]> {
  const ofBranch = branch === undefined ? "" : `headRefName: ${JSON.stringify(branch)}`;
  const list: List<z.infer<typeof Node>> = {
    field: "pullRequests",
    filter: `states: OPEN, orderBy: { field: CREATED_AT, direction: ASC } ${ofBranch}`,
    fields: () =>
      `number title author ${ACTOR} headRefOid headRepository { nameWithOwner } reviewThreads { totalCount }`,
    node: Node,
  };
  const purpose = { to: `list the pull requests of ${repository}`, needs: "pull-requests: read" };
  const open = await completeList({ github, repository, purpose }, [REPOSITORY], list);
  return open.map((pullRequest) => ({ ...pullRequest, repository }));
}
