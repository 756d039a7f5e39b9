import { publishingClients } from "../../gate/publish/write-then-read.ts";
import { afterWait } from "../../gate/wait/poll.ts";
import type { GitHub } from "../../github/client/client.ts";
import { GateError } from "../../model/errors.ts";
import type { GateStatus } from "../../model/report/status.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import type { Run, RunProgress } from "../../model/snapshot/runs.ts";
import { cancelRun, reportOf, withLogs } from "./conclude.ts";
import { type Followed, type FollowOptions, followRun, isOf } from "./follow.ts";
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

/** Follows a run, or reports why there is none, and leaves the run and its status in order however that ends. */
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
      ? { ending: "error", error: started, seen: undefined }
      : await followRun(github, { repository, id: started }, { ...watch, onWaiting });
  const { seen, ending } = followed;
  const own = seen && isOf(seen.run, expectSha) ? seen.run : undefined;

  // A cancelled step has only seconds left, so the run comes first, then the status, and logs last.
  const late = afterWait(github, watch.timeout, ending);
  // Logs decide nothing, so they get no more time than is left to a watch that timed out.
  const brief = afterWait(github, watch.timeout, "timeout");
  const shouldCancel = watch.cancelOnExit && (watch.isNew || own) && seen?.run.status !== "completed";
  const cancelled = shouldCancel && id !== undefined ? await cancelRun(late, { repository, id }) : false;
  const reportOn = (followed: Followed): DispatchReport => ({
    ...reportOf(repository, id, followed, { ...watch, cancelRequested: cancelled === true }),
    notices: cancelled instanceof GateError ? [cancelled.message] : [],
  });
  /** What a read after the watch shows. Once the run has a result, it no longer matters how the watch ended. */
  const later = (seen: RunProgress): Followed => {
    const hasResult = runDecision(seen, watch.failFast).verdict !== "pending";
    return hasResult ? { ending: "done", seen } : { ...followed, seen };
  };
  const isInterrupted = ending === "cancelled" || followed.error?.reason === "cancelled";
  const statusOf = (progress: RunProgress): GateStatus => {
    const fresh = reportOn(later(progress));
    return dispatchStatus(fresh, failOn, { isInterrupted: isInterrupted && fresh.verdict === "pending", wait });
  };
  // One that was cancelled before it had a run knows less than the status that is there.
  const posted =
    isInterrupted && id === undefined
      ? undefined
      : await status?.conclude(publishingClients(github, late.limits.deadline), {
          run: own,
          status: dispatchStatus(reportOn(followed), failOn, { isInterrupted, wait }),
          isStale: isInterrupted && cancelled !== true,
          statusOf,
        });
  const final = posted?.progress ? later(posted.progress) : followed;
  const report = reportOn(final);
  return {
    report: final.ending === "error" ? report : await withLogs(brief, report, repository, final.seen),
    statusFailure: posted?.failure,
  };
}
