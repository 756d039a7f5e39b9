import { digest } from "../../../model/text/text.ts";
import type { Reported } from "./memory.ts";

/** A job matrix has at most this many jobs. */
const MOST_EACH = 256;
/** What the pull requests of one cursor share. */
const MOST_IN_ALL = 2048;

export const NOTHING_REPORTED: Reported = { listed: [], overflow: null };

export interface Reportable<T> {
  key: string;
  finishedAt: number;
  item: T;
}

export interface Unreported<T> {
  fresh: T[];
  /** How many more are new, but finished too early to be told from those in the overflow. */
  unnamed: number;
  reported: Reported;
}

/** How many entries a cursor lists for each pull request when this many pull requests are watched. */
export function roomFor(watched: number): number {
  return Math.min(MOST_EACH, Math.floor(MOST_IN_ALL / watched));
}

/** The entries that were not reported yet, and what to remember now. One that goes and comes back is new again. */
export function findUnreported<T>(
  { listed, overflow }: Reported,
  entries: readonly Reportable<T>[],
  room: number,
): Unreported<T> {
  const hashed = entries.map((entry) => ({ ...entry, hash: digest(entry.key).slice(0, 8) }));
  const known = new Set(listed);
  const unlisted = hashed.filter(({ hash }) => !known.has(hash));
  const fresh = unlisted.filter(({ finishedAt }) => !overflow || finishedAt > overflow.until);
  const newestFirst = hashed.toSorted((a, b) => b.finishedAt - a.finishedAt);
  const newestLeftOut = newestFirst[room];
  return {
    fresh: fresh.map(({ item }) => item),
    unnamed: Math.max(0, unlisted.length - fresh.length - (overflow?.count ?? 0)),
    reported: {
      listed: newestFirst.slice(0, room).map(({ hash }) => hash),
      overflow: newestLeftOut ? { count: entries.length - room, until: newestLeftOut.finishedAt } : null,
    },
  };
}
