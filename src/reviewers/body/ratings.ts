import { type BodyLine, hasContent } from "./line.ts";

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

/** What a level measures when it is about the whole change, and not about a defect. */
const SCALE = "(?:risk|effort|confidence|complexity|overall)";
/** `Risk`, `Estimated review effort`, `Overall risk level:` */
const SCALE_LABEL = new RegExp(
  `^[^a-z\\d]*(?:[a-z]+ ){0,3}${SCALE}(?: (?:level|rating|assessment|impact|is))?[^a-z\\d]*$`,
  "i",
);
const FOLLOWED_BY_SCALE = new RegExp(`^[ -]${SCALE}\\b(?! of| that)`);
const BARE_LEVEL = /^\*\*[^a-z\d]*[a-z]+\*\*:?$/i;
const NONE = /^[ :—–-]*(?:0|none|n\/a|no (?:\w+ )?(?:issues|findings|concerns))(?: found| identified)?\.?(?: ?\||$)/i;

/** The ratings of defects in each line: those that open a line or a cell, and those that a count or a colon marks. */
export function ratingsIn(lines: readonly BodyLine[]): Map<BodyLine, Rating[]> {
  const isOfWholeChange = scaleFinder(lines);
  const rated = lines.map((line): [BodyLine, Rating[]] => {
    const ratings = [...withStars(line.prose).matchAll(BOLD)]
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
  let columns: string[] | undefined;
  for (const line of lines.filter(hasContent)) {
    columns = line.kind === "row" ? (columns ?? line.text.split("|")) : undefined;
    // A row that holds a sentence describes a defect, whatever its columns are called.
    if (columns && !/\p{L} \S+ \p{L}/u.test(line.text.replaceAll(" | ", "|"))) above.set(line, columns);
    else if (previous && line.kind === "text") above.set(line, [previous.text]);
    previous = line;
  }
  return (line, rating) => {
    if (!BARE_LEVEL.test(rating.text)) return false;
    const cells = before(line, rating.index).split("|");
    const beside = cells
      .findLast((cell) => /\p{L}/u.test(cell))
      ?.split(/[.;] /)
      .at(-1);
    const labels = [beside, above.get(line)?.[cells.length - 1]];
    return labels.some((label) => label && SCALE_LABEL.test(label)) || FOLLOWED_BY_SCALE.test(after(line, rating));
  };
}

/** Whether a line is one rating and nothing else, and so is about what follows it. */
export function isOnlyRating({ prose }: BodyLine, ratings: readonly Rating[] = []): boolean {
  return ratings
    .slice(0, 1)
    .some(({ index, text }) => withStars(prose).endsWith(text) && /^[^\p{L}|`]*$/u.test(prose.slice(0, index)));
}

/** Markdown has two ways to write bold. Every index stays as it is. */
function withStars(prose: string): string {
  return prose.replaceAll("__", "**");
}

function isOnlySeverity(bold: string): boolean {
  const unwrapped = BRACKETED_LEVEL.test(bold) ? bold.replace(/[[(]([^\])]*)[\])]/, "$1") : bold;
  return ONLY_LEVEL.test(unwrapped.replace(TAG, "").replace(COUNTING, ""));
}

function leads(line: BodyLine, { index, text }: Rating): boolean {
  const lead = before(line, index);
  const inCell = line.kind === "row" ? lead.slice(lead.lastIndexOf("|") + 1) : lead;
  return !/\p{L}/u.test(inCell) || (line.kind === "row" && /[:)\]\d]\*\*|:$/.test(text));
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
