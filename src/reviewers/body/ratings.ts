import type { BodyLine } from "./line.ts";

/** Bold text that is only a severity, and where it stands in its line's `prose`. */
export interface Rating {
  index: number;
  text: string;
}

const BOLD = /\*\*([^*]{2,80})\*\*:?/g;
const LEVEL = "(?:blocker|critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial|p[0-3])";
const BRACKETED_LEVEL = new RegExp(`^[^a-z]*[[(]${LEVEL}\\b`, "i");
/** Anything in brackets, or one word after a separator. */
const TAG = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|(?: [·•|/—–-]|,) [a-z_/-]+(?= [·•|/—–-] |[^a-z]*$)|#[a-z_-]+/gi;
const COUNTING =
  /\b(?:votes?|each|of|out|reviewers?|severity|priority|issue|finding|concern)\b|(?<![a-z])[xn](?![a-z])/gi;
const ONLY_LEVEL = new RegExp(`^\\P{L}*${LEVEL}\\P{L}*$`, "iu");

/** What a level describes when it is about the whole change, and not about a defect. */
const SCALE = /\b(?:risk|effort|confidence|complexity|impact|overall|size)\b/i;
const FOLLOWED_BY_SCALE = new RegExp(`^[ -]${SCALE.source}`, "i");
const LONGEST_LABEL = 40;
const NONE = /^[ :—–-]*(?:0|none|n\/a|no (?:\w+ )?(?:issues|findings|concerns))(?: found| identified)?\.?(?: ?\||$)/i;

/** The ratings of defects in each line: those that open a line or a cell, and those that a count or a colon marks. */
export function ratingsIn(lines: readonly BodyLine[]): Map<BodyLine, Rating[]> {
  const isOfWholeChange = scaleFinder(lines);
  const rated = lines.map((line): [BodyLine, Rating[]] => {
    const ratings = [...line.prose.matchAll(BOLD)]
      .filter(([, bold = ""]) => isOnlySeverity(bold))
      .map(({ index, 0: text }) => ({ index, text }))
      .filter((rating) => leads(line, rating) && !isOfWholeChange(line, rating) && !countsNone(line, rating));
    return [line, ratings];
  });
  return new Map(rated.filter(([, ratings]) => ratings.length > 0));
}

/** Tells a level on a scale such as risk. The scale is named beside it, at the head of its column or on the line above. */
export function scaleFinder(lines: readonly BodyLine[]): (line: BodyLine, rating: Rating) => boolean {
  const above = new Map<BodyLine, string[]>();
  let previous: BodyLine | undefined;
  for (const line of lines.filter(({ text, kind }) => text !== "" && kind !== "marker")) {
    const columns = line.kind === "row" && previous?.kind === "row" ? above.get(previous) : undefined;
    if (line.kind === "row") above.set(line, columns ?? line.text.split("|"));
    else if (previous && line.kind !== "bullet") above.set(line, [previous.text]);
    previous = line;
  }
  return (line, { index, text }) => {
    const cells = before(line, index).split("|");
    const beside = cells
      .findLast((cell) => /\p{L}/u.test(cell))
      ?.split(/[.;] /)
      .at(-1);
    const isAlone = line.kind !== "row" || /^ ?(?:\||$)/.test(after(line, { index, text }));
    const heading = isAlone ? above.get(line)?.[line.kind === "row" ? cells.length - 1 : 0] : undefined;
    const namesScale = (label = "") => label.length <= LONGEST_LABEL && SCALE.test(label);
    return namesScale(beside) || namesScale(heading) || FOLLOWED_BY_SCALE.test(after(line, { index, text }));
  };
}

function isOnlySeverity(bold: string): boolean {
  const unwrapped = BRACKETED_LEVEL.test(bold) ? bold.replace(/[[(]([^\])]*)[\])]/, "$1") : bold;
  return ONLY_LEVEL.test(unwrapped.replace(TAG, "").replace(COUNTING, ""));
}

function leads(line: BodyLine, { index, text }: Rating): boolean {
  const lead = before(line, index);
  const inCell = line.kind === "row" ? lead.slice(lead.lastIndexOf("|") + 1) : lead;
  return !/\p{L}/u.test(inCell) || (line.kind === "row" && /[:)\]]\*\*|:$/.test(text));
}

function countsNone(line: BodyLine, rating: Rating): boolean {
  return /[([ ]0[)\]]?:?\*\*/.test(rating.text) || NONE.test(after(line, rating));
}

// Bounded, so that a line of many ratings takes linear time.
const NEAR = 400;

function before({ prose }: BodyLine, index: number): string {
  return prose.slice(Math.max(0, index - NEAR), index);
}

function after({ prose }: BodyLine, { index, text }: Rating): string {
  return prose.slice(index + text.length, index + text.length + NEAR);
}
