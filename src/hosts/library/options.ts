import { closest } from "fastest-levenshtein";
import * as z from "zod";
import type { Command } from "../../command/command.ts";
import { asTyped, type Input, inputsFor, type RawInputs, whyRefused } from "../../model/inputs/input.ts";
import { plain } from "../../model/text/text.ts";
import { Secrets } from "../console.ts";

/** What every function takes beside its command's inputs. Each error completes "it takes …". */
const OwnOptions = z.looseObject({
  apiUrl: z.url({ protocol: /^https?$/, error: "a URL such as https://github.example.com/api/v3" }).nullish(),
  signal: z.instanceof(AbortSignal, { error: "an AbortSignal" }).nullish(),
  onProgress: z.custom<(line: string) => void>((it) => typeof it === "function", "a function").nullish(),
});

export type Options = Pick<z.infer<typeof OwnOptions>, "apiUrl" | "signal" | "onProgress"> & { raw: RawInputs };

/** Throws a `TypeError` that names the wrong option as the program spells it. */
export function readOptions(command: Command, given: unknown): Options {
  const { data, error } = OwnOptions.safeParse(given);
  if (!data) {
    const [issue] = error.issues;
    throw new TypeError(
      issue?.path.length ? `The option ${issue.path.join()} takes ${issue.message}.` : "The options must be an object.",
    );
  }
  const { apiUrl, signal, onProgress, ...values } = data;
  const inputs = new Map(inputsFor("library", command.inputs));
  const unknown = Object.keys(values).find((key) => !inputs.has(key) && values[key] !== undefined);
  if (unknown !== undefined) {
    const guess = closest(unknown, [...inputs.keys(), ...Object.keys(OwnOptions.shape)]);
    throw new TypeError(`There is no option ${plain(unknown)}. The nearest is ${guess}.`);
  }
  const raw = Object.fromEntries([...inputs].map(([key, input]) => [key, asTyped(values[key], input)]));
  for (const [key, input] of inputs) {
    const problem = problemWith(values[key], input);
    if (problem) throw new TypeError(new Secrets({}, command.inputs, raw).redact(`The option ${key} ${problem}.`));
  }
  return { raw, apiUrl, signal, onProgress };
}

function problemWith(value: unknown, input: Input<unknown>): string | undefined {
  // As text, a promise that was not awaited would be `{}`, which is a valid name for a status.
  const items = input.separator && Array.isArray(value) ? value : [value];
  if (!input.json && items.some((item) => item === Object(item)))
    return `is of the wrong type: it takes ${input.allowed}`;
  const text = asTyped(value, input)?.trim() || input.default;
  return input.read(text) ? undefined : whyRefused(input, text);
}
