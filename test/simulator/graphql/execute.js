import { executeSync, getOperationAST, getVariableValues } from "graphql";
import { spend } from "../budget.js";
import { Refusal, Unmodelled } from "../errors.js";
import { price } from "./cost.js";
import { parseQuery, validationErrors } from "./documents.js";
import { resolvers } from "./resolvers/index.js";
import { githubSchema } from "./schema.js";

/** Types whose values are built on the spot as plain objects, rather than read from the model. */
const PLAIN_TYPES = /(Connection|Edge|Payload|StateCount|^PageInfo|^RateLimit|^ReactionGroup|^Reaction)$/;

export function describeOperation(body) {
  const { document } = parseQuery(body?.query);
  const operation = document && getOperationAST(document, body.operationName);
  return {
    operation: operation?.name?.value,
    variables: body?.variables ?? {},
    isWrite: operation?.operation === "mutation",
  };
}

/** Whatever goes wrong in a query, an exhausted budget included, the status is 200. */
export function answerGraphql(context) {
  try {
    return { status: 200, body: run(context) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: 200, body: { errors: [{ type: error.kind, message: error.message }] } };
  }
}

function run(context) {
  const { github, request } = context;
  const { query, operationName } = request.body ?? {};
  const { document, errors = validationErrors(document, github.enterprise) } = parseQuery(query);
  if (errors.length > 0) return { errors };

  const schema = githubSchema();
  const operation = getOperationAST(document, operationName);
  if (!operation) return { errors: [{ message: "An operation name is required" }] };
  const variables = getVariableValues(schema, operation.variableDefinitions, request.variables);
  if (variables.errors) return { errors: variables.errors };

  const { cost, nodeCount } = price(schema, document, operation, variables.coerced);
  if (github.budget.graphql.remaining <= 0) throw new Refusal("RATE_LIMITED", "API rate limit exceeded");
  spend(github.budget.graphql, cost);
  request.points = cost;

  const result = executeSync({
    schema,
    document,
    operationName,
    variableValues: request.variables,
    contextValue: { ...context, cost, nodeCount },
    fieldResolver: resolveField,
    typeResolver: (value) => value.type,
  });
  return { data: result.data, errors: result.errors?.map((error) => present(github, error)) };
}

function resolveField(source, args, context, { parentType, fieldName }) {
  const { partial, altered } = context.fault;
  const hits = (fault) => [fieldName, `${parentType.name}.${fieldName}`].includes(fault?.field);
  if (hits(partial)) {
    throw new Refusal(partial.type, "Something went wrong while resolving this field.");
  }
  const resolver = resolvers[parentType.name]?.[fieldName];
  const value = resolver ? resolver(source, args, context) : plainField(parentType, source, fieldName);
  // A field that is really absent is null, so undefined can only be a gap in the model.
  if (value === undefined) throw new Unmodelled(`${parentType.name}.${fieldName}`);
  return hits(altered) ? altered.alter(value) : value;
}

function plainField(type, source, fieldName) {
  return PLAIN_TYPES.test(type.name) ? source[fieldName] : undefined;
}

function present(github, error) {
  const cause = error.originalError ?? error;
  if (!(cause instanceof Refusal)) github.recordUnmodelled(cause);
  return { type: cause.kind ?? "UNMODELLED", path: error.path, locations: error.locations, message: error.message };
}
