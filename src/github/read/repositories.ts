import * as z from "zod";
import { latest, Time } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";
import type { List } from "../nodes/list.ts";
import { lazyPages } from "./lazy-pages.ts";
import { RECENTLY_MERGED } from "./merged-pull-requests.ts";

/** What the list tells of a repository, so that one with nothing to read costs no request. */
export interface ListedRepository {
  repository: string;
  isArchived: boolean;
  openPullRequests: number;
  /** None of its merges is newer than this. Minus infinity if it has none. */
  mergedUntil: number;
}

const REPOSITORIES: List<ListedRepository> = {
  field: "repositories",
  // By name, because an order by activity can change between two pages.
  filter: "ownerAffiliations: [OWNER], orderBy: { field: NAME, direction: ASC }",
  fields: () =>
    `nameWithOwner isArchived open: pullRequests(states: OPEN) { totalCount } merged: pullRequests(first: 1, ${RECENTLY_MERGED}) { nodes { updatedAt } }`,
  node: z
    .object({
      nameWithOwner: z.string(),
      isArchived: z.boolean(),
      open: z.object({ totalCount: z.number() }),
      merged: z.object({ nodes: z.array(z.object({ updatedAt: Time })) }),
    })
    .transform(({ nameWithOwner, isArchived, open, merged }) => ({
      repository: nameWithOwner,
      isArchived,
      openPullRequests: open.totalCount,
      mergedUntil: latest(merged.nodes.map(({ updatedAt }) => Date.parse(updatedAt))),
    })),
};

/** Those of an organization or a user that the token can see, by name. */
export async function listRepositories(github: GitHub, login: string): Promise<ListedRepository[]> {
  const found: ListedRepository[] = [];
  const pages = lazyPages(github, {
    name: "Repositories",
    purpose: { to: `list the repositories of ${login}`, needs: "pull-requests: read" },
    parent: `repositoryOwner(login: ${JSON.stringify(login)})`,
    list: REPOSITORIES,
  });
  for await (const page of pages) found.push(...page);
  return found;
}
