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
