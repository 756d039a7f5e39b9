import { type BodyFinding, type Reading, type RefusalReason, reviewReading } from "../reading.ts";
import type { BotCheck } from "../reviewer.ts";

/** A bot's ways of refusing. The first that matches gives the reason. */
export type Refusals = readonly (readonly [phrase: RegExp, reason: RefusalReason])[];

export function refusalBy(refusals: Refusals, text: string): Reading | undefined {
  const reason = refusals.find(([phrase]) => phrase.test(text))?.[1];
  return reason && { kind: "refusal", reason };
}

/** The same, as all that a text means. */
export function refusalsBy(refusals: Refusals, text: string): Reading[] {
  const refusal = refusalBy(refusals, text);
  return refusal ? [refusal] : [];
}

/** Makes a `readCheck` for a check that is green without a review too. It is proof only if it passes and says `done`. */
export function progressCheck(
  name: string,
  refusals: Refusals,
  done?: RegExp,
): (check: BotCheck) => Reading | undefined {
  return (check) => {
    if (check.name !== name) return undefined;
    if (check.outcome === "running") return { kind: "working" };
    const [refusal] = check.text.split("\n").flatMap((line) => refusalsBy(refusals, line));
    if (refusal) return refusal;
    if (check.outcome === "success" && done?.test(check.text)) return reviewReading();
    return check.outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
  };
}

export function remarks(findings: BodyFinding[]): Reading[] {
  return findings.length > 0 ? [{ kind: "remarks", findings }] : [];
}

/** A commit as bots name it, for use in a pattern. Fewer than seven digits could be any of several commits. */
export const COMMIT = "([0-9a-f]{7,64})\\b";
