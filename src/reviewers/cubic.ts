import { severityNamed } from "../model/report/severity.ts";
import { damageIn, unexpectedIn, workLeftUndone } from "./body/findings.ts";
import { type BodyLine, findMarker, findProse, openingOf } from "./body/line.ts";
import { readBody } from "./body/read.ts";
import { COMMIT, progressCheck, type Refusals, refusalsBy } from "./body/readings.ts";
import { withoutPrompts } from "./body/sections.ts";
import { threadReader } from "./body/thread-reader.ts";
import { type Reading, reviewReading } from "./reading.ts";
import { botIdentity, type Reviewer } from "./reviewer.ts";

const REFUSALS: Refusals = [
  [
    /^.{0,200}(?:line limit reached|allowed lines of code this month|monthly (?:\w+ ){0,2}(?:limit|allowance))/i,
    "limited",
  ],
  [/^.{0,80}(?:too large (?:to|for)(?: \w+){0,2} review|exceeds .{0,40}\blines\b)/i, "too-large"],
];
const RESULT =
  /^\**(?:(?:\d+ existing issues? remains? and )?(no|\d+) (?:new )?issues? found\b|All reported issues were addressed)/i;
const REVIEWED_COMMIT = new RegExp(`^cubic:review-post:[^:]*:${COMMIT}`);
const PARTIAL = /^(?:\*\*Partial review|Note: This PR contains a large number of files)/;
const LEVEL = /^(P[0-3]):/;

export const cubic: Reviewer = {
  name: "cubic",
  nameInIds: "cubic-dev-ai[bot]",
  label: "cubic",
  is: botIdentity(191113872, "cubic-dev-ai"),
  appId: 1082092,
  triggers: ["@cubic-dev-ai review this PR", "@cubic-dev-ai review"],
  approvalIsProof: true,
  readReview,
  readComment: (source) => refusalIn(readBody(source).lines),
  readCheck: progressCheck("cubic · AI code reviewer", REFUSALS),
  readThread: threadReader(
    (lines) => severityNamed(LEVEL.exec(openingOf(lines))?.[1]),
    /^(?:P[0-3]:|✅ Addressed in .*)/,
  ),
};

/** Every finding has a thread, which the folded prompt only repeats. */
function readReview(source: string): Reading[] {
  const body = readBody(source);
  const lines = withoutPrompts(body.lines);
  // An ultrareview says how long it took, above the marked summary.
  const summaryAt = lines.findIndex(({ kind, text }) => kind === "marker" && text === "cubic:review-summary:start");
  const result = RESULT.exec(openingOf(lines.slice(summaryAt + 1))) ?? RESULT.exec(openingOf(lines));
  if (!result) return refusalIn(lines);
  const unread = findProse(lines, PARTIAL)
    ? [workLeftUndone("cubic reached a limit, and left some files unread.")]
    : [];
  return [
    reviewReading({
      commit: findMarker(lines, REVIEWED_COMMIT)?.[1],
      findings: [...unexpectedIn(lines), ...damageIn(body), ...unread],
      declaredThreads: Number(result[1]) || 0,
    }),
  ];
}

function refusalIn(lines: readonly BodyLine[]): Reading[] {
  return refusalsBy(REFUSALS, openingOf(lines));
}
