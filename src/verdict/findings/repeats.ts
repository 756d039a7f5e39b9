import type { Finding } from "../../model/report/report.ts";
import { isAtLeast, worstFirst } from "../../model/report/severity.ts";
import type { RuleContext } from "../context.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { closedBy, closureOf, isSevere } from "./closures.ts";
import type { Point } from "./points.ts";
import { restates } from "./restatement.ts";
import { canBlock } from "./threads.ts";

/** `repeats: merge`. An original is never a repeat itself, so that likeness is not passed along a chain. */
export function mergeRepeats(
  findings: readonly Finding[],
  points: readonly Point[][],
  standings: readonly ReviewerStanding[],
  context: RuleContext,
): Finding[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  for (const file of points) {
    const originals = file.filter((point) => point.thread);
    for (const point of file) {
      const finding = byId.get(point.id);
      if (!finding || point.thread) continue;
      const restated = originals.filter((original) => restates(point, original));
      const merged =
        underOpen(finding, restated, byId, standings, context) ?? underClosed(finding, point, restated, byId, context);
      if (merged) for (const changed of merged) byId.set(changed.id, changed);
      else originals.push(point);
    }
  }
  return [...byId.values()];
}

/** The repeat, and its open original, which then asks for both and blocks if either would. */
function underOpen(
  repeat: Finding,
  restated: readonly Point[],
  findings: ReadonlyMap<string, Finding>,
  standings: readonly ReviewerStanding[],
  context: RuleContext,
): Finding[] | undefined {
  const point = restated.find(({ id }) => findings.get(id)?.open);
  const original = point && findings.get(point.id);
  if (!original) return undefined;
  const shown = { ...repeat, repeatOf: original.id, blocking: false, awaitsReply: false };
  if (!repeat.open) return [shown];
  const [{ severity } = original] = worstFirst([original, repeat]);
  const blocksAsThread =
    point.thread !== undefined &&
    canBlock(point.thread.opening.author, standings, context) &&
    isAtLeast(severity, context.policy.minSeverity);
  return [shown, { ...original, severity, blocking: original.blocking || repeat.blocking || blocksAsThread }];
}

/** The repeat, closed, if the newest answer to anything that it restates covers it. */
function underClosed(
  repeat: Finding,
  { at, post }: Point,
  restated: readonly Point[],
  findings: ReadonlyMap<string, Finding>,
  context: RuleContext,
): Finding[] | undefined {
  const closed = restated.flatMap((original) => {
    const closure = closureOf(original, findings.get(original.id)?.answer ?? null, context);
    return closure ? [{ original, ...closure }] : [];
  });
  const newest = closed.sort((a, b) => a.at - b.at).at(-1);
  if (!newest) return undefined;
  const { original, answer, isFixed } = newest;
  const cameBeforeAnswer = at <= newest.at || (original.thread !== undefined && original.post === post);
  if (!cameBeforeAnswer && (isFixed || isSevere(repeat.severity))) return undefined;
  return [{ ...closedBy(repeat.answer ?? answer, repeat), repeatOf: original.id }];
}
