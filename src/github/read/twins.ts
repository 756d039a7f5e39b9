import * as z from "zod";
import { isSameRepository } from "../../model/inputs/target.ts";

// Twins are open pull requests with one head. A status belongs to a commit, so they share it.

const HEADS = "nodes { number state headRefOid repository { nameWithOwner } }";

/** A field of a pull request. GitHub leaves out pull requests from forks. */
export const PULL_REQUESTS_OF_HEAD = `own: commits(last: 1) { nodes { commit { associatedPullRequests(first: 100) { ${HEADS} } } } }`;
/** A field of a repository. A pull request that has just become a twin is among these, whether or not it is a fork's. */
export const RECENT_PULL_REQUESTS = `recent: pullRequests(first: 100, states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }) { ${HEADS} }`;

export const PullRequestHeads = z.object({
  nodes: z.array(
    z.object({
      number: z.number(),
      state: z.string(),
      headRefOid: z.string(),
      repository: z.object({ nameWithOwner: z.string() }),
    }),
  ),
});

/** `associatedPullRequests` also lists the pull requests of other repositories that hold the commit. */
export function twinsAmong(
  lists: readonly (z.infer<typeof PullRequestHeads> | undefined)[],
  repository: string,
  own: { number: number; headRefOid: string },
): number[] {
  const twins = lists
    .flatMap((list) => list?.nodes ?? [])
    .filter((other) => isSameRepository(other.repository.nameWithOwner, repository))
    .filter((other) => other.state === "OPEN" && other.headRefOid === own.headRefOid && other.number !== own.number);
  return [...new Set(twins.map(({ number }) => number))];
}
