import { isDeepStrictEqual } from "node:util";
import type { FoundPolicy } from "../../../policy/find.ts";
import { RECIPES } from "./recipe-texts.ts";
import { DEFAULT_STATUS, WORKFLOWS_FOLDER } from "./workflows/scan.ts";

export const MAIN_WORKFLOW = `${WORKFLOWS_FOLDER}/review-gate.yml`;
export const RELAY_WORKFLOW = `${WORKFLOWS_FOLDER}/review-gate-relay.yml`;
export const SWEEP_WORKFLOW = `${WORKFLOWS_FOLDER}/review-gate-sweep.yml`;

export const REQUIRE_ANY =
  "require: any # One review is enough, once no other is under way. With all, each must review.";

/** Where the action lives. */
export interface ActionHome {
  repository: string;
  ref: string;
}

/** The recipes name no real owner, and an account of that name may be a stranger's. */
export function hasPlaceholder(uses: string): boolean {
  return uses.startsWith("OWNER/");
}

/** From the value of a `uses`. Undefined for a local action, and for the placeholder. */
export function actionHomeOf(uses: string): ActionHome | undefined {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)(?:\/actions\/[\w-]+)?@(\w[\w./-]*)$/.exec(uses) ?? [];
  return repository && ref && !hasPlaceholder(uses) ? { repository, ref } : undefined;
}

/** An action of a repository that is named review-gate, or one of the gate's two under any name. */
const USES_GATE =
  /^[ -]*uses: +["']?([\w-]+\/(?:review-gate(?:\/actions\/[\w-]+)?|[\w.-]+\/actions\/(?:review-state|wait-for-copilot))@[^\s"']+)/gm;

/** The one that these lines of workflows name. Undefined if they name none, or several. */
export function actionHomeIn(lines: string): ActionHome | undefined {
  const [first, ...others] = [...lines.matchAll(USES_GATE)].flatMap(([, uses = ""]) => actionHomeOf(uses) ?? []);
  return others.every((other) => isDeepStrictEqual(other, first)) ? first : undefined;
}

export const POLICY_SECRET = "REVIEW_GATE_POLICY_TOKEN";
const SECRET_VALUE = `\${{ secrets.${POLICY_SECRET} }} # zizmor: ignore[secrets-outside-env] It only reads a policy.`;
export const POLICY_TOKEN_INPUT = `policy-token: ${SECRET_VALUE}`;

export interface SetupChoices {
  action: ActionHome;
  reviewers: string[];
  forks: boolean;
  /** The reviewers' own events start the gate, so it does not wait for them. */
  listens: boolean;
  /** The gate asks for a review of each push that has none. */
  request: boolean;
  /** The policy extends one that `GITHUB_TOKEN` cannot read. */
  policyToken: boolean;
}

/** Neither a stranger's comment nor a push to a fork may spend a review. */
const REQUEST_WHEN = {
  plain: "github.event_name == 'pull_request'",
  forks: "github.event.workflow_run.head_repository.full_name == github.repository",
};

/** The text of each workflow, by path. */
export function workflowFiles(choices: SetupChoices): Map<string, string> {
  const recipes = choices.forks
    ? {
        [MAIN_WORKFLOW]: choices.listens ? behindRelay(RECIPES["bot-events"]) : RECIPES["fork-status"],
        [RELAY_WORKFLOW]: RECIPES["fork-relay"],
        [SWEEP_WORKFLOW]: RECIPES["fork-sweep"],
      }
    : { [MAIN_WORKFLOW]: RECIPES[choices.listens ? "bot-events" : "required-status"] };
  return new Map(Object.entries(recipes).map(([path, recipe]) => [path, adapted(recipe, choices)]));
}

/** `on:` with the first trigger under it. */
const FIRST_TRIGGER = /^on:.*\n {2}\w+:\n(?: {4}.*\n)+/m;

/** A recipe as forks need it: the relay starts it in place of `pull_request`, and the sweep in place of its schedule. */
function behindRelay(recipe: string): string {
  const [fromRelay = ""] = FIRST_TRIGGER.exec(RECIPES["fork-status"]) ?? [];
  return recipe.replace(FIRST_TRIGGER, fromRelay).replace(/schedule: .*/, "workflow_call:");
}

/** Edits the text, so that the recipe's layout and comments stay as they are. */
function adapted(recipe: string, { action, forks, request, policyToken }: SetupChoices): string {
  const isPinned = /^[0-9a-f]{40}$/.test(action.ref);
  const pinning = isPinned
    ? ""
    : " # zizmor: ignore[unpinned-uses] This follows new releases. Name a commit to pin it.";
  const asking = `request: \${{ ${forks ? REQUEST_WHEN.forks : REQUEST_WHEN.plain} }} # Each review is billed.`;
  const inputs = [...(request ? [asking] : []), ...(policyToken ? [POLICY_TOKEN_INPUT] : [])];
  const text = recipe
    .replace(
      /(?<=uses: )[\w-]+\/review-gate(\S*)@\S+$/gm,
      (_, path) => `${action.repository}${path}@${action.ref}${pinning}`,
    )
    .replaceAll("fork-status.yml", "review-gate.yml")
    // As an input it would override the policy file.
    .replace(/^ +profile: .*\n/m, "")
    .replace(/^( +)status-context: .*\n/m, (line, indent) => line + inputs.map((it) => `${indent}${it}\n`).join(""));
  if (!policyToken) return text;
  // A workflow that another calls has only the secrets that it is handed.
  return text
    .replace("workflow_call:", `workflow_call: { secrets: { ${POLICY_SECRET}: { required: true } } }`)
    .replace(/^ {4}uses: \.\/.*\n/m, (line) => `${line}    secrets:\n      ${POLICY_SECRET}: ${SECRET_VALUE}\n`);
}

/** It leaves to the organization's policy, if there is one, whatever that sets. */
export function policyText({ action, reviewers }: SetupChoices, shared: FoundPolicy | undefined): string {
  const values = shared?.values ?? {};
  const hasOwnReviewers = !isDeepStrictEqual(reviewers, values.reviewers);
  const lines = [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${action.repository}/${action.ref}/schemas/policy.json`,
    "# The rules of review-gate, for its workflow, terminals and agents. They are read from the default branch.",
    shared ? `extends: ${shared.extends}` : "profile: balanced # asks less of authors than strict",
    values.gateStatus !== DEFAULT_STATUS && `gate-status: ${DEFAULT_STATUS} # the status that the workflow posts`,
    hasOwnReviewers && reviewersLine(reviewers),
    hasOwnReviewers && reviewers.length > 1 && !values.require && REQUIRE_ANY,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export function reviewersLine(names: readonly string[]): string {
  return `reviewers: ${names.length > 0 ? `[${names.map(yamlName).join(", ")}]` : "none"}`;
}

/** `@login` and `name[bot]` need quotes in a YAML list. */
function yamlName(name: string): string {
  return /^\w+$/.test(name) ? name : JSON.stringify(name);
}
