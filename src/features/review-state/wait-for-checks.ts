import { defineCommand } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import type { CommitSubject } from "../../gate/evaluate/evaluator.ts";
import { ownEvent, type TargetInputs } from "../../gate/find-pull-request.ts";
import { gateInputs } from "../../gate/inputs.ts";
import { UsageError } from "../../model/errors.ts";
import { input, optional, parseInputs, withDefault } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { checkFilters } from "../../policy/rule-inputs.ts";
import { reviewState } from "./command.ts";
import { runReviewState } from "./run.ts";

const RULES = { reviewers: "none", threads: "none", checks: "all" };

export const command = defineCommand({
  ...reviewState,
  name: "wait-for-checks",
  summary: "Wait until the checks of a pull request or a commit pass, or the first one fails",
  examples: [
    ["wait-for-checks 7", "every check of the head"],
    ["wait-for-checks 7 --checks required", "only those that the branch requires"],
    ["wait-for-checks 7 --only-checks build", "that check, and no other"],
    ["wait-for-checks --sha 4f2c9d1 --expect-checks 'deploy *'", "a commit with no pull request"],
  ],
  permissions: [...common.READ_PERMISSIONS, ["statuses: write", "`status-context`"]],
  inputs: {
    ...common.target,
    sha: optional(kinds.commit, "A commit to wait for. By default that of a push, a merge group or a dispatch."),
    checks: input(kinds.oneOf("required", "all"), RULES.checks, "Which checks must pass."),
    policy: common.policy,
    policyToken: common.policyToken,
    ...checkFilters,
    checkRunId: common.checkRunId,
    timeout: withDefault(common.timeout, "30m"),
    interval: common.interval,
    settle: common.settle,
    statusContext: common.statusContext,
    failOn: common.failOn,
    expectLogin: common.expectLogin,
    saveSnapshot: gateInputs.saveSnapshot,
    snapshot: gateInputs.snapshot,
  },
  async run(inputs, host, raw) {
    if (inputs.sha && inputs.pullRequest)
      throw new UsageError(`The inputs sha and ${host.nameOf("pullRequest")} conflict, so give one.`);
    const findCommit = (repository: string): CommitSubject | undefined => commitOf(repository, inputs, host);
    return runReviewState({ ...parseInputs(gateInputs, {}), ...inputs }, host, raw, { rules: RULES, findCommit });
  },
});

/** The commit that the inputs name, or that an event without a pull request is about. */
function commitOf(
  repository: string,
  inputs: TargetInputs & { sha: string | undefined },
  host: Host,
): CommitSubject | undefined {
  const event = inputs.pullRequest ? undefined : ownEvent(inputs, host);
  const sha = inputs.sha ?? (event && "sha" in event ? event.sha : undefined);
  if (!sha) return undefined;
  if (event?.kind !== "merge-group") return { repository, sha };
  const group = event.number && event.sha.startsWith(sha) ? { ...event, pullRequest: event.number } : undefined;
  return { repository, sha, branch: event.baseBranch, group };
}
