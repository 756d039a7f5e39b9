import * as z from "zod";
import { type Account, accountNamed, WEB_FLOW } from "../../model/account.ts";
import { type Commit, Oid, type TimelineEvent } from "../../model/snapshot.ts";
import { Time } from "../../model/time.ts";
import { REQUESTED_REVIEWER, RequestedReviewer } from "./account-nodes.ts";
import type { List } from "./list.ts";

/** Here a bot appears as a user whose login ends in `[bot]`, and GitHub itself as a name with no user. */
const GitActor = z
  .object({ name: z.string().nullish(), user: z.object({ login: z.string() }).nullable() })
  .nullable()
  .transform((actor): Account | null => {
    if (actor?.user) return accountNamed(actor.user.login);
    return /^GitHub( Enterprise)?$/.test(actor?.name ?? "") ? WEB_FLOW : null;
  });

export const COMMITS: List<Commit> = {
  field: "commits",
  fields: () => "commit { oid committedDate author { user { login } } committer { name user { login } } }",
  node: z
    .object({ commit: z.object({ oid: Oid, committedDate: Time, author: GitActor, committer: GitActor }) })
    .transform(({ commit: { committedDate, ...commit } }): Commit => ({ ...commit, committedAt: committedDate })),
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
  z.object({ __typename: z.literal("BaseRefChangedEvent"), createdAt: Time }),
  z.object({
    __typename: z.literal("HeadRefForcePushedEvent"),
    createdAt: Time,
    beforeCommit: z.object({ oid: Oid }).nullable(),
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
    case "HeadRefForcePushedEvent":
      return { type: "force-pushed", at, before: event.beforeCommit?.oid ?? null };
  }
}

/** GitHub's own retargeting, after a parent merges, is another type of event, and is not asked for. */
export const EVENTS: List<TimelineEvent | null> = {
  field: "timelineItems",
  filter:
    "itemTypes: [REVIEW_REQUESTED_EVENT, REVIEW_REQUEST_REMOVED_EVENT, BASE_REF_CHANGED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT]",
  fields: () => `__typename
    ... on ReviewRequestedEvent { createdAt requestedReviewer ${REQUESTED_REVIEWER} }
    ... on ReviewRequestRemovedEvent { createdAt requestedReviewer ${REQUESTED_REVIEWER} }
    ... on BaseRefChangedEvent { createdAt }
    ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } }`,
  node: EventNode.transform(toEvent),
};
