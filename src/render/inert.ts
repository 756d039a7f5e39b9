import { jsonEscape, oneLine, withoutColours } from "../model/text/text.ts";

/** Control characters but tab and line feed, line separators, and the marks that reorder text. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Keeps the lines of a text, and drops whatever a terminal would act on. */
export function inertText(text: string): string {
  return withoutColours(text.replace(/\r\n?/g, "\n")).replace(CONTROLS, "");
}

export function inertLine(text: string): string {
  return oneLine(inertText(text));
}

/**
 * The runner obeys `::command::` at the start of a line and `##[command]` anywhere in one. It skips invisible
 * characters when it compares, so each is broken by a visible space.
 */
export function withoutCommands(text: string): string {
  return text
    .replace(/#\p{DI}*#\p{DI}*\[/gu, "## [")
    .replace(/^((?:[^\S\n\r\u2028\u2029]|\p{DI}){0,500}:)\p{DI}*:/gmu, "$1 :");
}

/** JSON that is safe to print in a log. It parses to the same value. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2)
    .replace(CONTROLS, jsonEscape)
    .replace(/#(?=\p{DI}*#\p{DI}*\[)/gu, jsonEscape);
}

/** A link that is safe to write into Markdown or a terminal. A check's link is whatever its app chose. */
export function safeUrl(href: string | null | undefined): string | undefined {
  if (!href || href.length > 2000 || !/^https?:\/\//i.test(href) || !URL.canParse(href)) return undefined;
  const encode = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return new URL(href).href.replace(/[()[\]<>\\`|"'$ ]/g, encode);
}
