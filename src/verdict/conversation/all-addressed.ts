import { ANY_TOKEN } from "../../model/stored/queue-records.ts";
import { scanHtml } from "../../reviewers/body/html.ts";
import { renderMarkdown } from "../../reviewers/body/render-markdown.ts";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const DONE = anyOf("addressed fixed resolved done handled implemented applied taken_care_of");
const WHOSE = anyOf(
  "of the your these those review reviewer reviewers reviewer's blocking requested open outstanding remaining \\d+ two three four five",
);
const WHAT = anyOf(
  "feedback comments findings issues blockers points items concerns changes suggestions them it above",
);
const ALL = `(?:everything|(?:all|both)(?: ${WHOSE})*(?: ${WHAT})?)(?: ${anyOf("raised above you_raised (?:from|in)_(?:the|your)_(?:last_)?review")})?`;
const IS = anyOf("is are was were has have been now fully");
const WHERE = `(?: now| as requested| (?:in|with|as of) (?:commit )?(?:[0-9a-f]{7,64}|code|(?:the|my|this) (?:latest |last |new )?(?:commits?|push)))*`;
const OPENER = `(?:${anyOf("ok okay thanks done yes agent")} )*`;
/** A whole clause, so that "fixed all the typos" is not taken for it. */
const STATEMENT = new RegExp(
  `^${OPENER}(?:${ALL}(?:'s)?(?: ${IS})* ${DONE}|(?:(?:i|we)(?:'ve| have)? )?(?:now |just )?${DONE} ${ALL})${WHERE}(?: thanks)?$`,
);

/** Negated, partial, future or doubtful. */
const HEDGE = new RegExp(
  `n't\\b|'ll\\b|\\b${anyOf(`not never cannot dont didnt havent isnt arent wont nope except excepting excluding but however though although unless until if once
    apart_from aside_from other_than besides save_for minus partly partial partially almost nearly mostly most some half only yet still
    remains? left todo wip pending will going_to plan soon later tomorrow working_on maybe probably hopefully kidding`)}\\b`,
);

/** A missed acknowledgement costs the author one comment with the token, so anything doubtful does not count. */
export function acknowledges(body: string, token: string): boolean {
  const text = ownWords(body);
  const sentences = text.split(/(?<=[.!?])\s+|\n+/);
  const asserted = sentences.filter((sentence) => !sentence.includes("?") && !HEDGE.test(sentence));
  const tokensIn = (words: string): string[] => words.match(ANY_TOKEN) ?? [];
  // Whoever gives another review's token is speaking of that review.
  if (tokensIn(text).length > 0) return asserted.some((sentence) => tokensIn(sentence).includes(token));
  if (HEDGE.test(text)) return false;
  return asserted
    .flatMap((sentence) => sentence.split(/[,;:(—–]| - | and /))
    .some((clause) => STATEMENT.test(wordsIn(clause)));
}

function wordsIn(clause: string): string {
  return (clause.replace(/@[\w-]+/g, "").match(/[\p{L}\p{N}']+/gu) ?? []).join(" ");
}

const SET_APART = ["blockquote", "pre", "code"];

/** In lower case, without what is quoted, struck out or hidden. Code leaves a word behind, which no statement skips. */
function ownWords(body: string): string {
  const { html, damaged } = renderMarkdown(body);
  if (damaged) return "";
  let depth = 0;
  let words = "";
  scanHtml(html, {
    open(tag) {
      if (depth === 0 && tag === "code") words += " code ";
      if (SET_APART.includes(tag)) depth++;
    },
    close(tag) {
      if (SET_APART.includes(tag)) depth = Math.max(0, depth - 1);
    },
    text(text) {
      if (depth === 0) words += text;
    },
    comment() {},
  });
  return words
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/~~[^~]*~~|"[^"]*"|“[^“”]*”|<(del|s|q)>[^<]*<\/\1>|^\[ \].*/gm, " quoted ");
}
