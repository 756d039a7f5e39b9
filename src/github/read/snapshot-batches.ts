import type * as z from "zod";
import type { PullRequestRef, Snapshot } from "../../model/snapshot/snapshot.ts";
import { PAGE_SIZE } from "../nodes/list.ts";
import { BatchReader } from "./batch-reader.ts";
import { isTolerable } from "./commit.ts";
import { completeSnapshot, FirstPages, type Scope, selectFirstPages } from "./complete-snapshot.ts";
import { REPOSITORY_FIELDS, RepositoryNode } from "./paging.ts";
import { PullRequestHeads, RECENT_PULL_REQUESTS, twinsAmong } from "./twins.ts";

/** GitHub ends a query after ten seconds, which bounds how many pull requests one can hold. */
export const BATCH_SIZE = 20;

export interface SizedRef extends PullRequestRef {
  /** How many threads it is thought to have. GitHub charges for the number asked for, not the number found. */
  threads: number;
  /** Whether to look for pull requests that have just come to share its head. */
  withTwins?: boolean;
}

const SnapshotNode = RepositoryNode.extend({ pullRequest: FirstPages, recent: PullRequestHeads.optional() });

export type SnapshotReader<R extends SizedRef = SizedRef> = BatchReader<R, z.infer<typeof SnapshotNode>, Snapshot>;

/** Reads whole snapshots, in batches. */
export function snapshotReader<R extends SizedRef>(scope: Scope): SnapshotReader<R> {
  return new BatchReader({
    name: "PullRequests",
    size: BATCH_SIZE,
    select({ number, threads, withTwins }: R, _among, size) {
      const pages = selectFirstPages(number, { ...scope, size }, Math.min(Math.max(threads, 1), PAGE_SIZE));
      return `${REPOSITORY_FIELDS} pullRequest(number: ${number}) { ${pages} } ${withTwins ? RECENT_PULL_REQUESTS : ""}`;
    },
    schema: SnapshotNode,
    tolerate: (problem) => isTolerable(problem, scope),
    finish: (github, { pullRequest: node, recent, ...repository }, { at, tolerated }) => {
      const sharesHeadWith = twinsAmong([recent], repository.nameWithOwner, node);
      return completeSnapshot(
        github,
        scope,
        { repository, node, tolerated, sharesHeadWith },
        new Date(at).toISOString(),
      );
    },
  });
}
