/** What a command shows, apart from how. Every string in it is taken for someone else's text, and is escaped. */
export type View = readonly Block[];

export type Block =
  | { type: "title"; tone: Tone; text: string }
  | { type: "heading"; text: string }
  | { type: "text"; line: Line }
  /** With `from`, it is numbered from there. */
  | { type: "list"; items: readonly Line[]; from?: number }
  /** A terminal shows the `columns` only if it is `headed`, since most rows explain themselves. */
  | { type: "table"; columns: readonly string[]; rows: readonly (readonly Line[])[]; headed?: true }
  /** A table of shares. `columns` head the labels, the bars and the notes. */
  | { type: "bars"; columns: readonly [string, string, string]; rows: readonly Bar[] }
  /** Drawn in a summary, and left out of a terminal. */
  | ({ type: "chart" } & Chart)
  /** Someone's Markdown, shortened and shown as plain words and code. */
  | { type: "quote"; text: string }
  /** Someone's plain text, whole, and set apart so that no line of it passes for one of ours. */
  | { type: "verbatim"; text: string }
  /** Shown exactly, as the end of a log is. */
  | { type: "code"; text: string }
  /** A line of our own, to copy into a comment. */
  | { type: "paste"; text: string }
  /** One line, with detail that Markdown folds away and a terminal shows. */
  | { type: "item"; line: Line; blocks: View }
  /** Detail that a summary folds away and a terminal only names. */
  | { type: "folded"; label: string; blocks: View }
  | { type: "footer"; text: Line };

export type Tone = "good" | "bad" | "waiting" | "warning" | "neutral";

export interface Span {
  text: string;
  style?: "strong" | "code" | "dim";
  /** Adds a mark and, in a terminal, a colour. */
  tone?: Tone;
  href?: string | null | undefined;
}

export interface Bar {
  label: string;
  value: number;
  total: number;
  tone?: Tone;
  note: string;
}

/** Columns side by side, each with a part of it in red. */
export interface Chart {
  title: string;
  columns: readonly { label: string; total: number; part: number }[];
}

export type Line = string | Span | readonly (string | Span)[];

export function spansOf(line: Line): Span[] {
  return [line].flat().map((span) => (typeof span === "string" ? { text: span } : span));
}

/** A heading with its blocks, or nothing if there are none. */
export function section(heading: string, blocks: View): Block[] {
  return blocks.length > 0 ? [{ type: "heading", text: heading }, ...blocks] : [];
}

export function list(items: readonly Line[]): Block[] {
  return items.length > 0 ? [{ type: "list", items }] : [];
}

export function bulletOf({ from }: { from?: number }, index: number): string {
  return from === undefined ? "-" : `${from + index}.`;
}

export function table(columns: readonly string[], rows: readonly (readonly Line[])[]): Block[] {
  return rows.length > 0 ? [{ type: "table", columns, rows }] : [];
}

/** For cells that mean nothing without their column's name, such as counts. */
export function headedTable(columns: readonly string[], rows: readonly (readonly Line[])[]): Block[] {
  return rows.length > 0 ? [{ type: "table", columns, rows, headed: true }] : [];
}

/** A table of the first rows, with some more folded under it. */
export function shortTable(
  { shown, folded }: { shown: number; folded: number },
  columns: readonly string[],
  rows: readonly (readonly Line[])[],
): Block[] {
  const rest = rows.slice(shown);
  const label = `${rest.length} more, also in the JSON report`;
  const more: Block = { type: "folded", label, blocks: headedTable(columns, rest.slice(0, folded)) };
  return [...headedTable(columns, rows.slice(0, shown)), ...(rest.length > 0 ? [more] : [])];
}

export function bars(columns: readonly [string, string, string], rows: readonly Bar[]): Block[] {
  return rows.length > 0 ? [{ type: "bars", columns, rows }] : [];
}

/** A note on a line of the pull request's diff. */
export interface Annotation {
  title: string;
  message: string;
  path: string;
  line: number | null;
}
