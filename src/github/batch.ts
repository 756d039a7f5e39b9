import * as z from "zod";
import { GateError, orError } from "../model/errors.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { type GitHub, ownerAndRepo } from "./client.ts";
import { isTolerable, Tolerated } from "./commit.ts";
import type { GraphqlProblem } from "./failures.ts";
import { PAGE_SIZE } from "./nodes/list.ts";
import { REPOSITORY, REPOSITORY_FIELDS, RepositoryNode, repositoryQuery } from "./paging.ts";
import { readPullRequest } from "./pull-request.ts";
import { completeSnapshot, FirstPages, type Scope, selectFirstPages } from "./snapshot.ts";

/** GitHub ends a query after ten seconds, which bounds how many pull requests one can hold. */
export const BATCH_SIZE = 20;

export interface Wanted {
  number: number;
  /** How many threads it is thought to have. GitHub charges for the number asked for, not the number found. */
  threads: number;
}

const Answer = z.object({ tolerated: Tolerated, repository: RepositoryNode.loose() });

/** Reads up to `BATCH_SIZE` pull requests in one request. Each that this fails for is read by itself. */
export async function readBatch(
  github: GitHub,
  repository: string,
  wanted: readonly Wanted[],
  scope: Scope,
): Promise<Map<number, Snapshot | GateError>> {
  if (wanted.length === 0) return new Map();
  const answer = await orError(queryBatch(github.within({ retries: 0 }), repository, wanted, scope));
  if (answer instanceof GateError && !answer.isPassing) return new Map(wanted.map(({ number }) => [number, answer]));
  const readAt = new Date(github.meter.now()).toISOString();
  const snapshots = new Map<number, Snapshot | GateError>();
  for (const { number } of wanted) {
    const batched = answer instanceof GateError ? undefined : await complete(github, scope, answer, number, readAt);
    snapshots.set(number, batched ?? (await orError(readPullRequest(github, { repository, number }, scope))));
  }
  return snapshots;
}

function queryBatch(
  github: GitHub,
  repository: string,
  wanted: readonly Wanted[],
  scope: Scope,
): Promise<z.infer<typeof Answer>> {
  return github.query({
    purpose: { to: `read the pull requests of ${repository}`, needs: "pull-requests: read" },
    document: (newestFields) => {
      const fields = wanted.map(({ number, threads }) => {
        const pages = selectFirstPages(number, scope, newestFields, Math.min(Math.max(threads, 1), PAGE_SIZE));
        return `${alias(number)}: pullRequest(number: ${number}) { ${pages} }`;
      });
      return repositoryQuery("PullRequests", `${REPOSITORY} { ${REPOSITORY_FIELDS} ${fields.join("\n")} }`);
    },
    variables: ownerAndRepo(repository),
    schema: Answer,
    tolerate: (problem) => wanted.some(({ number }) => concerns(problem, number)),
  });
}

async function complete(
  github: GitHub,
  scope: Scope,
  { repository, ...answer }: z.infer<typeof Answer>,
  number: number,
  readAt: string,
): Promise<Snapshot | undefined> {
  const tolerated = answer.tolerated.filter((problem) => concerns(problem, number));
  const node = FirstPages.safeParse(repository[alias(number)]).data;
  if (!node || !tolerated.every((problem) => isTolerable(problem, scope))) return undefined;
  const opening = { repository, node, tolerated, sharesHeadWith: [] };
  const snapshot = await orError(completeSnapshot(github, scope, opening, readAt));
  return snapshot instanceof GateError ? undefined : snapshot;
}

function alias(number: number): string {
  return `pr${number}`;
}

function concerns(problem: GraphqlProblem, number: number): boolean {
  return problem.path?.[1] === alias(number);
}
