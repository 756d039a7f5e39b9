import type { Lookups } from "../model/snapshot/lookups.ts";
import type { AnySnapshot, Snapshot } from "../model/snapshot/snapshot.ts";
import type { Policy } from "../policy/policy.ts";
import type { ReadingCache } from "../reviewers/reading-cache.ts";

/** What every rule about a pull request is handed. */
export interface RuleContext<S extends AnySnapshot = Snapshot> {
  snapshot: S;
  policy: Policy;
  lookups: Lookups;
  readings: ReadingCache;
}
