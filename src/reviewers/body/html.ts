import { Tokenizer } from "htmlparser2";
import { restoreText } from "./render-markdown.ts";

export interface HtmlListener {
  open(tag: string, attributes: ReadonlyMap<string, string>): void;
  close(tag: string): void;
  text(text: string): void;
  comment(text: string): void;
}

/**
 * Reports tags exactly as they are written. htmlparser2's `Parser` would repair the unclosed and stray ones that show a
 * body to be damaged, and its stack of open tags makes deep nesting quadratic.
 */
export function scanHtml(html: string, listener: HtmlListener): void {
  let tag = "";
  let attributes = new Map<string, string>();
  let attribute = "";
  let value = "";
  let text = "";

  const nameAt = (start: number, end: number) => html.slice(start, end).toLowerCase();
  const endText = () => {
    if (text) listener.text(restoreText(text));
    text = "";
  };
  const endTag = () => listener.open(tag, attributes);
  const ignore = () => {};

  const tokenizer = new Tokenizer(
    {},
    {
      ontext(start, end) {
        text += html.slice(start, end);
      },
      ontextentity(codePoint) {
        text += String.fromCodePoint(codePoint);
      },
      onopentagname(start, end) {
        endText();
        tag = nameAt(start, end);
        attributes = new Map();
      },
      onattribname(start, end) {
        attribute = nameAt(start, end);
        value = "";
      },
      onattribdata(start, end) {
        value += html.slice(start, end);
      },
      onattribentity(codePoint) {
        value += String.fromCodePoint(codePoint);
      },
      onattribend: () => attributes.set(attribute, restoreText(value)),
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onclosetag(start, end) {
        endText();
        listener.close(nameAt(start, end));
      },
      oncomment(start, end, closerLength) {
        endText();
        listener.comment(restoreText(html.slice(start, end - closerLength)));
      },
      onend: endText,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
