import * as z from "zod";
import { type Input, type Inputs, inputName } from "../model/input.ts";
import { conditionKeys } from "./conditions.ts";
import { fileKeys, ruleKeys } from "./policy-file.ts";
import { policyKeys } from "./rule-inputs.ts";

/** The plainest spellings of a value. The file itself is read as leniently as an input is. */
function valueSchema({ choices, placeholder, separator }: Input<unknown>): z.ZodType {
  if (choices) return z.enum(choices);
  if (separator) return z.union([z.array(z.string()), z.string()]);
  if (!placeholder) return z.boolean();
  if (placeholder === "n") return z.int();
  return placeholder === "duration" ? z.union([z.string(), z.number()]) : z.string();
}

function shapeOf(...tables: Inputs[]): Record<string, z.ZodType> {
  const keys = tables.flatMap((table) => Object.entries(table));
  return Object.fromEntries(
    keys.map(([key, input]) => {
      const fallback = input.default ? ` Default: \`${input.default}\`.` : "";
      return [inputName(key), valueSchema(input).optional().describe(`${input.description}${fallback}`)];
    }),
  );
}

const Rule = z.strictObject({
  if: z.strictObject(shapeOf(conditionKeys)).optional().describe("Conditions, all of which must hold."),
  ...shapeOf(ruleKeys, policyKeys),
});

/** Published for editors. It is made from the same tables that `parsePolicyFile` reads by. */
export const PolicySchema = z.strictObject({
  ...shapeOf(fileKeys, policyKeys),
  rules: z.array(Rule).nullish().describe("The first that matches a pull request applies."),
});
