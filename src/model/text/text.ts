import { createHash } from "node:crypto";

/** `1 finding`, `2 findings`. */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n} ${n === 1 ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and c`; past `most`, `a, b and 5 more`. */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and", most = 10): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts to `most` UTF-16 units, never inside a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's escape character
const COLOUR_CODES = /\u001b\[[\d;]{0,40}m/g;

export function withoutColours(text: string): string {
  return text.replace(COLOUR_CODES, "");
}

/** Posted text as it was typed, before word joiners broke its mentions and commands. */
export function withoutJoiners(text: string): string {
  return text.replaceAll("\u2060", "");
}

/** `src/cart.ts:12`, or the path alone. */
export function pathAndLine(path: string, line: number | null): string {
  return line === null ? path : `${path}:${line}`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ").trim();
}

/** Someone else's words, made fit for an error message. Those end up in `next`, which people paste into scripts. */
export function plain(text: string): string {
  const words = oneLine(text.replace(/[^\p{L}\p{N}\s_.,:/@=#+[\]-]|\p{DI}/gu, ""));
  // The runner would obey `##[` in a step that echoes this.
  return clip(words.replaceAll("#[", "# [").replace(/\.$/, ""), 200);
}

/** A commit as a waiver must name it. */
export function shortCommit(oid: string): string {
  return oid.slice(0, 12);
}

/** One UTF-16 unit as JSON can spell it: `\u003c`. */
export function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** SHA-256 of a JSON value, in hex. */
export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
