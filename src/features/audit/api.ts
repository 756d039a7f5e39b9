import * as z from "zod";
import type { GitHub } from "../../github/client/client.ts";
import type { List } from "../../github/nodes/list.ts";
import { lazyPages } from "../../github/read/lazy-pages.ts";
import { RECENTLY_MERGED } from "../../github/read/merged-pull-requests.ts";
import { latest, Time } from "../../model/time.ts";

export interface AuditedRepository {
  repository: string;
  /** None of its merges is newer than this. */
  activeUntil: number;
}

const REPOSITORIES: List<AuditedRepository> = {
  field: "repositories",
  // By name, so that activity between two pages moves none.
  filter: "ownerAffiliations: [OWNER], orderBy: { field: NAME, direction: ASC }",
  fields: () => `nameWithOwner pullRequests(first: 1, ${RECENTLY_MERGED}) { nodes { updatedAt } }`,
  node: z
    .object({ nameWithOwner: z.string(), pullRequests: z.object({ nodes: z.array(z.object({ updatedAt: Time })) }) })
    .transform(({ nameWithOwner, pullRequests }) => ({
      repository: nameWithOwner,
      activeUntil: latest(pullRequests.nodes.map(({ updatedAt }) => Date.parse(updatedAt))),
    })),
};

/** Those of an organization or a user that the token can see, the most recently active first. */
export async function listRepositories(github: GitHub, login: string): Promise<AuditedRepository[]> {
  const found: AuditedRepository[] = [];
  const pages = lazyPages(github, {
    name: "Repositories",
    purpose: { to: `list the repositories of ${login}`, needs: "pull-requests: read" },
    parent: `repositoryOwner(login: ${JSON.stringify(login)})`,
    list: REPOSITORIES,
  });
  for await (const page of pages) found.push(...page.filter(({ activeUntil }) => Number.isFinite(activeUntil)));
  return found.sort((a, b) => b.activeUntil - a.activeUntil);
}
