import type { Snapshot } from "../../../model/snapshot/snapshot.ts";

/** What one cheap query tells of a pull request. */
export interface Probe {
  /** By GitHub's clock. */
  at: number;
  state: Snapshot["state"];
  draft: boolean;
  head: string;
  base: string;
  /** The merge method. Null when auto-merge is off. */
  autoMerge: string | null;
  /** Null while GitHub works it out, as it does whenever the base moves. */
  conflicted: boolean | null;
  /** The base must be merged in first. Null while GitHub works it out. */
  behind: boolean | null;
  /** Differs whenever a review, thread, comment or check has come or changed, or the merge queue has removed it. */
  fingerprint: string;
  /** The probe did not list every check, so an equal fingerprint does not prove that none changed. */
  isPartial: boolean;
}

/** A probe, with a full read that is no older than it. */
export interface ProbedSnapshot {
  probe: Probe;
  snapshot: Snapshot;
}
