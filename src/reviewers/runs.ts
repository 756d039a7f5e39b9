import { RUNNING_FOR } from "../model/report/obstacle.ts";
import type { CommitRun } from "../model/snapshot/checks.ts";
import type { Comment, Snapshot } from "../model/snapshot/snapshot.ts";
import { lastChanged, oldestFirst } from "../model/time.ts";
import type { SourcedReading } from "./activity.ts";
import type { Reviewer } from "./reviewer.ts";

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
  const all = [...snapshot.comments, ...snapshot.reviews].map(lastChanged);
  const hasEarlierPosts = all.some((at) => !onHead.some((run) => Date.parse(run.createdAt) <= at));
  return [...(hasEarlierPosts ? earlierRuns().filter(isOwn) : []), ...onHead].map((run) => {
    if (run.status !== "completed") return atWork(run, snapshot);
    const { posts, openings } = postedDuring(run, snapshot);
    const texts = posts.map(({ body }) => body);
    const last = posts.at(-1) ?? openings.at(-1);
    return {
      reading: workflow.read(run, { texts, threads: openings.map(({ body }) => body) }),
      source: {
        at: Date.parse(run.updatedAt),
        postedAt: Date.parse(run.createdAt),
        commit: run.commit,
        url: last?.url ?? run.url,
        body: texts.join("\n\n") || null,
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

/** A comment that each run edits belongs to the last run that did. */
function postedDuring(run: CommitRun, snapshot: Snapshot): { posts: Comment[]; openings: Comment[] } {
  const start = startOf(run, snapshot);
  const isDuring = (at: number): boolean => at >= start && at <= Date.parse(run.updatedAt);
  const reviews = snapshot.reviews.filter(
    ({ createdAt, commit, state }) => isDuring(Date.parse(createdAt)) && commit === run.commit && state !== "dismissed",
  );
  const openings = snapshot.threads
    .map(({ opening }) => opening)
    .filter(({ reviewNodeId }) => reviews.some(({ nodeId }) => nodeId === reviewNodeId));
  // A reply in a thread makes an empty review too.
  const spoken = reviews.filter(({ body, state }) => body.trim() !== "" || state !== "commented");
  const comments = snapshot.comments.filter((comment) => isDuring(lastChanged(comment)));
  return { posts: oldestFirst([...comments, ...spoken]), openings };
}

/** A re-run keeps the time of the first attempt, so only its jobs tell when it began. */
function startOf({ id, attempt, createdAt }: CommitRun, { checks }: Snapshot): number {
  const jobs = (attempt ?? 1) > 1 ? (checks?.checkRuns ?? []).filter(({ runId }) => runId === id) : [];
  const starts = jobs.flatMap(({ startedAt }) => (startedAt ? [Date.parse(startedAt)] : []));
  return starts.length > 0 ? Math.min(...starts) : Date.parse(createdAt);
}
