import type { Values } from "../model/inputs/input.ts";
import type { Caller } from "../model/snapshot/checks.ts";
import type { BotDescription } from "../reviewers/reviewer.ts";
import type { checkFilters, policyKeys } from "./rule-inputs.ts";

/** A value for each rule input, and so for each key of the policy file. */
export type Rules = Values<typeof policyKeys>;

export interface PolicyValues extends Rules {
  /** A rule of the policy file excuses the review. */
  exempt: boolean;
}

/** Where a policy's values came from. */
export interface PolicyOrigin {
  /** The path of the policy file. */
  source: string | null;
  /** The name of its rule that matched. */
  rule: string | null;
  /** The label of an exempting rule that was skipped, because the label was applied to another diff. */
  outdatedLabel: string | undefined;
  /** The command set some values itself, as `wait-for-checks` does. */
  isPreset: boolean;
  /** Otherwise `reviewers` is only the default. */
  namesReviewers: boolean;
  /** `alsoRequired` was not among the policy's reviewers, so none of them stands in for it, nor it for them. */
  addsReviewer: boolean;
  notices: string[];
}

/** What the rules need to know of the run that applies them. */
export interface RunSettings {
  /** The status that this run posts. */
  statusContext?: string | undefined;
  caller?: Caller | undefined;
  /** The other jobs of the caller's matrix never count either, as when they are all workers of the review queue. */
  excludesMatrix?: boolean | undefined;
  /** Is waited for beside the policy's reviewers, whatever `require` says. Dropped if they were typed. */
  alsoRequired?: string | undefined;
  /** Whether the status may pass while GitHub holds the merge for open threads. Unset, the gate's own status tells. */
  leavesThreadsToGitHub?: boolean | undefined;
  verifyAuthors?: boolean | undefined;
  /** This run reacts to commands, and so must see the reactions that it has given. */
  reacts?: boolean | undefined;
}

/** All that decides a verdict, beside the snapshot. */
export interface Policy extends PolicyValues, RunSettings {
  /** The bots that the policy file describes. */
  bots: BotDescription[];
  origin: PolicyOrigin;
}

/** The part of a policy that says which checks count. */
export type ChecksPolicy = Pick<Rules, "checks" | keyof typeof checkFilters> &
  RunSettings &
  Partial<Pick<Policy, "bots">>;

export function checksDecide(policy: ChecksPolicy): boolean {
  return policy.checks !== "off" && policy.checks !== "report";
}
