import type { Wording } from "../../model/report/report.ts";
import { clip } from "../../model/text/text.ts";
import { type BodyLine, hasContent, isSuggestion, joinLines, MASK, titleOf, without } from "./line.ts";
import { detailsIn, linesOf, splitAt } from "./sections.ts";

/** Folds that restate a finding as orders to a coding agent, or show how the bot came to it. */
const WRAPPING_FOLD =
  /^(?:prompt (?:for|to) |(?:ai |agent )prompt$|committable suggestion$|analysis chain$|tools$|(?:supported by )?static analysis$|learnings (?:used|added)$)/;
const ASKS_FOR_FEEDBACK = /^[*_]*(?:Useful|Was this (?:helpful|useful))\? React with /;

const MASKED_CODE = new RegExp(`${MASK}+`, "g");
const LINK = /\[([^[\]]*)\]\(([^()\s]*)\)/g;
const EMPHASIS = /(?<![\w*/\\])([*_])(?![\s.])([^*_]+)(?<!\s)\1(?![\w/])/g;
const BOLD = /\*\*([^*]+)\*\*/g;
/** Bold that is shorter than this is a label, such as `**Bug:**`. */
const BOLD_TITLE = /^\*\*([^*]{16,})\*\*(?!\s*[a-z])/;

/**
 * A finding as a person would want to read it. `wrapping` matches what its bot adds to a line, such as a label, or the
 * whole of a line that the bot adds.
 */
export function wordingOf(lines: readonly BodyLine[], wrapping?: RegExp): Wording {
  const suggestion = lines.find(isSuggestion);
  const unfolded = splitAt(lines, (line) => line.kind === "summary" && WRAPPING_FOLD.test(titleOf(line))).loose;
  const said = (suggestion ? withoutDiffFolds(unfolded) : unfolded)
    .filter((line) => hasContent(line) && line !== suggestion && !ASKS_FOR_FEEDBACK.test(line.prose))
    .map((line) => (wrapping ? without(wrapping, line, "prose") : line))
    .filter((line) => line.markdown !== "");
  return {
    title: titleIn(said) || (suggestion ? "A suggested change" : "A comment with no text"),
    plainText: joinLines(said, (line) => (line.kind === "bullet" ? "- " : "") + plainOf(line)),
    suggestion: suggestion?.text ?? null,
  };
}

/** For text that is ours, or that no bot has wrapped. */
export function plainWording(text: string): Wording {
  return { title: titleFrom(text.trim().split("\n", 1)[0] ?? ""), plainText: text, suggestion: null };
}

/** Beside a suggestion, a fold with nothing but a diff shows the same change again. */
function withoutDiffFolds(lines: readonly BodyLine[]): BodyLine[] {
  const repeats = detailsIn(lines).sections.filter((fold) =>
    fold.lines.filter(hasContent).every((line) => line.language === "diff"),
  );
  const dropped = new Set(repeats.flatMap(linesOf));
  return lines.filter((line) => !dropped.has(line));
}

function titleIn(lines: readonly BodyLine[]): string {
  const start = lines.findIndex((line) => line.kind !== "code");
  const [first, ...rest] = start === -1 ? [] : lines.slice(start);
  if (!first) return titleFrom(lines[0]?.text.trim().split("\n", 1)[0] ?? "");
  if (first.kind === "heading") return titleFrom(plainOf(first));
  const bold = BOLD_TITLE.exec(first.prose)?.[0].length;
  if (bold)
    return titleFrom(plainOf({ ...first, markdown: first.markdown.slice(0, bold), prose: first.prose.slice(0, bold) }));
  // A sentence can be wrapped over several lines.
  const end = rest.findIndex((line) => !line.continues);
  return titleFrom([first, ...(end === -1 ? rest : rest.slice(0, end))].map(plainOf).join(" "));
}

/** A line without bold, emphasis or link markup. Code keeps its backticks. */
function plainOf({ kind, markdown, prose }: BodyLine): string {
  if (kind === "code") return markdown;
  const spans = [...prose.matchAll(MASKED_CODE)].map(({ index, 0: mask }) =>
    markdown.slice(index, index + mask.length),
  );
  let restored = 0;
  return prose
    .replace(LINK, (_, label: string, url: string) =>
      url.startsWith("http") && url !== label ? `${label} (${url})` : label,
    )
    .replace(EMPHASIS, "$2")
    .replace(BOLD, "$1")
    .replace(MASKED_CODE, (mask) => spans[restored++] ?? mask);
}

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
function titleFrom(text: string): string {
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
