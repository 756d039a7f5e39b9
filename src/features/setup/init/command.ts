import { defineCommand } from "../../../command/command.ts";
import { access, policyToken, READ_PERMISSIONS } from "../../../command/common-inputs.ts";
import type { Host } from "../../../command/host.ts";
import { layersOf } from "../../../gate/evaluate/policy-layers.ts";
import type { SharedPolicies } from "../../../gate/evaluate/shared-policies.ts";
import { findRepository } from "../../../gate/find-pull-request.ts";
import { type GitHub, ownerAndRepo } from "../../../github/client/client.ts";
import { GateError, UsageError } from "../../../model/errors.ts";
import { input, type Kind, optional } from "../../../model/inputs/input.ts";
import * as kinds from "../../../model/inputs/kinds.ts";
import { isSameRepository } from "../../../model/inputs/target.ts";
import { SCHEMA_VERSION } from "../../../model/report/report.ts";
import { DEFAULT_BRANCH, fileKey, POLICY_PATHS, type PolicySource } from "../../../model/snapshot/repository-files.ts";
import { listed } from "../../../model/text/text.ts";
import { reviewRules } from "../../../policy/rule-inputs.ts";
import { reviewerNamed } from "../../../reviewers/named.ts";
import {
  type ActionHome,
  actionHomeIn,
  actionHomeOf,
  MAIN_WORKFLOW,
  policyText,
  RELAY_WORKFLOW,
  SWEEP_WORKFLOW,
  workflowFiles,
} from "../rules/files.ts";
import { planSetup } from "../rules/plan.ts";
import { WORKFLOWS_FOLDER } from "../rules/workflows/scan.ts";
import { surveyPolicy, surveyRepository } from "../survey.ts";
import { InitReport } from "./report.ts";
import { initView } from "./view.ts";

const actionHome: Kind<ActionHome> = {
  placeholder: "owner/name@ref",
  allowed:
    "a repository with a tag, branch or commit, such as acme/review-gate@v1, under the account that really hosts it",
  schema: kinds.parsedBy(actionHomeOf),
};

const { allowed, placeholder, schema, separator } = reviewRules.reviewers;

export const command = defineCommand({
  name: "init",
  only: "cli",
  summary: "Write the gate's workflow and policy file into this checkout, to suit the repository",
  examples: [
    ["init --action acme/review-gate@v1", "for the bots, forks and rules that the repository has"],
    ["init --reviewers coderabbit --forks --force", "choose for yourself, and replace the workflows"],
  ],
  exitCodes: "0 written, 1 error, 64 usage, or a workflow exists",
  permissions: READ_PERMISSIONS,
  inputs: {
    ...access,
    action: optional(
      actionHome,
      "Where the action lives. By default where the workflows of this checkout say, if they use it.",
    ),
    reviewers: optional(
      { allowed, placeholder, schema, separator },
      "Whom to wait for, named as in `review-state`. By default the bots in use.",
    ),
    forks: optional(
      kinds.flag,
      "Serve pull requests from forks. By default in a public repository, or if a recent one came from a fork.",
    ),
    policyToken,
    force: input(kinds.flag, "false", "Replace workflows that exist. A policy file is never replaced."),
  },
  outputs: {},
  schemas: { "init-report": InitReport },
  errorReport: (header): InitReport => ({
    ...header,
    repository: null,
    files: [],
    reasons: [],
    notices: [],
    steps: [],
  }),

  async run(inputs, host) {
    const unknown = inputs.reviewers?.find((name) => !reviewerNamed(name));
    if (unknown) {
      throw new UsageError(
        `The input reviewers cannot be ${unknown}, which is no known bot, so correct it, or describe that bot in the policy file after init.`,
      );
    }
    const root = await host.git("rev-parse", "--show-toplevel");
    if (!root) throw new UsageError("There is no git checkout here, so run init inside a clone of the repository.");
    const existing: string[] = [];
    for (const path of [MAIN_WORKFLOW, RELAY_WORKFLOW, SWEEP_WORKFLOW, ...POLICY_PATHS]) {
      if (await host.exists(`${root}/${path}`)) existing.push(path);
    }
    const keptPolicy = POLICY_PATHS.find((path) => existing.includes(path));
    const workflows = existing.filter((path) => path.startsWith(WORKFLOWS_FOLDER));
    if (workflows.length > 0 && !inputs.force) {
      throw new UsageError(
        `Nothing was written: this checkout already has ${listed(workflows)}, so pass --force to replace what is there.`,
      );
    }
    const action = inputs.action ?? (await actionHomeInCheckout(host, root));
    if (!action) {
      throw new UsageError(
        `The workflows here do not tell where the action lives, so pass the input action (--action): it takes ${actionHome.allowed}.`,
      );
    }

    const repository = await findRepository(inputs, host);
    const github = await host.connect(inputs.token);
    const layers = await layersOf({ policyToken: inputs.policyToken }, host, {});
    host.progress(`Reading the workflows, rules and recent pull requests of ${repository}`);
    const survey = await surveyRepository(github, repository);
    const { overview } = survey;
    if (overview instanceof GateError) throw overview;
    // The pull requests that were not read could be the ones that show a bot or a fork.
    const [failure] = survey.recent.failures;
    if (failure && (inputs.reviewers === undefined || inputs.forks === undefined)) throw failure;

    const source = keptPolicy
      ? ({ kind: "local", path: keptPolicy, text: await host.readFile(`${root}/${keptPolicy}`, "policy") } as const)
      : await extendingOrganization(github, repository, layers.shared);
    const facts = { ...survey, overview, ...(await surveyPolicy(github, repository, { ...layers, source })) };
    const { policyFile } = facts;
    if (policyFile instanceof GateError && policyFile.reason !== "policy") throw policyFile;

    const options = { ...inputs, action, keptPolicy, hasRelay: existing.includes(RELAY_WORKFLOW) };
    const { choices, ...advice } = planSetup(facts, options);
    const files = workflowFiles(choices);
    const shared = policyFile instanceof GateError || !policyFile.extends ? undefined : policyFile;
    if (!keptPolicy) files.set(POLICY_PATHS[0], policyText(choices, shared));
    await host.writeFiles(root, files);

    const written = { files: [...files.keys()], ...advice };
    const report: InitReport = { schemaVersion: SCHEMA_VERSION, repository, ...written, cost: github.meter.cost };
    return { report, view: initView(report), outputs: {}, exitCode: 0, failure: undefined };
  },
});

/** As the gate's own workflow has it, or else as all the others do. */
async function actionHomeInCheckout(host: Host, root: string): Promise<ActionHome | undefined> {
  const homeIn = async (path: string): Promise<ActionHome | undefined> =>
    actionHomeIn(
      (await host.git(
        "-C",
        root,
        "grep",
        "--untracked",
        "-h",
        "--no-line-number",
        "--no-column",
        "--no-color",
        "uses:",
        "--",
        path,
      )) ?? "",
    );
  return (await homeIn(MAIN_WORKFLOW)) ?? homeIn(WORKFLOWS_FOLDER);
}

/** A policy file that only extends the one in its owner's `.github` repository, if that has one. */
async function extendingOrganization(
  github: GitHub,
  repository: string,
  policies: SharedPolicies,
): Promise<PolicySource> {
  const shared = `${ownerAndRepo(repository).owner}/.github`;
  if (isSameRepository(shared, repository)) return { kind: "none" };
  const files = await policies.read(
    github,
    POLICY_PATHS.map((path) => fileKey({ repository: shared, revision: DEFAULT_BRANCH, path })),
  );
  if (files.every(([, content]) => content === "missing")) return { kind: "none" };
  return { kind: "local", path: POLICY_PATHS[0], text: `extends: ${shared}` };
}
