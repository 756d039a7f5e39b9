import * as z from "zod";
import { type Account, accountNamed, WEB_FLOW } from "../../model/snapshot/account.ts";
import { type Commit, Oid, type TimelineEvent } from "../../model/snapshot/snapshot.ts";
import { Time } from "../../model/time.ts";
import { REQUESTED_REVIEWER, RequestedReviewer } from "./account.ts";
import { type List, Word } from "./list.ts";

/** Here a bot appears as a user whose login ends in `[bot]`, and GitHub itself as a name with no user. */
const GitActor = z
  .object({ name: z.string().nullish(), user: z.object({ login: z.string() }).nullable() })
  .nullable()
  .transform((actor): Account | null => {
    if (actor?.user) return accountNamed(actor.user.login);
    return /^GitHub( Enterprise)?$/.test(actor?.name ?? "") ? WEB_FLOW : null;
  });

const COMMIT = "{ oid committedDate author { user { login } } committer { name user { login } } }";

const CommitNode = z
  .object({ oid: Oid, committedDate: Time, author: GitActor, committer: GitActor })
  .transform(({ committedDate, ...commit }): Commit => ({ ...commit, committedAt: committedDate }));

export const COMMITS: List<Commit> = {
  field: "commits",
  fields: () => `commit ${COMMIT}`,
  node: z.object({ commit: CommitNode }).transform(({ commit }) => commit),
};

export const REVIEW_REQUESTS: List<Account | null> = {
  field: "reviewRequests",
  fields: () => `requestedReviewer ${REQUESTED_REVIEWER}`,
  node: z.object({ requestedReviewer: RequestedReviewer }).transform((request) => request.requestedReviewer),
};

const EventNode = z.discriminatedUnion("__typename", [
  z.object({
    __typename: z.enum(["ReviewRequestedEvent", "ReviewRequestRemovedEvent"]),
    createdAt: Time,
    requestedReviewer: RequestedReviewer,
  }),
  z.object({
    __typename: z.enum([
      "BaseRefChangedEvent",
      "AutomaticBaseChangeSucceededEvent",
      "ReadyForReviewEvent",
      "AddedToMergeQueueEvent",
    ]),
    createdAt: Time,
  }),
  z.object({
    __typename: z.literal("RemovedFromMergeQueueEvent"),
    createdAt: Time,
    reason: z.string().nullable(),
    beforeCommit: z.object({ oid: Oid }).nullable(),
  }),
  z.object({
    __typename: z.literal("ReviewDismissedEvent"),
    createdAt: Time,
    previousReviewState: Word,
    dismissalMessage: z.string().nullable(),
    review: z.object({ id: z.string() }).nullable(),
  }),
  z.object({
    __typename: z.literal("HeadRefForcePushedEvent"),
    createdAt: Time,
    beforeCommit: CommitNode.nullable(),
    afterCommit: z.object({ oid: Oid }).nullable(),
  }),
]);

function toEvent(event: z.infer<typeof EventNode>): TimelineEvent | null {
  const at = event.createdAt;
  switch (event.__typename) {
    case "ReviewRequestedEvent":
      return event.requestedReviewer && { type: "review-requested", at, reviewer: event.requestedReviewer };
    case "ReviewRequestRemovedEvent":
      return event.requestedReviewer && { type: "request-removed", at, reviewer: event.requestedReviewer };
    case "BaseRefChangedEvent":
      return { type: "base-changed", at };
    case "AutomaticBaseChangeSucceededEvent":
      return { type: "retargeted", at };
    case "ReadyForReviewEvent":
      return { type: "marked-ready", at };
    case "AddedToMergeQueueEvent":
      return { type: "queued", at };
    case "RemovedFromMergeQueueEvent":
      return {
        type: "dequeued",
        at,
        reason: event.reason?.toLowerCase() ?? "unknown",
        group: event.beforeCommit?.oid ?? null,
      };
    case "ReviewDismissedEvent":
      if (!event.review || event.previousReviewState !== "approved") return null;
      return { type: "approval-dismissed", at, reviewNodeId: event.review.id, message: event.dismissalMessage ?? "" };
    case "HeadRefForcePushedEvent": {
      const { beforeCommit: replaced, afterCommit } = event;
      return { type: "force-pushed", at, before: replaced?.oid ?? null, replaced, after: afterCommit?.oid ?? null };
    }
  }
}

export const EVENTS: List<TimelineEvent | null> = {
  field: "timelineItems",
  filter: `itemTypes: [REVIEW_REQUESTED_EVENT, REVIEW_REQUEST_REMOVED_EVENT, REVIEW_DISMISSED_EVENT, READY_FOR_REVIEW_EVENT,
    BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT,
    ADDED_TO_MERGE_QUEUE_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT]`,
  fields: () => `__typename
    ... on ReviewRequestedEvent { createdAt requestedReviewer ${REQUESTED_REVIEWER} }
    ... on ReviewRequestRemovedEvent { createdAt requestedReviewer ${REQUESTED_REVIEWER} }
    ... on BaseRefChangedEvent { createdAt }
    ... on ReadyForReviewEvent { createdAt }
    ... on AutomaticBaseChangeSucceededEvent { createdAt }
    ... on AddedToMergeQueueEvent { createdAt }
    ... on RemovedFromMergeQueueEvent { createdAt reason beforeCommit { oid } }
    ... on ReviewDismissedEvent { createdAt previousReviewState dismissalMessage review { id } }
    ... on HeadRefForcePushedEvent { createdAt beforeCommit ${COMMIT} afterCommit { oid } }`,
  node: EventNode.transform(toEvent),
};
