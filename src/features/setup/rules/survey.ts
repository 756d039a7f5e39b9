import type { GateError } from "../../../model/errors.ts";
import type { Cost } from "../../../model/report/report.ts";
import type { RequiredCheck } from "../../../model/snapshot/checks.ts";
import type { CopilotRule, Snapshot } from "../../../model/snapshot/snapshot.ts";
import type { FoundPolicy } from "../../../policy/find.ts";
import type { WorkflowScan } from "./workflows/scan.ts";

export interface RepositoryOverview {
  defaultBranch: string | null;
  isPrivate: boolean;
  isInOrganization: boolean;
  hasMergeQueue: boolean;
  scan: WorkflowScan;
}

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
  /** Whether the default branch has the rule on conversations. */
  requiresResolvedThreads: boolean | GateError;
  recent: RecentPullRequests;
}

export interface PolicySurvey {
  policyFile: FoundPolicy | GateError;
  /** It extends the file of a repository that is known to be private. */
  extendsPrivate: boolean;
}

export function forkCount({ snapshots }: RecentPullRequests): number {
  return snapshots.filter(({ fork }) => fork).length;
}
