import type { Point } from "./points.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Places this close are one place. */
const NEARBY_LINES = 3;
/** Fewer words than this meet by chance. */
const FEWEST_SHARED = 3;
/** With no place in common to back it, this much of a repeat must have been said already. */
const NEARLY_ALL = 0.8;

type Words = ReadonlySet<string>;

/**
 * Whether a point adds nothing to another that the same reviewer made about the same file. A repeat that is missed is
 * asked twice, but a finding that is wrongly taken for one is lost, so every doubt is a no.
 */
export function restates(repeat: Point, original: Point): boolean {
  const distance = linesBetween(repeat, original);
  const isSamePlace = distance !== null && distance <= NEARBY_LINES;
  // Lines move with every push, but within one review the same words at another place are another defect.
  if (distance !== null && !isSamePlace && repeat.post === original.post) return false;
  const [said, known] = [repeat.words, original.words];
  return (
    hasSameSubject(said, known) &&
    [said.title, ...said.clauses].every((clause) => shared(clause, known.all) > clause.size / 2) &&
    shared(said.all, known.all) >= Math.max(FEWEST_SHARED, isSamePlace ? 0 : said.all.size * NEARLY_ALL)
  );
}

/** A long finding mentions much in passing. Its title says what it is about. */
function hasSameSubject(said: Vocabulary, known: Vocabulary): boolean {
  return (
    shared(known.title, said.all) > Math.min(known.title.size, said.all.size) / 2 &&
    shared(said.named, known.all) === said.named.size &&
    !swapsSubject(said, known)
  );
}

/** "The tax is added twice on a refund", after "The fee is added twice on a refund": one sentence about two things. */
function swapsSubject(said: Vocabulary, known: Vocabulary): boolean {
  const common = shared(said.title, known.title);
  const differsByUnknownWords = (one: Vocabulary, other: Vocabulary): boolean =>
    one.title.size > common && shared(one.title, other.all) === common;
  return (
    said.title.size === known.title.size && differsByUnknownWords(said, known) && differsByUnknownWords(known, said)
  );
}

/** Zero or less where they overlap. Null unless both name a line. */
function linesBetween(a: Point, b: Point): number | null {
  if (a.line === null || b.line === null) return null;
  const start = Math.max(a.startLine ?? a.line, b.startLine ?? b.line);
  return start - Math.min(a.endLine ?? a.line, b.endLine ?? b.line);
}

function shared(words: Words, others: Words): number {
  return [...words].filter((word) => others.has(word)).length;
}
