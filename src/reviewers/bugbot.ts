import { type Severity, severityNamed } from "../model/report/severity.ts";
import { damageIn, strayItems, unexpectedIn } from "./body/findings.ts";
import { type BodyLine, findMarker, findProse, openingOf } from "./body/line.ts";
import { readBody } from "./body/read.ts";
import { COMMIT, type Refusals, refusalBy } from "./body/readings.ts";
import { threadReader } from "./body/thread-reader.ts";
import { type Reading, reviewReading } from "./reading.ts";
import { type BotCheck, botIdentity, type Reviewer } from "./reviewer.ts";

const LABEL = /^\*\*(\w+) Severity\*\*$/;
const WRAPPING =
  /^(?:\*\*\w+ Severity\*\*$|Bug: |(?:Reviewed|Written) by \[Cursor Bugbot\].*|\[Fix in (?:Cursor|Web)\].*)/;

/** Cursor's other agents share this account and can approve, so only Bugbot's own phrases and check count. */
export const bugbot: Reviewer = {
  name: "bugbot",
  label: "Bugbot",
  is: botIdentity(206951365, "cursor"),
  appId: 1210556,
  triggers: ["bugbot run", "@cursor review"],
  readReview: read,
  readComment: read,
  readCheck,
  readThread: threadReader(labelIn, WRAPPING),
};

const REFUSALS: Refusals = [
  [/^[^a-z]*Bugbot couldn['’]t run.{0,40}limit/i, "limited"],
  [/^[^a-z]*Bugbot couldn['’]t run/i, "failed"],
  [/^[^a-z]*Skipping Bugbot\b/i, "skipped"],
];
const RESULT =
  /^[^a-z]*(?:Cursor )?Bugbot (?:has )?reviewed your changes.{0,60} found (no|\d+) (?:new |potential )*(?:issue|bug)/i;
const PLAN_BANNER = /^This (?:PR is being reviewed by Cursor Bugbot|is the final PR Bugbot will review)/;
const FOR_COMMIT = new RegExp(`\\bfor commit ${COMMIT}`);
const CHECK_RESULT = /\bno (?:new )?issues found|\bfound (\d+) (?:new )?potential issues?/i;

function read(source: string): Reading[] {
  const body = readBody(source);
  const { lines } = body;
  const opening = openingOf(lines);
  const refusal = refusalBy(REFUSALS, opening);
  if (refusal) return [refusal];
  // Each run overwrites the text of the reviews before it.
  if (findMarker(lines, /^BUGBOT_REVIEW_STALE$/)) return [{ kind: "blank" }];
  // Another agent's report can repeat the sentence further down.
  const result = findMarker(lines, /^BUGBOT_REVIEW$/) ? findProse(lines, RESULT) : RESULT.exec(opening);
  if (!result) return PLAN_BANNER.test(opening) ? [{ kind: "blank" }] : [];
  const holdsBugs = findMarker(lines, /^BUGBOT_BUG_ID:/) || labelIn(lines) !== "unknown";
  return [
    reviewReading({
      commit: findProse(lines, FOR_COMMIT)?.[1],
      findings: [...(holdsBugs ? [strayItems(lines)] : unexpectedIn(lines)), ...damageIn(body)],
      declaredThreads: Number(result[1]) || 0,
    }),
  ];
}

/** Neutral means findings, and also cancelled, failed or out of quota. Only the words tell them apart. */
function readCheck({ name, outcome, text }: BotCheck): Reading | undefined {
  if (name !== "Cursor Bugbot") return undefined;
  if (outcome === "running") return { kind: "working" };
  const isBroken = /^Error\b/.test(text) || outcome === "cancelled" || outcome === "timed_out";
  const result = !isBroken && ["success", "neutral", "failure"].includes(outcome) ? CHECK_RESULT.exec(text) : null;
  if (result) return reviewReading({ declaredThreads: Number(result[1] ?? 0) });
  if (/usage limit|spend limit|quota/i.test(text)) return { kind: "refusal", reason: "limited" };
  if (isBroken || /cancell?ed|error/i.test(text)) return { kind: "refusal", reason: "failed" };
  return outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
}

/** Some repositories have the label hidden in a comment. */
function labelIn(lines: readonly BodyLine[]): Severity {
  return severityNamed((findProse(lines, LABEL) ?? findMarker(lines, LABEL))?.[1]);
}
