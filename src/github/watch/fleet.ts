import * as z from "zod";
import { GateError, orError } from "../../model/errors.ts";
import type { PullRequestRef } from "../../model/snapshot.ts";
import type { Pulse, Sighting } from "../../model/watch/pulse.ts";
import { type GitHub, ownerAndRepo, parse } from "../client.ts";
import { Tolerated } from "../commit.ts";
import { graphqlFailure } from "../failures.ts";
import { PAGE_SIZE } from "../nodes/list.ts";
import { REPOSITORY_FIELDS, RepositoryNode } from "../paging.ts";
import { completeSnapshot, FirstPages, readingPurpose, selectFirstPages } from "../snapshot.ts";
import { PULSE_FRAGMENT, PulseNode, toPulse } from "./pulse.ts";

/** Two probes of this size cost four points. */
export const PROBE_SIZE = 25;
/** GitHub charges for the threads that are asked for, so those of one request share this many. The rest are paged. */
const THREADS_A_REQUEST = 500;
const SCOPE = { checks: "needed" } as const;

/** One request about several pull requests, of any repositories. It throws only if it fails for all of them. */
export type FleetRead<T> = <R extends PullRequestRef>(
  github: GitHub,
  refs: readonly R[],
) => Promise<Map<R, T | GateError>>;

const Probed = z.object({ pulse: PulseNode });
const Read = RepositoryNode.extend({ pulse: PulseNode, pullRequest: FirstPages });
const Answer = z.looseObject({ tolerated: Tolerated });

export const probe: FleetRead<Pulse> = (github, refs) =>
  queryEach(github, refs, {
    name: "Probe",
    select: () => "",
    schema: Probed,
    finish: async ({ pulse }, at) => toPulse(pulse, at),
  });

/** The pulse comes in the same request and before the rest, so whatever the read misses changes the next pulse. */
export const readFully: FleetRead<Sighting> = (github, refs) => {
  const threads = Math.min(PAGE_SIZE, Math.floor(THREADS_A_REQUEST / refs.length));
  return queryEach(github, refs, {
    name: "Watched",
    select: (number, newestFields) =>
      `${REPOSITORY_FIELDS} pullRequest(number: ${number}) { ${selectFirstPages(number, SCOPE, newestFields, threads)} }`,
    schema: Read,
    async finish({ pulse, pullRequest: node, ...repository }, at) {
      if (pulse.headRefOid !== node.headRefOid) {
        throw new GateError("changed-while-reading", "The pull request changed while it was read, so try again.");
      }
      const opening = { repository, node, tolerated: [], sharesHeadWith: [] };
      const snapshot = await completeSnapshot(github, SCOPE, opening, new Date(at).toISOString());
      return { pulse: toPulse(pulse, at), snapshot };
    },
  });
};

interface Asking<Node, T> {
  name: string;
  /** Fields of the repository, beside the pulse. */
  select(number: number, newestFields: boolean): string;
  schema: z.ZodType<Node>;
  finish(node: Node, at: number): Promise<T>;
}

async function queryEach<R extends PullRequestRef, Node, T>(
  github: GitHub,
  refs: readonly R[],
  asking: Asking<Node, T>,
): Promise<Map<R, T | GateError>> {
  const { name, select, schema, finish } = asking;
  const aliased = new Map(refs.map((ref, index) => [`watched${index}`, ref]));
  const answer = await github.query({
    purpose: { to: "read the watched pull requests", needs: "pull-requests: read" },
    document(newestFields) {
      const fields = [...aliased].map(([alias, { repository, number }]) => {
        const { owner, repo } = ownerAndRepo(repository);
        return `${alias}: repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)}) {
          pulse: pullRequest(number: ${number}) { ...Pulse } ${select(number, newestFields)} }`;
      });
      return `query ${name} { rateLimit { cost } ${fields.join("\n")} } ${PULSE_FRAGMENT}`;
    },
    variables: {},
    schema: Answer,
    // A rate limit is the client's to wait out, wherever it points.
    tolerate: ({ path, type }) => aliased.has(String(path?.[0])) && !type?.startsWith("RATE_LIMIT"),
  });
  const at = github.meter.now();

  async function take(alias: string, { repository, number }: R): Promise<T> {
    const purpose = readingPurpose(repository, number);
    const problems = answer.tolerated.filter(({ path }) => path?.[0] === alias);
    if (problems.length > 0) throw graphqlFailure(purpose, problems, {}, at);
    return finish(parse({ purpose, schema }, answer[alias]), at);
  }

  const results = new Map<R, T | GateError>();
  for (const [alias, ref] of aliased) results.set(ref, await orError(take(alias, ref)));
  // The client repeats a request that failed whole. A fault in one part of an answer deserves the same.
  const { retries } = github.limits;
  const unlucky = [...results].flatMap(([ref, result]) =>
    result instanceof GateError && result.isPassing ? [ref] : [],
  );
  if (retries === 0 || unlucky.length === 0) return results;
  const again = await orError(queryEach(github.within({ retries: retries - 1 }), unlucky, asking));
  return again instanceof GateError ? results : new Map([...results, ...again]);
}
