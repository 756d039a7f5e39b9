import * as z from "zod";
import { type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import type { GraphqlProblem, Purpose } from "../../github/client/failures.ts";
import { ACTOR, Author } from "../../github/nodes/account.ts";
import { COMMENTS } from "../../github/nodes/conversation.ts";
import { FULL_SIZE, type List, PAGE_SIZE, pageOf, type SelectOptions, selectPage } from "../../github/nodes/list.ts";
import { type CommitScope, completeHead, isTolerable, selectTip, Tip, Tolerated } from "../../github/read/commit.ts";
import { completeList, eachPage, REPOSITORY, repositoryQuery } from "../../github/read/paging.ts";
import { GateError, orError } from "../../model/errors.ts";
import { isSameAccount } from "../../model/snapshot/account.ts";
import { noFacts, Oid, type PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { latest, Time } from "../../model/time.ts";
import { LinkedIssue } from "./reports.ts";
import type { Candidate } from "./rules/candidate.ts";

/** A worker that may not read the checks can still review. */
export const QUEUE_SCOPE: CommitScope = { checks: "optional" };

/** GitHub charges a hundredth of a point for each list of each pull request, and rounds. So this many cost one point. */
const LISTS_FOR_A_POINT = 148;
const LISTS_IN_A_PULL_REQUEST = 7;
const FULL_PAGE = Math.floor(LISTS_FOR_A_POINT / LISTS_IN_A_PULL_REQUEST);
/** For a page that GitHub could not answer within its ten seconds. */
const SMALL_PAGE = 8;

const THREAD_STATES: List<{ id: string; isResolved: boolean }> = {
  field: "reviewThreads",
  isCounted: true,
  fields: () => "id isResolved",
  node: z.object({ id: z.string(), isResolved: z.boolean() }),
};

const Node = z.object({
  id: z.string(),
  number: z.number(),
  createdAt: Time,
  isDraft: z.boolean(),
  author: Author,
  headRefOid: Oid,
  baseRefName: z.string(),
  comments: pageOf(COMMENTS),
  reviewThreads: pageOf(THREAD_STATES),
  tip: Tip,
  baseChanges: z.object({ nodes: z.array(z.object({ createdAt: Time })) }),
  reviews: z.object({
    totalCount: z.number(),
    nodes: z.array(z.object({ author: Author, submittedAt: Time.nullable() })),
  }),
});
type Node = z.infer<typeof Node>;

const Answer = z.object({
  tolerated: Tolerated,
  repository: z.object({
    nameWithOwner: z.string(),
    pullRequests: z.object({
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
      nodes: z.array(Node),
    }),
  }),
});

/** Every open pull request but the drafts, oldest first. */
export async function scanQueue(github: GitHub, repository: string): Promise<Candidate[]> {
  const purpose = { to: `read the review queue of ${repository}`, needs: "pull-requests: read" };
  const readPage = (client: GitHub, count: number, cursor: string | null): Promise<z.infer<typeof Answer>> =>
    client.query({
      purpose,
      document: (size) =>
        // After a timeout the page is made smaller first. Only the small page also asks for shorter lists.
        scanQuery(count, { size: count === SMALL_PAGE ? size : FULL_SIZE }),
      variables: { ...ownerAndRepo(repository), cursor },
      schema: Answer,
      tolerate: (problem) => isTolerable(problem, QUEUE_SCOPE),
    });
  const pages = eachPage(purpose, async (cursor) => {
    const whole = await orError(readPage(github.within({ retries: 0 }), FULL_PAGE, cursor));
    if (whole instanceof GateError && !whole.isTransient) throw whole;
    const { repository: found, tolerated } =
      whole instanceof GateError ? await readPage(github, SMALL_PAGE, cursor) : whole;
    return { ...found.pullRequests, nameWithOwner: found.nameWithOwner, tolerated };
  });
  const candidates: Candidate[] = [];
  for await (const { nodes, nameWithOwner, tolerated } of pages) {
    const page = { github, repository: nameWithOwner, purpose, readAt: new Date(github.meter.now()).toISOString() };
    for (const [index, node] of nodes.entries()) {
      const problems = tolerated.filter(({ path }) => path?.[3] === index);
      if (!node.isDraft) candidates.push(await complete(page, node, problems));
    }
  }
  return candidates;
}

function scanQuery(count: number, selecting: SelectOptions): string {
  // A reply in a thread makes a review too, so these tell whose replies are worth reading.
  const reviews = `reviews(last: ${PAGE_SIZE}) { totalCount nodes { author ${ACTOR} submittedAt } }`;
  const fields = `id number createdAt isDraft author ${ACTOR} headRefOid baseRefName
    ${selectPage(COMMENTS, selecting)} ${selectPage(THREAD_STATES, selecting)} ${reviews}
    baseChanges: timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
    ${selectTip(QUEUE_SCOPE, selecting)}`;
  const open = `pullRequests(first: ${count}, after: $cursor, states: OPEN, orderBy: { field: CREATED_AT, direction: ASC })`;
  const list = `${open} { pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;
  return repositoryQuery("Queue", `${REPOSITORY} { nameWithOwner ${list} }`, "$cursor: String");
}

async function complete(
  { readAt, ...reading }: { github: GitHub; repository: string; purpose: Purpose; readAt: string },
  node: Node,
  problems: readonly GraphqlProblem[],
): Promise<Candidate> {
  const { repository } = reading;
  const { number, author, createdAt, headRefOid: head } = node;
  const parents = [REPOSITORY, `pullRequest(number: ${number})`];
  const { checks, checksProblem, status } = await completeHead(reading, QUEUE_SCOPE, node, problems);
  const threads = await completeList(reading, parents, THREAD_STATES, node.reviewThreads);
  return {
    subject: "commit",
    repository,
    readAt,
    head,
    rulesBranch: node.baseRefName,
    awaitsMerge: true,
    checks,
    checksProblem,
    status,
    facts: noFacts(),
    number,
    nodeId: node.id,
    author,
    createdAt,
    state: "open",
    draft: false,
    comments: await completeList(reading, parents, COMMENTS, node.comments),
    events: node.baseChanges.nodes.map((change) => ({ type: "base-changed", at: change.createdAt })),
    threadCount: threads.length,
    openThreads: threads.filter((thread) => !thread.isResolved).map((thread) => thread.id),
    replies: [],
    unreadRepliesUntil: lastReplyAt(node),
  };
}

function lastReplyAt({ reviews, author }: Node): number {
  if (reviews.totalCount > reviews.nodes.length) return Number.POSITIVE_INFINITY;
  const own = reviews.nodes.filter((review) => isSameAccount(review.author, author));
  return latest(own.flatMap(({ submittedAt }) => (submittedAt ? [Date.parse(submittedAt)] : [])));
}

/** An issue that the token may not read is null. */
const ISSUES: List<{ issue: LinkedIssue | null }> = {
  field: "closingIssuesReferences",
  fields: () => "number title body url",
  node: LinkedIssue.nullable().transform((issue) => ({ issue })),
};

/** The issues that merging the pull request would close. */
export async function readLinkedIssues(github: GitHub, { repository, number }: PullRequestRef): Promise<LinkedIssue[]> {
  const purpose = { to: "read the linked issues", needs: "issues: read" };
  const parents = [REPOSITORY, `pullRequest(number: ${number})`];
  const entries = await completeList({ github, repository, purpose }, parents, ISSUES);
  const issues = entries.flatMap(({ issue }) => issue ?? []);
  if (issues.length > 0 || entries.length === 0) return issues;
  throw new GateError("forbidden", `Cannot ${purpose.to}: add ${purpose.needs} to the token's permissions.`);
}
