import { type Severity, severityNamed } from "../../model/severity.ts";
import type { ReviewContent } from "../reviewer.ts";
import { firstMatch, type Line } from "./line.ts";

/** The highest of some labels. One that is no severity is left out. */
export function severityAmong(labels: readonly (string | undefined)[]): Severity {
  const named = new Set(labels.map(severityNamed));
  return (["critical", "high", "medium", "low", "nit"] as const).find((level) => named.has(level)) ?? "unknown";
}

/** Reads badges such as `High severity`, `P1 Badge` and `security-high`. */
export function badgeSeverity(line: Line | undefined): Severity {
  return severityAmong(line?.badges.map((badge) => badge.replace(/^security-| (?:severity|badge)$/gi, "")) ?? []);
}

/** The thread that a line links to, rated by the line's badge. */
export function linkedThread(line: Line): ReviewContent["linkedThreads"] {
  const id = firstMatch(line.links, /#discussion_r(\d+)$/)?.[1];
  return id ? [{ id, severity: badgeSeverity(line) }] : [];
}
