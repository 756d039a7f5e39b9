import type { ReviewerRow } from "../../model/report/report.ts";
import { passes, REASONS, worst } from "../../model/report/verdict.ts";
import { listed } from "../../model/text/text.ts";
import type { Policy } from "../../policy/policy.ts";
import type { RuleContext } from "../context.ts";
import type { ReviewDecision, ReviewerStanding } from "./standing.ts";

/** Whether the head has been reviewed, all reviewers taken together. */
export interface ReviewOutcome {
  decision: ReviewDecision;
  /** The reviewers who stand as the decision says. */
  deciding: ReviewerStanding[];
  notices: string[];
}

/** Undefined when no review is asked for. */
export function reviewOutcome(
  standings: readonly ReviewerStanding[],
  { snapshot, policy }: RuleContext,
): ReviewOutcome | undefined {
  const decision = decisionOf(standings, policy);
  if (!decision) return undefined;
  const deciding = standings.filter((standing) => standing.decision.reason === decision.reason);
  // Most reviewers leave a draft alone, or say that they skip it, until it is marked ready.
  if (snapshot.draft && (decision.verdict === "pending" || decision.reason === "skipped")) {
    return { decision: { verdict: "pending", reason: "draft" }, deciding, notices: [] };
  }
  const down = standings.filter((standing) => standing.decision.verdict === "unavailable");
  const carriers = listed(deciding.map(({ reviewer }) => reviewer.label));
  const notices = (decision.verdict === "clean" ? down : []).map(
    ({ reviewer, decision: { reason } }) =>
      `${reviewer.label} is unavailable (${reason}), and ${carriers} carried the gate.`,
  );
  return { decision, deciding, notices };
}

function decisionOf(standings: readonly ReviewerStanding[], policy: Policy): ReviewDecision | undefined {
  if (policy.require === "all") return ofAll(standings.map((it) => it.decision));
  const awaited = standings.find(({ reviewer }) => reviewer.name === policy.alsoRequired);
  if (awaited && policy.origin.addsReviewer) {
    const ofRest = ofAny(standings.filter((it) => it !== awaited));
    return ofAll([awaited.decision, ...(ofRest ? [ofRest] : [])]);
  }
  // Another reviewer stands in for the awaited one only once no review is coming from it.
  const decision = ofAny(standings);
  const mayCome = awaited?.decision.verdict === "pending" && awaited.decision.reason !== "round-limit";
  return mayCome && decision && passes(decision) ? awaited.decision : decision;
}

/** Which reason is reported when verdicts are equal: work in flight first, and the weakest proof before the strongest. */
const REASON_ORDER: readonly string[] = ["in-progress", "round-limit", ...REASONS.clean.toReversed()];

function ofAll(decisions: readonly ReviewDecision[]): ReviewDecision | undefined {
  const rank = ({ reason }: ReviewDecision): number =>
    REASON_ORDER.includes(reason) ? REASON_ORDER.indexOf(reason) : REASON_ORDER.length;
  const [first, ...others] = decisions.toSorted((a, b) => rank(a) - rank(b));
  return first && worst(first, ...others);
}

function ofAny(standings: readonly ReviewerStanding[]): ReviewDecision | undefined {
  const decisions = standings.map((standing) => standing.decision);
  return (
    standings.find(({ decision, mayBeIgnored }) => decision.reason === "in-progress" && !mayBeIgnored)?.decision ??
    decisions.find(({ reason }) => reason === "reviewed") ??
    decisions.find(({ verdict }) => verdict === "clean") ??
    decisions.find(({ verdict }) => verdict === "exempt") ??
    ofAll(decisions)
  );
}

export function reviewerRow({ reviewer, decision, evidence, files }: ReviewerStanding): ReviewerRow {
  return {
    name: reviewer.name,
    label: reviewer.label,
    state: decision.verdict === "clean" ? "reviewed" : decision.verdict,
    reason: decision.reason,
    commit: evidence?.commit ?? null,
    url: evidence?.url ?? null,
    body: evidence?.body ?? null,
    ...(files && { files }),
  };
}
