import type { Evaluator } from "../../gate/evaluator.ts";
import type { GitHub } from "../../github/client.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { snapshotAtMerge } from "./rules/at-merge.ts";
import { type MergeRecord, recordOf } from "./rules/merge-record.ts";

/** Judges a merged pull request twice: as it stood at the merge, and as it stands today. */
export async function judgeMerge(
  github: GitHub,
  evaluator: Evaluator,
  read: Snapshot,
  mergedAt: string,
): Promise<MergeRecord> {
  async function record(snapshot: Snapshot): Promise<MergeRecord> {
    // Today comes first: that fetches the checks and the times of labels, which the cut needs if the policy does.
    const today = await evaluator.judge(github, snapshot);
    const cut = snapshotAtMerge(today.snapshot, mergedAt);
    const judged = await evaluator.apply(github, cut, (context) => recordOf(context, today));
    // A gate would ask again at its next run, but in an audit the wrong word would stand.
    if (evaluator.failedLookup) throw evaluator.failedLookup;
    return judged;
  }

  try {
    const result = await orError(record(read));
    if (!(result instanceof GateError)) return result;
    const { defaultBranch, rulesBranch } = read;
    if (result.reason !== "not-found" || !defaultBranch || defaultBranch === rulesBranch) throw result;
    // The branch that it was merged into is deleted, and its list of required checks with it.
    const { merge, ...rest } = await record({ ...read, rulesBranch: defaultBranch });
    return {
      ...rest,
      merge: { ...merge, uncertain: true, doubts: [...new Set([...merge.doubts, "checks" as const])] },
    };
  } finally {
    evaluator.forgetPullRequests();
  }
}
