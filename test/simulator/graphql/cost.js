import {
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  Kind,
} from "graphql";
import { Refusal } from "../errors.js";

const MAX_PAGE = 100;
const MAX_NODES = 500_000;
const PAGE_FIELDS = new Set(["nodes", "edges", "pageInfo"]);

/**
 * GitHub prices a query by what it could return, not by what it does: each connection counts once for every possible
 * parent, and a hundred of those make a point. Throws a Refusal for a query beyond the limits.
 */
export function price(schema, document, operation, variables) {
  const definitions = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(definitions.map((fragment) => [fragment.name.value, fragment]));
  let connections = 0;
  let nodeCount = 0;

  const isIncluded = (selection) =>
    getDirectiveValues(GraphQLSkipDirective, selection, variables)?.if !== true &&
    getDirectiveValues(GraphQLIncludeDirective, selection, variables)?.if !== false;

  /** Flattens fragments, and merges fields that are selected twice under one name. */
  function collect(type, selections, fields = new Map()) {
    for (const selection of selections.filter(isIncluded)) {
      if (selection.kind === Kind.FIELD) {
        const key = `${type.name}.${(selection.alias ?? selection.name).value}`;
        if (!fields.has(key)) fields.set(key, { parent: type, node: selection, selections: [] });
        fields.get(key).selections.push(...(selection.selectionSet?.selections ?? []));
      } else {
        const { typeCondition, selectionSet } = fragments.get(selection.name?.value) ?? selection;
        collect(typeCondition ? schema.getType(typeCondition.name.value) : type, selectionSet.selections, fields);
      }
    }
    return fields;
  }

  function count(fields, parents) {
    for (const { parent, node, selections } of fields.values()) {
      const definition = selections.length > 0 && parent.getFields()[node.name.value];
      if (!definition) continue;
      const type = getNamedType(definition.type);
      const args = getArgumentValues(definition, node, variables);
      const children = collect(type, selections);
      if (type.name.endsWith("Connection")) {
        const size = pageSize(definition.name, args, children);
        connections += parents;
        nodeCount += parents * size;
        count(children, parents * size);
      } else {
        count(children, parents * (args.ids?.length ?? 1));
      }
    }
  }

  count(collect(schema.getRootType(operation.operation), operation.selectionSet.selections), 1);
  if (nodeCount > MAX_NODES) {
    const message = `This query requests up to ${nodeCount} possible nodes which exceeds the maximum limit of 500,000.`;
    throw new Refusal("MAX_NODE_LIMIT_EXCEEDED", message);
  }
  return { cost: Math.max(1, Math.round(connections / 100)), nodeCount };
}

function pageSize(name, { first, last }, children) {
  const size = first ?? last;
  if (size > MAX_PAGE) {
    const limit = `\`${first == null ? "last" : "first"}\` limit of ${MAX_PAGE} records`;
    throw new Refusal(
      "EXCESSIVE_PAGINATION",
      `Requesting ${size} records on the \`${name}\` connection exceeds the ${limit}.`,
    );
  }
  if (first != null && last != null) {
    const message = `Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`;
    throw new Refusal("INVALID_PAGINATION", message);
  }
  const readsPage = [...children.values()].some(({ node }) => PAGE_FIELDS.has(node.name.value));
  if (readsPage && !(size >= 1)) {
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    throw new Refusal("MISSING_PAGINATION_BOUNDARIES", message);
  }
  return size ?? 0;
}
