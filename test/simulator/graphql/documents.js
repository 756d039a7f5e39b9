import { FieldsOnCorrectTypeRule, GraphQLError, Kind, parse, specifiedRules, validate } from "graphql";
import { githubSchema } from "./schema.js";

const NEWEST_FIELDS =
  /^(copilotCodeReview.*|isCopilotCodeReview|requestCopilotCodeReview|resolutionReason|runAttempt|stack|stackEntry)$/;

const STANDARD_RULES = specifiedRules.filter((rule) => rule !== FieldsOnCorrectTypeRule);

const parsed = new Map();
const validated = { cloud: new WeakMap(), enterprise: new WeakMap() };

/** Returns `{ document }` or `{ errors }`. */
export function parseQuery(query) {
  if (!parsed.has(query)) {
    try {
      parsed.set(query, { document: parse(query) });
    } catch (error) {
      parsed.set(query, { errors: [{ message: error.message, locations: error.locations }] });
    }
  }
  return parsed.get(query);
}

export function validationErrors(document, enterprise) {
  const cache = enterprise ? validated.enterprise : validated.cloud;
  if (!cache.has(document)) {
    const errors = validate(githubSchema(), document, [definedFieldsRule(enterprise), ...STANDARD_RULES]);
    cache.set(
      document,
      errors.map((error) => error.toJSON()),
    );
  }
  return cache.get(document);
}

/** One unknown field rejects the whole query, even under `@skip`, and in GitHub's words rather than graphql-js's. */
function definedFieldsRule(enterprise) {
  return (context) => ({
    Field(node, _key, _parent, _path, ancestors) {
      const typeName = context.getParentType()?.name;
      const fieldName = node.name.value;
      const exists = context.getFieldDef() && !(enterprise && NEWEST_FIELDS.test(fieldName));
      if (exists || !typeName) return;
      context.reportError(
        new GraphQLError(`Field '${fieldName}' doesn't exist on type '${typeName}'`, {
          nodes: node,
          path: [...ancestors, node].flatMap(pathSegment),
          extensions: { code: "undefinedField", typeName, fieldName },
        }),
      );
    },
  });
}

function pathSegment(node) {
  switch (node.kind) {
    case Kind.OPERATION_DEFINITION:
      return [node.name ? `${node.operation} ${node.name.value}` : node.operation];
    case Kind.FRAGMENT_DEFINITION:
      return [`fragment ${node.name.value}`];
    case Kind.FIELD:
      return [(node.alias ?? node.name).value];
    default:
      return [];
  }
}
