import { defineCommand } from "../../command/command.ts";
import {
  expectLogin,
  policy,
  policyToken,
  READ_PERMISSIONS,
  requestToken,
  target,
} from "../../command/common-inputs.ts";
import { Evaluator } from "../../gate/evaluate/evaluator.ts";
import { layersOf } from "../../gate/evaluate/policy-layers.ts";
import { findRepository, needPullRequest } from "../../gate/find-pull-request.ts";
import { checkLogin } from "../../github/read/viewer.ts";
import { input } from "../../model/inputs/input.ts";
import * as kinds from "../../model/inputs/kinds.ts";
import { NO_SUBJECT, SCHEMA_VERSION } from "../../model/report/report.ts";
import { EXIT_CODES } from "../../model/report/verdict.ts";
import { requestRules, reviewRules } from "../../policy/rule-inputs.ts";
import { RequestReport, type ReviewRequest } from "./report.ts";
import { requestRound } from "./round.ts";
import { requestView } from "./view.ts";

export const command = defineCommand({
  name: "request-review",
  summary: "Ask reviewers for a round, unless that would be wasted",
  examples: [
    ["request-review", "ask Copilot about the current branch's pull request"],
    ["request-review 7 --reviewers copilot,coderabbit", "ask each in its own way"],
    ["request-review 7 --force", "ask even if the head is reviewed or refused, or max-rounds is reached"],
  ],
  exitCodes: "0 requested or skipped, 1 a request failed or error, 64 usage",
  permissions: [["pull-requests: write", "requests and trigger comments"], ...READ_PERMISSIONS.slice(1)],
  inputs: {
    ...target,
    policy,
    policyToken,
    reviewers: { ...reviewRules.reviewers, description: "Whom to ask, named as in `review-state`." },
    ...requestRules,
    force: input(kinds.flag, "false", "Ask even if the round looks wasted, unless one is in flight."),
    requestToken,
    expectLogin,
  },
  tool: {
    advice: "Use it when todo lists a request-review. Set force only if your user asks.",
    inputs: ["pullRequest", "repository", "reviewers", "force"],
  },
  outputs: {
    "requested-count": "How many reviewers were asked.",
    "failed-count": "How many requests failed.",
    head: "The commit that they were asked about.",
  },
  schemas: { "request-review-report": RequestReport },
  errorReport: (header): RequestReport => ({ ...header, ...NO_SUBJECT, requests: [], notices: [] }),

  async run(inputs, host, raw) {
    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const asking = inputs.requestToken ? await host.connect(inputs.requestToken) : github;
    const ref = await needPullRequest(github, repository, inputs, host);
    await checkLogin(asking, inputs.expectLogin);
    // Whoever runs this wants a review, even of a pull request that needs none.
    const evaluator = new Evaluator(
      await layersOf(raw, host, { preset: { exemptAuthors: [], exempt: false, checks: "off" } }),
    );
    const round = await requestRound(github, ref, { evaluator, force: inputs.force, asking });
    for (const notice of host.kind === "action" ? round.notices : []) host.warn(notice);

    const subject = { repository, pullRequest: ref.number };
    const those = (outcome: ReviewRequest["outcome"]): ReviewRequest[] =>
      round.requests.filter((request) => request.outcome === outcome);
    const failed = those("failed");
    const next = failed[0]?.detail ?? "Run todo to wait for the review, and to see what is left.";
    const report: RequestReport = {
      schemaVersion: SCHEMA_VERSION,
      next,
      ...subject,
      ...round,
      cost: github.meter.cost,
    };
    return {
      report,
      view: requestView(report),
      outputs: { "requested-count": those("requested").length, "failed-count": failed.length, head: round.head },
      exitCode: failed.length > 0 ? EXIT_CODES.error : 0,
      failure: failed[0]?.detail,
    };
  },
});
