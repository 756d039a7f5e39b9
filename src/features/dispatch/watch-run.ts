import { afterWait } from "../../gate/poll.ts";
import { StatusPoster } from "../../gate/status-poster.ts";
import type { GitHub } from "../../github/client.ts";
import { GateError } from "../../model/errors.ts";
import type { Run } from "../../model/runs.ts";
import { Oid } from "../../model/snapshot.ts";
import type { GateStatus } from "../../model/status.ts";
import type { Verdict } from "../../model/verdict.ts";
import { cancelRun, reportOf, withLogs } from "./conclude.ts";
import type { DispatchReport } from "./dispatch-report.ts";
import { dispatchStatus, runningStatus } from "./dispatch-view.ts";
import { type Followed, type FollowOptions, followRun, isOf } from "./follow.ts";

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
  const { repository, expectSha } = watch;
  const id = started instanceof GateError ? undefined : started;
  const onWaiting = (polling: GitHub, run: Run): Promise<unknown> => post(polling, watch, run, runningStatus(run));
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
  const report = {
    ...reportOf(repository, id, followed, { ...watch, cancelRequested: cancelled === true }),
    notices: cancelled instanceof GateError ? [cancelled.message] : [],
  };
  const isInterrupted = ending === "cancelled" || followed.error?.reason === "cancelled";
  // One that was cancelled before it had a run knows less than the status that is there.
  const statusFailure =
    isInterrupted && id === undefined
      ? undefined
      : await post(late, watch, own, dispatchStatus(report, watch.failOn, { isInterrupted, wait: watch.wait }));
  return { report: ending === "error" ? report : await withLogs(brief, report, repository, seen), statusFailure };
}

/** With no run of the expected commit, the status goes to that commit, and never to the one that was run. */
async function post(
  github: GitHub,
  { repository, statusContext, expectSha, host }: WatchRunOptions,
  run: Run | undefined,
  status: GateStatus,
): Promise<GateError | undefined> {
  const sha = run?.commit ?? Oid.safeParse(expectSha).data;
  if (!statusContext || !sha) return undefined;
  const poster = new StatusPoster(statusContext, run?.url ?? host.runUrl);
  await poster.post(github, { repository, sha }, status);
  return poster.failure;
}
