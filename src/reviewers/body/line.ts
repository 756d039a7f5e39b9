/**
 * One line of a body as GitHub would show it. A `summary` is the title of a `<details>`, a `row` is a whole table row
 * with its pipes, `code` is a whole code block, and a `marker` is an HTML comment.
 */
export interface BodyLine {
  kind: "text" | "heading" | "bullet" | "row" | "summary" | "code" | "rule" | "marker";
  /** How many `<details>` hold it. A summary stands outside its own. */
  depth: number;
  /** Whether it follows another line of the same paragraph. */
  continues: boolean;
  /** The words, without markup. */
  text: string;
  /** With bold, code spans and links, but no images and no leading `#` or bullet. */
  markdown: string;
  /** `markdown` with each code span masked at the same length. Match phrases here, where a quoted one cannot match. */
  prose: string;
  links: string[];
  /** The alternative text of each image. */
  badges: string[];
  /** What a code block's fence calls it. */
  language?: string;
}

/** Stands for each character of a code span in `prose`. */
export const MASK = "░";

export function blankLine(kind: BodyLine["kind"], depth: number): BodyLine {
  return { kind, depth, continues: false, text: "", markdown: "", prose: "", links: [], badges: [] };
}

/** Whether a reader of the page sees words or code here. */
export function hasContent(line: BodyLine): boolean {
  return line.kind !== "marker" && line.text !== "";
}

/** The first line that shows words. A notice opens with its phrase, where a chat reply could only mention it. */
export function openingOf(lines: readonly BodyLine[]): string {
  return lines.find((line) => hasContent(line) && !ALERT.test(line.text))?.prose ?? "";
}

/** A block that GitHub offers to commit in place of the commented lines. An empty one deletes them. */
export function isSuggestion({ language }: BodyLine): boolean {
  return language === "suggestion";
}

const ALERT = /^\[![A-Z]+\]$/;

/** A title without the emoji before it, in lower case. */
export function titleOf(line: BodyLine): string {
  return line.text.replace(/^[^a-z\d]+/i, "").toLowerCase();
}

/** The first match of a pattern in the prose of any line. */
export function findProse(lines: readonly BodyLine[], pattern: RegExp): RegExpExecArray | undefined {
  return firstMatch(
    lines.map((line) => line.prose),
    pattern,
  );
}

/** The first match of a pattern in any HTML comment. */
export function findMarker(lines: readonly BodyLine[], pattern: RegExp): RegExpExecArray | undefined {
  return firstMatch(markersOf(lines), pattern);
}

export function markersOf(lines: readonly BodyLine[]): string[] {
  return lines.filter((line) => line.kind === "marker").map((line) => line.text);
}

export function firstMatch(texts: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const text of texts) {
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

/** A line less the first match of a pattern in one of its spellings. Its `text` stays whole. */
export function without(pattern: RegExp, line: BodyLine, spelling: "markdown" | "prose" = "markdown"): BodyLine {
  const match = pattern.exec(line[spelling]);
  if (!match) return line;
  const cut = (text: string) => (text.slice(0, match.index) + text.slice(match.index + match[0].length)).trim();
  return { ...line, markdown: cut(line.markdown), prose: cut(line.prose) };
}

/** Writes lines back as Markdown. A `<details>` becomes its title in bold, followed by its content. */
export function markdownOf(lines: readonly BodyLine[]): string {
  return joinLines(lines.filter(hasContent), withLead);
}

/** Joins lines into paragraphs, lists and tables. */
export function joinLines(lines: readonly BodyLine[], spell: (line: BodyLine) => string): string {
  return lines.map((line, index) => separator(lines[index - 1], line) + spell(line)).join("");
}

function separator(previous: BodyLine | undefined, line: BodyLine): string {
  if (!previous) return "";
  const isList = previous.kind === line.kind && (line.kind === "bullet" || line.kind === "row");
  return line.continues || isList ? "\n" : "\n\n";
}

function withLead(line: BodyLine): string {
  if (line.kind === "bullet") return `- ${line.markdown}`;
  if (line.kind === "heading") return `### ${line.markdown}`;
  return line.kind === "summary" ? `**${line.markdown.replaceAll("**", "")}**` : line.markdown;
}
