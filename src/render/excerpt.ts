import { clip } from "../model/text/text.ts";
import { inertText } from "./inert.ts";
import type { Span } from "./view.ts";

/** How much is shown, in characters and in lines of one block of code. */
export interface Room {
  characters: number;
  codeLines: number;
}

/** The report holds the whole text, and a link leads to it. */
const OPENING: Room = { characters: 900, codeLines: 12 };
/** Markup can take this many times the room of the words that it holds. */
const MARKUP = 4.5;

export type Passage = { type: "prose"; spans: Span[] } | { type: "code"; text: string };

/** Badges, hidden markers and the tags that bots lay out with. Dropping them is for looks: the rest is escaped. */
const CLUTTER =
  /<!--[^>]{0,1000}-->|<\/?(?:picture|source|img|sub|sup|a|br|p|h\d|strong|b|em|details|summary)\b[^<>]{0,1000}>|!\[[^[\]]{0,200}\]\([^()]{0,500}\)|\*\*/gi;

/** The opening of a Markdown text, as plain paragraphs and code. */
export function excerptOf(markdown: string, { characters, codeLines } = OPENING): Passage[] {
  const passages: Passage[] = [];
  let room = characters;
  const parts = inertText(clip(markdown, characters * MARKUP)).split(/^ {0,8}(?:`{3,}|~{3,}).*$/m);
  for (const [index, part] of parts.entries()) {
    const isCode = index % 2 === 1;
    for (const piece of isCode ? [codeIn(part, codeLines)] : paragraphsIn(part)) {
      if (piece === "") continue;
      if (room <= 0) return [...passages, { type: "prose", spans: [{ text: "…" }] }];
      const text = clip(piece, Math.max(room, 200));
      passages.push(isCode ? { type: "code", text } : { type: "prose", spans: spansIn(text) });
      room -= piece.length;
    }
  }
  return passages;
}

function codeIn(part: string, most: number): string {
  const lines = part.replace(/^\n+/, "").trimEnd().split("\n");
  return [...lines.slice(0, most), ...(lines.length > most ? ["…"] : [])].join("\n");
}

function paragraphsIn(part: string): string[] {
  // Every second piece is a code span, in which a tag is the subject and not clutter.
  const tidy = part
    .split(/(`[^`\n]+`)/)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(CLUTTER, "")))
    .join("");
  return tidy
    .split(/\n[ \t]*\n|\n(?= {0,8}(?:[-*|]|\d+\.) )/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
}

export function spansIn(paragraph: string): Span[] {
  return paragraph.split(/`([^`]+)`/).map((text, index) => (index % 2 === 1 ? { text, style: "code" } : { text }));
}
