import { closest } from "fastest-levenshtein";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { type Inputs, inputName, type Values, whyRefused } from "../model/inputs/input.ts";
import { plain } from "../model/text/text.ts";
import { PolicyError } from "./error.ts";

const MAX_BYTES = 64 * 1024;
const MAX_ALIASES = 100;

/** A key of a mapping, with its value. */
export interface YamlEntry {
  key: unknown;
  value: unknown;
}

/** Reads one YAML file. Each method throws a `PolicyError` that names the file and the line. */
export class YamlReader {
  readonly #name: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(name: string, text: string) {
    this.#name = name;
    if (Buffer.byteLength(text) > MAX_BYTES)
      throw new PolicyError(`${name} is over the limit of 64 KiB, so shorten it.`);
    // Text pasted from a web page is indented with no-break spaces. With `failsafe`, every value stays as it was typed.
    const tidy = text
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .replaceAll("\u00a0", " ");
    this.#document = parseDocument(tidy, { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false });
    const [error] = this.#document.errors;
    if (error) {
      const remedy = /^```/m.test(tidy)
        ? "remove the Markdown code fence around it"
        : "check its indentation, and put quotes around values that hold @, *, ! or brackets";
      throw this.#errorAt(error.pos[0], `this is not valid YAML (${plain(error.message)}), so ${remedy}`);
    }
    let aliases = 0;
    visit(this.#document, {
      Alias: (_, alias) => {
        if (++aliases > MAX_ALIASES)
          throw this.error(alias, `there are more than ${MAX_ALIASES} aliases, so use fewer`);
        if (!alias.resolve(this.#document)) throw this.error(alias, "a value starts with *, so put quotes around it");
      },
      // YAML takes an unquoted `!docs/**` for a tag on an empty value.
      Value: (_, node) => {
        if (node.tag) throw this.error(node, "a value starts with !, so put quotes around it");
      },
    });
  }

  get root(): unknown {
    return this.#document.contents;
  }

  error(node: unknown, problem: string): PolicyError {
    return this.#errorAt(isNode(node) ? (node.range?.[0] ?? 0) : 0, problem);
  }

  /** By key. `what` names the mapping in an error, and `keys`, if given, are all that it may have. */
  mapping(given: unknown, what: string, keys?: readonly string[]): Map<string, YamlEntry> {
    const node = this.#resolved(given);
    if (isEmpty(node)) return new Map();
    if (!isMap(node)) throw this.error(node, `${what} must hold lines of the form key: value`);
    return new Map(
      node.items.map(({ key, value }) => {
        const name = isScalar(key) ? String(key.value) : "";
        if (!keys || keys.includes(name)) return [name, { key, value }];
        throw this.error(
          key,
          `${plain(name) || "this"} is not a key of ${what}, and the nearest is ${nearest(name, keys)}`,
        );
      }),
    );
  }

  list(given: unknown, what: string): unknown[] {
    const node = this.#resolved(given);
    if (isEmpty(node)) return [];
    if (isSeq(node)) return node.items;
    throw this.error(node, `${what} must be a list, so start each entry with a dash`);
  }

  /** The values that a mapping gives to some inputs, each read as if it had been typed. An empty one is left out. */
  values<I extends Inputs>(entries: ReadonlyMap<string, YamlEntry>, inputs: I): Partial<Values<I>> {
    const values = Object.entries(inputs).flatMap(([field, input]) => {
      const name = inputName(field);
      const entry = entries.get(name);
      const text = entry ? this.#typed(entry.value) : "";
      if (text === "") return [];
      const result = text === undefined ? undefined : input.read(text);
      if (result) return [[field, result.value]];
      throw this.error(entry?.key, `${name} ${whyRefused(input, text ?? "")}`);
    });
    return Object.fromEntries(values);
  }

  /** `values`, where to leave out an empty one would let more pass than its author meant. */
  filledValues<I extends Inputs>(entries: ReadonlyMap<string, YamlEntry>, inputs: I): Partial<Values<I>> {
    const blank = keysOf(inputs).find((name) => entries.has(name) && this.#typed(entries.get(name)?.value) === "");
    if (blank) throw this.error(entries.get(blank)?.key, `${blank} is empty, so give it a value or remove it`);
    return this.values(entries, inputs);
  }

  /** A scalar, or a list of them on lines of their own. Undefined for anything else. */
  #typed(given: unknown): string | undefined {
    const node = this.#resolved(given);
    if (isEmpty(node)) return "";
    if (isSeq(node) && node.items.length === 0) return "none";
    const items = isSeq(node) ? node.items.map((item) => this.#resolved(item)) : [node];
    return items.every(isScalar) ? items.map(({ value }) => String(value).trim()).join("\n") : undefined;
  }

  #resolved(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.#document) : node;
  }

  #errorAt(offset: number, problem: string): PolicyError {
    const line = this.#lines.linePos(offset).line || 1;
    return new PolicyError(`${this.#name}, line ${line}: ${problem}.`, { line });
  }
}

/** The keys that stand for some inputs in a file. */
export function keysOf(...tables: Inputs[]): string[] {
  return tables.flatMap(Object.keys).map(inputName);
}

function isEmpty(node: unknown): boolean {
  return node === null || node === undefined || (isScalar(node) && /^(?:|~|null)$/.test(String(node.value ?? "")));
}

function nearest(typed: string, keys: readonly string[]): string {
  return closest(typed.toLowerCase().slice(0, 100), keys);
}
