import { listed, oneLine } from "../../../../model/text/text.ts";
import { skipsEvent } from "../../conditions.ts";
import { checkNameOf, statusOf, verdictsLetThrough } from "../facts.ts";
import { fail, type Observation, pasteable, warn } from "../observation.ts";
import type { GateStep, WorkflowCondition } from "../workflows/scan.ts";

/** The events on which a push reaches the gate. */
const PUSH_EVENTS = ["pull_request", "pull_request_target", "workflow_run"];

/** The `if` that keeps this step from ever running on an event. */
export function skippingCondition({ conditions }: GateStep, event: string): WorkflowCondition | undefined {
  return conditions.find(({ text }) => skipsEvent(text, event));
}

export function conditionFix({ path, text }: WorkflowCondition): string {
  return pasteable(`Delete or widen this in ${path}:`, `if: ${oneLine(text)}`);
}

/** Triggers that start the workflow, but never the gate in it. `gates` all report under one name. */
export function checkConditions(gates: readonly [GateStep, ...GateStep[]]): Observation[] {
  const skipping = (events: readonly string[]): WorkflowCondition | undefined => {
    const found = gates.flatMap((gate) =>
      events.filter((event) => event in gate.workflow.on).map((event) => skippingCondition(gate, event)),
    );
    return found.includes(undefined) ? undefined : found[0];
  };
  const postsStatus = statusOf(gates[0]) !== undefined;
  const onPush = skipping(PUSH_EVENTS);
  if (onPush) {
    const outcome = postsStatus ? "no push gets the status" : "every one passes, as a skipped job does";
    return [fail(`An "if" in ${onPush.path} skips the gate on pull requests, so ${outcome}.`, conditionFix(onPush))];
  }
  const onComment = postsStatus && skipping(["issue_comment"]);
  if (!onComment) return [];
  return [
    warn(
      `An "if" in ${onComment.path} skips the gate on comments, so an answer, a waiver or /review-gate refresh changes nothing.`,
      conditionFix(onComment),
    ),
  ];
}

/** Settings with which the gate's check passes a pull request that it is there to stop. */
export function checkBlocking(gate: GateStep): Observation[] {
  const { path, inputs, continuesOnErrorIn } = gate;
  const name = checkNameOf(gate);
  if (continuesOnErrorIn && !statusOf(gate)) {
    return [
      warn(
        `The gate's step in ${continuesOnErrorIn} continues on error, so "${name}" passes whatever the verdict.`,
        pasteable(`Delete from the gate's step in ${continuesOnErrorIn}:`, "continue-on-error: true"),
      ),
    ];
  }
  const text = inputs["fail-on"];
  const passing = verdictsLetThrough(gate);
  if (!text || passing.length === 0) return [];
  return [
    warn(
      `With fail-on in ${path}, "${name}" passes even when the verdict is ${listed(passing, "or")}.`,
      pasteable(`Delete from ${path}, unless you mean that:`, `fail-on: ${oneLine(text)}`),
    ),
  ];
}
