import * as z from "zod";
import { Time } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";
import type { List } from "../nodes/list.ts";
import { lazyPages } from "./lazy-pages.ts";
import { repositoryNamed } from "./paging.ts";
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

/** The arguments of `pullRequests` that list the merged ones, most recently updated first. */
export const RECENTLY_MERGED = "states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }";

const MERGED: List<Node> = {
  field: "pullRequests",
  filter: RECENTLY_MERGED,
  fields: () => "number mergedAt updatedAt reviewThreads { totalCount }",
  node: Node,
};

/**
 * The newest merges first. GitHub cannot order by the time of the merge, and its search is capped, so this orders by the
 * last update. A merge is an update, so no merge on a later page is newer than the oldest update on this one.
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

function recentlyUpdated(github: GitHub, repository: string): AsyncGenerator<Node[], undefined> {
  return lazyPages(github, {
    name: "MergedPullRequests",
    purpose: { to: `list the merged pull requests of ${repository}`, needs: "pull-requests: read" },
    parent: repositoryNamed(repository),
    list: MERGED,
  });
}
