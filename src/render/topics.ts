import type { Finding } from "../model/report/report.ts";
import { FILLER } from "../model/text/filler.ts";

// A bot that finds a defect unfixed says so in new words each round. That is too little to make a repeat, which one
// answer closes, but enough to show the findings together.

/** Like titles in fewer reviews than this are as likely to be about different defects. */
const FEWEST_REVIEWS = 3;

export interface Topic {
  /** The two words that all their titles have. Null for a finding that stands alone. */
  phrase: string | null;
  findings: [Finding, ...Finding[]];
}

/** Gathers the findings of one file that several reviews give like titles. Each is in one topic, in the order given. */
export function byTopic(findings: readonly Finding[]): Topic[] {
  const [first, ...rest] = findings;
  if (!first) return [];
  const alone: Topic = { phrase: null, findings: [first] };
  const [topic = alone] = phrasesIn(first.title)
    .map(
      (phrase): Topic => ({ phrase, findings: [first, ...rest.filter((it) => phrasesIn(it.title).includes(phrase))] }),
    )
    .filter((it) => new Set(it.findings.map(({ url }) => url)).size >= FEWEST_REVIEWS)
    .sort((a, b) => b.findings.length - a.findings.length);
  return [topic, ...byTopic(rest.filter((finding) => !topic.findings.includes(finding)))];
}

function phrasesIn(title: string): string[] {
  const words = title.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  return words.slice(1).flatMap((word, index) => {
    const pair = [words[index] ?? "", word];
    return pair.some((it) => FILLER.has(it)) ? [] : [pair.join(" ")];
  });
}
