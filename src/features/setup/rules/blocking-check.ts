import { listed, oneLine } from "../../../model/text/text.ts";
import { checkNameOf, statusOf, verdictsLetThrough } from "./facts.ts";
import type { GateStep, WorkflowCondition } from "./gate-steps.ts";
import { fail, type Observation, pasteable, warn } from "./observation.ts";

/** The events on which a push reaches the gate. */
const PUSH_EVENTS = ["pull_request", "pull_request_target", "workflow_run"];

/** The `if` that keeps this step from ever running on an event. */
export function conditionAgainst({ conditions }: GateStep, event: string): WorkflowCondition | undefined {
  return conditions.find(({ text }) => skipsEvent(text, event));
}

export function conditionFix({ path, text }: WorkflowCondition): string {
  return pasteable(`Delete or widen this in ${path}:`, `if: ${oneLine(text)}`);
}

/** Triggers that start the workflow, but never the gate in it. `gates` all report under one name. */
export function checkConditions(gates: readonly [GateStep, ...GateStep[]]): Observation[] {
  const skipping = (events: readonly string[]): WorkflowCondition | undefined => {
    const found = gates.flatMap((gate) =>
      events.filter((event) => event in gate.workflow.on).map((event) => conditionAgainst(gate, event)),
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

/** Undefined where only a run can tell. */
type Truth = boolean | undefined;

/** The events whose payload has each of these parts. */
const EVENTS_WITH = new Map([
  ["pull_request", /^pull_request/],
  ["issue", /^(issues|issue_comment)$/],
  ["merge_group", /^merge_group$/],
  ["workflow_run", /^workflow_run$/],
]);

/**
 * Whether an `if` is false on every event of this name, whatever else holds. It knows `true`, `false`, comparisons of
 * `github.event_name`, and which parts a payload lacks, joined by `!`, `&&`, `||` and parentheses.
 */
export function skipsEvent(condition: string, event: string): boolean {
  const source = condition.toLowerCase().replace(/^\$\{\{(.*)\}\}$/s, "$1");
  // Other strings go first, so that no operator inside one is taken for the expression's own.
  return (
    truthOf(
      source.replace(/'[^']*'/g, (text) => (/^'\w+'$/.test(text) ? text : "?")),
      event,
    ) === false
  );
}

function truthOf(source: string, event: string): Truth {
  const simpler = source.replace(/(\w*)\(([^()]*)\)/g, (_, called: string, inner: string) =>
    String((called ? undefined : truthOf(inner, event)) ?? "?"),
  );
  if (simpler !== source) return truthOf(simpler, event);
  const truthOfAll = (terms: string): Truth =>
    joined(
      terms.split("&&").map((term) => truthOfTerm(term.trim(), event)),
      false,
    );
  return joined(source.split("||").map(truthOfAll), true);
}

/** One operand with the `decisive` value settles it: true for `||`, and false for `&&`. */
function joined(operands: readonly Truth[], decisive: boolean): Truth {
  if (operands.includes(decisive)) return decisive;
  return operands.includes(undefined) ? undefined : !decisive;
}

function truthOfTerm(term: string, event: string): Truth {
  const [, operator, name] = /^github\.event_name\s*([=!]=)\s*'(\w+)'$/.exec(term) ?? [];
  if (operator) return (name === event) === (operator === "==");
  const [, not, operand = ""] = /^(!?)\s*([\w.]+)$/.exec(term) ?? [];
  const truth = truthOfOperand(operand, event);
  return not && truth !== undefined ? !truth : truth;
}

function truthOfOperand(operand: string, event: string): Truth {
  if (operand === "true" || operand === "false") return operand === "true";
  const [, part = ""] = /^github\.event\.(\w+)/.exec(operand) ?? [];
  return EVENTS_WITH.get(part)?.test(event) === false ? false : undefined;
}
