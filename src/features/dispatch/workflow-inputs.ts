import { isMap, isScalar, parseDocument } from "yaml";
import * as z from "zod";
import type { Host } from "../../command/host.ts";
import { UsageError } from "../../model/errors.ts";
import { invalidInput, parseJsonInput } from "../../model/inputs/json.ts";

/** The inputs of the workflow that is dispatched. Each value is as it was typed, so the version 3.10 stays 3.10. */
export type WorkflowInputs = Record<string, string>;

/** How each form starts. One line that starts in none of these ways is the path of a file. */
const INLINE = /^[[{]|^[\w-]+\s*=|^\S+:(?:\s|$)|\n/;
const STARTS_AS_JSON = /^(?:\[|\{\s*")/;
const PAIR = /^([\w-]+)\s*=\s*(.*)$/s;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const NOT_A_SCALAR = "must be a string, a number, true or false";
const Scalar = z.union([z.string(), z.number(), z.boolean()], NOT_A_SCALAR);
export const JsonInputs = z.record(z.string(), Scalar, "must be a JSON object");

/** From YAML, `key=value` lines or JSON, or from a file with one of them. */
export async function readWorkflowInputs(host: Host, given: string): Promise<WorkflowInputs> {
  const raw = INLINE.test(given) ? given : await host.readFile(given, "inputs");
  const text = raw.trim();
  if (text === "")
    throw new UsageError("The input inputs names an empty file, so write the workflow's inputs into it.");
  if (text.startsWith("```")) throw invalidInput("inputs", [], "has a Markdown code fence around it, so remove that");
  if (STARTS_AS_JSON.test(text)) return fromJson(text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (PAIR.test(lines.find(hasContent) ?? "")) return fromPairs(lines);
  // Text pasted from a web page is indented with no-break spaces.
  return fromYaml(raw.replace(/\r\n?/g, "\n").replace(/^\u00a0[ \u00a0]*/gm, (indent) => " ".repeat(indent.length)));
}

function hasContent(line: string): boolean {
  return line !== "" && !line.startsWith("#");
}

/** `JSON.parse` would round a long id, so the text is checked first, and then read with its numbers in quotes. */
function fromJson(json: string): WorkflowInputs {
  parseJsonInput("inputs", json, JsonInputs);
  const quoted = json.replace(STRING_OR_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`));
  const entries = Object.entries(parseJsonInput("inputs", quoted, JsonInputs));
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

function fromPairs(lines: readonly string[]): WorkflowInputs {
  const pairs = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (!hasContent(line)) continue;
    const [, key, value = ""] = PAIR.exec(line) ?? [];
    if (!key)
      throw invalidInput("inputs", [], `has no key=value in line ${index + 1}, so write each input on one line`);
    if (pairs.has(key)) throw invalidInput("inputs", [key], "is given twice, so remove one");
    pairs.set(key, value);
  }
  return Object.fromEntries(pairs);
}

function fromYaml(text: string): WorkflowInputs {
  const { contents, errors } = parseDocument(text, { schema: "failsafe" });
  const [error] = errors;
  if (error) {
    const remedy = error.code === "DUPLICATE_KEY" ? "give each key once" : "check its indentation and quotes";
    const line = error.linePos?.[0].line ?? 1;
    throw new UsageError(`The input inputs is not valid JSON or YAML near line ${line}, so ${remedy}.`);
  }
  if (contents === null) return {};
  if (!isMap(contents)) throw invalidInput("inputs", [], "must hold lines of the form key: value or key=value");
  const entries = contents.items.map(({ key, value }) => {
    const name = String(key);
    if (!isScalar(value)) throw invalidInput("inputs", [name], `${NOT_A_SCALAR}, so put quotes around it`);
    // YAML takes `!draft` for a tag, `&x` for an anchor and `#12` for a comment, and would drop them from the value.
    const losesText = value.tag || value.anchor || /^[ \t]*#\S/.test(text.slice(value.range[1]));
    if (losesText)
      throw invalidInput("inputs", [name], "holds a !, & or # that YAML would drop, so put quotes around it");
    return [name, String(value.value)];
  });
  return Object.fromEntries(entries);
}
