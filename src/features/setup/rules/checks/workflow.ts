import { closest } from "fastest-levenshtein";
import { GateError } from "../../../../model/errors.ts";
import { groupedBy } from "../../../../model/grouped-by.ts";
import { inputName } from "../../../../model/inputs/input.ts";
import { listed, oneLine, plain } from "../../../../model/text/text.ts";
import { checkNameOf, gatesOf, givenInputs, requirementOf, type SetupFacts, statusOf } from "../facts.ts";
import { hasPlaceholder } from "../files.ts";
import { shellWord, workflowCommand } from "../gh-commands.ts";
import { fail, type Observation, ok, pasteable, unknown, unread, warn } from "../observation.ts";
import { isExpression, isSameName } from "../workflows/file.ts";
import { DEFAULT_STATUS, type GateStep, type WorkflowScan } from "../workflows/scan.ts";
import { checkBlocking, checkConditions, conditionFix, skippingCondition } from "./blocking.ts";
import { checkPermissions } from "./permissions.ts";
import { checkTriggers, triggersOf } from "./triggers.ts";

/** The events whose jobs put their checks on a pull request's head, or on a merge group. */
const HEAD_EVENTS = ["push", "pull_request", "pull_request_target", "pull_request_review", "merge_group"];

export const NOT_INSTALLED = fail(
  "No workflow on the default branch runs the gate.",
  pasteable(
    "Merge the files that init wrote. If you have none, run this in a checkout, with the account that hosts the action:",
    "review-gate init --action <account>/review-gate@v1",
  ),
);

export function checkWorkflow(facts: SetupFacts): Observation[] {
  const { overview } = facts;
  if (overview instanceof GateError) return unread(overview);
  const { scan } = overview;
  const invalid = scan.invalid.map(({ path, line, problem }) =>
    fail(
      `${path} is not a valid workflow, so GitHub does not run it. At line ${line}, ${problem}.`,
      pasteable(`Correct line ${line} of ${path}. This shows every mistake:`, `actionlint ${shellWord(path)}`),
    ),
  );
  const gates = gatesOf(facts);
  const [first] = gates;
  if (!first) return invalid.length > 0 ? invalid : [noGate(scan, facts)];
  return [
    ...invalid,
    ...requiredButNotPosted(first, scan, facts),
    ...gates.flatMap((gate) => [
      ...checkPermissions(gate),
      ...wrongInputs(gate, facts),
      ...unknownInputs(gate, facts),
      ...concurrencyGroups(gate),
      ...checkBlocking(gate),
      ...jobsNamedLikeStatus(gate, scan),
      ...disabledWorkflows(gate, scan, facts),
      ...placeholder(gate),
    ]),
    ...byName(gates).flatMap((group) => [
      describeGate(group[0]),
      ...checkTriggers(group, overview, facts),
      ...checkConditions(group),
    ]),
  ];
}

export function checkMergeQueue(facts: SetupFacts): Observation[] {
  const { overview } = facts;
  if (overview instanceof GateError) return unread(overview);
  if (!overview.hasMergeQueue) return [ok("The default branch has no merge queue.")];
  const groups = byName(gatesOf(facts));
  if (groups.length === 0) return [unknown("There is a merge queue, and no workflow of the gate to check for it.")];
  return groups.map((gates) => {
    const conditions = gates
      .filter(({ workflow }) => workflow.on.merge_group)
      .map((gate) => skippingCondition(gate, "merge_group"));
    if (conditions.includes(undefined)) return ok("There is a merge queue, and the gate runs in it.");
    const [condition] = conditions;
    if (condition) {
      const text = `There is a merge queue, and an "if" in ${condition.path} skips the gate in it.`;
      return statusOf(gates[0])
        ? fail(`${text} With the status required, nothing in the queue can merge.`, conditionFix(condition))
        : ok(`${text} A skipped job passes, so the queue moves.`);
    }
    const { path } = gates[0].workflow;
    return fail(
      `There is a merge queue, and ${path} does not run on merge_group. With the gate required, nothing in the queue can merge.`,
      pasteable(`Under "on:" in ${path}:`, "  merge_group:"),
    );
  });
}

/** Groups the steps by the name that they report under. Within each group, those written in their own workflow come first. */
export function byName(gates: readonly GateStep[]): [GateStep, ...GateStep[]][] {
  const isCalled = ({ grants }: GateStep): number => Number(grants.length > 1);
  const sorted = gates.toSorted((a, b) => isCalled(a) - isCalled(b));
  return [...groupedBy(sorted, (gate) => checkNameOf(gate).toLowerCase()).values()];
}

function describeGate(gate: GateStep): Observation {
  const { path } = gate.workflow;
  const status = statusOf(gate);
  if (status && isExpression(status))
    return unknown(`${path} posts a status whose name only a run can tell: ${status}.`);
  const role = status ? `posts the status "${status}"` : `runs the gate as the job "${gate.check}"`;
  return ok(`${path} ${role}, with the triggers and permissions that it needs.`);
}

function noGate({ unreadable }: WorkflowScan, facts: SetupFacts): Observation {
  if (unreadable.length > 0)
    return unknown(`No step of the gate was found, but it may be out of sight: ${listed(unreadable, "and", 3)}.`);
  const required = statusNamesOf(facts).find((name) => requirementOf(name, facts));
  if (!required) return NOT_INSTALLED;
  const text = `The status "${required}" is required, and no workflow on the default branch posts it, so no pull request can merge.`;
  return { ...NOT_INSTALLED, text };
}

/** The names under which the rest of the set-up may expect the gate's status. */
export function statusNamesOf({ policyFile }: SetupFacts): string[] {
  const named = policyFile instanceof GateError ? undefined : policyFile.values.gateStatus;
  return named ? [named, DEFAULT_STATUS] : [DEFAULT_STATUS];
}

function requiredButNotPosted(
  gate: GateStep,
  { steps, unreadable, workflows }: WorkflowScan,
  facts: SetupFacts,
): Observation[] {
  const jobs = workflows.flatMap((workflow) => Object.entries(workflow.jobs).map(([id, { name }]) => name ?? id));
  const names = [...steps.map(checkNameOf), ...jobs];
  if (steps.map(checkNameOf).some(isExpression)) return [];
  return statusNamesOf(facts)
    .filter((name) => requirementOf(name, facts) && !names.some((it) => isSameName(it, name)))
    .map((name) => {
      const text = `The status "${name}" is required, and ${gate.workflow.path} reports as "${checkNameOf(gate)}"`;
      if (unreadable.length > 0)
        return unknown(`${text}. Something else may post it: ${listed(unreadable, "and", 3)}.`);
      return fail(
        `${text}, so no pull request can merge.`,
        pasteable(`Under the gate's "with:" in ${gate.path}:`, `status-context: ${JSON.stringify(name)}`),
      );
    });
}

function wrongInputs(gate: GateStep, { declaredInputs }: SetupFacts): Observation[] {
  return givenInputs(gate, declaredInputs)
    .filter(({ text, isValid }) => !isValid && !isExpression(text))
    .map(({ name, text, allowed }) =>
      fail(
        `Every run of ${gate.path} ends in an error, because ${name} cannot be ${plain(text)}: it takes ${allowed}.`,
        pasteable(`Correct this in ${gate.path}, or delete it:`, `${name}: ${plain(text)}`),
      ),
    );
}

/** GitHub only notes such an input in the run's log. */
function unknownInputs({ inputs, path }: GateStep, { declaredInputs }: SetupFacts): Observation[] {
  const known = Object.keys(declaredInputs).map(inputName);
  return Object.entries(inputs)
    .filter(([name]) => !known.includes(name))
    .map(([name, text]) => {
      const meant = closest(name.slice(0, 100), known);
      return warn(
        `${path} sets ${plain(name)}, which is no input of the gate, so it has no effect. The nearest is ${meant}.`,
        pasteable(`In ${path}, in place of ${plain(name)}:`, `${meant}: ${oneLine(text)}`),
      );
    });
}

function concurrencyGroups(gate: GateStep): Observation[] {
  const harm = statusOf(gate)
    ? "A cancelled wait leaves the status pending, and runs that overlap are safe."
    : "A cancelled run can go on blocking beside a newer one that passed.";
  // A group that is named after the run has no other member.
  return gate.groups
    .filter(({ name }) => !/\$\{\{\s*github\.run_id\s*\}\}/.test(name))
    .map(({ path, name }) =>
      warn(
        `${path} puts the gate in a concurrency group, where a new run cancels an earlier one. ${harm}`,
        pasteable(`Delete from ${path}:`, "concurrency:", `  group: ${oneLine(name)}`),
      ),
    );
}

function jobsNamedLikeStatus(gate: GateStep, { workflows }: WorkflowScan): Observation[] {
  const status = statusOf(gate);
  if (!status || isExpression(status)) return [];
  return workflows
    .filter(({ on }) => HEAD_EVENTS.some((event) => event in on))
    .flatMap(({ path, jobs }) =>
      Object.entries(jobs)
        // GitHub adds to the name of a job that calls a workflow, or that has a matrix.
        .filter(([id, { name = id, uses, strategy }]) => isSameName(name, status) && !uses && !strategy)
        .map(([id]) =>
          fail(
            `The job ${id} of ${path} has the same name as the status "${status}". GitHub then requires both, and a comment can refresh only the status.`,
            pasteable(`In the job ${id} of ${path}:`, `name: ${JSON.stringify(`${status} refresh`)}`),
          ),
        ),
    );
}

function disabledWorkflows(
  gate: GateStep,
  { workflows }: WorkflowScan,
  { disabled, repository }: SetupFacts,
): Observation[] {
  const triggers = triggersOf(gate, workflows);
  const paths = [gate.workflow, ...triggers].map(({ path }) => path);
  // A workflow that only sweeps can stop, and the gate still hears of every push.
  const observe = triggers.length > 0 ? fail : warn;
  return paths
    .filter((path) => !(disabled instanceof GateError) && disabled.includes(path))
    .map((path) =>
      observe(
        `${path} is disabled, so it does not run. In a public repository, GitHub disables a workflow that has a schedule after 60 idle days.`,
        pasteable("Enable it:", workflowCommand("enable", repository, path)),
      ),
    );
}

function placeholder({ path, uses }: GateStep): Observation[] {
  if (!hasPlaceholder(uses)) return [];
  return [
    warn(
      `${path} still has the placeholder OWNER, so it runs a stranger's action or none.`,
      `In ${path}, put the account that hosts review-gate in its place.`,
    ),
  ];
}
