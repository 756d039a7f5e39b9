import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository } from "../../gate/find-pull-request.ts";
import { startTimeout } from "../../gate/wait/poll.ts";
import { UsageError } from "../../model/errors.ts";
import { input, optional } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { checkFilters, trustedAuthors } from "../../policy/rule-inputs.ts";
import { claimNext, release, renew } from "./claim.ts";
import * as queue from "./inputs.ts";
import { blankClaimReport, ClaimReport } from "./reports.ts";
import { claimView } from "./views.ts";
import { Worker } from "./worker.ts";

export const command = defineCommand({
  name: "claim-review",
  summary: "Take the oldest pull request that needs a review, or renew or release the claim",
  examples: [
    ["claim-review --worker a --json", "the next pull request, and what it needs"],
    ["claim-review --worker a --timeout 1h", "wait for one"],
    ["claim-review --worker a --operation renew --claim-id pr7-3fa2c9d1e0b4", "keep a claim during a long review"],
  ],
  exitCodes: "0 for every decision, 1 error or lost claim, 64 usage",
  permissions: [...queue.QUEUE_PERMISSIONS, ["issues: read", "linked issues"]],
  inputs: {
    operation: input(kinds.oneOf("claim", "renew", "release"), "claim", "What to do."),
    worker: queue.worker,
    claimId: optional(queue.claimId, "The claim to renew or release."),
    pullRequest: optional(
      kinds.target,
      "`7`, `#7`, `owner/repo#7` or a URL. By default the oldest that is due and no draft.",
    ),
    ...common.access,
    rereviewOn: input(
      kinds.oneOf("push", "acknowledgement"),
      "push",
      "What starts the follow-up of a new head: the push, or the author saying that the last review is addressed.",
    ),
    scope: input(
      kinds.oneOf("frozen", "full"),
      "frozen",
      "With `frozen`, a follow-up may add only regressions and grave misses. With `full`, every new head gets a full review.",
    ),
    staleAfter: input(kinds.positiveDuration, "20m", "A claim that is not renewed for this long can be taken over."),
    timeout: { ...common.timeout, description: "How long to wait for a pull request. With `0` it looks once." },
    interval: { ...common.interval, description: "The first pause between polls. It doubles up to five minutes." },
    policy: common.policy,
    policyToken: common.policyToken,
    threads: queue.threads,
    ignoreChecks: checkFilters.ignoreChecks,
    trustedAuthors,
    expectLogin: common.expectLogin,
    checkRunId: common.checkRunId,
  },
  outputs: {
    decision: "`full-review`, `follow-up`, `gate-only` or `none`.",
    "pull-request": "The number of the claimed pull request.",
    head: "The commit to review.",
    "claim-id": "For `post-review`, and to renew or release the claim.",
    next: "What to do next, in one sentence. It holds no text from the pull request.",
    "timed-out": "`true` if the wait reached its `timeout`.",
  },
  schemas: { "claim-report": ClaimReport },
  errorReport: blankClaimReport,

  async run(inputs, host, raw) {
    const { operation, claimId, pullRequest, timeout, interval, rereviewOn, scope, staleAfter } = inputs;
    if ((operation === "claim") !== (claimId === undefined)) {
      throw new UsageError(
        claimId
          ? `The input ${host.nameOf("claimId")} is for an existing claim, so set operation to renew or release, or leave it out.`
          : `The input ${host.nameOf("claimId")} is missing: ${operation} takes the id that claim-review gave.`,
      );
    }
    const existing = claimId && { claimId, number: queue.pullRequestFor(host, claimId, pullRequest?.number) };
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const { startedAt, bounded } = startTimeout(github, timeout);
    const worker = await Worker.start(bounded, repository, inputs, await layersOf(raw, host, {}));

    const policy = { ...worker.policy, worker: worker.name, account: worker.account, rereviewOn, scope, staleAfter };
    const report = existing
      ? await (operation === "renew" ? renew : release)(bounded, worker, existing.number, existing.claimId)
      : await claimNext(github, worker, { host, policy, number: pullRequest?.number, timeout, startedAt, interval });
    return outcomeOf({
      ...report,
      repository,
      notices: [...report.notices, ...worker.notices],
      cost: github.meter.cost,
    });
  },
});

function outcomeOf(report: ClaimReport): Outcome {
  const { decision, pullRequest, head, claimId, next, timedOut } = report;
  return {
    report,
    view: claimView(report),
    outputs: { decision, "pull-request": pullRequest, head, "claim-id": claimId, next, "timed-out": timedOut },
    exitCode: 0,
    failure: undefined,
  };
}
