import markdownIt, { type MarkdownIt, type RendererRule, type StateBlock, type Token } from "markdown-it";
import { fenceAfter } from "../../model/text/fence.ts";

/** Deeper nesting is damage. It is kept low because markdown-it scans a quote's lines again at every level. */
export const MAX_DEPTH = 16;

/** The HTML that bots lay out their bodies with. */
const TAGS =
  "a|b|blockquote|br|code|dd|details|div|dl|dt|em|h[1-6]|hr|i|img|li|ol|p|picture|source|span|strong|sub|summary|sup|" +
  "table|tbody|td|th|thead|tr|ul";
const ATTRIBUTE = ` +[\\w-]+(?:=(?:"[^"<\\n]*"|'[^'<\\n]*'|[^\\s"'<>=]+))?`;
const MARKUP = `!--|/?(?:${TAGS})(?:${ATTRIBUTE}){0,32} */?>|https?://[^\\s"'<>]*>`;

/** Any other `<` is text. Left alone, `<T>` would vanish and `<script>` would swallow the rest of the body. */
const LITERAL_BRACKET = new RegExp(`<(?!${MARKUP})`, "gi");
/** Stands for such a bracket until the HTML is read. Unlike `&lt;`, it also survives inside code. */
const STAND_IN = "\ufdd0";
/** Copilot puts a zero-width space after each slash of a path, and CRLF after each table row. */
const INVISIBLE = /[\u200b\ufeff\r\ufdd0]/g;

let parser: MarkdownIt | undefined;

/** Renders a body to HTML. Pass any text taken from the result through `restoreText`. */
export function renderMarkdown(body: string): { html: string; damaged: boolean } {
  parser ??= createParser();
  const visible = body.replace(INVISIBLE, "").replace(LITERAL_BRACKET, STAND_IN);
  const tokens = parser.parse(guardNestedFences(visible, "\u200b"), {});
  const html = parser.renderer.render(tokens, parser.options, {});
  const endsInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
  return { html, damaged: endsInComment || tokens.some((token) => token.level > MAX_DEPTH || isOpenFence(token)) };
}

export function restoreText(text: string): string {
  return text.replaceAll(STAND_IN, "<").replace(INVISIBLE, "");
}

function createParser(): MarkdownIt {
  // Past its own limit markdown-it drops text without a word, so that limit lies beyond the first damaged token.
  const options = { html: true, maxNesting: MAX_DEPTH + 2 };
  // Link definitions hide their line, and a rule right under a line of text would make a heading of it.
  const created = markdownIt(options).disable(["reference", "lheading", "strikethrough"]);
  created.block.ruler.at("table", tableRow, { alt: ["paragraph"] });
  const { escapeHtml } = created.utils;
  const codeBlock = rule(({ info, content }) => `<pre lang="${escapeHtml(info.trim())}">${escapeHtml(content)}</pre>`);
  // Only `**` is markup. Any other emphasis stays as typed, or `pkg/__init__.py` would lose its underscores.
  const emphasis = (tag: string) => rule(({ markup }) => (markup === "**" ? tag : markup));
  Object.assign(created.renderer.rules, {
    fence: codeBlock,
    code_block: codeBlock,
    strong_open: emphasis("<b>"),
    strong_close: emphasis("</b>"),
    em_open: emphasis(""),
    em_close: emphasis(""),
  });
  return created;
}

function rule(render: (token: Token) => string): RendererRule {
  return (tokens, index) => (tokens[index] ? render(tokens[index]) : "");
}

/** Keeps a row whole. The usual table rule drops what follows a stray pipe, and a finding could be there. */
function tableRow(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  if (state.src[start] !== "|") return false;
  if (silent) return true;
  state.line = line + 1;
  state.push("tr_open", "tr", 1);
  Object.assign(state.push("inline", "", 0), { content: state.src.slice(start, state.eMarks[line]), children: [] });
  state.push("tr_close", "tr", -1);
  return true;
}

/** A closed fence spans its content and two more lines. */
function isOpenFence({ type, map, content }: Token): boolean {
  if (type !== "fence" || !map) return false;
  const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
  return map[1] - map[0] < contentLines + 2;
}

const DIFF_FENCE = /^([> ]*)(`{3,})diff *$/;
const DIFF_LINE = /^(?:[ +@\\-]|$)/;

/**
 * A diff of a Markdown file shows that file's fences as context lines, one space in. Markdown takes such a line for the
 * end of the diff, and the real end for the start of a block that swallows what follows. This puts `guard` before them.
 */
function guardNestedFences(source: string, guard: string): string {
  const lines = source.split("\n");
  /** `inner` is the fence that Markdown would take to be open. */
  let diff: { margin: string; fence: string; inner: string; start: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const content = diff && line.startsWith(diff.margin.trimEnd()) ? line.slice(diff.margin.length) : undefined;
    if (diff && content !== undefined && DIFF_LINE.test(content)) {
      diff.inner = fenceAfter(content, diff.inner);
      continue;
    }
    if (diff?.inner === "" && content?.trimEnd() === diff.fence) {
      for (let at = diff.start; at < index; at++) lines[at] = lines[at]?.replace("```", `${guard}$&`) ?? "";
    }
    const [, margin = "", fence] = DIFF_FENCE.exec(line) ?? [];
    diff = fence ? { margin, fence, inner: fence, start: index + 1 } : undefined;
  }
  return lines.join("\n");
}
