import { type BodyLine, findProse } from "../body/line.ts";

const COUNT_SENTENCE =
  /^Copilot reviewed (\d+) out of (\d+) changed files? in this pull request and generated (no|\d+) (?:new )?comments?/;
const FILES_REVIEWED = /^\*\*Files reviewed:\*\* (\d+)\/(\d+)/;
const COMMENTS_GENERATED = /^\*\*Comments generated:\*\* (\d+)/;
const STATISTIC = /^\*\*(?:Files reviewed|Comments generated|Review effort level):\*\*/;
const OPEN_TOTAL = /^\*\*(?:Findings:\*\*|\d+ open (?:finding|issue)s?\*\*)/;

export function isCountSentence(line: BodyLine): boolean {
  return COUNT_SENTENCE.test(line.prose);
}

/** One of the bullets that end `Review details`. They follow the last suppressed comment with nothing between. */
export function isStatistic(line: BodyLine): boolean {
  return STATISTIC.test(line.prose);
}

export function fileCoverage(lines: readonly BodyLine[]): { read: number; changed: number } | undefined {
  const match = findProse(lines, COUNT_SENTENCE) ?? findProse(lines, FILES_REVIEWED);
  return match && { read: Number(match[1]), changed: Number(match[2]) };
}

export function commentsGenerated(lines: readonly BodyLine[]): number {
  return Number(findProse(lines, COUNT_SENTENCE)?.[3] ?? findProse(lines, COMMENTS_GENERATED)?.[1]) || 0;
}

/** How many open threads a line declares. `**Findings:** 2 <badge> · 1 <badge>` means three. */
export function openTotal(line: BodyLine): number {
  const numbers: string[] = (OPEN_TOTAL.test(line.prose) && line.text.match(/\d+/g)) || [];
  return numbers.reduce((sum, number) => sum + Number(number), 0);
}
