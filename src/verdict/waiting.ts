import type { Report } from "../model/report.ts";
import { REFRESH_COMMAND } from "../model/slash-command.ts";
import { formatDuration, latest, MINUTE } from "../model/time.ts";
import type { Judgement } from "./judge.ts";

/** An automatic review is requested within moments of a push. After this long, none is coming. */
export const NOT_REQUESTED_FOR = 3 * MINUTE;

/** What a wait remembers from one poll to the next. Times are by GitHub's clock. */
export interface WaitState {
  head: string;
  headSeenAt: number;
  /** Since when this head has had neither a review nor a request. */
  idleSince: number | undefined;
}

export function nextWaitState(previous: WaitState | undefined, { snapshot, review }: Judgement): WaitState {
  const now = Date.parse(snapshot.readAt);
  const same = previous?.head === snapshot.head ? previous : undefined;
  const isIdle = review?.decision.reason === "not-requested" || review?.decision.reason === "round-limit";
  return {
    head: snapshot.head,
    headSeenAt: same?.headSeenAt ?? now,
    idleSince: isIdle ? (same?.idleSince ?? now) : undefined,
  };
}

/** Whether waiting longer could only repeat this verdict. Open findings do not end a wait. */
export function isDecided({ snapshot, report, review, checks }: Judgement, { idleSince }: WaitState): boolean {
  if (report.verdict === "closed" || review?.decision.verdict === "unavailable") return true;
  if (review?.decision.verdict !== "pending") return checks.decision?.verdict !== "pending";
  if (review.decision.reason === "draft") return true;
  return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= NOT_REQUESTED_FOR;
}

/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
export function unsettledReport(
  { snapshot, report, standings, checks }: Judgement,
  { headSeenAt }: WaitState,
  settle: number,
): Report | undefined {
  if (settle === 0 || (report.verdict !== "clean" && report.verdict !== "exempt")) return undefined;
  const reviewed = standings.filter(({ decision }) => decision.verdict === "clean");
  const reviewedAt = latest(reviewed.flatMap(({ evidence }) => evidence?.at ?? []));
  const hasNoChecks = checks.deciding.length === 0;
  const checkedAt = latest(checks.decision ? [hasNoChecks ? headSeenAt : checks.finishedAt] : []);
  if (Date.parse(snapshot.readAt) - Math.max(reviewedAt, checkedAt) >= settle) return undefined;
  const ofChecks = hasNoChecks ? "no-checks" : "checks-pending";
  return {
    ...report,
    verdict: "pending",
    reason: reviewedAt >= checkedAt ? "in-progress" : ofChecks,
    next: `Nothing blocks so far, so wait ${formatDuration(settle)} for late arrivals, then run the gate again.`,
    wayOut: snapshot.subject === "commit" ? [] : [REFRESH_COMMAND],
  };
}
