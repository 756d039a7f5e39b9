import * as z from "zod";
import type { Kind } from "../model/inputs/input.ts";
import { parseJsonInput } from "../model/inputs/json.ts";
import { parsedBy } from "../model/inputs/kinds.ts";
import type { Host } from "./host.ts";

/** JSON, or the path of a file with it, which in the CLI may be `-`. `readJsonInput` tells which. */
export function jsonOrFile(allowed: string, value: z.ZodType): Kind<string> {
  return {
    placeholder: "json|file",
    allowed: `${allowed}, or the path of a file with one`,
    schema: parsedBy((it) => it),
    json: z.union([value, z.string()]),
  };
}

export async function readJsonInput<T>(host: Host, name: string, value: string, schema: z.ZodType<T>): Promise<T> {
  return parseJsonInput(name, /^[[{]/.test(value) ? value : await host.readFile(value, name), schema);
}
