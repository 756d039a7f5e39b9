import { GateError } from "../../../../model/errors.ts";
import { count, listed } from "../../../../model/text/text.ts";
import { checkNameOf, gatesOf, requirementOf, type SetupFacts, statusOf } from "../facts.ts";
import { requireCheckCommand, workflowCommand } from "../gh-commands.ts";
import { type Observation, ok, pasteable, unknown, unread, warn } from "../observation.ts";
import { isExpression, isSameName } from "../workflows/file.ts";
import type { GateStep } from "../workflows/scan.ts";
import { hasOwnToken } from "./permissions.ts";
import { byName, statusNamesOf } from "./workflow.ts";

const ACTIONS_APP_ID = 15368;

export function checkRequired(facts: SetupFacts): Observation[] {
  const { requiredChecks } = facts;
  if (requiredChecks instanceof GateError) return unread(requiredChecks);
  const groups = byName(gatesOf(facts));
  const named = groups.filter(([gate]) => !isExpression(checkNameOf(gate)));
  if (named.length > 0) return named.flatMap((gates) => ofGates(gates, facts));

  const required = statusNamesOf(facts).find((name) => requirementOf(name, facts));
  if (required) return [ok(`The default branch requires "${required}".`), ...missingStatuses(required, [], facts)];
  if (groups.length > 0)
    return [unknown("Only a run can tell the name of the gate's check, so look for it in the branch's rules.")];
  return [
    unknown(
      "No check of the gate is required. Set up its workflow first: a check that nothing reports would block every merge.",
    ),
  ];
}

function ofGates(gates: readonly [GateStep, ...GateStep[]], facts: SetupFacts): Observation[] {
  const [gate] = gates;
  const { repository } = facts;
  const name = checkNameOf(gate);
  const requirement = requirementOf(name, facts);
  const absences = statusOf(gate) ? missingStatuses(name, gates, facts) : [];
  if (!requirement) return [...absences, notRequired(gate, facts)];
  if (requirement.appId === null || requirement.appId === ACTIONS_APP_ID || gates.some(hasOwnToken)) {
    return [ok(`The default branch requires "${name}".`), ...absences];
  }
  return [
    warn(
      `The default branch takes "${name}" only from app ${requirement.appId}, and it comes from GitHub Actions.`,
      pasteable(
        'Let the check come from "Any source", in the ruleset or the branch protection:',
        `gh browse --settings --repo ${repository}`,
      ),
    ),
  ];
}

function notRequired(gate: GateStep, facts: SetupFacts): Observation {
  const name = checkNameOf(gate);
  const { jobs } = gate.workflow;
  if (!statusOf(gate)) {
    const [dependent] =
      Object.entries(jobs).find(([id, job]) => job.needs.includes(gate.job) && requirementOf(job.name ?? id, facts)) ??
      [];
    if (dependent)
      return unknown(
        `The required job ${dependent} needs the gate's job. That blocks only if it fails when the gate does: a skipped job passes.`,
      );
    if (jobs[gate.job]?.strategy)
      return unknown("The gate's job has a matrix, so only a run can tell the names of its checks.");
  }
  const jobInstead =
    statusOf(gate) && requirementOf(gate.check, facts)
      ? ` The branch requires the job "${gate.check}", which only posts that status and passes whatever the verdict.`
      : "";
  return warn(
    `"${name}" is not required yet, so it blocks no merge.${jobInstead}`,
    pasteable(
      "When you trust it, have an admin run this. It also stops direct pushes to the default branch:",
      requireCheckCommand(facts.repository, name),
    ),
  );
}

function missingStatuses(status: string, gates: readonly GateStep[], { open, repository }: SetupFacts): Observation[] {
  if (open instanceof GateError) return unread(open);
  const numbers = open.filter(({ statuses }) => !statuses.some((it) => isSameName(it, status))).map((it) => it.number);
  const [first] = numbers;
  if (first === undefined) return [];
  const sweep = gates.find(({ workflow }) => workflow.on.workflow_dispatch);
  const refresh = (number: number): string =>
    `gh pr comment ${number} --repo ${repository} --body "/review-gate refresh"`;
  return [
    warn(
      `The status "${status}" is missing from ${count(numbers.length, "open pull request")}: ${listed(
        numbers.map((it) => `#${it}`),
        "and",
        5,
      )}. Where it is required, that blocks the merge.`,
      sweep
        ? pasteable("Post it on every open pull request:", workflowCommand("run", repository, sweep.workflow.path))
        : pasteable("A comment makes the gate post it:", ...numbers.slice(0, 5).map(refresh)),
    ),
  ];
}
