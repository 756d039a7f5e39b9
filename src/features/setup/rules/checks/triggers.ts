import { GateError } from "../../../../model/errors.ts";
import { count, listed } from "../../../../model/text/text.ts";
import { globMatcher } from "../../../../policy/globs.ts";
import { copilot } from "../../../../reviewers/copilot/reviewer.ts";
import { reviewersNamed } from "../../../../reviewers/named.ts";
import { flagOf, gatePolicy, type SetupFacts, statusOf } from "../facts.ts";
import { actionHomeOf } from "../files.ts";
import { type Observation, pasteable, warn } from "../observation.ts";
import { forkCount, type RepositoryOverview } from "../survey.ts";
import type { WorkflowFile, WorkflowTrigger } from "../workflows/file.ts";
import type { GateStep } from "../workflows/scan.ts";

const DEFAULT_TYPES = ["opened", "synchronize", "reopened"];

/** The activity types that the gate must run on, and what each one means. */
const TYPES = {
  opened: "a new pull request",
  reopened: "a reopening",
  synchronize: "a push",
  ready_for_review: "a draft being marked ready",
  review_requested: "a request for a review",
  edited: "a change of base branch",
};
const LABEL_TYPES = { labeled: "a label being added", unlabeled: "a label being removed" };

/** A workflow's trigger on pull requests that leads to the gate. */
interface GateTrigger {
  path: string;
  event: string;
  trigger: WorkflowTrigger;
  servesForks: boolean;
}

/** `gates` all report under one name, so it is enough that one of them runs on each event. */
export function checkTriggers(
  gates: readonly [GateStep, ...GateStep[]],
  overview: RepositoryOverview,
  facts: SetupFacts,
): Observation[] {
  const { policyFile, recent } = facts;
  const gate = gates.find(({ workflow, path }) => workflow.path === path) ?? gates[0];
  const hasLabelRule = !(policyFile instanceof GateError) && policyFile.rules.some((rule) => rule.conditions.labels);
  const needed = { ...TYPES, ...(hasLabelRule && LABEL_TYPES) };
  const triggers = gates.flatMap((it) => triggersOf(it, overview.scan.workflows));
  const [first, ...others] = triggers;
  const forks = forkCount(recent);
  const onPush = gates.filter((it) => triggersOf(it, overview.scan.workflows).length > 0);
  return [
    ...(first
      ? [...missingTypes([first, ...others], needed), ...filters(triggers, overview.defaultBranch)]
      : [noTrigger(gate.workflow, Object.keys(needed))]),
    ...(statusOf(gate) ? missingComments(gates, gate.workflow) : []),
    ...(first && onPush.every(onlyListens) && awaitsCopilot(facts) ? [copilotUnheard(gate)] : []),
    ...(first && forks > 0 && !triggers.some((it) => it.servesForks) ? [forksUnserved(gate, forks)] : []),
    ...triggers
      .filter(({ event }) => event === "pull_request_target" && !overview.isPrivate)
      .map((it) => blockedTrigger(it, gate)),
  ];
}

export function triggersOf(gate: GateStep, workflows: readonly WorkflowFile[]): GateTrigger[] {
  const of = ({ path, on }: WorkflowFile, canPost: boolean): GateTrigger[] =>
    ["pull_request", "pull_request_target"].flatMap((event) => {
      const trigger = on[event];
      return trigger ? [{ path, event, trigger, servesForks: canPost || event === "pull_request_target" }] : [];
    });
  // A job's check counts only in the pull request's own run, and needs no token that can write.
  if (!statusOf(gate)) return of(gate.workflow, true);
  const awaited = gate.workflow.on.workflow_run?.workflows ?? [];
  const isRelay = (name: string): boolean => awaited.includes(name) || matchesAny(awaited, name);
  const relays = workflows.filter(({ name, path }) => isRelay(name ?? path));
  return [...of(gate.workflow, false), ...relays.flatMap((relay) => of(relay, true))];
}

function noTrigger({ path, on }: WorkflowFile, types: readonly string[]): Observation {
  const trigger = ["  pull_request:", `    types: [${types.join(", ")}]`];
  const text = `No pull request starts ${path}, so the gate does not run on a push.`;
  const [relay] = on.workflow_run?.workflows ?? [];
  if (!relay) return warn(text, pasteable(`Under "on:" in ${path}:`, ...trigger));
  const job = ["jobs:", "  relay:", "    runs-on: ubuntu-slim", "    steps: [{ run: echo }]"];
  return warn(
    `${text} It waits for a workflow named "${relay}", and none of that name runs on pull requests.`,
    pasteable(
      "Save as .github/workflows/review-gate-relay.yml:",
      `name: ${JSON.stringify(relay)}`,
      "on:",
      ...trigger,
      "permissions: {}",
      ...job,
    ),
  );
}

function missingTypes(
  triggers: readonly [GateTrigger, ...GateTrigger[]],
  needed: Record<string, string>,
): Observation[] {
  const typesOf = ({ trigger }: GateTrigger): string[] => trigger.types ?? DEFAULT_TYPES;
  const missing = Object.entries(needed).filter(([type]) => !triggers.flatMap(typesOf).includes(type));
  if (missing.length === 0) return [];
  const [first] = triggers;
  const types = [...typesOf(first), ...missing.map(([type]) => type)];
  return [
    warn(
      `${first.path} does not run on ${listed(
        missing.map(([type, meaning]) => `${meaning} (${type})`),
        "or",
      )}, so the result can be out of date.`,
      pasteable(`Under "on:" in ${first.path}:`, `  ${first.event}:`, `    types: [${types.join(", ")}]`),
    ),
  ];
}

function filters(triggers: readonly GateTrigger[], branch: string | null): Observation[] {
  const filterOf = ({ trigger }: GateTrigger): keyof WorkflowTrigger | undefined => {
    if (trigger.paths) return "paths";
    if (trigger["paths-ignore"]) return "paths-ignore";
    if (branch && trigger.branches && !matchesAny(trigger.branches, branch)) return "branches";
    return branch && matchesAny(trigger["branches-ignore"] ?? [], branch) ? "branches-ignore" : undefined;
  };
  if (!triggers.every(filterOf)) return [];
  return triggers.slice(0, 1).map((found) => {
    const { path, event, trigger } = found;
    const types = trigger.types ? [`    types: [${trigger.types.join(", ")}]`] : [];
    return warn(
      `The ${filterOf(found)} filter in ${path} leaves out some pull requests, which then wait for a result that does not come.`,
      pasteable(`Under "on:" in ${path}, with no filter:`, `  ${event}:`, ...types),
    );
  });
}

function matchesAny(patterns: readonly string[], name: string): boolean {
  const given = patterns.filter(Boolean);
  return given.length > 0 && globMatcher(given)(name);
}

function missingComments(gates: readonly GateStep[], { path }: WorkflowFile): Observation[] {
  const runsOn = (type: string): boolean =>
    gates.some(({ workflow: { on } }) => on.issue_comment && (on.issue_comment.types?.includes(type) ?? true));
  const hasCheckboxes = gates.some((gate) => flagOf(gate, "comment") !== false);
  const types = hasCheckboxes ? "created, edited" : "created";
  const fix = pasteable(`Under "on:" in ${path}:`, "  issue_comment:", `    types: [${types}]`);
  if (!runsOn("created")) {
    return [
      warn(
        `${path} does not run on comments (issue_comment), so an answer, a waiver or /review-gate refresh changes nothing.`,
        fix,
      ),
    ];
  }
  if (!hasCheckboxes || runsOn("edited")) return [];
  return [warn(`${path} does not run on edited comments, so ticking a box in the gate's comment does nothing.`, fix)];
}

function forksUnserved(gate: GateStep, forks: number): Observation {
  return warn(
    `${count(forks, "recent pull request")} came from a fork, where ${gate.workflow.path} has no permission to post the status.`,
    forksFix(gate),
  );
}

function blockedTrigger({ path }: GateTrigger, gate: GateStep): Observation {
  return warn(
    `${path} runs on pull_request_target, which GitHub blocks in a public repository unless an admin allows it.`,
    statusOf(gate) ? forksFix(gate) : pasteable(`Under "on:" in ${path}, in its place:`, "  pull_request:"),
  );
}

/** As the recipe for events does: a bot's status or check starts it, and it does not wait after a push. */
function onlyListens({ workflow: { on }, inputs: { timeout = "" } }: GateStep): boolean {
  const waitsOnlyForThem = timeout === "0" || /github\.event\.(check_run|context)\b/.test(timeout);
  return ("status" in on || "check_run" in on) && waitsOnlyForThem;
}

function awaitsCopilot(facts: SetupFacts): boolean {
  const { policyFile } = facts;
  const policy = gatePolicy(facts, "reviewers");
  if (typeof policy === "string" || policyFile instanceof GateError) return false;
  const inRules = policyFile.rules.flatMap((rule) => rule.values.reviewers ?? []);
  return reviewersNamed([...policy.reviewers, ...inRules], policy.bots).includes(copilot);
}

function copilotUnheard(gate: GateStep): Observation {
  const { path } = gate.workflow;
  return warn(
    `${path} listens for a bot's event and does not wait, but Copilot is a reviewer and sends none. After its review the status stays pending until the next sweep.`,
    pasteable(`In a checkout, to write a workflow that waits in place of ${path}:`, initCommand(gate, "--force")),
  );
}

function forksFix(gate: GateStep): string {
  return pasteable(
    `In a checkout, to write workflows that serve forks in place of ${gate.workflow.path}:`,
    initCommand(gate, "--forks --force"),
  );
}

function initCommand({ uses }: GateStep, flags: string): string {
  const home = actionHomeOf(uses);
  return `review-gate init ${flags}${home ? ` --action ${home.repository}@${home.ref}` : ""}`;
}
