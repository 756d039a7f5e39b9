import { clip, count } from "../model/text/text.ts";
import { barOf, percentOf, toMermaid } from "./charts.ts";
import { codeBlock, codeSpan, escapeHtml, escapeMarkdown, pasteBlock } from "./escape.ts";
import { excerptOf } from "./excerpt.ts";
import { safeUrl } from "./inert.ts";
import { type Bar, type Block, bulletOf, type Line, type Span, spansOf, type Tone, type View } from "./view.ts";

/** The runner drops a summary of more than 1 MiB whole. */
const MAX_BYTES = 900_000;
const MAX_ROWS = 300;
const MAX_SPAN = 1000;
const BAR_WIDTH = 20;

const MARKS: Record<Tone, string> = { good: "✅", bad: "❌", waiting: "⏳", warning: "⚠️", neutral: "➖" };

/** A job summary. */
export function toMarkdown(view: View): string {
  const parts: string[] = [];
  let bytes = 0;
  for (const block of view) {
    const part = blockToMarkdown(block);
    bytes += Buffer.byteLength(part) + 2;
    if (bytes > MAX_BYTES) {
      parts.push("The rest is left out, to fit the limit on summaries. The report file has all of it.");
      break;
    }
    parts.push(part);
  }
  return `${parts.join("\n\n")}\n`;
}

function blockToMarkdown(block: Block): string {
  switch (block.type) {
    case "title":
      return `## ${inline({ text: block.text, tone: block.tone })}`;
    case "heading":
      return `### ${inline(block.text)}`;
    case "text":
      return inline(block.line);
    case "list":
      return capped(block.items, (item, index) => `${bulletOf(block, index)} ${inline(item)}`);
    case "table":
      return `${row(block.columns)}\n|${" --- |".repeat(block.columns.length)}\n${capped(block.rows, row)}`;
    case "bars":
      return blockToMarkdown({ type: "table", columns: block.columns, rows: block.rows.map(barCells) });
    case "chart":
      return toMermaid(block);
    case "quote":
      return quote(block.text);
    case "verbatim":
    case "code":
      return codeBlock(block.text);
    case "paste":
      return pasteBlock(block.text);
    case "item":
      return details(block.line, block.blocks);
    case "folded":
      return details(block.label, block.blocks);
    case "footer":
      return `<sub>${inline(block.text)}</sub>`;
  }
}

/** No Markdown is parsed inside `<summary>`. */
function details(summary: Line, blocks: View): string {
  const inside = blocks.map(blockToMarkdown).join("\n\n");
  return `<details><summary>${spansOf(summary).map(spanToHtml).join("")}</summary>\n\n${inside}\n\n</details>`;
}

function spanToHtml({ text, style, tone, href }: Span): string {
  const escaped = escapeHtml(clip(text, MAX_SPAN));
  const tag = style && { code: "code", strong: "b", dim: undefined }[style];
  const styled = tag ? `<${tag}>${escaped}</${tag}>` : escaped;
  const url = safeUrl(href);
  return `${tone ? `${MARKS[tone]} ` : ""}${url ? `<a href="${url.replaceAll("&", "&amp;")}">${styled}</a>` : styled}`;
}

function barCells(bar: Bar): Line[] {
  const { label, tone, value, note } = bar;
  const drawn: Span = { text: barOf(bar, BAR_WIDTH).join(""), style: "code" };
  return [{ text: label, ...(tone && { tone }) }, [drawn, ` ${value} (${percentOf(bar)})`], note];
}

function quote(text: string): string {
  const passages = excerptOf(text).map((it) => (it.type === "code" ? codeBlock(it.text) : inline(it.spans)));
  return passages.join("\n\n").replace(/^/gm, "> ");
}

function row(cells: readonly Line[]): string {
  // A table is split at its bars before code spans are parsed, and a backslash in code could undo the bar's escape.
  const safe = (span: Span): Span =>
    span.style === "code" && span.text.includes("|") ? { ...span, style: "dim" } : span;
  return `| ${cells.map((cell) => inline(spansOf(cell).map(safe))).join(" | ")} |`;
}

function capped<T>(items: readonly T[], write: (item: T, index: number) => string): string {
  const left = items.length - MAX_ROWS;
  const rest = left > 0 ? ["", `The report file has ${count(left, "more row")}.`] : [];
  return [...items.slice(0, MAX_ROWS).map(write), ...rest].join("\n");
}

function inline(line: Line): string {
  // Two code spans that touch would run their backticks together, and a ! before a link would make it an image.
  const glue = (left: string, right: string): string => (/``|!\[/.test(`${left.at(-1)}${right[0]}`) ? " " : "");
  return spansOf(line)
    .map(spanToMarkdown)
    .reduce((left, right) => `${left}${glue(left, right)}${right}`, "")
    .trim();
}

function spanToMarkdown({ style, tone, href, ...span }: Span): string {
  const text = clip(span.text, MAX_SPAN);
  const escaped = style === "code" ? codeSpan(text) : escapeMarkdown(text);
  const styled = style === "strong" && escaped.trim() ? `**${escaped.trim()}**` : escaped;
  const url = safeUrl(href);
  return `${tone ? `${MARKS[tone]} ` : ""}${url ? `[${styled}](${url})` : styled}`;
}
