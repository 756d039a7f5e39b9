import * as z from "zod";
import { Time } from "../model/time.ts";
import { type GitHub, MAX_PAGES, ownerAndRepo, tooManyPages } from "./client.ts";
import { badResponse } from "./failures.ts";
import { type List, pageOf, selectPage } from "./nodes/list.ts";
import { REPOSITORY, repositoryQuery } from "./paging.ts";
import type { SizedRef } from "./snapshot-batches.ts";

export interface MergedPullRequest extends SizedRef {
  mergedAt: string;
}

export interface MergeRange {
  /** The earliest merge, in milliseconds. By default, there is none. */
  since?: number | undefined;
  limit: number;
}

const Node = z.object({
  number: z.number(),
  mergedAt: Time,
  updatedAt: Time,
  reviewThreads: z.object({ totalCount: z.number() }),
});
type Node = z.infer<typeof Node>;

const MERGED: List<Node> = {
  field: "pullRequests",
  filter: "states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }",
  fields: () => "number mergedAt updatedAt reviewThreads { totalCount }",
  node: Node,
};

/**
 * The newest merges first. GitHub cannot order by the merge, and its search is capped. But a merge is an update, so
 * none on a later page is newer than the last update on this one.
 */
export async function listMergedPullRequests(
  github: GitHub,
  repository: string,
  { since = Number.NEGATIVE_INFINITY, limit }: MergeRange,
): Promise<MergedPullRequest[]> {
  const found = new Map<number, MergedPullRequest>();
  const newest = (): MergedPullRequest[] => newestMerges([...found.values()], limit);
  const keep = (nodes: readonly Node[]): void => {
    for (const { number, mergedAt, reviewThreads } of nodes) {
      if (Date.parse(mergedAt) < since) continue;
      found.set(number, { repository, number, mergedAt, threads: reviewThreads.totalCount });
    }
  };

  let pages = 0;
  for await (const nodes of recentlyUpdated(github, repository)) {
    pages++;
    keep(nodes);
    const last = newest()[limit - 1];
    const floor = last ? Date.parse(last.mergedAt) : since;
    if (nodes.some(({ updatedAt }) => Date.parse(updatedAt) < floor)) break;
  }
  // One that was updated between two pages has jumped to the first.
  if (pages > 1) keep((await recentlyUpdated(github, repository).next()).value ?? []);
  return newest();
}

export function newestMerges<T extends MergedPullRequest>(merges: readonly T[], limit: number): T[] {
  return merges
    .toSorted((a, b) => Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number)
    .slice(0, limit);
}

async function* recentlyUpdated(github: GitHub, repository: string): AsyncGenerator<Node[], undefined> {
  const purpose = { to: `list the merged pull requests of ${repository}`, needs: "pull-requests: read" };
  const cursors: Array<string | null> = [null];
  while (cursors.length <= MAX_PAGES) {
    const answer = await github.query({
      purpose,
      document(newestFields, size) {
        const page = selectPage(MERGED, { newestFields, size }, { after: "$cursor" });
        return repositoryQuery("MergedPullRequests", `${REPOSITORY} { ${page} }`, "$cursor: String");
      },
      variables: { ...ownerAndRepo(repository), cursor: cursors.at(-1) },
      schema: z.object({ repository: z.object({ pullRequests: pageOf(MERGED) }) }),
    });
    const { nodes, pageInfo } = answer.repository.pullRequests;
    yield nodes;
    if (!pageInfo.hasNextPage) return;
    if (cursors.includes(pageInfo.endCursor)) throw badResponse(purpose, "a page leads nowhere");
    cursors.push(pageInfo.endCursor);
  }
  throw tooManyPages(purpose);
}
