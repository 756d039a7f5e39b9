import { defineCommand, type Outcome } from "../../command/command.ts";
import * as common from "../../command/common-inputs.ts";
import type { Host } from "../../command/host.ts";
import { jsonOrFile, readJsonInput } from "../../command/json-or-file.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository } from "../../gate/find-pull-request.ts";
import { ONE_READ, runGate } from "../../gate/run.ts";
import type { GitHub } from "../../github/client/client.ts";
import { optional, required } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import { checkFilters, trustedAuthors } from "../../policy/rule-inputs.ts";
import * as queue from "./inputs.ts";
import { assertFits, postVerdict } from "./post-verdict.ts";
import { blankVerdictReport, VerdictReport } from "./reports.ts";
import { WorkerReview } from "./review-input.ts";
import { verdictView } from "./views.ts";
import { Worker } from "./worker.ts";

const EXITS: Record<VerdictReport["outcome"], number> = {
  posted: 0,
  "already-posted": 0,
  "head-moved": EXIT_CODES.pending,
  closed: EXIT_CODES.closed,
  error: EXIT_CODES.error,
};

export const command = defineCommand({
  name: "post-review",
  summary: "Publish the verdict on a claimed pull request",
  examples: [
    ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4 --review review.json", "a full review or a follow-up"],
    ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4", "a gate-only pass"],
  ],
  exitCodes:
    "0 posted or already there, 20 the head has moved, 40 closed, 1 error or lost claim, 64 invalid review or usage",
  permissions: [...queue.QUEUE_PERMISSIONS, ["statuses: write", "`status-context`"]],
  inputs: {
    review: optional(
      jsonOrFile("a JSON object", WorkerReview),
      "The review: a JSON object, or the path of a file with one. A gate-only pass needs none.",
    ),
    claimId: required(queue.claimId, "The id that `claim-review` gave."),
    worker: queue.worker,
    pullRequest: optional(kinds.target, "`7`, `#7`, `owner/repo#7` or a URL. By default the claim's."),
    ...common.access,
    statusContext: { ...common.statusContext, description: "Also post the result as a commit status of this name." },
    policy: common.policy,
    policyToken: common.policyToken,
    threads: queue.threads,
    ...checkFilters,
    allowNoChecks: { ...checkFilters.allowNoChecks, description: "Let a commit with no checks be mergeable." },
    checkRunId: common.checkRunId,
    trustedAuthors,
    expectLogin: common.expectLogin,
  },
  outputs: {
    outcome: "`posted`, `already-posted`, `head-moved` or `closed`. The step fails for none of them.",
    status: "`merge-ready`, `needs-work` or `blocked`.",
    mergeable: "`true` if the review is `merge-ready`, the checks passed and no thread blocks.",
    "pull-request": "Its number.",
    head: "The commit that the verdict is about.",
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
  },
  schemas: { review: WorkerReview, verdict: VerdictReport },
  errorReport: blankVerdictReport,

  async run(inputs, host, raw) {
    const { claimId } = inputs;
    const review = inputs.review ? await readJsonInput(host, "review", inputs.review, WorkerReview) : undefined;
    if (review) assertFits(leastLength(review));
    const number = queue.pullRequestFor(host, claimId, review?.pullRequest, inputs.pullRequest?.number);
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const layers = await layersOf(raw, host, { preset: { checks: "all" }, statusContext: inputs.statusContext });
    const worker = await Worker.start(github, repository, inputs, layers);

    const report = await postVerdict(github, worker, { number, claimId, review: review && host.redact(review) });
    const failure = EXITS[report.outcome] === 0 ? await postStatus(github, worker, number, host) : undefined;
    const notices = [...report.notices, ...worker.notices, ...(failure ? [failure] : [])];
    return outcomeOf({ ...report, notices, cost: github.meter.cost }, failure);
  },
});

function leastLength({ summary, blockedReason, blocking, nonBlocking }: WorkerReview): number {
  const findings = [...blocking, ...nonBlocking].flatMap(({ id, text }) => [id, id, text, text]);
  return [...[summary, blockedReason, ...findings].join("")].length;
}

/** What the gate says with this queue as its one reviewer. Returns why the status could not be posted. */
async function postStatus(github: GitHub, worker: Worker, number: number, host: Host): Promise<string | undefined> {
  if (!worker.policy.statusContext) return undefined;
  // With no checks at all, no gate-only pass would ever come to end a pending status.
  const { layers } = worker.evaluator;
  const evaluator = new Evaluator({ ...layers, typed: { ...layers.typed, allowNoChecks: true } });
  const failOn = ["findings", "pending", "unavailable", "error"] as const;
  const subject = { repository: worker.repository, number };
  const { report, statusFailure } = await runGate(github, subject, { ...ONE_READ, host, evaluator, failOn });
  return statusFailure?.message ?? (report.verdict === "error" ? report.next : undefined);
}

function outcomeOf(report: VerdictReport, failure: string | undefined): Outcome {
  const { outcome, status, mergeable, pullRequest, head, next } = report;
  return {
    report,
    view: verdictView(report),
    outputs: { outcome, status, mergeable, "pull-request": pullRequest, head, next },
    exitCode: failure ? EXIT_CODES.error : EXITS[outcome],
    failure,
  };
}
