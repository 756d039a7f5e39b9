import { type HtmlListener, scanHtml } from "./html.ts";
import { type BodyLine, blankLine, isSuggestion } from "./line.ts";
import { codeBlock, LineWriter } from "./line-writer.ts";
import { MAX_DEPTH, renderMarkdown } from "./render-markdown.ts";

export interface Body {
  lines: BodyLine[];
  /** Something is unclosed, swallowed or nested too deeply, so the body may be cut or part of it hidden. */
  damaged: boolean;
}

/** Reads Markdown with HTML in it, in time linear in its length. Any text is a body: this never throws. */
export function readBody(source: string): Body {
  const { html, damaged } = renderMarkdown(source);
  const collector = new LineCollector();
  scanHtml(html, collector);
  const body = collector.finish();
  return { lines: body.lines, damaged: damaged || body.damaged };
}

const HEADING = /^h[1-6]$/;
const BLOCK = /^(?:blockquote|dd|details|div|dl|dt|h[1-6]|hr|li|ol|p|pre|summary|table|tr|ul)$/;

class LineCollector implements HtmlListener {
  readonly #lines: BodyLine[] = [];
  #writer = new LineWriter("text", 0);
  #openDetails = 0;
  #damaged = false;
  #hasStrayClose = false;
  /** The stand-in title of a `<details>` whose `<summary>` has not come yet. */
  #untitled: BodyLine | undefined;
  /** Set while inside a code block. */
  #language: string | undefined;
  #code = "";

  /** Capped, so that readers may recurse on sections. */
  get #depth(): number {
    return Math.min(this.#openDetails, MAX_DEPTH);
  }

  open(tag: string, attributes: ReadonlyMap<string, string>): void {
    if (tag === "br") this.#breakLine();
    else if (this.#isBlock(tag)) this.#openBlock(tag, attributes);
    else this.#writer.open(tag, attributes);
  }

  close(tag: string): void {
    if (!this.#isBlock(tag)) {
      this.#writer.close(tag);
      return;
    }
    if (tag === "pre") this.#closeCode();
    if (tag === "details" && this.#openDetails === 0) this.#hasStrayClose = true;
    else if (tag === "details") this.#openDetails--;
    this.#startLine("text");
  }

  text(text: string): void {
    if (this.#language !== undefined) {
      this.#code += text;
      return;
    }
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) this.#breakLine();
      this.#writer.write(part);
    }
  }

  comment(text: string): void {
    this.#lines.push({ ...blankLine("marker", this.#depth), text: text.trim() });
  }

  finish(): Body {
    this.#startLine("text");
    // A stray `</details>` hides nothing, unless a code block or a comment has swallowed the fold that it ends.
    const isSwallowed =
      this.#hasStrayClose &&
      this.#lines.some(({ kind, text }) => (kind === "code" || kind === "marker") && text.includes("<details"));
    return { lines: this.#lines, damaged: this.#damaged || this.#openDetails > 0 || isSwallowed };
  }

  /** A heading inside a `<summary>` only styles that title. */
  #isBlock(tag: string): boolean {
    return BLOCK.test(tag) && !(HEADING.test(tag) && this.#writer.line.kind === "summary");
  }

  #openBlock(tag: string, attributes: ReadonlyMap<string, string>): void {
    // The items of a loose list hold paragraphs.
    if (tag === "p" && this.#writer.isEmpty && this.#writer.line.kind === "bullet") return;
    this.#startLine(kindOf(tag));
    if (tag === "pre") this.#language = attributes.get("lang") ?? "";
    else if (tag === "hr") this.#lines.push(blankLine("rule", this.#depth));
    else if (tag === "details") this.#openSection();
    else if (tag === "summary" && this.#untitled && this.#untitled === this.#lines.at(-1)) {
      this.#writer = new LineWriter("summary", this.#untitled.depth);
      this.#lines.pop();
    }
  }

  #closeCode(): void {
    const block = codeBlock(this.#code, this.#language ?? "", this.#depth);
    if (this.#code !== "" || isSuggestion(block)) this.#lines.push(block);
    this.#language = undefined;
    this.#code = "";
  }

  #openSection(): void {
    this.#untitled = blankLine("summary", this.#depth);
    this.#lines.push(this.#untitled);
    this.#openDetails++;
    this.#damaged ||= this.#openDetails > MAX_DEPTH;
    this.#startLine("text");
  }

  #breakLine(): void {
    const { kind } = this.#writer.line;
    if (kind === "summary" || kind === "row" || kind === "heading") this.#writer.write(" ");
    else if (!this.#writer.isEmpty) this.#startLine("text", true);
  }

  #startLine(kind: BodyLine["kind"], continues = false): void {
    const line = this.#writer.finish();
    if (!this.#writer.isEmpty || line.kind === "summary") this.#lines.push(line);
    this.#writer = new LineWriter(kind, this.#depth, continues);
  }
}

function kindOf(tag: string): BodyLine["kind"] {
  if (tag === "li") return "bullet";
  if (tag === "tr") return "row";
  return HEADING.test(tag) ? "heading" : "text";
}
