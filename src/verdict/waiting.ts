import { isLeftToGitHub, type Obstacle } from "../model/report/obstacle.ts";
import { blockingFindings, type Report } from "../model/report/report.ts";
import { passes } from "../model/report/verdict.ts";
import type { ThreadComment } from "../model/snapshot/snapshot.ts";
import { latest } from "../model/time.ts";
import { advised } from "../render/obstacles/advice.ts";
import { threadId } from "./findings/threads.ts";
import type { Judgement } from "./judge.ts";
import { refresh } from "./obstacles/situation.ts";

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
export function isDecided(judgement: Judgement, { idleSince }: WaitState, settle: number): boolean {
  const { snapshot, policy, report, review, checks } = judgement;
  if (report.verdict === "closed" || review?.decision.verdict === "unavailable") return true;
  if (mayResolveThreads(judgement, settle)) return false;
  if (review?.decision.verdict !== "pending") return checks.decision?.verdict !== "pending";
  if (review.decision.reason === "draft") return true;
  // An automatic review is requested within moments of a push. After `grace`, none is coming.
  return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= policy.grace;
}

/** Copilot resolves the threads that a push has fixed around the time of its next review, and at times just after. */
function mayResolveThreads({ snapshot, report, standings }: Judgement, settle: number): boolean {
  if (snapshot.subject === "commit") return false;
  const blocking = new Set(blockingFindings(report).map(({ id }) => id));
  const openings = snapshot.threads.filter((thread) => blocking.has(threadId(thread))).map(({ opening }) => opening);
  return standings.some(({ reviewer, decision, evidence }) => {
    if (decision.verdict !== "clean" || !evidence || Date.parse(snapshot.readAt) - evidence.at >= settle) return false;
    const isOlder = (opening: ThreadComment): boolean => {
      const review = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId);
      return Date.parse((review ?? opening).createdAt) < evidence.at;
    };
    return openings.some((opening) => opening.author.kind === "bot" && reviewer.is(opening.author) && isOlder(opening));
  });
}

/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
export function unsettledReport(judgement: Judgement, { headSeenAt }: WaitState, settle: number): Report | undefined {
  const { snapshot, report, standings, checks } = judgement;
  if (settle === 0 || !(passes(report) || isLeftToGitHub(report))) return undefined;
  const reviewed = standings.filter(({ decision }) => decision.verdict === "clean");
  const reviewedAt = latest(reviewed.flatMap(({ evidence }) => evidence?.at ?? []));
  const hasNoChecks = checks.deciding.length === 0;
  const checkedAt = latest(checks.decision ? [hasNoChecks ? headSeenAt : checks.finishedAt] : []);
  if (Date.parse(snapshot.readAt) - Math.max(reviewedAt, checkedAt) >= settle) return undefined;
  const ofChecks = hasNoChecks ? "no-checks" : "checks-pending";
  const reason = reviewedAt >= checkedAt ? "in-progress" : ofChecks;
  const settling: Obstacle = { kind: "settling", actor: "nobody", waysOut: refresh(judgement), milliseconds: settle };
  return { ...report, ...advised({ verdict: "pending", reason }, [settling]) };
}
