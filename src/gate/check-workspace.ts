import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client.ts";
import { readPullRequest } from "../github/read-pull-request.ts";
import { GateError, UsageError } from "../model/errors.ts";
import type { PullRequestRef } from "../model/snapshot.ts";
import { type Workspace, workspaceProblem } from "../verdict/workspace.ts";

export async function readWorkspace(host: Host): Promise<Workspace> {
  const commit = await host.git("rev-parse", "--verify", "HEAD");
  const changes = commit && (await host.git("status", "--porcelain", "--untracked-files=normal"));
  if (!commit || changes === undefined) {
    throw new UsageError("The input check-workspace needs a git checkout, so run this in one or leave it out.");
  }
  const branch = (await host.git("symbolic-ref", "--quiet", "HEAD"))?.replace(/^refs\/heads\//, "");
  const upstream = branch && (await host.git("config", `branch.${branch}.merge`));
  return { branch, upstream, commit, hasChanges: changes !== "" };
}

/** It has a read of its own, so that it stops a run before any wait, request or status. */
export async function checkWorkspace(
  github: GitHub,
  ref: PullRequestRef,
  workspace: Workspace,
  host: Host,
): Promise<void> {
  const snapshot = await readPullRequest(github, ref, { checks: "none" });
  // Whoever is watching must still learn that it is over.
  if (snapshot.state !== "open") return;
  const problem = workspaceProblem(workspace, snapshot);
  if (problem) throw new GateError("workspace", problem);
  if (workspace.commit !== snapshot.head)
    host.warn("This checkout is behind the pull request, so pull before editing.");
}
