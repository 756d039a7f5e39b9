import { data, Evaluator, type Expr, Lexer, Parser } from "@actions/expressions";
import {
  Binary,
  ContextAccess,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
  Unary,
} from "@actions/expressions/ast";
import { wellKnownFunctions } from "@actions/expressions/funcs";
import { TokenType } from "@actions/expressions/lexer";
import { truthy } from "@actions/expressions/result";

/** The events whose payload has each of these parts. */
const EVENTS_WITH = new Map([
  ["github.event.pull_request", /^pull_request/],
  ["github.event.issue", /^(issues|issue_comment)$/],
  ["github.event.merge_group", /^merge_group$/],
  ["github.event.workflow_run", /^workflow_run$/],
]);

/** Whether an `if` is false on every event of this name, whatever else holds. */
export function skipsEvent(condition: string, event: string): boolean {
  const parsed = parseCondition(condition);
  return typeof parsed === "object" && truthOf(parsed, event) === false;
}

/** GitHub runs no part of a workflow that has such an `if`. */
export function isMalformed(condition: string): boolean {
  return parseCondition(condition) === "malformed";
}

/** `text`: it has expressions among other text, which makes it a string. */
function parseCondition(condition: string): Expr | "text" | "malformed" {
  const source = condition.replace(/^\$\{\{(.*)\}\}$/s, "$1");
  if (source === "" || source.includes("${{")) return "text";
  try {
    const { tokens } = new Lexer(source).lex();
    // GitHub adds contexts and functions, so every name is accepted as either.
    const names = tokens.map(({ lexeme }) => lexeme.toLowerCase());
    const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Number.MAX_SAFE_INTEGER }));
    return new Parser(tokens, names, functions).parse();
  } catch {
    return "malformed";
  }
}

/** Undefined where only a run can tell. */
function truthOf(node: Expr, event: string): boolean | undefined {
  if (node instanceof Grouping) return truthOf(node.group, event);
  if (node instanceof Unary) {
    const truth = truthOf(node.expr, event);
    return truth === undefined ? undefined : !truth;
  }
  if (node instanceof Logical) {
    const truths = node.args.map((operand) => truthOf(operand, event));
    // One true operand settles `||`, and one false operand settles `&&`.
    const decisive = node.operator.type === TokenType.OR;
    if (truths.includes(decisive)) return decisive;
    return truths.includes(undefined) ? undefined : !decisive;
  }
  if (!followsFromEvent(node, event)) return undefined;
  const github = new data.Dictionary({ key: "event_name", value: new data.StringData(event) });
  try {
    return truthy(new Evaluator(node, new data.Dictionary({ key: "github", value: github })).evaluate());
  } catch {
    // A function refused its arguments, as `fromJSON` does with a value that is not there.
    return undefined;
  }
}

/** Whether the event's name is enough to evaluate this: it reads only that name, and parts that its payload lacks. */
function followsFromEvent(node: Expr, event: string): boolean {
  const all = (nodes: readonly Expr[]): boolean => nodes.every((it) => followsFromEvent(it, event));
  const path = pathOf(node);
  if (path === "github.event_name" || EVENTS_WITH.get(path)?.test(event) === false) return true;
  if (node instanceof IndexAccess) return all([node.expr, node.index]);
  if (node instanceof Binary) return all([node.left, node.right]);
  if (node instanceof Logical) return all(node.args);
  if (node instanceof Grouping) return all([node.group]);
  if (node instanceof Unary) return all([node.expr]);
  if (node instanceof FunctionCall)
    return node.functionName.lexeme.toLowerCase() in wellKnownFunctions && all(node.args);
  return !(node instanceof ContextAccess);
}

/** As `github.event.issue`. */
function pathOf(node: Expr): string {
  if (node instanceof ContextAccess) return node.name.lexeme.toLowerCase();
  if (node instanceof Literal) return node.literal.coerceString().toLowerCase();
  return node instanceof IndexAccess && node.index instanceof Literal
    ? `${pathOf(node.expr)}.${pathOf(node.index)}`
    : "";
}
