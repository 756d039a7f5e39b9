import { latest } from "../time.ts";
import type { Snapshot, TimelineEvent } from "./snapshot.ts";

/** When the head became the head, as nearly as GitHub tells: it does not say when a commit was pushed. */
export function headTime(snapshot: Snapshot): number {
  const { head, commits, createdAt, readAt } = snapshot;
  const committed = commits.find((commit) => commit.oid === head)?.committedAt ?? createdAt;
  const forced = forcePushes(snapshot).map((event) => event.at);
  // A commit's date is whatever its author's clock said.
  return Math.min(latest([committed, ...forced].map(Date.parse)), Date.parse(readAt));
}

/** A commit can be pushed long after it was made. Its first run shows when. */
export function pushTime(snapshot: Snapshot): number {
  const starts = (snapshot.checks?.runs ?? []).map(({ createdAt }) => Date.parse(createdAt));
  const firstRun = starts.length > 0 ? [Math.min(...starts)] : [];
  return latest([headTime(snapshot), Date.parse(snapshot.createdAt), ...firstRun]);
}

export function ageOf(time: number, { readAt }: Pick<Snapshot, "readAt">): number {
  return Date.parse(readAt) - time;
}

/** When a person last changed the base branch. All that came before was about another diff. */
export function baseChangeTime({ events }: Pick<Snapshot, "events">): number {
  return latest(events.filter((event) => event.type === "base-changed").map((event) => Date.parse(event.at)));
}

/** When it was last marked ready for review. */
export function readyTime({ events }: Pick<Snapshot, "events">): number {
  return latest(events.filter((event) => event.type === "marked-ready").map((event) => Date.parse(event.at)));
}

export function forcePushes({ events }: Snapshot): Extract<TimelineEvent, { type: "force-pushed" }>[] {
  return events.filter((event) => event.type === "force-pushed");
}

/** Whether a commit was made, or brought by a force-push, after some time. */
export function cameAfter(oid: string, time: number, snapshot: Snapshot): boolean {
  const pushes = forcePushes(snapshot);
  const later = pushes.filter((push) => Date.parse(push.at) > time);
  if (later.some((push) => push.after === oid || oid === snapshot.head)) return true;
  // The only head that there has ever been came after nothing, whatever its author's clock said.
  if (pushes.length === 0 && snapshot.commits[0]?.oid === oid) return false;
  const commit = [...snapshot.commits, ...pushes.map((push) => push.replaced)].find((it) => it?.oid === oid);
  const committed = Date.parse(commit?.committedAt ?? "");
  // A date in the future is wrong, and proves nothing.
  return committed > time && committed <= Date.parse(snapshot.readAt);
}

/** The head at some time. Null when a force-push has left no trace of it. */
export function headAt(time: number, snapshot: Snapshot): string | null {
  const next = forcePushes(snapshot).find((push) => Date.parse(push.at) > time);
  if (!next) return snapshot.commits.findLast((commit) => Date.parse(commit.committedAt) <= time)?.oid ?? null;
  return next.replaced && Date.parse(next.replaced.committedAt) <= time ? next.replaced.oid : null;
}

/** A commit can be pushed long after it was made. The head's runs show when it was. */
export function ranOnlyAfter(time: number, { checks }: Snapshot): boolean {
  const runs = checks?.runs ?? [];
  return runs.length > 0 && runs.every((run) => Date.parse(run.createdAt) >= time);
}

/** Whether a commit had given way to another head before some time. */
export function wasReplacedBy(oid: string, time: number, snapshot: Snapshot): boolean {
  const { head, commits } = snapshot;
  if (oid === head) return false;
  const index = commits.findIndex((commit) => commit.oid === oid);
  if (index === -1) return forcePushes(snapshot).every((push) => Date.parse(push.at) < time);
  const newer = commits.slice(index + 1);
  if (newer.length === 1 && ranOnlyAfter(time, snapshot)) return false;
  return newer.some((commit) => Date.parse(commit.committedAt) < time);
}
