import { GateError } from "../../../../model/errors.ts";
import { gatesOf, type SetupFacts, statusOf } from "../facts.ts";
import { workflowCommand } from "../gh-commands.ts";
import { type Observation, ok, pasteable, unknown, unread, warn } from "../observation.ts";
import type { GateStep } from "../workflows/scan.ts";

export const OFF_VARIABLE = "REVIEW_GATE";
export const OFF_TOPIC = "review-gate-off";

/** Whether an `if` or an input of one of these steps looks at this switch. */
export function obeys(gates: readonly GateStep[], name: typeof OFF_VARIABLE | typeof OFF_TOPIC): boolean {
  const spelling = name === OFF_TOPIC ? name : `vars.${name.toLowerCase()}`;
  return gates
    .flatMap(({ inputs, conditions }) => [...Object.values(inputs), ...conditions.map(({ text }) => text)])
    .some((text) => text.toLowerCase().includes(spelling));
}

export function checkOffSwitch(facts: SetupFacts): Observation[] {
  const { offSwitch, repository } = facts;
  if (offSwitch === null) return [ok("The gate is not switched off.")];
  if (offSwitch instanceof GateError) {
    if (offSwitch.reason !== "forbidden") return unread(offSwitch);
    return [unknown(`This token cannot read the variable ${OFF_VARIABLE}, which can switch the gate off.`)];
  }
  const [owner] = repository.split("/");
  const { cause, command } = {
    repository: {
      cause: `The variable ${OFF_VARIABLE} is off`,
      command: `gh variable delete ${OFF_VARIABLE} --repo ${repository}`,
    },
    organization: {
      cause: `The organization's variable ${OFF_VARIABLE} is off`,
      command: `gh variable delete ${OFF_VARIABLE} --org ${owner}`,
    },
    topic: {
      cause: `The repository has the topic ${OFF_TOPIC}`,
      command: `gh repo edit ${repository} --remove-topic ${OFF_TOPIC}`,
    },
  }[offSwitch];
  const sweep = gatesOf(facts).find((gate) => statusOf(gate) && gate.workflow.on.workflow_dispatch);
  const commands = [command, ...(sweep ? [workflowCommand("run", repository, sweep.workflow.path)] : [])];
  return [warn(`${cause}, so every pull request passes.`, pasteable("To switch the gate on again:", ...commands))];
}
