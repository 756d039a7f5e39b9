import * as z from "zod";
import type { CommitRun } from "../../model/snapshot/checks.ts";
import type { Job, Run, RunRef } from "../../model/snapshot/runs.ts";
import { Oid } from "../../model/snapshot/snapshot.ts";
import { SECOND, Time } from "../../model/time.ts";
import { type AnswerCache, type GitHub, ownerAndRepo, type Route } from "../client/client.ts";
import { SUITES } from "../nodes/checks.ts";
import { pageOf, selectPage } from "../nodes/list.ts";
import { REPOSITORY, repositoryQuery } from "./paging.ts";

export const RunNode = z
  .object({
    id: z.number(),
    name: z.string().nullish(),
    display_title: z.string().default(""),
    head_sha: Oid,
    head_branch: z.string().nullish(),
    run_attempt: z.number().default(1),
    status: z.string().nullable(),
    conclusion: z.string().nullable(),
    html_url: z.string(),
  })
  .transform(
    (run): Run => ({
      id: run.id,
      workflow: run.name ?? "",
      title: run.display_title,
      commit: run.head_sha,
      branch: run.head_branch ?? undefined,
      attempt: run.run_attempt,
      status: run.status ?? "pending",
      conclusion: run.conclusion,
      url: run.html_url,
    }),
  );

const JobNode = z
  .object({
    id: z.number(),
    name: z.string(),
    status: z.string(),
    conclusion: z.string().nullable(),
    html_url: z.string().nullable(),
    started_at: Time.nullish(),
    completed_at: Time.nullish(),
    steps: z.array(z.object({ name: z.string(), conclusion: z.string().nullable() })).default([]),
  })
  .transform(
    ({ html_url: url, started_at: start, completed_at: end, ...job }): Job => ({
      ...job,
      // GitHub can leave the status of a job that has ended as it was.
      status: job.conclusion ? "completed" : job.status,
      url,
      // A skipped job can end before it starts.
      seconds: start && end ? Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / SECOND)) : null,
    }),
  );

function runRoute({ repository, id }: RunRef): Omit<Route<unknown>, "schema"> {
  return {
    purpose: { to: `read run ${id} of ${repository}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/runs/{id}",
    parameters: { ...ownerAndRepo(repository), id },
  };
}

export function readRun(github: GitHub, run: RunRef, cache: AnswerCache = new Map()): Promise<Run> {
  return github.get({ ...runRoute(run), cache, schema: RunNode });
}

/** The jobs of the latest attempt. */
export async function readJobs(github: GitHub, run: RunRef, cache: AnswerCache = new Map()): Promise<Job[]> {
  const jobs = await github.list({
    purpose: { to: `read the jobs of run ${run.id}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/runs/{id}/jobs",
    parameters: { ...ownerAndRepo(run.repository), id: run.id },
    cache,
    schema: z.object({ jobs: z.array(JobNode) }).transform((page) => page.jobs),
  });
  // A job that is added between two pages can push another onto both.
  return [...new Map(jobs.map((job) => [job.id, job])).values()];
}

const OPERATIONS = { cancel: "cancel", rerun: "re-run", "rerun-failed-jobs": "re-run the failed jobs of" };

/** Sent once. */
export async function operateRun(github: GitHub, run: RunRef, operation: keyof typeof OPERATIONS): Promise<void> {
  await github.send({
    purpose: { to: `${OPERATIONS[operation]} run ${run.id}`, needs: "actions: write" },
    route: `POST /repos/{owner}/{repo}/actions/runs/{id}/${operation}`,
    parameters: { ...ownerAndRepo(run.repository), id: run.id },
    schema: z.unknown(),
  });
}

const RunStart = z.object({ status: z.string().nullable(), run_started_at: Time }).transform((run) => ({
  isRunning: run.status === "in_progress",
  startedAt: Date.parse(run.run_started_at),
}));

/** When the latest attempt of a run began, and whether it is still going. */
export function readRunStart(github: GitHub, run: RunRef): Promise<z.infer<typeof RunStart>> {
  return github.get({ ...runRoute(run), schema: RunStart });
}

const Workflow = z.object({ id: z.number(), name: z.string(), path: z.string(), state: z.string().optional() });
type Workflow = z.infer<typeof Workflow>;

export function listWorkflows(github: GitHub, repository: string): Promise<Workflow[]> {
  return github.list({
    purpose: { to: `list the workflows of ${repository}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/workflows",
    parameters: ownerAndRepo(repository),
    schema: z.object({ workflows: z.array(Workflow) }).transform((page) => page.workflows),
  });
}

/** The Actions runs of some commits, in one request. A run past the first page is left out, and so proves nothing. */
export async function readRunsOn(github: GitHub, repository: string, commits: readonly string[]): Promise<CommitRun[]> {
  const answer = await github.query({
    purpose: { to: "read the workflow runs of earlier commits", needs: "actions: read and checks: read" },
    document(size) {
      const runs = `... on Commit { ${selectPage(SUITES, { size })} }`;
      const fields = commits.map((oid, index) => `commit${index}: object(oid: "${oid}") { ${runs} }`);
      return repositoryQuery("EarlierRuns", `${REPOSITORY} { ${fields.join("\n")} }`);
    },
    variables: ownerAndRepo(repository),
    schema: z.object({ repository: z.record(z.string(), z.object({ checkSuites: pageOf(SUITES) }).nullable()) }),
  });
  return commits.flatMap((commit, index) => {
    const runs = answer.repository[`commit${index}`]?.checkSuites.nodes ?? [];
    return runs.flatMap((run) => (run ? [{ ...run, commit }] : []));
  });
}
