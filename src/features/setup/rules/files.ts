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

/** The one that a workflow from `init` names. */
export function actionHomeIn(workflow: string): ActionHome | undefined {
  return actionHomeOf(/^[ -]*uses: +["']?(\S+\/actions\/review-state@[^\s"']+)/m.exec(workflow)?.[1] ?? "");
}

export interface SetupChoices {
  action: ActionHome;
  reviewers: string[];
  forks: boolean;
  /** The gate asks for a review of each push that has none. */
  request: boolean;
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
        [MAIN_WORKFLOW]: RECIPES["fork-status"],
        [RELAY_WORKFLOW]: RECIPES["fork-relay"],
        [SWEEP_WORKFLOW]: RECIPES["fork-sweep"],
      }
    : { [MAIN_WORKFLOW]: RECIPES["required-status"] };
  return new Map(Object.entries(recipes).map(([path, recipe]) => [path, adapted(recipe, choices)]));
}

/** Edits the text, so that the recipe's layout and comments stay as they are. */
function adapted(recipe: string, { action, forks, request }: SetupChoices): string {
  const isPinned = /^[0-9a-f]{40}$/.test(action.ref);
  const pinning = isPinned
    ? ""
    : " # zizmor: ignore[unpinned-uses] This follows new releases. Name a commit to pin it.";
  const asking = `request: \${{ ${forks ? REQUEST_WHEN.forks : REQUEST_WHEN.plain} }} # Each review is billed.`;
  return (
    recipe
      .replace(
        /(?<=uses: )[\w-]+\/review-gate(\S*)@\S+$/gm,
        (_, path) => `${action.repository}${path}@${action.ref}${pinning}`,
      )
      .replaceAll("fork-status.yml", "review-gate.yml")
      // As an input it would override the policy file.
      .replace(/^ +profile: .*\n/m, "")
      .replace(/^( +)status-context: .*\n/m, (line, indent) => (request ? `${line}${indent}${asking}\n` : line))
  );
}

export function policyText({ action, reviewers }: SetupChoices): string {
  const lines = [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${action.repository}/${action.ref}/schemas/policy.json`,
    "# The rules of review-gate, for its workflow, terminals and agents. They are read from the default branch.",
    `gate-status: ${DEFAULT_STATUS} # the status that the workflow posts`,
    "profile: balanced # asks less of authors than strict",
    `reviewers: [${reviewers.map(yamlName).join(", ")}]`,
    ...(reviewers.length > 1 ? [REQUIRE_ANY] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** `@login` and `name[bot]` need quotes in a YAML list. */
export function yamlName(name: string): string {
  return /^\w+$/.test(name) ? name : JSON.stringify(name);
}
