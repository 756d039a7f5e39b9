import { styleText } from "node:util";
import { barOf, percentOf } from "./charts.ts";
import { excerptOf } from "./excerpt.ts";
import { inertText, safeUrl } from "./inert.ts";
import { type Bar, type Block, bulletOf, type Line, type Span, spansOf, type Tone, type View } from "./view.ts";

export interface Screen {
  colour: boolean;
  /** Prose is wrapped to this many columns. */
  width: number;
  /** How many columns a text takes. By default its length, since only a terminal gives wide characters exactly two. */
  measure?: (text: string) => number;
}

const MARKS: Record<Tone, string> = { good: "✓", bad: "✗", waiting: "●", warning: "!", neutral: "-" };
const FORMATS = {
  strong: "bold",
  dim: "dim",
  code: "cyan",
  good: "green",
  bad: "red",
  waiting: "yellow",
  warning: "yellow",
  neutral: "dim",
} as const;
const INDENT = "  ";
const BAR_WIDTH = 20;
/** Below this many columns, bars are half as long. */
const NARROW = 80;

/** Text for a terminal or a log. */
export function toTerminal(blocks: View, screen: Screen): string {
  const view = blocks.filter((block) => block.type !== "chart");
  const lines = view.flatMap((block, index) => {
    const followsOn = index === 0 || view[index - 1]?.type === "heading" || view[index - 1]?.type === "title";
    const belongsAbove = ["quote", "code", "paste", "folded"].includes(block.type);
    return [...((followsOn && block.type !== "heading") || belongsAbove ? [] : [""]), ...linesOf(block, screen)];
  });
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

function linesOf(block: Block, screen: Screen): string[] {
  const painted = (span: Span): string => paint(marked(span), screen);
  switch (block.type) {
    case "title":
      return [painted({ text: block.text, tone: block.tone, style: "strong" })];
    case "heading":
      return [painted({ text: block.text, style: "strong" })];
    case "text":
      return [...wrap(block.line, "", screen), ...linkIn([block.line], screen).map((link) => `${INDENT}${link}`)];
    case "list":
      return block.items.flatMap((item, index) => {
        const bullet = bulletOf(block, index);
        const lines = wrap(item, " ".repeat(bullet.length + 1), screen);
        return lines.map((line, i) => (i ? line : bullet + line.slice(bullet.length)));
      });
    case "table":
      return tableLines([...(block.headed ? [block.columns.map(dimmed)] : []), ...block.rows], screen);
    case "bars":
      return barLines(block.rows, screen);
    case "chart":
      return [];
    case "quote":
      return excerptOf(block.text).flatMap((passage) =>
        passage.type === "code"
          ? codeLines(passage.text, `${INDENT}│ `, screen)
          : wrap(screen.colour ? passage.spans : passage.spans.map(backticked), `${INDENT}│ `, screen),
      );
    case "verbatim":
      return inertText(block.text)
        .split("\n")
        .map((line) => `${INDENT}│ ${line}`);
    case "code":
    case "paste":
      return codeLines(block.text, INDENT, screen);
    case "item":
      return [
        ...linesOf({ type: "text", line: block.line }, screen),
        ...block.blocks.flatMap((inner) =>
          inner.type === "text" ? wrap(inner.line, INDENT, screen) : linesOf(inner, screen),
        ),
      ];
    case "folded":
      return [`${INDENT}${painted({ text: block.label, style: "dim" })}`];
    case "footer":
      return [
        spansOf(block.text)
          .map((span) => painted({ ...span, style: "dim" }))
          .join(""),
      ];
  }
}

function dimmed(text: string): Span {
  return { text, style: "dim" };
}

function backticked(span: Span): Span {
  return span.style === "code" ? { text: `\`${span.text}\`` } : span;
}

function codeLines(text: string, prefix: string, screen: Screen): string[] {
  return inertText(text)
    .split("\n")
    .map((line) => `${prefix}${paint({ text: line, style: "code" }, screen)}`);
}

function barLines(bars: readonly Bar[], screen: Screen): string[] {
  const labels = bars.map(({ label }) => marked({ text: label }).text);
  const labelWidth = Math.max(...labels.map((label) => columns(label, screen)));
  const digits = Math.max(...bars.map(({ value }) => String(value).length));
  return bars.map((bar, index) => {
    const label = labels[index] ?? "";
    const [filled, empty] = barOf(bar, screen.width < NARROW ? BAR_WIDTH / 2 : BAR_WIDTH);
    return [
      INDENT + label + " ".repeat(labelWidth - columns(label, screen)),
      paint({ text: filled, ...(bar.tone && { tone: bar.tone }) }, screen) +
        paint({ text: empty, style: "dim" }, screen),
      `${String(bar.value).padStart(digits)} ${percentOf(bar).padStart(4)}`,
      paint(marked({ text: bar.note, style: "dim" }), screen),
    ].join("  ");
  });
}

function tableLines(rows: readonly (readonly Line[])[], screen: Screen): string[] {
  const cells = rows.map((row) => row.map((cell) => spansOf(cell).map(marked)));
  const widthOf = (cell: readonly Span[] = []): number =>
    cell.reduce((sum, span) => sum + columns(span.text, screen), 0);
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  return cells.map((row) => {
    const padded = row.map((cell, column) => {
      const padding = Math.max(0, Math.min(widths[column] ?? 0, screen.width / 2) - widthOf(cell));
      return cell.map((span) => paint(span, screen)).join("") + " ".repeat(padding);
    });
    return INDENT + [...padded.filter((_, column) => widths[column]), ...linkIn(row, screen)].join("  ");
  });
}

function wrap(line: Line, prefix: string, screen: Screen): string[] {
  const spans = spansOf(line).map(marked);
  if (screen.width === Number.POSITIVE_INFINITY) return [prefix + spans.map((span) => paint(span, screen)).join("")];
  const words = spans.flatMap((span) => span.text.split(/(?<= )/).map((text) => ({ ...span, text })));
  const lines = [prefix];
  let used = prefix.length;
  for (const word of words) {
    if (used > prefix.length && used + columns(word.text.trimEnd(), screen) > screen.width) {
      lines.push(prefix);
      used = prefix.length;
    }
    lines[lines.length - 1] += paint(word, screen);
    used += columns(word.text, screen);
  }
  return lines;
}

function columns(text: string, { measure }: Screen): number {
  return measure?.(text) ?? text.length;
}

function linkIn(lines: readonly Line[], screen: Screen): string[] {
  const url = safeUrl(lines.flatMap(spansOf).find((span) => span.href)?.href);
  return url ? [paint({ text: url, style: "dim" }, screen)] : [];
}

function marked(span: Span): Span {
  const text = inertText(span.text).replace(/\s+/g, " ");
  return { ...span, text: span.tone ? `${MARKS[span.tone]} ${text}` : text };
}

function paint({ text, style, tone }: Span, { colour }: Screen): string {
  const formats = [style, tone].flatMap((name) => (name ? [FORMATS[name]] : []));
  // Left to itself, `styleText` would go by the process's stdout, which may not be the stream that this is for.
  return colour && text !== "" ? styleText(formats, text, { validateStream: false }) : text;
}
