import type { Caller } from "./checks.ts";
import type { RatedSeverity } from "./severity.ts";

/** Which checks count. */
export interface ChecksPolicy {
  checks: "off" | "report" | "required" | "all";
  expectChecks: readonly string[];
  ignoreChecks: readonly string[];
  allowNoChecks: boolean;
  statusContext?: string | undefined;
  caller?: Caller | undefined;
  /** The other jobs of the caller's matrix never count either, as when they are all workers of the review queue. */
  excludesMatrix?: boolean | undefined;
}

/** The rule inputs, each under its input's name. */
export interface Policy extends ChecksPolicy {
  reviewers: readonly string[];
  require: "all" | "any";
  coverage: "head" | "patch" | "once";
  exemptAuthors: readonly string[];
  maxRounds: number;
  threads: "bots" | "reviewers" | "all" | "none";
  bodyFindings: "block" | "report";
  assessments: "block" | "report";
  minSeverity: RatedSeverity;
  ignoreAuthors: readonly string[];
  trustedAuthors: readonly string[];
  verifyAuthors?: boolean | undefined;
}

export function checksDecide(policy: ChecksPolicy): boolean {
  return policy.checks === "required" || policy.checks === "all";
}
