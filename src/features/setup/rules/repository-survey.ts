import type { GateError } from "../../../model/errors.ts";
import type { Cost } from "../../../model/report/report.ts";
import type { RequiredCheck } from "../../../model/snapshot/checks.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { WorkflowScan } from "./gate-steps.ts";

export interface RepositoryOverview {
  defaultBranch: string | null;
  isPrivate: boolean;
  hasMergeQueue: boolean;
  scan: WorkflowScan;
}

/** When a ruleset asks Copilot for a review. */
export type CopilotRule = "never" | "on-opening" | "on-push";

export interface RecentPullRequests {
  snapshots: Snapshot[];
  /** Why each of the others could not be read. */
  failures: GateError[];
  /** What reading them took, once they were listed. */
  cost: Cost;
}

/** What `init` and `doctor` both read. A part that could not be read is its error. */
export interface RepositorySurvey {
  repository: string;
  overview: RepositoryOverview | GateError;
  copilotRule: CopilotRule | GateError;
  requiredChecks: RequiredCheck[] | GateError;
  recent: RecentPullRequests;
}

export function forkCount({ snapshots }: RecentPullRequests): number {
  return snapshots.filter(({ fork }) => fork).length;
}
