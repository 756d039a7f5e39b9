import * as z from "zod";
import { severityNamed } from "../../model/report/severity.ts";
import { type Account, accountNamed } from "../../model/snapshot/account.ts";
import { Association, type Comment, Oid, type Review, type ThreadComment } from "../../model/snapshot/snapshot.ts";
import { Time } from "../../model/time.ts";
import { ifSupported } from "../client/query-fitter.ts";
import { ACTOR, Actor, Author } from "./account.ts";
import { type List, type Page, pageOf, type SelectOptions, selectPage, Word } from "./list.ts";

function postFields({ reactions }: SelectOptions): string {
  const mine = reactions ? "reactionGroups { content viewerHasReacted }" : "";
  return `id fullDatabaseId url body createdAt lastEditedAt isMinimized viewerDidAuthor
    authorAssociation author ${ACTOR} editor ${ACTOR} ${mine}`;
}

const AssociationNode = Word.transform((word) => (word === "owner" ? "collaborator" : word)).pipe(
  Association.catch("none"),
);

const Post = z.object({
  id: z.string(),
  fullDatabaseId: z.union([z.string().regex(/^\d+$/), z.number().transform(String)]),
  url: z.string(),
  body: z.string(),
  createdAt: Time,
  lastEditedAt: Time.nullable(),
  isMinimized: z.boolean(),
  viewerDidAuthor: z.boolean(),
  author: Author,
  authorAssociation: AssociationNode,
  editor: Actor.nullable(),
  reactionGroups: z.array(z.object({ content: z.string(), viewerHasReacted: z.boolean() })).nullish(),
});

function toComment(post: z.infer<typeof Post>): Comment {
  return {
    nodeId: post.id,
    id: post.fullDatabaseId,
    url: post.url,
    author: post.author,
    association: post.authorAssociation,
    body: post.body,
    createdAt: post.createdAt,
    editedAt: post.lastEditedAt,
    editor: post.editor,
    minimized: post.isMinimized,
    mine: post.viewerDidAuthor,
    myReactions: (post.reactionGroups ?? []).filter((group) => group.viewerHasReacted).map((group) => group.content),
  };
}

export const COMMENTS: List<Comment> = {
  field: "comments",
  isCounted: true,
  fields: postFields,
  node: Post.transform(toComment),
};

// The token's own account also sees what it has drafted and not submitted. Those nodes become null.

export const REVIEWS: List<Review | null> = {
  field: "reviews",
  isCounted: true,
  fields: (selecting) => `${postFields(selecting)} state submittedAt authorCanPushToRepository commit { oid }`,
  node: Post.extend({
    state: Word,
    submittedAt: Time.nullable(),
    authorCanPushToRepository: z.boolean(),
    commit: z.object({ oid: Oid }).nullable(),
  }).transform((review): Review | null => {
    if (review.state === "pending") return null;
    return {
      ...toComment(review),
      createdAt: review.submittedAt ?? review.createdAt,
      state: review.state,
      commit: review.commit?.oid ?? null,
      authorCanWrite: review.authorCanPushToRepository,
    };
  }),
};

export const THREAD_COMMENTS: List<ThreadComment | null> = {
  field: "comments",
  isCounted: true,
  fields: (selecting) =>
    `${postFields(selecting)} state pullRequestReview { id } ${ifSupported("copilotCodeReviewSeverity")}`,
  node: Post.extend({
    state: Word,
    pullRequestReview: z.object({ id: z.string() }).nullable(),
    copilotCodeReviewSeverity: z.string().nullish(),
  }).transform((comment): ThreadComment | null => {
    if (comment.state === "pending") return null;
    return {
      ...toComment(comment),
      reviewNodeId: comment.pullRequestReview?.id ?? null,
      severity: severityNamed(comment.copilotCodeReviewSeverity),
    };
  }),
};

/** GitHub types whoever resolved a thread as a user. A bot is one whose login ends in `[bot]`, or is null. */
const Resolver = z
  .object({ login: z.string(), databaseId: z.number().nullable() })
  .transform(({ login, databaseId }): Account => ({ ...accountNamed(login), id: databaseId }));

export interface ThreadNode {
  id: string;
  isResolved: boolean;
  resolvedBy: Account | null;
  isOutdated: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  startLine: number | null;
  originalStartLine: number | null;
  comments: Page<ThreadComment | null>;
}

export const THREADS: List<ThreadNode> = {
  field: "reviewThreads",
  isCounted: true,
  fields: (selecting) =>
    `id isResolved resolvedBy { login databaseId } isOutdated path line originalLine startLine originalStartLine ${selectPage(THREAD_COMMENTS, selecting)}`,
  node: z.object({
    id: z.string(),
    isResolved: z.boolean(),
    resolvedBy: Resolver.nullable(),
    isOutdated: z.boolean(),
    path: z.string(),
    line: z.number().nullable(),
    originalLine: z.number().nullable(),
    startLine: z.number().nullable(),
    originalStartLine: z.number().nullable(),
    comments: pageOf(THREAD_COMMENTS),
  }),
};
