import { Refusal } from "../../errors.js";

/** Resolvers for the fields that the model holds under the same name. */
export const own = (...names) => Object.fromEntries(names.map((name) => [name, (source) => source[name]]));

/** Without the permission the field is null, with a FORBIDDEN error at its path. */
export const needs = (permission, resolver) => (source, args, context) => {
  context.need(permission);
  return resolver(source, args, context);
};

export const toEnum = (value) => value?.toUpperCase() ?? null;

export function findNode({ github }, id, ...types) {
  const node = github.world.nodes.get(id);
  if (node && (types.length === 0 || types.includes(node.type))) return node;
  throw new Refusal("NOT_FOUND", `Could not resolve to a node with the global id of '${id}'`);
}
