import * as z from "zod";
import { type AnswerCache, type GitHub, ownerAndRepo } from "../../github/client/client.ts";
import { RunNode } from "../../github/read/workflow-runs.ts";
import type { Run, RunRef } from "../../model/snapshot/runs.ts";
import { Artifact } from "./report.ts";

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

const ArtifactPage = z.object({ artifacts: z.array(Artifact.extend({ expired: z.boolean() })) });

/** Those that can still be downloaded. */
export async function listArtifacts(github: GitHub, run: RunRef): Promise<Artifact[]> {
  const artifacts = await github.list({
    purpose: { to: `list the artifacts of run ${run.id}`, needs: "actions: read" },
    route: "GET /repos/{owner}/{repo}/actions/runs/{id}/artifacts",
    parameters: { ...ownerAndRepo(run.repository), id: run.id },
    schema: ArtifactPage.transform((page) => page.artifacts),
  });
  return artifacts.filter(({ expired }) => !expired).map(({ id, name }) => ({ id, name }));
}

export function readDefaultBranch(github: GitHub, repository: string): Promise<string> {
  return github.get({
    purpose: { to: `find the default branch of ${repository}`, needs: "metadata: read" },
    route: "GET /repos/{owner}/{repo}",
    parameters: ownerAndRepo(repository),
    schema: z.object({ default_branch: z.string() }).transform((it) => it.default_branch),
  });
}
