import type { Job } from "../../model/snapshot/runs.ts";
import { stateOf } from "../checks/results.ts";

/** A cancelled job has not failed: a matrix cancels the siblings of the one that did. */
export function hasFailed(job: Pick<Job, "status" | "conclusion">): boolean {
  return ["failed", "errored"].includes(stateOf(job));
}

export function failedSteps({ steps }: Job): string[] {
  return steps
    .filter(({ conclusion }) => conclusion !== null && hasFailed({ status: "completed", conclusion }))
    .map((step) => step.name);
}
