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
  /** What git has stopped in the middle of. */
  unfinished: "rebase" | "merge" | undefined;
}

/** Why work in this checkout would not be work on what was reviewed. It quotes no branch, which is someone's text. */
export function workspaceProblem(workspace: Workspace, snapshot: Snapshot): string | undefined {
  const { number, headBranch, head, commits } = snapshot;
  // No branch is checked out during a rebase.
  if (workspace.unfinished) {
    return `This checkout is in the middle of a ${workspace.unfinished}, so finish that and push, or ask first if you did not start it.`;
  }
  const upstreams = [`refs/heads/${headBranch}`, `refs/pull/${number}/head`];
  if (workspace.branch !== headBranch && !upstreams.includes(workspace.upstream ?? "")) {
    return `This checkout is not on the branch of pull request ${number}, so stop and ask where to work: someone may be using it.`;
  }
  if (workspace.hasChanges) {
    return "This checkout has uncommitted changes or untracked files, so commit, stash or ignore them.";
  }
  if (workspace.commit === head || commits.some(({ oid }) => oid === workspace.commit)) return undefined;
  return `This checkout has unpushed commits, up to ${shortCommit(workspace.commit)}, so push them, or pull if the branch was rewritten.`;
}
