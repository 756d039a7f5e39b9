import type { Snapshot } from "../model/snapshot/snapshot.ts";
import { shortCommit } from "../model/text/text.ts";

/** A git checkout, as far as it bears on a pull request. */
export interface Workspace {
  /** Undefined when no branch is checked out. */
  branch: string | undefined;
  /** The ref that the branch pulls from. */
  upstream: string | undefined;
  commit: string;
  hasChanges: boolean;
}

/** Why work in this checkout would not be work on what was reviewed. It quotes no branch, which is someone's text. */
export function workspaceProblem(workspace: Workspace, snapshot: Snapshot): string | undefined {
  const { number, headBranch, head, commits } = snapshot;
  const upstreams = [`refs/heads/${headBranch}`, `refs/pull/${number}/head`];
  if (workspace.branch !== headBranch && !upstreams.includes(workspace.upstream ?? "")) {
    return `This checkout is not on the branch of pull request ${number}, so run gh pr checkout ${number}.`;
  }
  if (workspace.hasChanges) {
    return "This checkout has uncommitted changes or untracked files, so commit, stash or ignore them.";
  }
  if (workspace.commit === head || commits.some(({ oid }) => oid === workspace.commit)) return undefined;
  return `This checkout has unpushed commits, up to ${shortCommit(workspace.commit)}, so push them, or pull if the branch was rewritten.`;
}
