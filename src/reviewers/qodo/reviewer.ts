import { damageIn, onlyOnSite, unexpectedIn, unparsed } from "../body/findings.ts";
import { type BodyLine, findMarker, findProse, hasContent, openingOf } from "../body/line.ts";
import type { Body } from "../body/read.ts";
import { COMMIT, type Refusals, refusalsBy } from "../body/readings.ts";
import { type Reading, reviewReading } from "../reading.ts";
import { botIdentity, type Reviewer } from "../reviewer.ts";
import { itemsIn, readQodoBody, readThread } from "./items.ts";

export const qodo: Reviewer = {
  name: "qodo",
  nameInIds: "qodo-code-review[bot]",
  label: "Qodo",
  is: botIdentity(151058649, "qodo-code-review", "qodo-merge-pro", "qodo-free-for-open-source-projects"),
  appId: 484649,
  triggers: ["/agentic_review"],
  approvalIsProof: true,
  readReview: read,
  readComment: read,
  readThread,
};

const REFUSALS: Refusals = [
  [/^[^a-z]*(?:You['’]ve reached your Qodo .{0,40}limit|Qodo reviews are paused)/i, "limited"],
  [/^[^a-z]*Sorry, something went wrong/i, "failed"],
];
const HEADING = /^Code Review by Qodo$/;
const WORKING = /^\**(?:Qodo is busy working|New Review Started|Looking for bugs\?)/;
const UPDATED = new RegExp(`^\\[Code review\\]\\S+ by qodo was updated up to the latest commit \\S+/commit/${COMMIT}`);
const HIDDEN_COMMIT = new RegExp(`^https?://\\S+/commit/${COMMIT}$`);
const COUNTERS = /^(?:`[^`]+ \(\d+\)` ?)+$/;
const NOTHING_OPEN = /no issues found|no open findings/i;
const OMITTED = /^[^a-z\d]*(\d+) (?:[\w-]+ )?findings? omitted/;

function read(source: string): Reading[] {
  const body = readQodoBody(source);
  const isReview = HEADING.test(openingOf(body.lines));
  const opening = openingOf(body.lines.filter((line) => !HEADING.test(line.prose)));
  // While it works, the comment can show counters at zero.
  if (body.lines.some(({ depth, prose }) => depth === 0 && WORKING.test(prose))) return [{ kind: "working" }];
  const commit = UPDATED.exec(opening)?.[1];
  if (commit) return [reviewReading({ commit })];
  const refusal = refusalsBy(REFUSALS, opening);
  return refusal.length === 0 && isReview ? readReview(body) : refusal;
}

/** One comment, edited in place, lists every finding, with a thread or without. */
function readReview(body: Body): Reading[] {
  const history = body.lines.findIndex(
    ({ text }) => text === "FOLDED_SECTION_START" || text === "Previous review results",
  );
  const lines = history === -1 ? body.lines : body.lines.slice(0, history);
  const { open, listed, rest } = itemsIn(lines);
  const declared = declaredIn(rest);
  const omitted = Number(findProse(rest, OMITTED)?.[1] ?? 0);
  const isUnread =
    declared === undefined ? listed === 0 && !findProse(rest, NOTHING_OPEN) : declared > listed + omitted;
  const unread = isUnread ? [unparsed("Not all of this review's findings could be read.", lines)] : [];
  // Findings of lower priority are folded under a counted title.
  const unfamiliar = unexpectedIn(rest.filter((line) => line.kind !== "summary" || listed === 0));
  return [
    reviewReading({
      commit: findMarker(body.lines, HIDDEN_COMMIT)?.[1],
      findings: [...open, ...(isUnread ? unread : unfamiliar), ...damageIn(body), ...onlyOnSite("Qodo", omitted)],
    }),
  ];
}

/** The sum of counters such as `🐞 Bugs (2)`. Newer reviews have none. */
function declaredIn(lines: readonly BodyLine[]): number | undefined {
  const counters = lines.find((line) => hasContent(line) && COUNTERS.test(line.markdown));
  return counters?.text.match(/(?<=\()\d+(?=\))/g)?.reduce((sum, number) => sum + Number(number), 0);
}
