import * as z from "zod";
import { ERROR_REASONS } from "../errors.ts";

/** In order of precedence: the first that holds is the verdict. */
export const Verdict = z.enum(["error", "closed", "findings", "unavailable", "pending", "exempt", "clean"]);
export type Verdict = z.infer<typeof Verdict>;

export const REASONS = {
  clean: ["reviewed", "same-patch", "reviewed-once", "checks-passed", "no-findings"],
  exempt: ["author", "rule", "waived", "overridden", "nothing-to-review"],
  findings: ["open-findings", "changes-requested", "checks-failed", "conflict"],
  pending: ["in-progress", "not-requested", "round-limit", "draft", "checks-pending", "no-checks"],
  unavailable: ["limited", "ineligible", "failed", "too-large", "skipped", "paused", "unrecognized"],
  closed: ["merged", "closed", "no-pull-request"],
} as const;

type Decided = keyof typeof REASONS;
export type Reason<V extends Decided = Decided> = (typeof REASONS)[V][number];

/** A verdict with one of its own reasons. */
export type Decision<V extends Decided = Decided> = { [K in V]: { verdict: K; reason: Reason<K> } }[V];

/** Of a report: a decision's reason, or the cause of an error. */
export const ReportReason = z.enum([...Object.values(REASONS).flat(), ...ERROR_REASONS]);
export type ReportReason = z.infer<typeof ReportReason>;

export function passes({ verdict }: { verdict: Verdict }): boolean {
  return verdict === "clean" || verdict === "exempt";
}

export const EXIT_CODES: Record<Verdict, number> = {
  clean: 0,
  exempt: 0,
  findings: 10,
  pending: 20,
  unavailable: 30,
  closed: 40,
  error: 1,
};
export const USAGE_EXIT_CODE = 64;

/** The item whose verdict takes precedence; among equals, the first. */
export function worst<T extends { verdict: Verdict }>(first: T, ...others: readonly T[]): T {
  const rank = (item: T): number => Verdict.options.indexOf(item.verdict);
  return others.reduce((a, b) => (rank(b) < rank(a) ? b : a), first);
}
