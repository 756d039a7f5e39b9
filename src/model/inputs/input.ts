import * as z from "zod";
import { UsageError } from "../errors.ts";
import { listed, plain } from "../text/text.ts";

/** A kind of value, and how it is read from what someone typed. */
export interface Kind<T> {
  /** Stands for the value in help. Without one it is a flag, which may stand alone. */
  placeholder?: string;
  /** Completes "it takes …". */
  allowed: string;
  /** Every value, where it is one of a few words. */
  choices?: readonly string[];
  /** Given trimmed text that is not empty. */
  schema: z.ZodType<T, string>;
  /** What joins the values of a flag that is given more than once. Without it, the last one wins. */
  separator?: string;
  /** The value as a program gives it in JSON, where the fields above do not say. It may describe itself. */
  json?: z.ZodType;
}

/** The MCP server runs its calls as the CLI does. */
export type HostKind = "action" | "cli" | "library";

interface Traits {
  /** An expression for `action.yml`, in place of the default. */
  actionDefault?: string;
  only?: "action" | "cli";
  /** The letter of a short flag. */
  short?: string;
  /** Never shown, not even in an error. */
  secret?: boolean;
}

export interface Input<T> extends Kind<T>, Traits {
  description: string;
  default?: string;
  required?: boolean;
  /** Given undefined when nothing was typed and there is no default. */
  read(text: string | undefined): { value: T } | undefined;
}

/** By name in camel case: `failOn` is the input `fail-on` and the flag `--fail-on`. */
export type Inputs = Record<string, Input<unknown>>;
export type Values<I extends Inputs> = { [K in keyof I]: I[K] extends Input<infer T> ? T : never };
/** As typed, under the same keys. */
export type RawInputs = Record<string, string | undefined>;

export function input<T>(kind: Kind<T>, fallback: string, description: string, traits: Traits = {}): Input<T> {
  return { ...required(kind, description, traits), required: false, default: fallback };
}

export function required<T>(kind: Kind<T>, description: string, traits: Traits = {}): Input<T> {
  const read = (text: string | undefined): { value: T } | undefined => {
    const result = kind.schema.safeParse(text);
    return result.success ? { value: result.data } : undefined;
  };
  return { ...kind, ...traits, description, required: true, read };
}

export function optional<T>(kind: Kind<T>, description: string, traits: Traits = {}): Input<T | undefined> {
  const base = required(kind, description, traits);
  return { ...base, required: false, read: (text) => (text === undefined ? { value: undefined } : base.read(text)) };
}

export function withDefault<T>(base: Input<T>, fallback: string): Input<T> {
  return { ...base, default: fallback };
}

export function inputName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The description, and then the choices unless it already names each. In Markdown. */
export function explained({ description, choices = [] }: Input<unknown>): string {
  const words = choices.map((word) => `\`${word}\``);
  return words.every((word) => description.includes(word))
    ? description
    : `${description} Takes ${listed(words, "or")}.`;
}

/** The inputs that a host offers. */
export function inputsFor(host: HostKind, inputs: Inputs): [key: string, input: Input<unknown>][] {
  return Object.entries(inputs).filter(([, { only }]) => only === undefined || only === host);
}

/** Completes a sentence that starts with the input's name. */
export function whyRefused({ secret, allowed, choices = [] }: Input<unknown>, text: string | undefined): string {
  if (text === undefined) return `is missing: it takes ${allowed}`;
  const shown = (!secret && plain(text)) || "that";
  // `plain` drops quotes and a full stop, which may be all that is wrong.
  const stray = choices.includes(shown.toLowerCase()) ? " with punctuation around it" : "";
  return `cannot be ${shown}${stray}: it takes ${allowed}`;
}

/** An empty input means its default. */
export function parseInputs<I extends Inputs>(inputs: I, raw: RawInputs): Values<I> {
  const entries = Object.entries(inputs).map(([key, input]) => {
    const text = raw[key]?.trim() || input.default;
    const result = input.read(text);
    if (result) return [key, result.value];
    throw new UsageError(`The input ${inputName(key)} ${whyRefused(input, text)}.`);
  });
  // Each value came from the schema under its own key, which `fromEntries` forgets.
  return Object.fromEntries(entries) as Values<I>;
}

/** The plainest spellings of a value in JSON or YAML. Its text is still read as leniently as any input's. */
export function valueSchema({ json, choices, placeholder, separator }: Kind<unknown>): z.ZodType {
  if (json) return json;
  if (choices) return z.enum(choices);
  if (separator) return z.union([z.array(z.string()), z.string()]);
  if (!placeholder) return z.boolean();
  if (placeholder === "n") return z.int();
  return placeholder === "duration" ? z.union([z.string(), z.number()]) : z.string();
}

/** A value from a program, as someone would type it. */
export function asTyped(value: unknown, { separator }: Kind<unknown>): string | undefined {
  if (value === undefined || value === null) return undefined;
  // No text at all would mean the default, which may be a list that is not empty.
  if (separator && Array.isArray(value)) return value.join(separator) || "none";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
