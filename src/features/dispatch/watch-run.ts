import { publishingClients } from "../../gate/publish/write-then-read.ts";
import { afterWait } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GateError } from "../../model/errors.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import type { Run, RunProgress } from "../../model/snapshot/runs.ts";
import { cancelRun, reportOf, withArtifacts, withLogs } from "./conclude.ts";
import { type Followed, type FollowOptions, followRun, isOfCommit } from "./follow.ts";
import type { DispatchReport } from "./report.ts";
import { runDecision } from "./rules/run-decision.ts";
import { RunStatus } from "./run-status.ts";
import { dispatchStatus } from "./view.ts";

export interface WatchRunOptions extends Omit<FollowOptions, "onWaiting"> {
  repository: string;
  cancelOnExit: boolean;
  statusContext: string | undefined;
  failOn: readonly Verdict[];
}

export interface RunResult {
  report: DispatchReport;
  /** Why the status could not be posted. */
  statusFailure: GateError | undefined;
}

/** Follows a run, or reports why there is none, and then cancels it and posts its status, as the inputs ask. */
export async function watchRun(
  github: GitHub,
  started: number | GateError,
  watch: WatchRunOptions,
): Promise<RunResult> {
  const { repository, expectSha, statusContext, failOn, wait } = watch;
  const id = started instanceof GateError ? undefined : started;
  const status = statusContext ? new RunStatus(statusContext, watch.host.runUrl, watch) : undefined;
  const onWaiting = async (polling: GitHub, run: Run): Promise<unknown> => status?.showRunning(polling, run);
  const followed: Followed =
    started instanceof GateError
      ? { ending: "error", error: started, lastRead: undefined }
      : await followRun(github, { repository, id: started }, { ...watch, onWaiting });
  const { lastRead, ending } = followed;
  const expectedRun = lastRead && isOfCommit(lastRead.run, expectSha) ? lastRead.run : undefined;

  // A cancelled step has only seconds left, so cancelling the run comes first, then the status, and logs last.
  const closing = afterWait(github, watch.timeout, ending);
  // Logs do not change the verdict, so they always get the shortest allowance.
  const forLogs = afterWait(github, watch.timeout, "timeout");
  const shouldCancel = watch.cancelOnExit && (watch.isNew || expectedRun) && lastRead?.run.status !== "completed";
  const cancelled = shouldCancel && id !== undefined ? await cancelRun(closing, { repository, id }) : false;
  const reportOn = (followed: Followed): DispatchReport => ({
    ...reportOf(repository, id, followed, { ...watch, cancelRequested: cancelled === true }),
    notices: cancelled instanceof GateError ? [cancelled.message] : [],
  });
  /** What a read after the watch shows. Once the run has a result, it no longer matters how the watch ended. */
  const updatedBy = (lastRead: RunProgress): Followed => {
    const hasResult = runDecision(lastRead, watch.failFast).verdict !== "pending";
    return hasResult ? { ending: "done", lastRead } : { ...followed, lastRead };
  };
  const isInterrupted = ending === "cancelled" || followed.error?.reason === "cancelled";
  const statusOf = (progress: RunProgress): GateStatus => {
    const fresh = reportOn(updatedBy(progress));
    return dispatchStatus(fresh, failOn, { isInterrupted: isInterrupted && fresh.verdict === "pending", wait });
  };
  // A watch that was cancelled before it found a run has nothing to report, and leaves the status as it is.
  const posted =
    isInterrupted && id === undefined
      ? undefined
      : await status?.conclude(publishingClients(github, closing.limits.deadline), {
          run: expectedRun,
          status: dispatchStatus(reportOn(followed), failOn, { isInterrupted, wait }),
          isStale: isInterrupted && cancelled !== true,
          statusOf,
        });
  const final = posted?.progress ? updatedBy(posted.progress) : followed;
  const report = reportOn(final);
  const statusFailure = posted?.failure;
  if (final.ending === "error") return { report, statusFailure };
  const listed = await withArtifacts(closing, report, { repository, id: final.lastRead.run.id });
  return { report: await withLogs(forLogs, listed, repository, final.lastRead), statusFailure };
}
