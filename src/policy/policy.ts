import type { Caller } from "../model/checks.ts";
import type { Values } from "../model/input.ts";
import type { checkFilters, rules } from "./rule-inputs.ts";

/** A value for each rule input. */
export type Rules = Values<typeof rules>;

/** What the rules need to know of the run that applies them. */
export interface RunSettings {
  /** The status that this run posts. */
  statusContext?: string | undefined;
  caller?: Caller | undefined;
  /** The other jobs of the caller's matrix never count either, as when they are all workers of the review queue. */
  excludesMatrix?: boolean | undefined;
  verifyAuthors?: boolean | undefined;
}

/** All that decides a verdict, beside the snapshot. */
export interface Policy extends Rules, RunSettings {}

/** The part of a policy that says which checks count. */
export type ChecksPolicy = Pick<Rules, "checks" | keyof typeof checkFilters> & RunSettings;

export function checksDecide(policy: ChecksPolicy): boolean {
  return policy.checks === "required" || policy.checks === "all";
}
