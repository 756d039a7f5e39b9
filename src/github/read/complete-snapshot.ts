import type * as z from "zod";
import { noFacts, type Snapshot, type Thread } from "../../model/snapshot/snapshot.ts";
import { oldestFirst } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";
import type { GraphqlProblem, Purpose } from "../client/failures.ts";
import { COMMENTS, REVIEWS, THREAD_COMMENTS, THREADS, type ThreadNode } from "../nodes/conversation.ts";
import { COMMITS, EVENTS, REVIEW_REQUESTS } from "../nodes/history.ts";
import type { QuerySize } from "../nodes/list.ts";
import { PullRequestNode, selectPullRequest } from "../nodes/pull-request.ts";
import { type CommitScope, completeHead, selectTip, Tip } from "./commit.ts";
import { completeList, type PagedRead, REPOSITORY, type RepositoryNode } from "./paging.ts";

/** What a read of a pull request takes in, beside its conversation. */
export interface Scope extends CommitScope {
  reactions?: boolean | undefined;
  /** By default, the full size. */
  size?: QuerySize | undefined;
}

export function readingPurpose(repository: string, number: number): Purpose {
  return { to: `read pull request ${number} of ${repository}`, needs: "pull-requests: read" };
}

/** All that one request can hold of a pull request. */
export function selectFirstPages(number: number, scope: Scope, threads?: number): string {
  const selecting = { size: scope.size, reactions: scope.reactions, number };
  return `${selectPullRequest(selecting, threads)} ${selectTip(scope, selecting)}`;
}

export const FirstPages = PullRequestNode.extend({ tip: Tip });

export interface FirstAnswer {
  repository: z.infer<typeof RepositoryNode>;
  node: z.infer<typeof FirstPages>;
  tolerated: readonly GraphqlProblem[];
  sharesHeadWith: number[];
}

/** Pages every list to its end, and puts the whole into the model's terms. */
export async function completeSnapshot(
  github: GitHub,
  scope: Scope,
  { repository: { nameWithOwner: repository, defaultBranchRef }, node, tolerated, sharesHeadWith }: FirstAnswer,
  readAt: string,
): Promise<Snapshot> {
  const { number, headRefOid: head } = node;
  const reading: PagedRead = {
    github,
    repository,
    number,
    reactions: scope.reactions,
    purpose: readingPurpose(repository, number),
    expected: { head, reviews: node.reviews.totalCount },
  };
  const parents = [REPOSITORY, `pullRequest(number: ${number})`];
  const { checks, checksProblem, status } = await completeHead(reading, scope, node, tolerated);
  return {
    subject: "pull-request",
    repository,
    readAt,
    nodeId: node.id,
    number,
    url: node.url,
    title: node.title,
    description: node.body,
    author: node.author,
    createdAt: node.createdAt,
    updatedAt: node.updatedAt,
    labels: node.labels.nodes.map(({ name }) => name),
    state: node.state,
    draft: node.isDraft,
    fork: node.isCrossRepository,
    head,
    headBranch: node.headRefName,
    base: node.baseRefOid,
    baseBranch: node.baseRefName,
    rulesBranch: node.stack?.baseRefName ?? node.baseRefName,
    awaitsMerge: true,
    defaultBranch: defaultBranchRef?.name ?? null,
    conflicted: node.mergeable === "conflicting",
    mergeState: node.mergeStateStatus,
    reviewDecision: node.reviewDecision,
    sharesHeadWith,
    threads: await completeThreads(reading, await completeList(reading, parents, THREADS, node.reviewThreads)),
    // GitHub lists reviews in the order that they were begun, not submitted.
    reviews: oldestFirst(await completeList(reading, parents, REVIEWS, node.reviews)),
    comments: await completeList(reading, parents, COMMENTS, node.comments),
    commits: await completeList(reading, parents, COMMITS, node.commits),
    requested: await completeList(reading, parents, REVIEW_REQUESTS, node.reviewRequests),
    refusedRequests: [],
    events: await completeList(reading, parents, EVENTS, node.timelineItems),
    checks,
    checksProblem,
    status,
    facts: noFacts(),
  };
}

async function completeThreads(reading: PagedRead, nodes: readonly ThreadNode[]): Promise<Thread[]> {
  const threads: Thread[] = [];
  for (const node of nodes) {
    const parents = [`node(id: ${JSON.stringify(node.id)})`, "... on PullRequestReviewThread"];
    const [opening, ...replies] = await completeList(reading, parents, THREAD_COMMENTS, node.comments);
    if (!opening) continue;
    const { id: nodeId, isResolved: resolved, resolvedBy, isOutdated: outdated, path } = node;
    // An outdated thread has only the lines that it had at first.
    const [startLine, line] =
      node.line === null ? [node.originalStartLine, node.originalLine] : [node.startLine, node.line];
    threads.push({
      nodeId,
      resolved,
      resolvedBy,
      outdated,
      path,
      line,
      startLine,
      opening,
      replies,
    });
  }
  return threads;
}
