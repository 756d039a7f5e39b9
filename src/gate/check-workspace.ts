import type { Host } from "../command/host.ts";
import type { GitHub } from "../github/client/client.ts";
import { readPullRequest } from "../github/read/pull-request.ts";
import { GateError, UsageError } from "../model/errors.ts";
import type { PullRequestRef } from "../model/snapshot/snapshot.ts";
import { type Workspace, workspaceProblem } from "../verdict/workspace.ts";

/** Untracked files count as changes, unless they are only to be warned of. */
export async function readWorkspace(host: Host, { untracked }: { untracked?: "warn" } = {}): Promise<Workspace> {
  const commit = await host.git("rev-parse", "--verify", "HEAD");
  const changes = commit && (await host.git("status", "--porcelain", "--untracked-files=normal"));
  if (!commit || changes === undefined) {
    throw new UsageError("The input check-workspace needs a git checkout, so run this in one or leave it out.");
  }
  const branch = (await host.git("symbolic-ref", "--quiet", "HEAD"))?.replace(/^refs\/heads\//, "");
  const upstream = branch && (await host.git("config", `branch.${branch}.merge`));
  const entries = changes.split("\n").filter(Boolean);
  const counted = untracked === "warn" ? entries.filter((entry) => !entry.startsWith("??")) : entries;
  if (counted.length < entries.length)
    host.warn("This checkout has untracked files, so add any that belong to the change.");
  return { branch, upstream, commit, hasChanges: counted.length > 0, unfinished: await unfinishedOperation(host) };
}

/** The file or folder by which git marks each unfinished operation. */
const OPERATIONS = [
  ["rebase-merge", "rebase"],
  ["rebase-apply", "rebase"],
  ["MERGE_HEAD", "merge"],
] as const;

async function unfinishedOperation(host: Host): Promise<Workspace["unfinished"]> {
  const folder = await host.git("rev-parse", "--absolute-git-dir");
  for (const [name, operation] of OPERATIONS) if (await host.exists(`${folder}/${name}`)) return operation;
  return undefined;
}

/** Reads the pull request itself, so that it can stop a run before any wait, request or status. */
export async function checkWorkspace(
  github: GitHub,
  ref: PullRequestRef,
  workspace: Workspace,
  host: Host,
): Promise<void> {
  const snapshot = await readPullRequest(github, ref, { checks: "none" });
  // A closed pull request is reported as closed, whatever the state of the checkout.
  if (snapshot.state !== "open") return;
  const problem = workspaceProblem(workspace, snapshot);
  if (problem) throw new GateError("workspace", problem);
  if (workspace.commit !== snapshot.head)
    host.warn("This checkout is behind the pull request, so pull before editing.");
}
