import * as z from "zod";
import { type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import { BLOB, Blob } from "../../github/read/files.ts";
import { REPOSITORY, repositoryQuery } from "../../github/read/paging.ts";
import type { SizedRef } from "../../github/read/snapshot-batches.ts";
import { DEFAULT_BRANCH, type FileContent } from "../../model/snapshot/repository-files.ts";
import type { RepositoryOverview } from "./rules/survey.ts";
import { isSameName } from "./rules/workflows/file.ts";
import { WORKFLOWS_FOLDER } from "./rules/workflows/scan.ts";

const Overview = z.object({
  isPrivate: z.boolean(),
  isInOrganization: z.boolean(),
  defaultBranchRef: z.object({ name: z.string() }).nullable(),
  mergeQueue: z.object({ id: z.string() }).nullable(),
  workflows: z.object({ entries: z.array(z.object({ name: z.string(), object: Blob })).default([]) }).nullable(),
});

/** With the default branch's workflows, by path. */
export async function readOverview(
  github: GitHub,
  repository: string,
): Promise<Omit<RepositoryOverview, "scan"> & { workflows: Map<string, FileContent> }> {
  const folder = `object(expression: "${DEFAULT_BRANCH}:${WORKFLOWS_FOLDER}") { ... on Tree { entries { name object ${BLOB} } } }`;
  const { repository: found } = await github.query({
    purpose: { to: `read the workflows of ${repository}`, needs: "contents: read" },
    document: repositoryQuery(
      "Overview",
      `${REPOSITORY} { isPrivate isInOrganization defaultBranchRef { name } mergeQueue { id } workflows: ${folder} }`,
    ),
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: Overview }),
  });
  const files = (found.workflows?.entries ?? []).filter(({ name }) => /\.ya?ml$/.test(name));
  return {
    isPrivate: found.isPrivate,
    isInOrganization: found.isInOrganization,
    defaultBranch: found.defaultBranchRef?.name ?? null,
    hasMergeQueue: found.mergeQueue !== null,
    workflows: new Map(files.map(({ name, object }) => [`${WORKFLOWS_FOLDER}/${name}`, object])),
  };
}

/** One page of open pull requests. `listOpenPullRequests` would page through them all. */
async function someOpen<T>(
  github: GitHub,
  repository: string,
  filter: string,
  fields: string,
  node: z.ZodType<T>,
  needs: string,
): Promise<T[]> {
  const answer = await github.query({
    purpose: { to: `list the open pull requests of ${repository}`, needs },
    document: repositoryQuery(
      "SomeOpenPullRequests",
      `${REPOSITORY} { pullRequests(states: OPEN, ${filter}) { nodes { ${fields} } } }`,
    ),
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.object({ pullRequests: z.object({ nodes: z.array(node) }) }) }),
  });
  return answer.repository.pullRequests.nodes;
}

export function listActivePullRequests(github: GitHub, repository: string, limit: number): Promise<SizedRef[]> {
  const node = z
    .object({ number: z.number(), reviewThreads: z.object({ totalCount: z.number() }) })
    .transform(({ number, reviewThreads }) => ({ repository, number, threads: reviewThreads.totalCount }));
  const filter = `first: ${limit}, orderBy: { field: UPDATED_AT, direction: DESC }`;
  return someOpen(github, repository, filter, "number reviewThreads { totalCount }", node, "pull-requests: read");
}

const Tip = z.object({
  oid: z.string(),
  status: z.object({ contexts: z.array(z.object({ context: z.string() })) }).nullable(),
});
const WithStatuses = z.object({
  number: z.number(),
  headRefOid: z.string(),
  commits: z.object({ nodes: z.array(z.object({ commit: Tip })) }),
});

/** Of the 100 that have been idle longest, since those are the ones that a new gate has not reached. */
export async function listOpenStatuses(
  github: GitHub,
  repository: string,
  base: string,
): Promise<{ number: number; statuses: string[] }[]> {
  const filter = `first: 100, baseRefName: ${JSON.stringify(base)}, orderBy: { field: UPDATED_AT, direction: ASC }`;
  const fields = "number headRefOid commits(last: 1) { nodes { commit { oid status { contexts { context } } } } }";
  const open = await someOpen(
    github,
    repository,
    filter,
    fields,
    WithStatuses,
    "pull-requests: read and statuses: read",
  );
  return open.flatMap(({ number, headRefOid, commits }) => {
    // The last commit listed is not always the head. Such a pull request is left out, since its statuses are unknown.
    const head = commits.nodes.find(({ commit }) => commit.oid === headRefOid)?.commit;
    return head ? [{ number, statuses: head.status?.contexts.map(({ context }) => context) ?? [] }] : [];
  });
}

const Variables = z.object({ variables: z.array(z.object({ name: z.string(), value: z.string() })) });

/** An Actions variable of a repository, or one that its organization shares with it. `GITHUB_TOKEN` can read neither. */
export async function readVariable(
  github: GitHub,
  repository: string,
  list: "variables" | "organization-variables",
  name: string,
): Promise<string | undefined> {
  const variables = await github.list({
    purpose: { to: `read the variables of ${repository}`, needs: "variables: read" },
    route: `GET /repos/{owner}/{repo}/actions/${list}`,
    parameters: ownerAndRepo(repository),
    schema: Variables.transform((page) => page.variables),
  });
  return variables.find((it) => isSameName(it.name, name))?.value;
}

export function readTopics(github: GitHub, repository: string): Promise<string[]> {
  return github.get({
    purpose: { to: `read the topics of ${repository}`, needs: "metadata: read" },
    route: "GET /repos/{owner}/{repo}",
    parameters: ownerAndRepo(repository),
    schema: z.object({ topics: z.array(z.string()).default([]) }).transform(({ topics }) => topics),
  });
}

export async function readIsPrivate(github: GitHub, repository: string): Promise<boolean> {
  const answer = await github.query({
    purpose: { to: `read whether ${repository} is private`, needs: "metadata: read" },
    document: repositoryQuery("Visibility", `${REPOSITORY} { isPrivate }`),
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.object({ isPrivate: z.boolean() }) }),
  });
  return answer.repository.isPrivate;
}
