import * as z from "zod";

/** Lowest first. */
export const RATED_SEVERITIES = ["nit", "low", "medium", "high", "critical"] as const;
export type RatedSeverity = (typeof RATED_SEVERITIES)[number];

export const Severity = z.enum([...RATED_SEVERITIES, "unknown"]);
export type Severity = z.infer<typeof Severity>;

const LABELS: Record<RatedSeverity, readonly string[]> = {
  nit: ["nit", "nitpick", "trivial"],
  low: ["low", "minor", "p3"],
  medium: ["medium", "moderate", "p2"],
  high: ["high", "major", "p1"],
  critical: ["critical", "p0"],
};

/** Translates a reviewer's own label. */
export function severityNamed(label: string | null | undefined): Severity {
  return RATED_SEVERITIES.find((severity) => LABELS[severity].includes(label?.toLowerCase() ?? "")) ?? "unknown";
}

/** The order for display. An unrated finding could be anything, so it goes between `high` and `medium`. */
const WORST_FIRST: readonly Severity[] = ["critical", "high", "unknown", "medium", "low", "nit"];

export function worstFirst<T extends { severity: Severity }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
}

/** `unknown` ranks above everything, so it always blocks. */
export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return Severity.options.indexOf(severity) >= Severity.options.indexOf(floor);
}
