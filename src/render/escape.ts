import { fenceFor } from "../model/text/fence.ts";
import { inertLine, inertText } from "./inert.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** Invisible. GitHub finds mentions after it has parsed the Markdown, so no backslash stops one. */
export const WORD_JOINER = "\u2060";

/** One line of text for HTML, as inside `<summary>`. */
export function escapeHtml(text: string): string {
  return withEntities(inertText(text).replace(/\s+/g, " "));
}

/** Markdown that shows exactly this text, on one line: no markup, link, image, mention or HTML comes of it. */
export function escapeMarkdown(text: string): string {
  const marked = inertText(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]|~$]|\/(?=\/)|(?<=www)\./gi, "\\$&")
    .replace(/^( ?)([#+=-])/, "$1\\$2")
    .replace(/^( ?\d+)([.)])(?= |$)/, "$1\\$2");
  return withEntities(marked);
}

/** A code span that this text cannot close. */
export function codeSpan(text: string): string {
  const code = inertLine(text);
  if (code === "") return "";
  const ticks = fenceFor(code, 1);
  return code.includes("`") ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}

/** A code block that this text cannot close. */
export function codeBlock(text: string): string {
  const code = inertText(text);
  const fence = fenceFor(code, 3);
  return `${fence}text\n${code}\n${fence}`;
}

/**
 * A line to copy, so no invisible character may be added to it. A bot looks for its trigger in a comment's source and
 * would start a review, so a trigger's first character is spelled as an entity.
 */
export function pasteBlock(text: string): string {
  if (text.startsWith("/review-gate ")) return codeBlock(text);
  return `<pre><code>${inertLine(text).replace(/^.|[&<>@]/gu, (character) => `&#${character.codePointAt(0)};`)}</code></pre>`;
}

/** A string in a Mermaid diagram, which has no sure way to escape. So only plain words are kept. */
export function mermaidString(text: string): string {
  return `"${inertLine(text).replace(/[^\p{L}\p{N} .,:-]/gu, "") || " "}"`;
}

function withEntities(text: string): string {
  return text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? "").replace(/@/g, `@${WORD_JOINER}`);
}
