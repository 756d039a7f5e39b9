import * as z from "zod";
import { Oid } from "../../model/snapshot/snapshot.ts";
import { Time } from "../../model/time.ts";
import { ifSupported } from "../client/query-fitter.ts";
import { ACTOR, Author } from "./account.ts";
import { COMMENTS, REVIEWS, THREADS } from "./conversation.ts";
import { COMMITS, EVENTS, REVIEW_REQUESTS } from "./history.ts";
import { PAGE_SIZE, pageOf, type SelectOptions, selectPage, Word } from "./list.ts";

/** The first page of every list but the checks. Each thread that is asked for costs a hundredth of a point. */
export function selectPullRequest(selecting: SelectOptions, threads = PAGE_SIZE): string {
  const lists = [REVIEWS, COMMENTS, COMMITS, REVIEW_REQUESTS, EVENTS].map((list) => selectPage(list, selecting));
  return `id number url title body createdAt updatedAt state isDraft isCrossRepository author ${ACTOR}
    headRefOid headRefName baseRefOid baseRefName mergeable mergeStateStatus reviewDecision
    labels(first: ${PAGE_SIZE}) { nodes { name } }
    ${ifSupported("stack { baseRefName }")}
    ${lists.join("\n")}
    ${selectPage(THREADS, selecting, { first: threads })}`;
}

export const PullRequestNode = z.object({
  id: z.string(),
  number: z.number(),
  url: z.string(),
  title: z.string(),
  body: z.string(),
  createdAt: Time,
  updatedAt: Time,
  state: Word.pipe(z.enum(["open", "closed", "merged"])),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  author: Author,
  headRefOid: Oid,
  headRefName: z.string(),
  baseRefOid: Oid,
  baseRefName: z.string(),
  labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }),
  mergeable: Word,
  mergeStateStatus: Word,
  reviewDecision: Word.nullable(),
  stack: z.object({ baseRefName: z.string() }).nullish(),
  reviews: pageOf(REVIEWS),
  comments: pageOf(COMMENTS),
  commits: pageOf(COMMITS),
  reviewRequests: pageOf(REVIEW_REQUESTS),
  timelineItems: pageOf(EVENTS),
  reviewThreads: pageOf(THREADS),
});
export type PullRequestNode = z.infer<typeof PullRequestNode>;
