import * as z from "zod";
import type { Kind } from "./input.ts";

/** The plainest spellings of a value in JSON or YAML. Its text is still read as leniently as any input's. */
export function valueSchema({ json, choices, placeholder, separator }: Kind<unknown>): z.ZodType {
  if (json) return json;
  if (choices) return z.enum(choices);
  if (separator) return z.union([z.array(z.string()), z.string()]);
  if (!placeholder) return z.boolean();
  if (placeholder === "n") return z.int();
  return placeholder === "duration" ? z.union([z.string(), z.number()]) : z.string();
}
