import type { GateError } from "../../../model/errors.ts";
import type { Cost } from "../../../model/report/report.ts";
import type { RequiredCheck } from "../../../model/snapshot/checks.ts";
import type { Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { WorkflowScan } from "./workflows/scan.ts";

export interface RepositoryOverview {
  defaultBranch: string | null;
  isPrivate: boolean;
  isInOrganization: boolean;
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

/** A part that could not be read is its error. */
export interface RepositorySettings {
  repository: string;
  overview: RepositoryOverview | GateError;
  requiredChecks: RequiredCheck[] | GateError;
}

/** What `init` and `doctor` both read. */
export interface RepositorySurvey extends RepositorySettings {
  copilotRule: CopilotRule | GateError;
  recent: RecentPullRequests;
}

export function forkCount({ snapshots }: RecentPullRequests): number {
  return snapshots.filter(({ fork }) => fork).length;
}
