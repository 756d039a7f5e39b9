import type { Host } from "../gate/host.ts";
import { ownTrigger, type TargetInputs } from "../gate/target.ts";
import type { CommitRef } from "../github/commit.ts";
import { UsageError } from "../model/errors.ts";
import { defineCommand } from "./declaration/command.ts";
import { input, optional, parseInputs, withDefault } from "./declaration/input.ts";
import * as kinds from "./declaration/kinds.ts";
import { gateInputs } from "./gate/inputs.ts";
import { runReviewState } from "./gate/run.ts";
import * as common from "./inputs/common.ts";
import { checkFilters } from "./inputs/rules.ts";
import { snapshotInputs } from "./inputs/snapshots.ts";
import { reviewState } from "./review-state.ts";

const RULES = { reviewers: "none", threads: "none", checks: "all" };

export const command = defineCommand({
  ...reviewState,
  name: "wait-for-checks",
  summary: "Wait until the checks of a pull request or a commit pass, or the first one fails",
  examples: [
    ["wait-for-checks 7", "every check of the head"],
    ["wait-for-checks 7 --checks required", "only those that the branch requires"],
    ["wait-for-checks --sha 4f2c9d1 --expect-checks 'deploy *'", "a commit with no pull request"],
  ],
  permissions: [...common.READ_PERMISSIONS, ["statuses: write", "`status-context`"]],
  inputs: {
    ...common.target,
    sha: optional(kinds.commit, "A commit to wait for. By default that of a push, a merge group or a dispatch."),
    checks: input(kinds.oneOf("required", "all"), RULES.checks, "Which checks must pass."),
    ...checkFilters,
    timeout: withDefault(common.timeout, "30m"),
    interval: common.interval,
    settle: common.settle,
    statusContext: common.statusContext,
    failOn: common.failOn,
    expectLogin: common.expectLogin,
    ...snapshotInputs,
  },
  async run(inputs, host, raw) {
    if (inputs.sha && inputs.pullRequest)
      throw new UsageError("The inputs sha and pull-request conflict, so give one.");
    const findCommit = (repository: string): CommitRef | undefined => commitOf(repository, inputs, host);
    return runReviewState({ ...parseInputs(gateInputs, RULES), ...inputs }, host, raw, { rules: RULES, findCommit });
  },
});

/** The commit that the inputs name, or that an event without a pull request is about. */
function commitOf(
  repository: string,
  inputs: TargetInputs & { sha: string | undefined },
  host: Host,
): CommitRef | undefined {
  const trigger = inputs.pullRequest ? undefined : ownTrigger(inputs, host);
  const sha = inputs.sha ?? (trigger && "sha" in trigger ? trigger.sha : undefined);
  if (!sha) return undefined;
  return { repository, sha, branch: trigger?.kind === "merge-group" ? trigger.baseBranch : undefined };
}
