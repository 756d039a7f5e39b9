import { invalidInput } from "../../../model/inputs/json.ts";
import { type CycleTrigger, closes, type QueueItem, type VerdictRecord } from "../../../model/stored/queue-records.ts";
import { listed, plain } from "../../../model/text/text.ts";
import { isOpenBlocker, type TrackedFinding } from "../../../reviewers/queue/finding-history.ts";
import { LATE_CATEGORIES, type WorkerReview } from "../review-input.ts";

export type Findings = Pick<VerdictRecord, "status" | "blocking" | "nonBlocking" | "prior">;

/** The review as a verdict stores it, with the blockers that stay open. Throws if it disagrees with the earlier ones. */
export function findingsAfter(
  review: WorkerReview,
  earlier: readonly TrackedFinding[],
  trigger: CycleTrigger,
): Findings {
  const { status, prior } = review;
  const known = new Map(earlier.map((entry) => [entry.item.id, entry]));
  const dispositions = new Map(prior.map(({ id, disposition }) => [id, disposition]));
  const staysOpen = (entry: TrackedFinding): boolean => {
    const disposition = dispositions.get(entry.item.id);
    return disposition ? entry.blocking && !closes(disposition) : isOpenBlocker(entry);
  };
  const carried = new Map(earlier.filter(staysOpen).map(({ item }) => [item.id, item]));

  const stranger = prior.findIndex(({ id }) => !known.has(id));
  if (stranger >= 0) throw refusal(["prior", stranger, "id"], "names no earlier finding, so remove or correct it");
  const undisposed = earlier.filter((entry) => isOpenBlocker(entry) && !dispositions.has(entry.item.id));
  // A worker that could not review has nothing to say about them, and they stay open.
  if (undisposed.length > 0 && status !== "blocked") {
    throw refusal(["prior"], `needs a disposition for ${idsOf(undisposed.map(({ item }) => item))}`);
  }

  for (const [index, { id, category }] of review.blocking.entries()) {
    if (closes(dispositions.get(id))) {
      throw refusal(["blocking", index], `is called ${dispositions.get(id)} in prior, so keep one of the two`);
    }
    if (trigger !== "first" && !carried.has(id) && !LATE_CATEGORIES.includes(category ?? "")) {
      const remedy = `so give it the category ${listed(LATE_CATEGORIES, "or")}, or move it to nonBlocking`;
      throw refusal(["blocking", index], `is new after the first review, ${remedy}`);
    }
  }
  const demoted = review.nonBlocking.findIndex(({ id }) => carried.has(id));
  if (demoted >= 0) throw refusal(["nonBlocking", demoted], "is an open blocker, so call it superseded in prior first");

  const blocking = [...new Map([...carried, ...review.blocking.map((it) => [it.id, itemOf(it)] as const)]).values()];
  if (status === "merge-ready" && blocking.length > 0) {
    throw refusal(["status"], `cannot be merge-ready while prior leaves ${idsOf(blocking)} open`);
  }
  if (status === "needs-work" && blocking.length === 0) {
    throw refusal(["blocking"], "needs at least one blocker when status is needs-work");
  }
  return { status, blocking, nonBlocking: review.nonBlocking.map(itemOf), prior };
}

function refusal(path: readonly PropertyKey[], problem: string): Error {
  return invalidInput("review", path, problem);
}

function idsOf(items: readonly QueueItem[]): string {
  return listed(items.map(({ id }) => plain(id)));
}

function itemOf({ id, path, line, text, category }: WorkerReview["blocking"][number]): QueueItem {
  return { id, path: path ?? null, line: line ?? null, text, category: category ?? null };
}
