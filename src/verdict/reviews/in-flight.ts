import { headTime } from "../../model/snapshot/history.ts";
import type { Snapshot } from "../../model/snapshot/snapshot.ts";
import { latest, MINUTE } from "../../model/time.ts";
import { isAnswer, type Signal } from "../../reviewers/activity.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";

/** A request or a start with no answer for this long is taken as dropped. */
export const DROPPED_AFTER = 30 * MINUTE;

/** A signal that names no commit is about the head only if it is newer than the head. */
export function aboutHead(signals: readonly Signal[], snapshot: Snapshot): Signal[] {
  const since = headTime(snapshot);
  // A review has no commit once GitHub has deleted that commit, so it cannot be of the head.
  return signals.filter(({ kind, commit, at }) =>
    commit ? commit === snapshot.head : kind !== "review" && at >= since,
  );
}

/** The request, or the sign of work, that the reviewer has yet to answer. */
export function inFlight(reviewer: Reviewer, signals: readonly Signal[], snapshot: Snapshot): Signal | undefined {
  const isRecent = (signal: Signal): boolean =>
    Date.parse(snapshot.readAt) < ((isAnswer(signal) ? undefined : signal.until) ?? signal.at + DROPPED_AFTER);
  const onHead = aboutHead(signals, snapshot);
  const answersOnHead = onHead.filter(isAnswer);

  // One edit of a summary can both record a finished review and announce the next, so with equal times it is still working.
  const working = onHead.findLast((signal) => signal.kind === "working");
  if (working && isRecent(working) && working.at >= latest(answersOnHead.map(timeOf))) return working;

  const request = signals.findLast((signal) => signal.kind === "request" || signal.kind === "request-removed");
  if (request?.kind !== "request" || !isRecent(request)) return undefined;
  const answeredAt = latest(signals.filter(isAnswer).map(timeOf));
  if (request.at !== answeredAt) return request.at > answeredAt ? request : undefined;
  // GitHub's times are whole seconds. With equal times, the request is open if GitHub still lists it, or if
  // there are more requests than answers.
  const recent = signals.filter((signal) => signal.at >= headTime(snapshot));
  const requests = recent.filter((signal) => signal.kind === "request");
  const isListed = snapshot.requested.some((account) => reviewer.is(account));
  return isListed || requests.length > recent.filter(isAnswer).length ? request : undefined;
}

function timeOf(signal: Signal): number {
  return signal.at;
}
