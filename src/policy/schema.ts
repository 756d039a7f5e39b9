import * as z from "zod";
import { type Inputs, inputName, valueSchema } from "../model/inputs/input.ts";
import { botKeys, refusalKeys, severityKeys } from "./bots.ts";
import { conditionKeys } from "./conditions.ts";
import { fileKeys, ruleKeys } from "./file.ts";
import { policyKeys } from "./rule-inputs.ts";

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

const Bot = z.strictObject({
  ...shapeOf(botKeys),
  account: z.string().describe(botKeys.account.description),
  refusals: z
    .strictObject(shapeOf(refusalKeys))
    .optional()
    .describe("By reason. They are tried first, on comments too."),
  severities: z.strictObject(shapeOf(severityKeys)).optional().describe("By level, for the opening of its threads."),
});

/** Published for editors. It is made from the same tables that `parsePolicyFile` reads by. */
export const PolicySchema = z.strictObject({
  ...shapeOf(fileKeys, policyKeys),
  bots: z
    .record(z.string(), Bot)
    .nullish()
    .describe(
      "Reviewers that review-gate does not know, by the name that `reviewers` gives them. In texts, `*` is any text.",
    ),
  rules: z.array(Rule).nullish().describe("The first that matches a pull request applies."),
});
