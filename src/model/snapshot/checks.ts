import * as z from "zod";
import { Time } from "../time.ts";
import { Account } from "./account.ts";

// States and conclusions stay GitHub's own words, in lower case, because it adds new ones.

/** A GitHub Actions run. */
export const WorkflowRun = z.object({
  id: z.number(),
  workflowId: z.number(),
  workflow: z.string(),
  /** The path of the workflow's page, which ends in its file name. */
  workflowPath: z.string(),
  event: z.string(),
  attempt: z.number().nullable(),
  status: z.string(),
  conclusion: z.string().nullable(),
  createdAt: Time,
  updatedAt: Time,
  url: z.string(),
});
export type WorkflowRun = z.infer<typeof WorkflowRun>;

/** What a workflow posts names no commit, so its run must say which one was reviewed. */
export const CommitRun = WorkflowRun.extend({ commit: z.string() });
export type CommitRun = z.infer<typeof CommitRun>;

/** A job of a workflow run, or an app's check. */
export const CheckRun = z.object({
  id: z.number(),
  name: z.string(),
  runId: z.number().nullable(),
  suiteId: z.number().nullable().default(null),
  /** Null for a private App, which the token may not read. */
  app: z.object({ id: z.number().nullable(), slug: z.string() }).nullable(),
  status: z.string(),
  conclusion: z.string().nullable(),
  startedAt: Time.nullable(),
  completedAt: Time.nullable(),
  title: z.string().nullable(),
  /** Kept for apps' checks alone, where review bots say how they ended. */
  summary: z.string().nullable(),
  /** The text below the summary. */
  details: z.string().nullable().default(null),
  required: z.boolean(),
  url: z.string().nullable(),
});
export type CheckRun = z.infer<typeof CheckRun>;

export const CommitStatus = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string(),
  creator: Account,
  createdAt: Time,
  required: z.boolean(),
  url: z.string().nullable(),
});
export type CommitStatus = z.infer<typeof CommitStatus>;

/** All that has reported on one commit. */
export const Checks = z.object({
  runs: z.array(WorkflowRun),
  checkRuns: z.array(CheckRun),
  statuses: z.array(CommitStatus),
});
export type Checks = z.infer<typeof Checks>;

export const RequiredCheck = z.object({ name: z.string(), appId: z.number().nullable() });
export type RequiredCheck = z.infer<typeof RequiredCheck>;

/** Worst first. */
export const CheckState = z.enum(["errored", "failed", "cancelled", "pending", "missing", "passed"]);
export type CheckState = z.infer<typeof CheckState>;

export function isFailure(state: string): boolean {
  return state === "errored" || state === "failed" || state === "cancelled";
}

/** The workflow job that review-gate runs in. */
export const Caller = z.object({
  runId: z.number(),
  workflow: z.string(),
  /** The job's key in the workflow file, which is its check's name unless it was given another. */
  job: z.string(),
  checkRunId: z.number().nullable(),
});
export type Caller = z.infer<typeof Caller>;
