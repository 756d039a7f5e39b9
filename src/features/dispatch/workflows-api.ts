import * as z from "zod";
import { type AnswerCache, type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import { RunNode } from "../../github/read/workflow-runs.ts";
import type { Run } from "../../model/snapshot/runs.ts";

export interface WorkflowRef {
  repository: string;
  /** Its id or file name. */
  workflow: string;
}

export function listDispatchedRuns(
  github: GitHub,
  { repository, workflow }: WorkflowRef,
  since: number,
  cache: AnswerCache,
): Promise<Run[]> {
  const created = `>=${new Date(since).toISOString().replace(/\.\d+Z$/, "Z")}`;
  return github.list({
    purpose: { to: "list the runs of the workflow", needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/workflows/{workflow}/runs",
    parameters: { ...ownerAndRepo(repository), workflow, event: "workflow_dispatch", created },
    cache,
    schema: z.object({ workflow_runs: z.array(RunNode) }).transform((page) => page.workflow_runs),
  });
}

export function readDefaultBranch(github: GitHub, repository: string): Promise<string> {
  return github.get({
    purpose: { to: `find the default branch of ${repository}`, needs: "metadata: read" },
    route: "GET /repos/{owner}/{repo}",
    parameters: ownerAndRepo(repository),
    schema: z.object({ default_branch: z.string() }).transform((it) => it.default_branch),
  });
}
