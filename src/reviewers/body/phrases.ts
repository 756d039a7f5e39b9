import { oneLine } from "../../model/text/text.ts";

// A phrase is a pattern from the policy file. It matches anywhere, whatever the case and spacing, and `*` is any text.

/** Stands in a phrase for a commit, whole or shortened. */
const COMMIT_PLACEHOLDER = "{commit}";

export function isFoundIn(text: string, phrases: readonly string[]): boolean {
  const plain = phrases.length > 0 ? normalised(text) : "";
  return phrases.some((phrase) => !phrase.includes(COMMIT_PLACEHOLDER) && endOf(partsOf(phrase), plain) !== undefined);
}

/** Every commit that stands where a phrase has `{commit}`. It takes time linear in the text. */
export function commitsMatching(text: string, phrases: readonly string[]): string[] {
  const commits = phrases.flatMap((phrase) => {
    const [before = "", after] = normalised(phrase).split(COMMIT_PLACEHOLDER);
    return after === undefined ? [] : commitsBetween(before.split("*"), after.split("*"), normalised(text));
  });
  return [...new Set(commits)];
}

function commitsBetween(before: string[], after: string[], text: string): string[] {
  const [lead = "", tail = ""] = [before.at(-1), after[0]];
  const earliest = endOf(before.slice(0, -1), text);
  const latest = startOf(after.slice(1), text);
  if (earliest === undefined || latest === undefined) return [];
  return [...text.matchAll(/\b[0-9a-f]{7,64}\b/g)].flatMap(({ index, 0: commit }) => {
    const end = index + commit.length;
    const isLed = text.endsWith(lead, index) && index - lead.length >= earliest;
    return isLed && text.startsWith(tail, end) && end + tail.length <= latest ? [commit] : [];
  });
}

/** Where the first match of some parts, in order, ends. */
function endOf(parts: readonly string[], text: string): number | undefined {
  let position = 0;
  for (const part of parts) {
    let found = text.indexOf(part, position);
    // "0 issues" is not in "10 issues".
    while (part && found > 0 && /^\d\d/.test(text.slice(found - 1, found + 1))) found = text.indexOf(part, found + 1);
    if (found === -1) return undefined;
    position = found + part.length;
  }
  return position;
}

/** Where the last match of some parts, in order, starts. */
function startOf(parts: readonly string[], text: string): number | undefined {
  let position = text.length;
  for (const part of parts.toReversed()) {
    position = text.slice(0, position).lastIndexOf(part);
    if (position === -1) return undefined;
  }
  return position;
}

function partsOf(phrase: string): string[] {
  return normalised(phrase).split("*");
}

/** Editors and bots differ on curly quotes, on long dashes, and on the invisible mark after an emoji. */
export function normalised(text: string): string {
  const straight = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-");
  return oneLine(straight.replaceAll("\ufe0f", "")).toLowerCase();
}
