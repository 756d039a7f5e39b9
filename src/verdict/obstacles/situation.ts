import { MISSING_FOR, type Refresh, type Reviewers, type WayOut } from "../../model/report/obstacle.ts";
import type { Finding } from "../../model/report/report.ts";
import type { Account } from "../../model/snapshot/account.ts";
import { ageOf, pushTime } from "../../model/snapshot/history.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import type { ChecksOutcome } from "../checks/outcome.ts";
import type { RuleContext } from "../context.ts";
import type { ReviewOutcome } from "../reviews/outcome.ts";
import type { Asker } from "../reviews/requests.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";

/** What the rules have found about a pull request or a commit, before it is told as obstacles. */
export interface Situation extends RuleContext<AnySnapshot> {
  /** Whose account this is: the gate's, or the wider one that `todo` gives an author. */
  asker: Extract<Asker, "gate" | "todo">;
  standings: readonly ReviewerStanding[];
  review: ReviewOutcome | undefined;
  blocking: readonly Finding[];
  /** Those whose change requests count. */
  objectors: readonly Account[];
  checks: ChecksOutcome;
  /** For each failed check that its logs show to be nobody's to fix, why. They are set aside in `checks`. */
  stalls?: readonly Stall[];
}

export type OfPullRequest = Situation & RuleContext;

/** A fault in a run that is still going, one that has used up its attempts, or a job that billing kept from starting. */
export type Stall = "checks-interrupted" | "checks-exhausted" | "checks-unpaid";

type Setting = Pick<Situation, "asker" | "snapshot" | "policy">;

/** For after a step that starts no workflow, such as an approval. `todo` reads afresh each time, and needs none. */
export function refresh(setting: Setting): WayOut[] {
  return setting.asker === "gate" ? [{ type: "refresh", by: refreshOf(setting) }] : [];
}

/** A command is a comment, and so refreshes a status by itself. */
export function refreshAfterCommand(setting: Setting): WayOut[] {
  return refreshOf(setting) === "job" ? refresh(setting) : [];
}

/** Any comment refreshes a status. Where the job itself is the gate, only running it again does. */
function refreshOf({ snapshot, policy }: Setting): Refresh {
  if (policy.caller && !policy.statusContext) return "job";
  return snapshot.subject === "commit" ? "run" : "comment";
}

/** Whether a check or a merge state that GitHub has yet to report is no longer coming. */
export function isTooLate(snapshot: AnySnapshot): boolean {
  return snapshot.subject === "pull-request" && ageOf(pushTime(snapshot), snapshot) >= MISSING_FOR;
}

export function override({ snapshot, policy: { overridesBy } }: Setting): WayOut[] {
  return overridesBy === "none" ? [] : [{ type: "override", commit: snapshot.head, by: overridesBy }];
}

export function reviewersOf(standings: readonly ReviewerStanding[], { policy }: Setting): Reviewers {
  const reviewers = standings.map(({ reviewer: { name, label } }) => ({ name, label }));
  return { reviewers, require: reviewers.some(({ name }) => name === policy.alsoRequired) ? "all" : policy.require };
}
