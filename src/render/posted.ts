import { fenceAfter } from "../model/text/fence.ts";
import { WORD_JOINER } from "./escape.ts";
import { inertText } from "./inert.ts";
import type { View } from "./view.ts";

/** The first character of a mention, a tag or marker, an image, a slash command, and a trigger that has no sign. */
const LIVE =
  /@(?=\w)|<(?=[a-z!/?])|!(?=\[)|(?<![\w./:~-])\/(?=[a-z][\w-]{0,40}(?:\s|$))|\b(?:bugbot(?= run)|cursor(?= review))/gi;

/**
 * Markdown from a caller, made fit to post. It looks the same, in code too, but holds no live mention, HTML, image,
 * command or marker: an invisible character breaks each. It ends outside any code block.
 */
export function postedText(markdown: string): string {
  const text = inertText(markdown)
    .replace(LIVE, `$&${WORD_JOINER}`)
    .replace(/&(?=#|commat;)/gi, `&${WORD_JOINER}`)
    .trim();
  const fence = openFence(text);
  return fence ? `${text}\n${fence}` : text;
}

/** What stands before the number in `#14`, `GH-14` and an issue's URL. Each would leave a link on that issue. */
const REFERENCE = /(?:#|\bGH-|\/(?:issues|pulls?|discussions)\/)(?=\d)/;
/** In quoted text a checkbox and a reference are broken too. Our own command is harmless there. */
const LIVE_IN_QUOTES = new RegExp(`(?!/review-gate )(?:${LIVE.source}|\\[(?=[ x]\\])|${REFERENCE.source})`, "gi");

/** Someone's words, with all that is live in them broken. */
export function postedQuote(text: string): string {
  return text.replace(LIVE_IN_QUOTES, `$&${WORD_JOINER}`);
}

/** A view that quotes others, made fit to post. Its links and lines to paste stay as they are. */
export function postedView(view: View): View {
  function broken(this: { type?: string }, key: string, value: unknown): unknown {
    const isText = typeof value === "string" && key !== "href" && this.type !== "paste";
    return isText ? postedQuote(value) : value;
  }
  return JSON.parse(JSON.stringify(view, broken));
}

/** The line that would close a code block which the text leaves open, indented as its opening is. */
function openFence(text: string): string {
  let open = "";
  let opening = "";
  for (const line of text.split("\n")) {
    if (open === "") opening = line;
    open = fenceAfter(line, open);
  }
  return open && opening.slice(0, opening.indexOf(open)) + open;
}

/** Code that people will copy, so it gets no invisible character. Entities hide what is live in it from bots instead. */
export function postedCode(code: string): string {
  const entity = (character: string): string => `&#${character.codePointAt(0)};`;
  const hidden = inertText(code).replace(/[&<>@#/]|bugbot|cursor|GH-/gi, (live) => entity(live) + live.slice(1));
  const isDiff = /^[+-]/m.test(code) && !/^[^ +@…\n-]/m.test(code);
  return `<pre${isDiff ? ' lang="diff"' : ""}><code>${hidden}</code></pre>`;
}
