import * as z from "zod";
import { UsageError } from "../errors.ts";
import { listed, plain } from "../text/text.ts";

/** Parses JSON that someone wrote. It is refused whole, in a sentence that names the entry and the field. */
export function parseJsonInput<T>(name: string, text: string, schema: z.ZodType<T>): T {
  return checkInput(name, parseJson(name, text), schema);
}

/** The same, for a value that is parsed already. */
export function checkInput<T>(name: string, value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidInput(name, issue?.path ?? [], issue?.message ?? "is invalid");
}

/** Words ignore case and outer spaces. */
export function word<S extends z.ZodType>(schema: S): z.ZodType<z.output<S>> {
  return z.preprocess((typed) => (typeof typed === "string" ? typed.trim().toLowerCase() : typed), schema);
}

/** A fault at one place in a JSON input. */
export class InvalidInput extends UsageError {
  readonly path: readonly PropertyKey[];
  readonly problem: string;

  constructor(message: string, path: readonly PropertyKey[], problem: string) {
    super(message);
    this.path = path;
    this.problem = problem;
  }
}

/** `problem` completes a sentence about the place, such as "is missing". */
export function invalidInput(name: string, path: readonly PropertyKey[], problem: string): UsageError {
  const place = path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : `field ${plain(String(step))}`));
  return new InvalidInput(`The input ${name} is invalid: ${place.join(", ") || "it"} ${problem}.`, path, problem);
}

function parseJson(name: string, text: string): unknown {
  if (text.trim() === "") throw new UsageError(`The input ${name} names an empty file, so write the JSON into it.`);
  if (text.trim().startsWith("```")) {
    throw new UsageError(`The input ${name} is not valid JSON, so remove the Markdown code fence around it.`);
  }
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` near line ${text.trim().slice(0, Number(position)).split("\n").length}` : "";
    throw new UsageError(`The input ${name} is not valid JSON${where}, so check its quotes, commas and brackets.`);
  }
}

/** A schema's own messages outrank these, and are worded to follow a field's name as these are. */
function explain(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be of type ${issue.expected}`;
    case "invalid_value":
      return `must be ${listed(issue.values.map(String), "or")}`;
    case "unrecognized_keys":
      return `has the unknown field ${listed(issue.keys.map(plain))}`;
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}` : "is empty or too short";
    case "too_big":
      return `is over the limit of ${issue.maximum}`;
    default:
      return "is malformed";
  }
}
