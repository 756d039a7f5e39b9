import { clip } from "../../model/text.ts";

const LONGEST = 110;
/** A clause that is shorter than this seldom says what is wrong. */
const SHORTEST_CLAUSE = 40;

const CODE_SPAN = /`[^`]+`/g;
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)[.:](?=$)|(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)\.(?= )|。|(?<=[?!])(?= )|(?<=[？！])/i;
const ASIDE = / \([^()]*\)/g;
/** What follows one of these is a cause, a consequence or a remedy. Not `but`, after which the defect comes. */
const AFTERTHOUGHT =
  /; | [—–] |, (?:which|so|since|because|as|causing|leaving|making|meaning|leading|resulting|allowing)\b| (?:because|which (?:can|could|may|will|means))\b/g;

/** The first sentence of a line of plain text, less its asides and afterthoughts if it is too long for a title. */
export function titleFrom(text: string): string {
  const opening = text.slice(0, LONGEST * 8);
  const sentence = opening.slice(0, SENTENCE_END.exec(masked(opening))?.index) || opening;
  if (sentence.length <= LONGEST) return sentence;
  const bare = withoutAsides(sentence);
  if (bare.length <= LONGEST) return bare;
  const ends = [...masked(bare).matchAll(AFTERTHOUGHT)].map((match) => match.index);
  const clauseEnd = ends.findLast((end) => end >= SHORTEST_CLAUSE && end <= LONGEST);
  if (clauseEnd) return bare.slice(0, clauseEnd);
  const wordEnd = masked(bare).lastIndexOf(" ", LONGEST - 1);
  return wordEnd < SHORTEST_CLAUSE ? clip(bare, LONGEST) : `${bare.slice(0, wordEnd).replace(/[,:;]$/, "")}…`;
}

function withoutAsides(sentence: string): string {
  const asides = [...masked(sentence).matchAll(ASIDE)];
  return asides.reduceRight(
    (text, { index, 0: aside }) => text.slice(0, index) + text.slice(index + aside.length),
    sentence,
  );
}

/** The same length, with no punctuation or space inside code. */
function masked(text: string): string {
  return text.replace(CODE_SPAN, (code) => "x".repeat(code.length));
}
