import type { Finding } from "../../model/report/report.ts";
import { isAtLeast, worstFirst } from "../../model/report/severity.ts";
import type { RuleContext } from "../context.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { hasLapsed } from "./answers.ts";
import { closedBy, closureOf, isSevere } from "./closures.ts";
import type { ComparableFinding } from "./comparable.ts";
import { restates } from "./restatement.ts";
import { canBlock } from "./threads.ts";

/** Counts each repeat with its original. A repeat is never an original: C may be like B, and B like A, yet C unlike A. */
export function mergeRepeats(
  findings: readonly Finding[],
  byFile: readonly ComparableFinding[][],
  standings: readonly ReviewerStanding[],
  context: RuleContext,
): Finding[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  for (const file of byFile) {
    const originals = file.filter((it) => it.thread);
    for (const candidate of file) {
      const finding = byId.get(candidate.id);
      if (!finding || candidate.thread) continue;
      // A finding that has been given a thread is closed there, and by nothing else.
      const restated = finding.thread ? [] : originals.filter((original) => restates(candidate, original));
      const merged =
        mergeIntoOpen(finding, restated, byId, standings, context) ??
        closeWithOriginal(finding, candidate, restated, byId, context);
      if (merged) for (const changed of merged) byId.set(changed.id, changed);
      else originals.push(candidate);
    }
  }
  return [...byId.values()];
}

/** Puts a repeat under an open original, which takes the higher severity and blocks if either would. Returns both. */
function mergeIntoOpen(
  repeat: Finding,
  restated: readonly ComparableFinding[],
  findings: ReadonlyMap<string, Finding>,
  standings: readonly ReviewerStanding[],
  context: RuleContext,
): Finding[] | undefined {
  const match = restated.find(({ id }) => findings.get(id)?.open);
  const original = match && findings.get(match.id);
  if (!original) return undefined;
  const shown = { ...repeat, repeatOf: original.id, blocking: false, awaitsReply: false };
  if (!repeat.open) return [shown];
  const [{ severity } = original] = worstFirst([original, repeat]);
  const blocksAsThread =
    match.thread !== undefined &&
    canBlock(match.thread.opening.author, standings, context) &&
    isAtLeast(severity, context.policy.minSeverity);
  return [shown, { ...original, severity, blocking: original.blocking || repeat.blocking || blocksAsThread }];
}

/** Closes a repeat with the newest answer to any of its originals, unless that answer does not cover it. */
function closeWithOriginal(
  repeat: Finding,
  { at, post }: ComparableFinding,
  restated: readonly ComparableFinding[],
  findings: ReadonlyMap<string, Finding>,
  context: RuleContext,
): Finding[] | undefined {
  const closed = restated.flatMap((original) => {
    const closure = closureOf(original, findings.get(original.id)?.answer ?? null, context);
    return closure ? [{ original, ...closure }] : [];
  });
  const newest = closed.sort((a, b) => a.at - b.at).at(-1);
  if (!newest) return undefined;
  const { original, answer } = newest;
  const cameBeforeAnswer = at <= newest.at || (original.thread !== undefined && original.post === post);
  if (!cameBeforeAnswer && (hasLapsed(newest, at) || isSevere(repeat.severity))) return undefined;
  return [{ ...closedBy(repeat.answer ?? answer, repeat), repeatOf: original.id }];
}
