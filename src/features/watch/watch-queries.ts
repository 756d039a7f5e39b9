import * as z from "zod";
import type { BatchQuery } from "../../github/batch-reader.ts";
import { completeSnapshot, FirstPages, selectFirstPages } from "../../github/complete-snapshot.ts";
import { PAGE_SIZE } from "../../github/nodes/list.ts";
import { REPOSITORY_FIELDS, RepositoryNode } from "../../github/paging.ts";
import { BATCH_SIZE } from "../../github/snapshot-batches.ts";
import { GateError } from "../../model/errors.ts";
import type { PullRequestRef } from "../../model/snapshot.ts";
import { PROBE_FRAGMENT, ProbeNode, toProbe } from "./probe-node.ts";
import type { WatchedPullRequest } from "./rules/memory.ts";
import type { Probe, ProbedSnapshot } from "./rules/probe.ts";

/** Two requests of this size cost four points. */
const PROBES_A_REQUEST = 25;
/** GitHub charges for the threads that are asked for, so those of one request share this many. The rest are paged. */
const THREADS_A_REQUEST = 500;
const SCOPE = { checks: "needed" } as const;

const ProbeAnswer = z.object({ probe: ProbeNode });
const FullAnswer = RepositoryNode.extend({ probe: ProbeNode, pullRequest: FirstPages });

const selectProbe = ({ number }: PullRequestRef): string => `probe: pullRequest(number: ${number}) { ...Probe }`;

export const PROBE_QUERY: BatchQuery<WatchedPullRequest, z.infer<typeof ProbeAnswer>, Probe> = {
  name: "Probe",
  size: PROBES_A_REQUEST,
  select: selectProbe,
  fragments: PROBE_FRAGMENT,
  schema: ProbeAnswer,
  finish: async (_, { probe }, { at }) => toProbe(probe, at),
};

/** The probe comes in the same request and before the rest, so whatever the read misses changes the next probe. */
export const FULL_QUERY: BatchQuery<WatchedPullRequest, z.infer<typeof FullAnswer>, ProbedSnapshot> = {
  name: "Watched",
  size: BATCH_SIZE,
  select(ref, newestFields, among, size) {
    const threads = Math.min(PAGE_SIZE, Math.floor(THREADS_A_REQUEST / among));
    const pages = selectFirstPages(ref.number, { ...SCOPE, size }, newestFields, threads);
    return `${selectProbe(ref)} ${REPOSITORY_FIELDS} pullRequest(number: ${ref.number}) { ${pages} }`;
  },
  fragments: PROBE_FRAGMENT,
  schema: FullAnswer,
  async finish(github, { probe, pullRequest: node, ...repository }, { at }) {
    if (probe.headRefOid !== node.headRefOid) {
      throw new GateError("changed-while-reading", "The pull request changed while it was read, so try again.");
    }
    const first = { repository, node, tolerated: [], sharesHeadWith: [] };
    const snapshot = await completeSnapshot(github, SCOPE, first, new Date(at).toISOString());
    return { probe: toProbe(probe, at), snapshot };
  },
};
