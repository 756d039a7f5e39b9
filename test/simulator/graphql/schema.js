import { readFileSync } from "node:fs";
import { buildClientSchema, isEnumType } from "graphql";

// Importing the package would also load its SDL and validator; the introspection result alone builds twice as fast.
const INTROSPECTION = new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);

let schema;

export function githubSchema() {
  schema ??= build();
  return schema;
}

function build() {
  const introspection = JSON.parse(readFileSync(INTROSPECTION, "utf8"));
  const built = buildClientSchema(introspection.data ?? introspection, { assumeValid: true });
  // GitHub sends ids above 2^31 as Int, and adds enum values before any published schema has them.
  for (const type of Object.values(built.getTypeMap())) {
    if (type.name === "Int" || (isEnumType(type) && !type.name.startsWith("__"))) type.serialize = (value) => value;
  }
  return built;
}
