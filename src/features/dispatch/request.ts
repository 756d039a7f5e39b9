import { randomUUID } from "node:crypto";
import type { Host } from "../../command/host.ts";
import { UsageError } from "../../model/errors.ts";
import type { Values } from "../../model/inputs/input.ts";
import { invalidInput } from "../../model/inputs/json.ts";
import type { dispatchInputs } from "./inputs.ts";
import type { Correlation } from "./start.ts";
import { readWorkflowInputs, type WorkflowInputs } from "./workflow-inputs.ts";

/** GitHub's limits on one dispatch. */
const MAX_INPUTS = 25;
const MAX_CHARACTERS = 65_535;

export interface DispatchRequest {
  workflow: string;
  inputs: WorkflowInputs;
  correlation: Correlation | undefined;
}

/** `wait: false` only dispatches, so it cannot go with what follows a run or cancels it. */
export function checkWait({ wait, runId, cancelOnExit }: Values<typeof dispatchInputs>, host: Host): void {
  if (wait || (runId === undefined && !cancelOnExit)) return;
  throw new UsageError(
    `The input ${host.nameOf(cancelOnExit ? "cancelOnExit" : "runId")} needs a wait, so leave it out or set wait to true.`,
  );
}

/** What to dispatch, checked as far as it can be without GitHub. */
export async function requestOf(given: Values<typeof dispatchInputs>, host: Host): Promise<DispatchRequest> {
  const { workflow, correlationInput: name, correlationValue } = given;
  const [nameInput, valueInput] = ["correlationInput", "correlationValue"].map(host.nameOf);
  if (!workflow) {
    throw new UsageError(
      `The input workflow is missing, so give its file name, id or name, or a ${host.nameOf("runId")}.`,
    );
  }
  if (correlationValue && !name) {
    throw new UsageError(`The input ${valueInput} needs ${nameInput}, so name the input that takes it.`);
  }
  const own = {
    ...(given.inputs ? await readWorkflowInputs(host, given.inputs) : {}),
    ...Object.fromEntries(given.field ?? []),
  };
  if (name && Object.hasOwn(own, name)) {
    throw invalidInput("inputs", [name], `is the ${nameInput}, so leave it out or move it to ${valueInput}`);
  }
  const value = correlationValue ?? randomUUID();
  const inputs = name ? { ...own, [name]: value } : own;
  if (Object.keys(inputs).length > MAX_INPUTS || JSON.stringify(inputs).length > MAX_CHARACTERS) {
    throw invalidInput(
      "inputs",
      [],
      `is over GitHub's limit of ${MAX_INPUTS} inputs and ${MAX_CHARACTERS} characters, so pass less`,
    );
  }
  return { workflow, inputs, correlation: name ? { value, isGiven: correlationValue !== undefined } : undefined };
}
