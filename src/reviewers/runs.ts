import { RUNNING_FOR } from "../model/report/obstacle.ts";
import type { CommitRun } from "../model/snapshot/checks.ts";
import type { Comment, Snapshot } from "../model/snapshot/snapshot.ts";
import { lastChanged, latest, oldestFirst } from "../model/time.ts";
import type { SourcedReading } from "./activity.ts";
import type { Reviewer, RunPost } from "./reviewer.ts";

const PULL_REQUEST_EVENTS = ["pull_request", "pull_request_target"];

/** A comment that links to the run that posted it means no more than that run bears out. */
export function boundToRun(
  sourced: SourcedReading,
  snapshot: Snapshot,
  earlierRuns: () => CommitRun[],
): SourcedReading[] {
  const { reading } = sourced;
  if (!("runId" in reading) || reading.runId === undefined) return [sourced];
  const isLinked = ({ id }: CommitRun): boolean => id === reading.runId;
  const run = runsOnHead(snapshot).find(isLinked) ?? earlierRuns().find(isLinked);
  // A run that a mention starts is on the default branch, and so proves nothing about any commit here.
  if (!run) return reading.kind === "review" ? [] : [sourced];
  if (!PULL_REQUEST_EVENTS.includes(run.event)) return [];
  if (run.status !== "completed") return [atWork(run, snapshot)];
  const source = { ...sourced.source, commit: run.commit };
  const hasSucceeded = run.conclusion === "success" && reading.kind === "review";
  return [hasSucceeded ? { ...sourced, source } : { reading: { kind: "refusal", reason: "failed" }, source }];
}

/** One reading for each run of a reviewer that is a workflow. The snapshot holds only that reviewer's posts. */
export function inWorkflowRuns(
  { workflow }: Reviewer,
  snapshot: Snapshot,
  earlierRuns: () => CommitRun[],
): SourcedReading[] {
  if (!workflow) return [];
  const isOwn = (run: CommitRun): boolean => run.workflowPath.toLowerCase().endsWith(`/${workflow.file.toLowerCase()}`);
  const onHead = runsOnHead(snapshot).filter(isOwn);
  const hasPosted = snapshot.comments.length + snapshot.reviews.length > 0;
  const runs = [...(hasPosted ? earlierRuns().filter(isOwn) : []), ...onHead];
  return runs.map((run) => {
    if (run.status !== "completed") return atWork(run, snapshot);
    const posts = postedDuring(run, runs, snapshot);
    const last = posts.findLast(({ body }) => body.trim() !== "") ?? posts.at(-1);
    return {
      reading: workflow.read(run, posts),
      source: {
        at: Date.parse(run.updatedAt),
        postedAt: Date.parse(run.createdAt),
        commit: run.commit,
        url: last?.url ?? run.url,
        body:
          posts
            .map(({ body }) => body)
            .join("\n\n")
            .trim() || null,
      },
      ...(last && { author: last.author, changedAt: lastChanged(last) }),
    };
  });
}

function runsOnHead({ checks, head }: Snapshot): CommitRun[] {
  return (checks?.runs ?? []).map((run) => ({ ...run, commit: head }));
}

/** Dated now, so that no answer from another run hides it. It lapses, because GitHub can leave a run queued for good. */
function atWork({ commit, url, updatedAt }: CommitRun, { readAt }: Snapshot): SourcedReading {
  const source = { at: Date.parse(readAt), commit, url, body: null };
  return { reading: { kind: "working" }, source, until: Date.parse(updatedAt) + RUNNING_FOR };
}

/**
 * A comment that each run edits belongs to the last run that did. A push does not stop the run of the commit before it,
 * whose posts look like any on the new head, so none counts until that run has ended.
 */
function postedDuring(run: CommitRun, runs: readonly CommitRun[], snapshot: Snapshot): (Comment & RunPost)[] {
  const start = startOf(run, snapshot);
  const older = runs.filter(({ commit, createdAt }) => commit !== run.commit && Date.parse(createdAt) < start);
  const olderEnd = latest(older.map(endOf));
  const isDuring = (at: number): boolean => at >= start && at > olderEnd && at <= endOf(run);
  const openings = snapshot.threads.map(({ opening }) => opening);
  const reviews = snapshot.reviews
    .filter(
      ({ createdAt, commit, state }) =>
        isDuring(Date.parse(createdAt)) && commit === run.commit && state !== "dismissed",
    )
    .map((review) => ({
      ...review,
      threads: openings.filter(({ reviewNodeId }) => reviewNodeId === review.nodeId).map(({ body }) => body),
    }))
    // A reply in a thread makes an empty review too.
    .filter(({ body, state, threads }) => body.trim() !== "" || state !== "commented" || threads.length > 0);
  const comments = snapshot.comments.filter((comment) => isDuring(lastChanged(comment)));
  return oldestFirst([...comments.map((comment) => ({ ...comment, threads: [] })), ...reviews]);
}

/** The latest time at which a run can have posted. */
function endOf({ status, updatedAt }: CommitRun): number {
  return Date.parse(updatedAt) + (status === "in_progress" ? RUNNING_FOR : 0);
}

/** A re-run keeps the time of the first attempt, so only its jobs tell when it began. */
function startOf({ id, attempt, createdAt }: CommitRun, { checks }: Snapshot): number {
  const jobs = (attempt ?? 1) > 1 ? (checks?.checkRuns ?? []).filter(({ runId }) => runId === id) : [];
  const starts = jobs.flatMap(({ startedAt }) => (startedAt ? [Date.parse(startedAt)] : []));
  return starts.length > 0 ? Math.min(...starts) : Date.parse(createdAt);
}
