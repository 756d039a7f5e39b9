import * as z from "zod";
import { CONTEXTS } from "../../github/nodes/checks.ts";
import { PAGE_SIZE, Word } from "../../github/nodes/list.ts";
import { PullRequestNode } from "../../github/nodes/pull-request.ts";
import { isBehind, Oid } from "../../model/snapshot/snapshot.ts";
import { digest } from "../../model/text/text.ts";
import type { Probe } from "./rules/probe.ts";

/** The newest ids tell a deletion followed by a new post from no change, which a total cannot. */
const TAIL = "last: 10";
const SUBMITTED = "states: [COMMENTED, APPROVED, CHANGES_REQUESTED, DISMISSED]";

/**
 * Seven connections, none inside a list, so a pull request costs 0.07 of a point whatever its size. Threads are not
 * opened: GitHub wraps every reply in a review, so a reply in any thread shows among the reviews. Checks are listed
 * because a rollup's state hides a second failure, and suites because a run with no jobs shows nowhere else.
 */
export const PROBE_FRAGMENT = `fragment Probe on PullRequest {
  state isDraft headRefOid baseRefName mergeable mergeStateStatus updatedAt autoMergeRequest { mergeMethod }
  dequeuings: timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) { nodes { ... on RemovedFromMergeQueueEvent { createdAt } } }
  reviews(${TAIL}, ${SUBMITTED}) { totalCount nodes { id } }
  comments(${TAIL}) { totalCount nodes { id } }
  reviewThreads(${TAIL}) { totalCount nodes { id } }
  statusCheckRollup { contexts(last: ${PAGE_SIZE}) { totalCount ${CONTEXTS.totals} nodes {
    ... on CheckRun { databaseId conclusion completedAt }
    ... on StatusContext { context state createdAt } } } }
  commits(last: 1) { nodes { commit { oid
    checkSuites(last: ${PAGE_SIZE}) { totalCount nodes { databaseId status conclusion updatedAt } } } } }
}`;

/** Its nodes are only compared with those of another probe. */
const Tail = z.looseObject({ totalCount: z.number(), nodes: z.array(z.looseObject({})) });

export const ProbeNode = PullRequestNode.pick({
  state: true,
  isDraft: true,
  headRefOid: true,
  baseRefName: true,
  mergeable: true,
  mergeStateStatus: true,
  updatedAt: true,
}).extend({
  autoMergeRequest: z.object({ mergeMethod: Word }).nullable(),
  dequeuings: Tail.pick({ nodes: true }),
  reviews: Tail,
  comments: Tail,
  reviewThreads: Tail,
  statusCheckRollup: z.object({ contexts: Tail }).nullable(),
  commits: z.object({ nodes: z.array(z.object({ commit: z.object({ oid: Oid, checkSuites: Tail }) })) }),
});
export type ProbeNode = z.infer<typeof ProbeNode>;

export function toProbe({ mergeable, mergeStateStatus, ...node }: ProbeNode, at: number): Probe {
  const tip = node.commits.nodes[0]?.commit;
  const lists = [node.statusCheckRollup?.contexts, tip?.checkSuites];
  return {
    at,
    state: node.state,
    draft: node.isDraft,
    head: node.headRefOid,
    base: node.baseRefName,
    autoMerge: node.autoMergeRequest?.mergeMethod ?? null,
    conflicted: mergeable === "conflicting" || (mergeable === "mergeable" ? false : null),
    behind: isBehind(mergeStateStatus),
    // Mergeability stays out of it, or every push to the base would have every pull request read twice.
    fingerprint: digest(node),
    isPartial: tip?.oid !== node.headRefOid || lists.some((list) => list && list.totalCount > list.nodes.length),
  };
}
