import { bodyFinding, damageIn, miscounted, onlyOnSite, strayItems, unexpectedIn } from "./body/findings.ts";
import { markSeverity } from "./body/labels.ts";
import { type BodyLine, findMarker, findProse, titleOf, without } from "./body/line.ts";
import { NOWHERE, placeNamed } from "./body/places.ts";
import { readBody } from "./body/read.ts";
import { progressCheck, type Refusals } from "./body/readings.ts";
import { linesOf, type Section, splitAt } from "./body/sections.ts";
import { threadReader } from "./body/thread-reader.ts";
import { wordingOf } from "./body/wording.ts";
import { type BodyFinding, type Reading, reviewReading } from "./reading.ts";
import { botIdentity, type Reviewer } from "./reviewer.ts";

const REFUSALS: Refusals = [
  [/review skipped.*(?:credits|trial|limit)/i, "limited"],
  [/review skipped/i, "skipped"],
];
const RESULT = /^[^a-z]*Devin Review\**(?: found (\d+) (?:new )?potential |: No Issues Found|: \d+ flags?$)/i;
const ON_SITE =
  /^[^a-z\d]*(?:View (?:in Devin Review to see )?|Devin Review: )?(\d+) (?:additional (?:finding|flag)|flag)/i;
const OUTSIDE_DIFF = /^\d+ issues? in files not directly in the diff$/;
const TITLE_PLACE = / \(`([^`]+)`\)$/;
const WRAPPING = /^(?:(?:🔴|🟥|🟡|🟨|🚩|🔍|📝|🐛|⚠️) |\*\(Refers to lines? .*)/;
const severityIn = markSeverity({
  "🔴": "high",
  "🟥": "high",
  "🟡": "medium",
  "🟨": "medium",
  "🚩": "low",
  "📝": "nit",
});

/** Devin's coding agent shares this account, so only Devin Review's own phrases and status count. */
export const devin: Reviewer = {
  name: "devin",
  nameInIds: "devin-ai-integration[bot]",
  label: "Devin",
  is: botIdentity(158243242, "devin-ai-integration"),
  appId: 811515,
  triggers: ["@devin review"],
  approvalIsProof: true,
  readReview,
  // The status is green when the review is skipped, too.
  readCheck: progressCheck("Devin Review", REFUSALS, /^Completed analysis\b/),
  readThread: threadReader(severityIn, WRAPPING),
};

function readReview(source: string): Reading[] {
  const body = readBody(source);
  // Not only the opening: Devin puts a note above a review that a later one has replaced.
  const result = findProse(body.lines, RESULT);
  if (!result) return [];
  const { loose, sections } = splitAt(
    body.lines,
    (line) => line.kind === "summary" && OUTSIDE_DIFF.test(titleOf(line)),
  );
  const items = sections.flatMap(itemsIn);
  const onSite = Number(findProse(loose, ON_SITE)?.[1] ?? 0);
  const rest = loose.filter((line) => !ON_SITE.test(line.prose));
  const strays = findMarker(rest, /^devin-review-comment /) ? [strayItems(rest)] : unexpectedIn(rest);
  return [
    reviewReading({
      findings: [...items, ...strays, ...damageIn(body), ...onlyOnSite("Devin", onSite)],
      declaredThreads: Math.max(0, Number(result[1] ?? 0) - items.length),
    }),
  ];
}

/** Each item has a heading that ends with its place. */
function itemsIn(section: Section): BodyFinding[] {
  const isTitle = (line: BodyLine) => line.kind === "heading" && TITLE_PLACE.test(line.markdown);
  const items = splitAt(section.lines, isTitle).sections.map((item) => {
    const lines = linesOf(item);
    const place = placeNamed(TITLE_PLACE.exec(item.title.markdown)?.[1] ?? "") ?? NOWHERE;
    const wording = wordingOf([without(TITLE_PLACE, item.title), ...item.lines], WRAPPING);
    return bodyFinding(place, severityIn(lines), lines, wording.plainText, wording);
  });
  return [...items, ...miscounted(section, items.length)];
}
