import { fenceAfter } from "../text/fence.ts";
import { digest, oneLine, withoutJoiners } from "../text/text.ts";

const DIRECTIVES_HEADING = "## Reviewer Directives (maintained by agent)";

/** A standing decision, as one line of the description holds it. */
export interface DirectiveLine {
  authorKind: "bot" | "human";
  author: string;
  text: string;
  url: string | null;
}

export function directiveWords(text: string): string {
  return oneLine(withoutJoiners(text));
}

export function directiveId(text: string): string {
  return `d-${digest(directiveWords(text).toLowerCase()).slice(0, 8)}`;
}

export function directivesIn(description: string): DirectiveLine[] {
  return layoutOf(description).section.flatMap((line) => parseLine(line) ?? []);
}

/** Adds and removes whole lines of the section. Every other byte stays as it is. */
export function editDirectives(
  description: string,
  added: readonly DirectiveLine[],
  isRemoved: (directive: DirectiveLine) => boolean,
): string {
  const { before, heading, section, after, closer } = layoutOf(description);
  const eol = description.includes("\r\n") ? "\r\n" : "\n";
  const ended = (text: string): string => (text === "" || text.endsWith("\n") ? text : text + eol);
  const lines = added.map((directive) => formatLine(directive) + eol).join("");
  if (heading === undefined) {
    if (lines === "") return description;
    // A code block or comment left open would swallow the section.
    const above = ended(ended(before) + closer);
    const gap = above === "" || above.endsWith(eol + eol) ? "" : eol;
    return above + gap + DIRECTIVES_HEADING + eol + eol + lines;
  }
  const isKept = (line: string): boolean => {
    const directive = parseLine(line);
    return !directive || !isRemoved(directive);
  };
  if (lines === "" && section.every(isKept)) return description;
  const end = section.findLastIndex(parseLine) + 1 || (section[0]?.trim() === "" ? 1 : 0);
  const kept = (part: readonly string[]): string => part.filter(isKept).join("");
  const [top, rest] = [kept(section.slice(0, end)), kept(section.slice(end))];
  if ((top + lines + rest).trim() === "") return before + after;
  return before + ended(heading + top) + lines + rest + after;
}

function formatLine({ authorKind, author, text, url }: DirectiveLine): string {
  return `- [${authorKind === "human" ? "human @" : "LLM "}${author}] ${text}${url ? ` (${url})` : ""}`;
}

function parseLine(line: string): DirectiveLine | undefined {
  const [, kind, author, rest] = /^[-*+] \[(human @|LLM )([^[\]]+(?:\[bot\])?)\] (.+)$/.exec(line.trim()) ?? [];
  if (!author || !rest) return undefined;
  const start = rest.lastIndexOf(" (");
  const url = /^ \((https?:\/\/\S+)\)$/.exec(rest.slice(Math.max(start, 0)))?.[1] ?? null;
  return { authorKind: kind === "LLM " ? "bot" : "human", author, text: url ? rest.slice(0, start) : rest, url };
}

/** A description, cut around the section. Each line keeps its own ending. */
interface Layout {
  before: string;
  heading: string | undefined;
  /** Up to the next heading, rule, code block or HTML. */
  section: string[];
  after: string;
  /** What would end the code block or comment that is open at the end of a description with no section. */
  closer: string;
}

const SECTION_END = /^ {0,3}(?:#{1,6}(?:\s|$)|```|~~~|---|___|\*\*\*|<)/;

function layoutOf(description: string): Layout {
  const lines = description.split(/(?<=\n)/);
  let closer = "";
  for (const [index, line] of lines.entries()) {
    if (closer === "" && line.trimEnd() === DIRECTIVES_HEADING) {
      const below = lines.slice(index + 1);
      const next = below.findIndex((it) => SECTION_END.test(it));
      const section = next < 0 ? below : below.slice(0, next);
      const after = below.slice(section.length).join("");
      return { before: lines.slice(0, index).join(""), heading: line, section, after, closer };
    }
    closer = closerAfter(line, closer);
  }
  return { before: description, heading: undefined, section: [], after: "", closer };
}

/** A template can show the heading in a code block or a comment, and that is not the section. */
function closerAfter(line: string, closer: string): string {
  if (closer === "-->" || (closer === "" && /^ {0,3}<!--/.test(line))) return line.includes("-->") ? "" : "-->";
  return fenceAfter(line, closer);
}
