import type { BodyFinding, Reading, RefusalReason } from "../reviewer.ts";

/** A bot's ways of refusing. The first that matches gives the reason. */
export type Refusals = readonly (readonly [phrase: RegExp, reason: RefusalReason])[];

export function refusalBy(refusals: Refusals, text: string): Reading | undefined {
  const reason = refusals.find(([phrase]) => phrase.test(text))?.[1];
  return reason && { kind: "refusal", reason };
}

export function remarks(findings: BodyFinding[]): Reading[] {
  return findings.length > 0 ? [{ kind: "remarks", findings }] : [];
}

/** A commit as bots name it, for use in a pattern. Fewer than seven digits could be any of several commits. */
export const COMMIT = "([0-9a-f]{7,64})\\b";
