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
  /** Differs whenever a review, thread, comment or check has come or changed. */
  fingerprint: string;
  /** Some checks were out of the probe's sight, so an equal fingerprint is not proof. */
  isPartial: boolean;
}

/** A probe, with a full read that is no older than it. */
export interface ProbedSnapshot {
  probe: Probe;
  snapshot: Snapshot;
}
