import type { GitHub } from "../../github/client/client.ts";
import { GitHubError } from "../../github/client/failures.ts";
import { readLogTail } from "../../github/read/job-logs.ts";
import { operateRun, readRun } from "../../github/read/workflow-runs.ts";
import { writeOnce } from "../../github/write/once.ts";
import { GateError, orError } from "../../model/errors.ts";
import { errorHeader, SCHEMA_VERSION } from "../../model/report/report.ts";
import type { Job, RunProgress, RunRef } from "../../model/snapshot/runs.ts";
import { failedSteps, hasFailed } from "../../verdict/logs/failed-jobs.ts";
import { endOfLog } from "../../verdict/logs/log-lines.ts";
import type { Followed } from "./follow.ts";
import { blankDispatchReport, type DispatchReport, type FailedJob } from "./report.ts";
import { runDecision } from "./rules/run-decision.ts";
import { dispatchNext } from "./view.ts";
import { listArtifacts } from "./workflows-api.ts";

/** When a whole matrix fails, the first few logs tell why. */
const MAX_LOGS = 10;

/** Returns whether it cancelled the run, which may have ended by itself since the last poll. */
export async function cancelRun(github: GitHub, ref: RunRef): Promise<boolean | GateError> {
  const hasEnded = async (): Promise<boolean> => (await readRun(github, ref)).status === "completed";
  const failure = await orError(writeOnce(() => operateRun(github, ref, "cancel"), hasEnded));
  if (failure instanceof GitHubError && failure.status === 409) return false;
  return failure instanceof GateError ? failure : true;
}

/** The report, without the logs and artifacts, which take more requests. */
export function reportOf(
  repository: string,
  id: number | undefined,
  { ending, lastRead, error }: Followed,
  { wait, failFast, cancelRequested }: { wait: boolean; failFast: boolean; cancelRequested: boolean },
): DispatchReport {
  const { url = null, workflow = null, conclusion = null, commit = null } = lastRead?.run ?? {};
  const facts = {
    repository,
    head: commit,
    run: id === undefined ? null : { id, url, workflow, conclusion },
    timedOut: ending === "timeout",
    cancelRequested,
    jobs: (lastRead?.jobs ?? []).map(({ name, status, conclusion, seconds, url }) => ({
      name,
      status,
      conclusion,
      seconds,
      url,
    })),
  };
  if (ending === "error") return { ...blankDispatchReport(errorHeader(error)), ...facts };
  if (!wait) return { ...dispatchedReport(repository, id), ...facts };
  const header = { schemaVersion: SCHEMA_VERSION, ...runDecision(lastRead, failFast), next: "" } as const;
  const report = { ...blankDispatchReport(header), ...facts, failedJobs: failedJobsOf(lastRead).map(withoutLog) };
  return { ...report, next: dispatchNext(report) };
}

/** The report of a dispatch that is not waited for. */
export function dispatchedReport(repository: string, id: number | undefined): DispatchReport {
  const next =
    id === undefined
      ? "The workflow was dispatched, and this server gives no run id, so set correlation-input if you need it."
      : `Run ${id} was dispatched, so follow it with run-id ${id} if you need its result.`;
  return {
    ...blankDispatchReport({ schemaVersion: SCHEMA_VERSION, verdict: "pending", reason: "checks-pending", next }),
    repository,
  };
}

/** A list that cannot be read is a notice, and is left out so that it is not taken for an empty one. */
export async function withArtifacts(github: GitHub, report: DispatchReport, run: RunRef): Promise<DispatchReport> {
  if (report.verdict === "pending") return report;
  const artifacts = await orError(listArtifacts(github, run));
  if (!(artifacts instanceof GateError)) return { ...report, artifacts };
  return { ...report, artifacts: undefined, notices: [...report.notices, artifacts.message] };
}

/** A log that cannot be read is a notice, and changes no verdict. */
export async function withLogs(
  github: GitHub,
  report: DispatchReport,
  repository: string,
  lastRead: RunProgress,
): Promise<DispatchReport> {
  const jobs = failedJobsOf(lastRead);
  const logs = await Promise.all(jobs.slice(0, MAX_LOGS).map(({ id }) => orError(readLogTail(github, repository, id))));
  const failedJobs = jobs.map((job, index) => {
    const log = logs[index];
    return { ...withoutLog(job), log: typeof log === "string" ? endOfLog(log) : null };
  });
  const notices = [
    ...logs.flatMap((log) => (log instanceof GateError ? noticeOf(log) : [])),
    ...(jobs.length > MAX_LOGS ? [`Only the logs of the first ${MAX_LOGS} failed jobs were read.`] : []),
  ];
  return { ...report, failedJobs, notices: [...report.notices, ...new Set(notices)] };
}

function noticeOf({ reason, message }: GateError): string {
  return reason === "not-found" ? "GitHub has no log for a failed job: it is not stored yet, or it is gone." : message;
}

/** A job with `continue-on-error` can fail in a run that succeeds, and is then not reported. */
function failedJobsOf({ run, jobs }: RunProgress): Job[] {
  return run.conclusion === "success" ? [] : jobs.filter(hasFailed);
}

function withoutLog(job: Job): FailedJob {
  return { name: job.name, url: job.url, step: failedSteps(job)[0] ?? null, log: null };
}
