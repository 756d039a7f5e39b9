import { Unmodelled } from "../../errors.js";
import { oldestFirst, timestamp } from "../../model/world.js";
import { connection } from "../connection.js";
import { needs, own } from "./fields.js";

const event = own("id", "createdAt", "actor");
const requestEvent = { ...event, requestedReviewer: ({ reviewer }) => reviewer };

export const timeline = {
  ReviewRequestedEvent: requestEvent,
  ReviewRequestRemovedEvent: requestEvent,
  ReviewDismissedEvent: {
    ...event,
    ...own("review"),
    previousReviewState: ({ was }) => was,
    dismissalMessage: ({ message }) => message,
  },
  ReadyForReviewEvent: event,
  AddedToMergeQueueEvent: event,
  RemovedFromMergeQueueEvent: {
    ...event,
    ...own("reason"),
    beforeCommit: needs("contents: read", ({ group }) => group),
  },
  LabeledEvent: { ...event, label: ({ name }) => ({ name }) },
  BaseRefChangedEvent: { ...event, previousRefName: ({ from }) => from, currentRefName: ({ to }) => to },
  AutomaticBaseChangeSucceededEvent: { ...event, oldBase: ({ from }) => from, newBase: ({ to }) => to },
  HeadRefForcePushedEvent: {
    ...event,
    beforeCommit: needs("contents: read", ({ before }) => before),
    afterCommit: needs("contents: read", ({ after }) => after),
  },
};

const TYPE_NAMES = new Map(Object.keys(timeline).map((type) => [type.replace(/\B[A-Z]/g, "_$&").toUpperCase(), type]));

export function timelineItems(pr, { itemTypes, since, ...page }, context) {
  if (!itemTypes) throw new Unmodelled("timelineItems without itemTypes");
  const types = itemTypes.map((itemType) => {
    if (!TYPE_NAMES.has(itemType)) throw new Unmodelled(`the timeline item ${itemType}`);
    return TYPE_NAMES.get(itemType);
  });
  const earliest = timestamp(since ?? 0);
  const matching = pr.events.filter(({ type, createdAt }) => types.includes(type) && createdAt >= earliest);
  return {
    ...connection(oldestFirst(matching), page, context),
    // GitHub's totalCount ignores itemTypes.
    totalCount: pr.events.length + pr.commits.length + pr.reviews.length + pr.comments.length,
    filteredCount: matching.length,
  };
}
