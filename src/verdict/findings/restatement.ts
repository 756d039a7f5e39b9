import type { ComparableFinding } from "./comparable.ts";
import type { Clause, Vocabulary } from "./vocabulary.ts";

/** Findings this many lines apart count as being at the same place. */
const NEARBY_LINES = 3;
/** Unrelated findings can share fewer words than this by chance. */
const FEWEST_SHARED = 3;
/** The share of a repeat's words that the original must have, unless both are at the same place. */
const NEARLY_ALL = 0.8;
/** A clause with this share of its words in another is the same statement, unless their negations or quantities differ. */
const SAME_STATEMENT = 2 / 3;

type Words = ReadonlySet<string>;

/**
 * Whether a finding adds nothing to another that the same reviewer stated about the same file. A repeat that is missed is
 * asked twice, but a finding that is wrongly taken for one is lost, so every doubt is a no.
 */
export function restates(repeat: ComparableFinding, original: ComparableFinding): boolean {
  const known = original.words.clauses;
  const isContradicted = (clause: Clause, index: number): boolean => {
    const most = Math.max(...known.map((it) => shared(clause.words, it.words)));
    // The title always counts. A later clause that is like none of the original's has nothing to contradict.
    if (index > 0 && most < clause.words.size * SAME_STATEMENT) return false;
    return !known.some((it) => shared(clause.words, it.words) === most && it.qualifiers === clause.qualifiers);
  };
  return resembles(repeat, original) && !repeat.words.clauses.some(isContradicted);
}

/** Whether a finding has the subject and the words of another. It may still say the opposite. */
export function resembles(repeat: ComparableFinding, original: ComparableFinding): boolean {
  const distance = linesBetween(repeat, original);
  const isSamePlace = distance !== null && distance <= NEARBY_LINES;
  // Lines move with every push, but within one review the same words at another place are another defect.
  if (distance !== null && !isSamePlace && repeat.post === original.post) return false;
  const [newer, older] = [repeat.words, original.words];
  return (
    hasSameSubject(newer, older) &&
    newer.clauses.every(({ words }) => shared(words, older.all) > words.size / 2) &&
    shared(newer.all, older.all) >= Math.max(FEWEST_SHARED, isSamePlace ? 0 : newer.all.size * NEARLY_ALL)
  );
}

/** A long finding mentions much in passing. Its title says what it is about. */
function hasSameSubject(newer: Vocabulary, older: Vocabulary): boolean {
  return (
    shared(older.title, newer.all) > Math.min(older.title.size, newer.all.size) / 2 &&
    shared(newer.named, older.all) === newer.named.size &&
    !swapsSubject(newer, older)
  );
}

/** "The tax is added twice on a refund", after "The fee is added twice on a refund": one sentence about two things. */
function swapsSubject(newer: Vocabulary, older: Vocabulary): boolean {
  const common = shared(newer.title, older.title);
  const differsByUnknownWords = (one: Vocabulary, other: Vocabulary): boolean =>
    one.title.size > common && shared(one.title, other.all) === common;
  return (
    newer.title.size === older.title.size && differsByUnknownWords(newer, older) && differsByUnknownWords(older, newer)
  );
}

/** Zero or less where they overlap. Null unless both name a line. */
function linesBetween(a: ComparableFinding, b: ComparableFinding): number | null {
  if (a.line === null || b.line === null) return null;
  const start = Math.max(a.startLine ?? a.line, b.startLine ?? b.line);
  return start - Math.min(a.endLine ?? a.line, b.endLine ?? b.line);
}

function shared(words: Words, others: Words): number {
  return [...words].filter((word) => others.has(word)).length;
}
