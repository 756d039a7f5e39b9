import type { WorkflowRun } from "./checks.ts";

export interface RunRef {
  repository: string;
  id: number;
}

/** One workflow run, read by itself. */
export interface Run extends Pick<WorkflowRun, "id" | "workflow" | "status" | "conclusion" | "url"> {
  title: string;
  commit: string;
  branch: string | undefined;
  attempt: number;
}

export interface Job {
  id: number;
  name: string;
  status: string;
  conclusion: string | null;
  url: string | null;
  /** Null until it has finished. */
  seconds: number | null;
  steps: { name: string; conclusion: string | null }[];
}

/** A run with the jobs of its latest attempt. */
export interface RunProgress {
  run: Run;
  jobs: Job[];
}
