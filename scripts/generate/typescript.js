// JSON Schema as TypeScript, for the part of it that zod writes.

export const docComment = (text) => (text ? `/** ${text.replaceAll("*/", "*\\/")} */\n` : "");

/** `names` holds the name of each type that has been declared, by its text. */
export function typeOf(schema, names) {
  const text = spelledOut(schema, (inner) => typeOf(inner, names));
  return names.get(text) ?? text;
}

function spelledOut(schema, inner) {
  const union = (types) => [...new Set(types)].join(" | ");
  const { type, anyOf = schema.oneOf, items, prefixItems } = schema;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  if (anyOf) return union(anyOf.map(inner));
  if (Array.isArray(type)) return union(type.map((one) => inner({ ...schema, type: one })));
  if (["string", "number", "boolean", "null"].includes(type)) return type;
  if (type === "integer") return "number";
  if (type === "array") return prefixItems ? `[${prefixItems.map(inner).join(", ")}]` : `Array<${inner(items)}>`;
  if (type === "object") return schema.properties ? objectType(schema, inner) : recordType(schema, inner);
  if (schema.$ref || schema.allOf || schema.not) throw new Error(`Cannot write a type for ${JSON.stringify(schema)}.`);
  return "unknown";
}

function objectType({ properties, required = [] }, inner) {
  const members = Object.entries(properties).map(([key, schema]) => {
    const name = /^[\w$]+$/.test(key) ? key : JSON.stringify(key);
    const member = required.includes(key) ? `${name}: ${inner(schema)}` : `${name}?: ${inner(schema)} | undefined`;
    return `${docComment(schema.description)}${member};`;
  });
  return `{\n${members.join("\n").replace(/^/gm, "  ")}\n}`;
}

function recordType({ propertyNames = { type: "string" }, additionalProperties, required }, inner) {
  const record = `Record<${inner(propertyNames)}, ${inner(additionalProperties)}>`;
  return propertyNames.enum && !required ? `Partial<${record}>` : record;
}
