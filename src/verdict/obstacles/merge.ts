import type { Actor, Obstacle } from "../../model/report/obstacle.ts";
import { openThreadOf } from "../../model/report/report.ts";
import { type CheckRun, isFailure } from "../../model/snapshot/checks.ts";
import { ageOf, headTime, pushTime } from "../../model/snapshot/history.ts";
import { isBehind, isStacked, type Snapshot, type TimelineEvent } from "../../model/snapshot/snapshot.ts";
import { stateOf } from "../checks/results.ts";
import { type SupersededRun, supersededRuns } from "../checks/superseded.ts";
import type { RuleContext } from "../context.ts";
import { threadId } from "../findings/threads.ts";
import { isTooLate, type OfPullRequest, type Stall } from "./situation.ts";

type Dequeuing = TimelineEvent & { type: "dequeued" };

const STALLS: [Stall, Actor][] = [
  ["checks-interrupted", "nobody"],
  ["checks-exhausted", "writer"],
  ["checks-unpaid", "someone-else"],
];

/** What holds the merge whatever the verdict is, beyond the obstacles that are `listed` already. */
export function mergeObstacles(situation: OfPullRequest, listed: readonly Obstacle[]): Obstacle[] {
  const found = [...shownByTheRead(situation), ...(situation.asker === "todo" ? forTheAuthor(situation) : [])].filter(
    ({ kind }) => !listed.some((it) => it.kind === kind),
  );
  // The base can move again while anything else is awaited, and each update starts CI over.
  const last = listed.length + found.length === 0 ? behindBase(situation.snapshot) : [];
  return [...found, ...last].map((obstacle) => ({ ...obstacle, mergeOnly: true }));
}

/** These cost no request, so every report has them. */
function shownByTheRead(situation: OfPullRequest): Obstacle[] {
  const { snapshot, objectors } = situation;
  const dequeued = dequeuingOf(snapshot);
  const superseded = blockingSupersededRuns(situation).length;
  const found: (Obstacle | false | undefined)[] = [
    snapshot.conflicted && { kind: "conflict", actor: "author", waysOut: [] },
    dequeued && { kind: "dequeued", actor: "author", waysOut: [], reason: dequeued.reason, group: dequeued.group },
    snapshot.reviewDecision === "changes_requested" &&
      objectors.length === 0 && { kind: "review-blocks", actor: "writer", waysOut: [] },
    superseded > 0 && { kind: "checks-superseded", actor: "author", waysOut: [], count: superseded },
  ];
  return found.flatMap((obstacle) => obstacle || []);
}

/** These take the branch's rules, logs, a second read or all of CI, which a verdict does not pay for. */
function forTheAuthor(situation: OfPullRequest): Obstacle[] {
  return [
    ...unresolvedThreads(situation),
    ...undispatchedCi(situation),
    ...stalledChecks(situation),
    ...unknownMergeState(situation),
  ];
}

/** The merge queue tests against the newest base itself, and a push would take the pull request out of it. */
function behindBase(snapshot: Snapshot): Obstacle[] {
  const isQueued = lastQueueEvent(snapshot)?.type === "queued";
  return isBehind(snapshot.mergeState) && !isQueued ? [{ kind: "behind", actor: "author", waysOut: [] }] : [];
}

function lastQueueEvent({ events }: Snapshot): TimelineEvent | undefined {
  return events.findLast(({ type }) => type === "queued" || type === "dequeued");
}

/** The reasons for leaving the queue that say nothing against the pull request. */
const NOT_THROWN_OUT = /^(?:manual|(?:already_)?merged?)$/;

/** The merge queue's removal of this head, unless it has been queued again. */
export function dequeuingOf(snapshot: Snapshot): Dequeuing | undefined {
  const last = lastQueueEvent(snapshot);
  if (snapshot.state !== "open" || last?.type !== "dequeued" || NOT_THROWN_OUT.test(last.reason)) return undefined;
  // A push removes a pull request from the queue too, and then comes just before the removal.
  const queuedAt = snapshot.events.findLast(({ type }) => type === "queued")?.at ?? last.at;
  const wasPushed = headTime(snapshot) > Date.parse(queuedAt) || pushTime(snapshot) > Date.parse(last.at);
  return wasPushed ? undefined : last;
}

/** GitHub counts every thread, whoever opened it and however minor. A person's is theirs to resolve. */
function unresolvedThreads({ snapshot, blocking, lookups }: OfPullRequest): Obstacle[] {
  const counted = new Set(blocking.flatMap((finding) => openThreadOf(finding) ?? []));
  const open = snapshot.threads.filter((thread) => !thread.resolved && !counted.has(threadId(thread)));
  if (open.length === 0 || !lookups.requiresResolvedThreads()) return [];
  const actor = open.every(({ opening }) => opening.author.kind === "bot") ? "author" : "someone-else";
  return [{ kind: "unresolved-threads", actor, waysOut: [], count: open.length }];
}

function undispatchedCi({ snapshot, policy, checks }: OfPullRequest): Obstacle[] {
  if (!isStacked(snapshot) || checks.results.length > 0 || policy.allowNoChecks || snapshot.conflicted) return [];
  // No workflow can be dispatched on a fork's branch, and one that left no check that counts would leave none again.
  const isInVain = snapshot.fork || snapshot.checks?.runs.some(({ event }) => event === "workflow_dispatch");
  const starter = isInVain ? "writer" : "author";
  const actor = ageOf(pushTime(snapshot), snapshot) < policy.grace ? "nobody" : starter;
  return [{ kind: "ci-not-dispatched", actor, waysOut: [], count: 0 }];
}

function stalledChecks({ stalls = [] }: OfPullRequest): Obstacle[] {
  return STALLS.flatMap(([kind, actor]) => {
    const count = stalls.filter((stall) => stall === kind).length;
    return count > 0 ? { kind, actor, waysOut: [], count } : [];
  });
}

function unknownMergeState({ snapshot }: OfPullRequest): Obstacle[] {
  if (snapshot.mergeState !== "unknown") return [];
  return [{ kind: "conflict-unknown", actor: isTooLate(snapshot) ? "writer" : "nobody", waysOut: [] }];
}

/** The cancelled runs that another has replaced, each with a required job that the merge box still shows as red. */
export function blockingSupersededRuns({ snapshot, policy }: RuleContext): (SupersededRun & { job: CheckRun })[] {
  const superseded = snapshot.checks ? supersededRuns(snapshot.checks, policy, Date.parse(snapshot.readAt)) : [];
  return superseded.flatMap((it) => {
    const job = it.run.jobs.find((job) => job.required && isFailure(stateOf(job)));
    return job ? { ...it, job } : [];
  });
}
