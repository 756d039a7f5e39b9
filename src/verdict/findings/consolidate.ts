import type { Finding } from "../../model/report/report.ts";
import type { RuleContext } from "../context.ts";
import type { ReviewerStanding } from "../reviews/standing.ts";
import { closeChanged, type FindingsOutcome } from "./changed.ts";
import { comparableByFile } from "./comparable.ts";
import { type ActiveReviewer, statedFindings } from "./ids.ts";
import { mergeRepeats } from "./repeats.ts";

/** Closes the findings whose lines have changed, and then counts each repeat once, where the policy asks for either. */
export function consolidateFindings(
  findings: Finding[],
  standings: readonly ReviewerStanding[],
  unlisted: readonly ActiveReviewer[],
  context: RuleContext,
): FindingsOutcome {
  const { changedFindings, repeats } = context.policy;
  const untouched = { findings, notices: [] };
  if (changedFindings === "block" && repeats === "block") return untouched;

  // A review from the queue says itself what became of each earlier finding.
  const active = [...standings, ...unlisted].filter(({ reviewer }) => !reviewer.findsOwnWork);
  const stated = statedFindings(active).filter(({ newest }) => newest.source === "body" && newest.path !== null);
  const byFile = comparableByFile(stated, context);
  const closed = changedFindings === "close" ? closeChanged(findings, { active, stated, byFile }, context) : untouched;
  return repeats === "merge"
    ? { ...closed, findings: mergeRepeats(closed.findings, byFile, standings, context) }
    : closed;
}
