import type { GateStatus } from "../../model/report/status.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import type { Job, Run, RunProgress } from "../../model/snapshot/runs.ts";
import { capitalised, count, plain } from "../../model/text/text.ts";
import { formatDuration, SECOND } from "../../model/time.ts";
import { phraseFor, VERDICT_TONES } from "../../render/headline.ts";
import { footer, noticesBlocks } from "../../render/report-view.ts";
import { statusDescription, statusState } from "../../render/status-text.ts";
import { type Block, type Line, section, type Tone, table, type View } from "../../render/view.ts";
import type { DispatchReport, FailedJob } from "./report.ts";

type JobRow = DispatchReport["jobs"][number];

/** Any other conclusion is bad. */
const TONES = new Map<string | null, Tone>([
  [null, "waiting"],
  ["success", "good"],
  ["neutral", "neutral"],
  ["skipped", "neutral"],
  ["cancelled", "warning"],
]);
const TONE_ORDER: readonly Tone[] = ["bad", "warning", "waiting", "good", "neutral"];

const ENDINGS = new Map([
  ["success", "succeeded"],
  ["failure", "failed"],
  ["cancelled", "was cancelled"],
  ["skipped", "was skipped"],
  ["timed_out", "timed out"],
  ["startup_failure", "failed to start"],
  ["action_required", "needs an approval"],
]);

export function jobLine(job: Job): string {
  return `Job ${job.name}: ${stateWords(job)}${job.seconds === null ? "" : ` after ${durationOf(job)}`}`;
}

export function runProgressLine({ run, jobs }: RunProgress): string {
  const done = jobs.filter((job) => job.status === "completed").length;
  const tally = jobs.length > 0 ? `, ${done} of ${count(jobs.length, "job")} done` : "";
  return `Waiting for run ${run.id}: ${stateWords(run)}${tally}`;
}

/** It names no job or step, since a pull request can choose those names. */
export function dispatchNext(report: DispatchReport): string {
  const { verdict, run, failedJobs, timedOut, cancelRequested } = report;
  if (verdict === "clean") return `Nothing to do: run ${run?.id} succeeded.`;
  if (verdict === "findings") {
    return failedJobs.length > 0
      ? `Fix ${count(failedJobs.length, "failed job")} of run ${run?.id}.`
      : `Open run ${run?.id}: ${gistOf(report)}.`;
  }
  if (cancelRequested)
    return `Run ${run?.id} was cancelled unfinished, so dispatch again${timedOut ? " with a longer timeout" : ""}.`;
  return `Run ${run?.id} has not finished, so follow it again with run-id ${run?.id}.`;
}

export function runningStatus(run: Run): GateStatus {
  return { state: "pending", description: `Run ${run.id} has not finished.` };
}

export function dispatchStatus(
  report: DispatchReport,
  failOn: readonly Verdict[],
  { isInterrupted, wait }: { isInterrupted: boolean; wait: boolean },
): GateStatus {
  const { verdict, cancelRequested, run } = report;
  // `fail-on` is about verdicts, and a watch that was cancelled or did not wait has reached none.
  const given = isInterrupted || (!wait && verdict === "pending") ? "pending" : statusState(verdict, failOn);
  // A cancelled run will never succeed, so its status must not stay pending.
  const state = given === "pending" && cancelRequested ? "failure" : given;
  const gist = isInterrupted && !cancelRequested ? "the watch was cancelled before the run ended" : gistOf(report);
  const leniency = state === "success" && verdict !== "clean" ? ", and fail-on lets that pass" : "";
  return { state, description: statusDescription(`${capitalised(gist)}${leniency}${run ? ` (run ${run.id})` : ""}.`) };
}

export function dispatchView(report: DispatchReport): View {
  const { verdict, run, head } = report;
  const rank = (job: JobRow): number => TONE_ORDER.indexOf(toneOf(job));
  const rows = report.jobs.toSorted((a, b) => rank(a) - rank(b)).map(cellsOf);
  const link: Block = {
    type: "text",
    line: { text: `${run?.workflow || "Workflow"}, run ${run?.id}`, href: run?.url },
  };
  return [
    { type: "title", tone: VERDICT_TONES[verdict], text: titleOf(report) },
    { type: "text", line: report.next },
    ...(run ? [link] : []),
    ...section("Failed jobs", report.failedJobs.flatMap(failureBlocks)),
    ...section("Jobs", table(["State", "Job", "Duration"], rows)),
    ...noticesBlocks(report.notices),
    footer(report.cost, report.repository, head && `commit ${head.slice(0, 7)}`),
  ];
}

/** A run succeeds or fails. "Clean" and "findings" are words for reviews. */
function titleOf(report: DispatchReport): string {
  const { verdict, failedJobs } = report;
  if (verdict === "error") return `Error: ${errorGist(report)}`;
  if (verdict === "pending") return `Pending: ${gistOf(report)}`;
  return failedJobs.length > 0 ? `The run failed in ${count(failedJobs.length, "job")}` : capitalised(gistOf(report));
}

function gistOf(report: DispatchReport): string {
  const { verdict, run, failedJobs, cancelRequested, timedOut } = report;
  if (cancelRequested && verdict !== "findings") return "the run was cancelled unfinished";
  if (verdict === "error") return errorGist(report);
  if (verdict === "pending") return timedOut ? "the run outlasted the timeout" : "the run has not finished";
  if (failedJobs.length > 0) return `${count(failedJobs.length, "job")} failed`;
  return `the run ${ENDINGS.get(run?.conclusion ?? "") ?? `ended as ${plain(run?.conclusion ?? "unknown")}`}`;
}

function errorGist({ reason, run }: DispatchReport): string {
  if (reason === "other-commit") return "the run is of another commit";
  if (reason === "run-unknown") return "the run could not be identified";
  return `${run ? "the run could not be followed" : "there is no run to follow"} (${phraseFor(reason)})`;
}

function failureBlocks({ name, url, step, log }: FailedJob): Block[] {
  const place = step === null ? [] : [" failed in step ", { text: step, style: "code" } as const];
  const heading: Block = { type: "text", line: [{ text: name, style: "strong", href: url }, ...place] };
  return log ? [heading, { type: "code", text: log }] : [heading];
}

function cellsOf(job: JobRow): Line[] {
  return [{ text: stateWords(job), tone: toneOf(job) }, { text: job.name, href: job.url }, durationOf(job)];
}

function toneOf({ conclusion }: JobRow): Tone {
  return TONES.get(conclusion) ?? "bad";
}

function stateWords({ status, conclusion }: Pick<JobRow, "status" | "conclusion">): string {
  return (conclusion ?? status).replaceAll("_", " ");
}

function durationOf({ seconds }: JobRow): string {
  return seconds === null ? "" : formatDuration(seconds * SECOND);
}
