import { type Actor, MISSING_FOR, type Obstacle } from "../../model/report/obstacle.ts";
import { openThreadOf } from "../../model/report/report.ts";
import { type CheckRun, isFailure } from "../../model/snapshot/checks.ts";
import { ageOf, headTime, pushTime } from "../../model/snapshot/history.ts";
import type { Snapshot, TimelineEvent } from "../../model/snapshot/snapshot.ts";
import { stateOf } from "../checks/results.ts";
import { type SupersededRun, supersededRuns } from "../checks/superseded.ts";
import type { RuleContext } from "../context.ts";
import { threadId } from "../findings/threads.ts";
import type { Situation, Stall } from "./situation.ts";

type OfPullRequest = Situation & RuleContext;
type Dequeuing = TimelineEvent & { type: "dequeued" };

const STALLS: [Stall, Actor][] = [
  ["checks-interrupted", "nobody"],
  ["checks-exhausted", "writer"],
  ["checks-unpaid", "someone-else"],
];

/** What GitHub holds a merge for, whatever the gate says. */
export function mergeObstacles(situation: OfPullRequest): Obstacle[] {
  const { snapshot, objectors } = situation;
  const dequeued = dequeuingOf(snapshot);
  const isLate = ageOf(pushTime(snapshot), snapshot) >= MISSING_FOR;
  const found: (Obstacle | false | undefined)[] = [
    dequeued && { kind: "dequeued", actor: "author", waysOut: [], reason: dequeued.reason, group: dequeued.group },
    ...unresolvedThreads(situation),
    snapshot.reviewDecision === "changes_requested" &&
      objectors.length === 0 && { kind: "review-blocks", actor: "writer", waysOut: [] },
    ...ciObstacles(situation),
    snapshot.mergeState === "unknown" && { kind: "conflict-unknown", actor: isLate ? "writer" : "nobody", waysOut: [] },
    snapshot.mergeState === "behind" && { kind: "behind", actor: "author", waysOut: [] },
  ];
  return found.flatMap((obstacle) => obstacle || []);
}

/** The reasons for leaving the queue that say nothing against the pull request. */
const NOT_THROWN_OUT = /^(?:manual|(?:already_)?merged?)$/;

/** The merge queue's removal of this head, unless it has been queued again. */
export function dequeuingOf(snapshot: Snapshot): Dequeuing | undefined {
  const last = snapshot.events.findLast(({ type }) => type === "queued" || type === "dequeued");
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

function ciObstacles(situation: OfPullRequest): Obstacle[] {
  const { snapshot, policy, checks, stalls = [] } = situation;
  const isStacked = snapshot.defaultBranch !== null && snapshot.baseBranch !== snapshot.defaultBranch;
  if (isStacked && checks.results.length === 0 && !policy.allowNoChecks && !snapshot.conflicted) {
    // No workflow can be dispatched on a fork's branch.
    const starter = snapshot.fork ? "writer" : "author";
    const actor = ageOf(pushTime(snapshot), snapshot) < policy.grace ? "nobody" : starter;
    return [{ kind: "ci-not-dispatched", actor, waysOut: [], count: 0 }];
  }
  const counted: Obstacle[] = [
    { kind: "checks-superseded", actor: "author", waysOut: [], count: blockingSupersededRuns(situation).length },
    ...STALLS.map(([kind, actor]) => ({ kind, actor, waysOut: [], count: stalls.filter((it) => it === kind).length })),
  ];
  return counted.filter((obstacle) => "count" in obstacle && obstacle.count > 0);
}

/** The cancelled runs that another has replaced, each with a required job that the merge box still shows as red. */
export function blockingSupersededRuns({ snapshot, policy }: RuleContext): (SupersededRun & { job: CheckRun })[] {
  const superseded = snapshot.checks ? supersededRuns(snapshot.checks, policy, Date.parse(snapshot.readAt)) : [];
  return superseded.flatMap((it) => {
    const job = it.run.jobs.find((job) => job.required && isFailure(stateOf(job)));
    return job ? { ...it, job } : [];
  });
}
