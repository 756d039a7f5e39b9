import { type BodyLine, titleOf } from "./line.ts";

/** A line that leads others: a `<details>` title, a heading, or the first line of an item. */
export interface Section {
  title: BodyLine;
  lines: BodyLine[];
}

export interface Outline {
  /** The lines that belong to no section. */
  loose: BodyLine[];
  sections: Section[];
}

/**
 * Splits lines into the outermost sections. A `<details>` ends where it is closed. Any other section ends at the next
 * title of its own depth, or with the `<details>` around it.
 */
export function splitAt(lines: readonly BodyLine[], isTitle: (line: BodyLine) => boolean): Outline {
  const belongs = (line: BodyLine, title: BodyLine) =>
    line.depth > title.depth || (line.depth === title.depth && title.kind !== "summary" && !isTitle(line));
  const outline: Outline = { loose: [], sections: [] };
  let current: Section | undefined;
  for (const line of lines) {
    if (current && belongs(line, current.title)) current.lines.push(line);
    else if (isTitle(line)) {
      current = { title: line, lines: [] };
      outline.sections.push(current);
    } else {
      current = undefined;
      outline.loose.push(line);
    }
  }
  return outline;
}

export function detailsIn(lines: readonly BodyLine[]): Outline {
  return splitAt(lines, (line) => line.kind === "summary");
}

/** Splits at headings and `<details>` alike. */
export function sectionsIn(lines: readonly BodyLine[]): Outline {
  return splitAt(lines, (line) => line.kind === "summary" || line.kind === "heading");
}

export function linesOf({ title, lines }: Section): BodyLine[] {
  return [title, ...lines];
}

/** Leaves out the folded prompts that restate a finding as orders to a coding agent. */
export function withoutPrompts(lines: readonly BodyLine[]): BodyLine[] {
  return splitAt(lines, (line) => line.kind === "summary" && /^prompt (?:for|to) /.test(titleOf(line))).loose;
}

const COUNTED = [/^(?<name>.*) \((?<count>\d+)\):?$/, /^(?<name>.*): (?<count>\d+)$/, /^(?<count>\d+) (?<name>.*)$/];

/** Takes `Name (3)`, `Name: 3` or `3 name` apart. The name is in lower case. */
export function nameAndCount(title: BodyLine): { name: string; count: number | undefined } {
  const whole = titleOf(title);
  const groups = COUNTED.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
  return { name: groups?.name ?? whole, count: groups && Number(groups.count) };
}
