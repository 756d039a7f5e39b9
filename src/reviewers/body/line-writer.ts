import { fenceFor } from "../../model/text/fence.ts";
import { oneLine } from "../../model/text/text.ts";
import { type BodyLine, blankLine, MASK } from "./line.ts";

/** Writes the three spellings of one line in step: `text`, `markdown` and `prose`. */
export class LineWriter {
  readonly line: BodyLine;
  /** Spaces and opening marks wait for the next word, so that a badge in bold leaves no `** ` or `****` behind. */
  #spaced = false;
  #opening: string[] = [];
  #code: string | undefined;
  #href: string | undefined;

  constructor(kind: BodyLine["kind"], depth: number, continues = false) {
    this.line = { ...blankLine(kind, depth), continues };
  }

  get isEmpty(): boolean {
    return this.line.text === "" && this.line.badges.length === 0 && !this.#code;
  }

  open(tag: string, attributes: ReadonlyMap<string, string>): void {
    if (tag === "b" || tag === "strong") this.#opening.push("**");
    else if (tag === "code") this.#code ??= "";
    else if (tag === "img") this.line.badges.push(attributes.get("alt") ?? "");
    else if (tag === "td" || tag === "th") this.write(" | ");
    else if (tag === "a") {
      this.#href = attributes.get("href") ?? "";
      this.line.links.push(this.#href);
      this.#opening.push("[");
    }
  }

  close(tag: string): void {
    if (tag === "b" || tag === "strong") this.#closeMark("**", "**");
    else if (tag === "code") this.#closeCode();
    else if (tag === "a" && this.#href !== undefined) {
      this.#closeMark("[", `](${this.#href})`);
      this.#href = undefined;
    }
  }

  write(text: string): void {
    if (this.#code !== undefined) {
      this.#code += text;
      return;
    }
    const words = oneLine(text);
    this.#spaced ||= /^\s/.test(text);
    if (words === "") return;
    this.#append(words, words, words);
    this.#spaced = text.trimEnd() !== text;
  }

  finish(): BodyLine {
    this.#closeCode();
    return this.line;
  }

  #closeCode(): void {
    const code = this.#code;
    this.#code = undefined;
    if (!code) return;
    const ticks = fenceFor(code, 1);
    const padded = ticks.length > 1 ? ` ${code} ` : code;
    this.#append(code, ticks + padded + ticks, ticks + MASK.repeat(padded.length) + ticks);
  }

  #closeMark(opening: string, closing: string): void {
    if (this.#opening.at(-1) === opening) this.#opening.pop();
    else {
      this.line.markdown += closing;
      this.line.prose += closing;
    }
  }

  #append(text: string, markdown: string, prose: string): void {
    const space = this.#spaced && this.line.text !== "" ? " " : "";
    const lead = space + this.#opening.join("");
    this.line.text += space + text;
    this.line.markdown += lead + markdown;
    this.line.prose += lead + prose;
    this.#spaced = false;
    this.#opening = [];
  }
}

export function codeBlock(code: string, language: string, depth: number): BodyLine {
  const text = code.replace(/\n$/, "");
  const ticks = fenceFor(text, 3);
  return { ...blankLine("code", depth), text, language, markdown: `${ticks}${language}\n${text}\n${ticks}` };
}
