import type { Wording } from "../../model/report/report.ts";
import { FILLER } from "../../model/text/filler.ts";

/** The words of a finding that carry its meaning, each reduced to its stem. */
export interface Vocabulary {
  all: ReadonlySet<string>;
  title: ReadonlySet<string>;
  /** The title, and then each clause of the text, since any one of them may raise a new defect. */
  clauses: readonly Clause[];
  /** The words of the code that its title quotes. */
  named: ReadonlySet<string>;
}

export interface Clause {
  words: ReadonlySet<string>;
  /** Its negations and quantities, as text that is equal for two clauses that have the same ones. */
  qualifiers: string;
}

const NEGATION =
  /\b(?:not|no|never|cannot|without|neither|nor|none|nothing|nobody|missing|lacks?|fails? to|unless|except|rarely|(?:is|are|does|do|ca|wo)nt|nicht|nie|kein\w*|nunca|sin|não|pas|jamais)\b|n['’]t\b/;
/** Comparisons count. Negations in Chinese and Japanese are here too, since the word after them need not be the one that they negate. */
const QUANTITY =
  /\b(?:\d+|zero|one|two|three|four|five|ten|once|twice|thrice|second|doubled?|duplicated?|repeatedly|multiple|several|many|few(?:er)?|more|less|most|least|too(?: \w+)?|above|below|only|all|every|some|both|always|forever|indefinitely|before|after|early|late|first|last)\b|(?<= )(?:[<>]=?|[!=]==?)(?= )|二重|重複|重复|ない|ません|[不没沒无無]|未(?!解消)/g;

const LINE_NUMBERS = /\blines? \d+(?:[-–]\d+)?/g;
const CODE_BLOCK = /^(`{3,}|~{3,})[\s\S]*?(?:^\1|$(?![\s\S]))/gm;
const CODE_SPAN = /`[^`\n]+`/g;
const CLAUSE_END = /[.;:!?](?!\S)|[\n。—]| (?:and|but|also|plus|\+) |かつ|また/;
/** Chinese and Japanese have no spaces, so each two characters in a row count as a word. Hiragana is mostly grammar. */
const UNSPACED_PAIR = /(?=([\p{sc=Han}\p{sc=Katakana}ー]{2}))/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}ー]+/gu;
const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu;
const ENDING = /(?<=[a-z]{3})(?:ations?|at(?:es?|ed|ing)|ing|ed|es|e|(?<!s)s|ly)$/;

/** Blocks of code are left out: they quote the place, which different defects share. */
export function vocabularyOf({ title, plainText }: Pick<Wording, "title" | "plainText">): Vocabulary {
  const prose = plainText.replace(CODE_BLOCK, "");
  return {
    all: wordsIn(`${title}\n${prose}`),
    title: wordsIn(title),
    clauses: [
      clauseOf(title),
      ...prose
        .split(CLAUSE_END)
        .map(clauseOf)
        .filter(({ words }) => words.size > 0),
    ],
    named: wordsIn(title.match(CODE_SPAN)?.join(" ") ?? ""),
  };
}

function clauseOf(text: string): Clause {
  const lower = normalised(text);
  // "Not closed on error" and "closed when there is no error" negate different things.
  const [, ...negated] = lower.split(NEGATION).map((rest) => `not ${[...wordsIn(rest)][0] ?? ""}`);
  return {
    words: wordsIn(text),
    qualifiers: [...new Set([...negated, ...(lower.match(QUANTITY) ?? [])])].sort().join(),
  };
}

function normalised(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(LINE_NUMBERS, "");
}

function wordsIn(text: string): Set<string> {
  const lower = normalised(text);
  const pairs = [...lower.matchAll(UNSPACED_PAIR)].map(([, pair = ""]) => pair);
  const words = [...pairs, ...(lower.replace(UNSPACED, " ").match(WORD) ?? [])];
  return new Set(words.filter((word) => !FILLER.has(word)).map((word) => word.replace(ENDING, "")));
}
