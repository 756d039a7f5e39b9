import { GateError } from "../../../model/errors.ts";
import { fail, type Observation, ok, pasteable, unread } from "./observation.ts";
import { permissionsLine, READ_NEEDS } from "./permission-check.ts";
import type { SetupFacts } from "./setup-facts.ts";

export function checkToken(facts: SetupFacts, isInWorkflow: boolean): Observation[] {
  const { overview, policyFile, requiredChecks, disabled, open, trialRead, recent } = facts;
  const parts = [overview, trialRead, ...recent.failures, open, policyFile, requiredChecks, disabled];
  const errors = parts.filter((part) => part instanceof GateError).filter(({ reason }) => reason !== "policy");
  const refusal = errors.find(({ reason }) => reason === "forbidden" || reason === "unauthorized");
  if (refusal) {
    const fix = isInWorkflow
      ? pasteable("In the job that runs doctor:", permissionsLine(READ_NEEDS))
      : pasteable(
          `Give the token read access to ${Object.keys(READ_NEEDS).join(", ")}, or unset GH_TOKEN and GITHUB_TOKEN and sign in:`,
          "gh auth login",
        );
    return [fail(refusal.message, fix)];
  }
  if (errors[0]) return unread(errors[0]);
  return [ok(`${isInWorkflow ? "This job's" : "Your"} token can read what the gate needs.`)];
}
