import type { Host } from "../../command/host.ts";
import { type Polled, poll } from "../../gate/wait/poll.ts";
import type { AnswerCache, GitHub } from "../../github/client/client.ts";
import { readJobs, readRun } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Job, Run, RunProgress, RunRef } from "../../model/snapshot/runs.ts";
import { shortCommit } from "../../model/text/text.ts";
import { runDecision } from "./rules/run-decision.ts";
import { awaitRun } from "./start.ts";
import { jobLine, runProgressLine } from "./view.ts";

export interface FollowOptions {
  host: Host;
  /** Whether it was dispatched just now. */
  isNew: boolean;
  expectSha: string | undefined;
  /** Without it, the watch ends as soon as the run appears. */
  wait: boolean;
  failFast: boolean;
  timeout: number;
  startedAt: number;
  interval: number;
  /** Called once, when a first look shows that there will be a wait. */
  onWaiting(github: GitHub, run: Run): Promise<unknown>;
}

/** How a watch ended, and its last read of the run. */
export type Followed =
  | { ending: Polled<unknown>["ending"]; lastRead: RunProgress; error?: undefined }
  | { ending: "error"; lastRead: RunProgress | undefined; error: GateError };

export async function followRun(github: GitHub, ref: RunRef, options: FollowOptions): Promise<Followed> {
  const { host, expectSha, failFast } = options;
  const cache: AnswerCache = new Map();
  const isDone = (progress: RunProgress): boolean => runDecision(progress, failFast).verdict !== "pending";
  let lastRead: RunProgress | undefined;
  let isWaiting = false;

  function remember(run: Run): RunProgress {
    if (!lastRead) host.log(`${options.wait ? "Following" : "Started"} ${run.url}`);
    lastRead = { run, jobs: lastRead?.jobs ?? [] };
    return lastRead;
  }

  async function read(polling: GitHub): Promise<RunProgress> {
    // The run comes first, so that the jobs of a completed one are final.
    const { run, jobs: before } = remember(await readRun(polling, ref, cache));
    if (!isOfCommit(run, expectSha)) throw otherCommit(run, expectSha);
    const progress = { run, jobs: await readJobs(polling, ref, cache) };
    lastRead = progress;
    for (const job of changed(before, progress.jobs)) host.log(jobLine(job));
    if (isDone(progress)) return progress;
    host.progress(runProgressLine(progress));
    if (!isWaiting) await options.onWaiting(polling, run);
    isWaiting = true;
    return progress;
  }

  async function watch(): Promise<Polled<RunProgress>> {
    const first = options.isNew ? remember(await awaitRun(github, ref, options.interval, cache)) : undefined;
    if (first && !options.wait) {
      if (!isOfCommit(first.run, expectSha)) throw otherCommit(first.run, expectSha);
      return { ending: "done", value: first };
    }
    return poll(github, { ...options, read, isDone, onFailure: (error) => host.log(error.message) });
  }

  const polled = await orError(watch());
  if (!(polled instanceof GateError)) return { ending: polled.ending, lastRead: polled.value };
  return { ending: "error", lastRead, error: polled };
}

export function isOfCommit(run: Run, expectSha: string | undefined): boolean {
  return run.commit.startsWith(expectSha ?? "");
}

function otherCommit({ id, commit }: Run, expected = ""): GateError {
  const found = `Run ${id} is of commit ${shortCommit(commit)}, not ${shortCommit(expected)}`;
  return new GateError(
    "other-commit",
    `${found}, so check ref and expect-sha, or start again if the branch has moved.`,
  );
}

function changed(before: readonly Job[], now: readonly Job[]): Job[] {
  const statuses = new Map(before.map((job) => [job.id, job.status]));
  return now.filter((job) => statuses.get(job.id) !== job.status);
}
