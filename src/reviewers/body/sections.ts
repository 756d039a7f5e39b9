import { type Line, titleOf } from "./line.ts";

/** A line that leads others: a `<details>` title, a heading, or the first line of an item. */
export interface Section {
  title: Line;
  lines: Line[];
}

export interface Outline {
  /** The lines that belong to no section. */
  loose: Line[];
  sections: Section[];
}

/** The outermost `<details>` among some lines, and the lines outside them. */
export function detailsIn(lines: readonly Line[]): Outline {
  return outline(
    lines,
    (line) => line.kind === "summary",
    (line, title) => line.depth > title.depth,
  );
}

/** Splits at each lead. A lead inside a `<details>` that an earlier lead's section holds is part of that section. */
export function splitAt(lines: readonly Line[], isLead: (line: Line) => boolean): Outline {
  return outline(lines, isLead, (line, title) => line.depth > title.depth || !isLead(line));
}

/** The outermost headings and `<details>`. A heading's section ends at the next of either. */
export function sectionsIn(lines: readonly Line[]): Outline {
  return outline(lines, isTitle, (line, title) =>
    title.kind === "summary" ? line.depth > title.depth : !isTitle(line),
  );
}

function isTitle(line: Line): boolean {
  return line.kind === "summary" || line.kind === "heading";
}

function outline(
  lines: readonly Line[],
  isLead: (line: Line) => boolean,
  belongs: (line: Line, title: Line) => boolean,
): Outline {
  const result: Outline = { loose: [], sections: [] };
  let current: Section | undefined;
  for (const line of lines) {
    if (current && belongs(line, current.title)) current.lines.push(line);
    else if (isLead(line)) {
      current = { title: line, lines: [] };
      result.sections.push(current);
    } else {
      current = undefined;
      result.loose.push(line);
    }
  }
  return result;
}

export function linesOf({ title, lines }: Section): Line[] {
  return [title, ...lines];
}

const COUNTED = [/^(?<name>.*) \((?<count>\d+)\):?$/, /^(?<name>.*): (?<count>\d+)$/, /^(?<count>\d+) (?<name>.*)$/];

/** Takes `Name (3)`, `Name: 3` or `3 name` apart. The name is in lower case. */
export function nameAndCount(title: Line): { name: string; count: number | undefined } {
  const whole = titleOf(title);
  const groups = COUNTED.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
  return { name: groups?.name ?? whole, count: groups && Number(groups.count) };
}
