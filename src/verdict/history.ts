import type { Snapshot } from "../model/snapshot.ts";
import { latest } from "../model/time.ts";

/** When the head became the head, as nearly as GitHub tells: it does not say when a commit was pushed. */
export function headTime({ head, commits, events, createdAt, readAt }: Snapshot): number {
  const committed = commits.find((commit) => commit.oid === head)?.committedAt ?? createdAt;
  const forced = events.filter((event) => event.type === "force-pushed").map((event) => event.at);
  // A commit's date is whatever its author's clock said.
  return Math.min(latest([committed, ...forced].map(Date.parse)), Date.parse(readAt));
}

/** When a person last changed the base branch. All that came before was about another diff. */
export function baseChangeTime({ events }: Pick<Snapshot, "events">): number {
  return latest(events.filter((event) => event.type === "base-changed").map((event) => Date.parse(event.at)));
}
