import type { Decision } from "../../../model/report/verdict.ts";
import type { Run, RunProgress } from "../../../model/snapshot/runs.ts";
import { hasFailed } from "../../../verdict/logs/failed-jobs.ts";

/** Only success is clean: a run that was skipped has tested nothing. */
export function runDecision({ run, jobs }: RunProgress, failFast: boolean): Decision<"clean" | "findings" | "pending"> {
  const isOver = run.status === "completed";
  if (isOver && run.conclusion === "success") return { verdict: "clean", reason: "checks-passed" };
  if (isOver || (failFast && jobs.some(hasFailed))) return { verdict: "findings", reason: "checks-failed" };
  return { verdict: "pending", reason: "checks-pending" };
}

/** The runs whose title shows the value, and not merely a longer one, as `build-12` is to `build-1`. */
export function runsShowing(value: string, runs: readonly Run[]): Run[] {
  const shows = ({ title }: Run): boolean => {
    const parts = title.split(value);
    return parts.slice(1).some((after, index) => !/[a-z\d]$/i.test(parts[index] ?? "") && !/^[a-z\d]/i.test(after));
  };
  return [...new Map(runs.filter(shows).map((run) => [run.id, run])).values()];
}
