import { defineCommand } from "../../command/command.ts";
import { gateInputs } from "../../gate/inputs.ts";
import { withDefault } from "../../model/inputs/input.ts";
import { reviewState } from "./command.ts";
import { runReviewState } from "./run.ts";

export const command = defineCommand({
  ...reviewState,
  name: "wait-for-copilot",
  summary: "Wait for Copilot's review of the head, then give the verdict",
  examples: [
    ["wait-for-copilot 7", "wait up to 12 minutes"],
    ["wait-for-copilot 7 --request", "ask for the review first, unless one is coming"],
  ],
  // The smallest hosted runner stops a job at 15 minutes.
  inputs: { ...gateInputs, timeout: withDefault(gateInputs.timeout, "12m") },
  run: (inputs, host, raw) =>
    runReviewState(inputs, host, raw, { rules: { alsoRequired: "copilot" }, followsBranch: true }),
});
