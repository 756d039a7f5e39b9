import type { AnySnapshot } from "../../model/snapshot.ts";
import { latest } from "../../model/time.ts";
import type { Result } from "./results.ts";

/** Many workflows skip a draft, and nothing starts them again unless they listen for `ready_for_review`. */
export function areAllDraftSkips(results: readonly Result[], snapshot: AnySnapshot): boolean {
  if (snapshot.subject === "commit" || results.length === 0) return false;
  const readyAt = snapshot.draft
    ? Number.POSITIVE_INFINITY
    : latest(snapshot.events.filter(({ type }) => type === "marked-ready").map(({ at }) => Date.parse(at)));
  // A run's conditions see the pull request as it was when the run was created, also when it is run again.
  return results.every(({ skipped, run, order }) => skipped && (run ? Date.parse(run.createdAt) : order[0]) < readyAt);
}
