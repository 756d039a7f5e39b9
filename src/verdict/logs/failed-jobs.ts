import type { Job } from "../../model/snapshot/runs.ts";
import { MINUTE } from "../../model/time.ts";
import { matrixOf } from "../checks/counted.ts";
import { type RunWithJobs, stateOf } from "../checks/results.ts";
import { onlyReportsResults } from "./diagnose.ts";

/** A cancelled job has not failed: a matrix cancels the siblings of the one that did. */
export function hasFailed(job: Pick<Job, "status" | "conclusion">): boolean {
  return ["failed", "errored"].includes(stateOf(job));
}

export function failedSteps({ steps }: Job): string[] {
  return steps
    .filter(({ conclusion }) => conclusion !== null && hasFailed({ status: "completed", conclusion }))
    .map((step) => step.name);
}

/** Whether a job failed only because others had: it began after they ended, took no time, and repeats their results. */
export function onlySumsUp(id: number, lines: readonly string[], { jobs }: RunWithJobs): boolean {
  const { startedAt, completedAt } = jobs.find((job) => job.id === id) ?? {};
  if (!startedAt || !completedAt || Date.parse(completedAt) - Date.parse(startedAt) > MINUTE) return false;
  const failedBefore = jobs.filter(
    (job) =>
      job.id !== id &&
      stateOf(job) !== "passed" &&
      job.completedAt &&
      Date.parse(job.completedAt) <= Date.parse(startedAt),
  );
  return (
    failedBefore.length > 0 &&
    onlyReportsResults(
      lines,
      failedBefore.map(({ name }) => matrixOf(name)),
    )
  );
}
