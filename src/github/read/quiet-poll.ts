import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import { MINUTE } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";

/** An edit or a resolved thread on a later page does not show on the first, so later pages are reused only this long. */
const REUSE_FOR = 5 * MINUTE;

export interface Read<S extends AnySnapshot> {
  snapshot: S;
  /** False when later pages were taken from an earlier read. Such a snapshot may prolong a wait, but not end it. */
  isFresh: boolean;
  fingerprint: string;
  /** When the later pages were fetched. Null when there were none. */
  pagedAt: number | null;
}

/** Reads one subject, poll after poll. A quick read may reuse the later pages of the one before. */
export type Reader<S extends AnySnapshot> = (github: GitHub, quick: boolean) => Promise<Read<S>>;

export function readerOf<S extends AnySnapshot>(
  read: (github: GitHub, previous: Read<S> | undefined) => Promise<Read<S>>,
): Reader<S> {
  let previous: Read<S> | undefined;
  return async (github, quick) => {
    previous = await read(github, quick ? previous : undefined);
    return previous;
  };
}

/**
 * Keeps a quiet poll at one request however large the subject. The first page holds the totals of every list, so
 * while it is unchanged, nothing was added to the later ones.
 */
export async function completeOrReuse<S extends AnySnapshot>(
  github: GitHub,
  fingerprint: string,
  previous: Read<S> | undefined,
  complete: (readAt: string) => Promise<S>,
): Promise<Read<S>> {
  const now = github.meter.now();
  const readAt = new Date(now).toISOString();
  if (previous?.fingerprint === fingerprint && previous.pagedAt !== null && now - previous.pagedAt < REUSE_FOR) {
    return { ...previous, snapshot: { ...previous.snapshot, readAt }, isFresh: false };
  }
  const requests = github.meter.cost.requests;
  const snapshot = await complete(readAt);
  return { snapshot, isFresh: true, fingerprint, pagedAt: github.meter.cost.requests > requests ? now : null };
}
