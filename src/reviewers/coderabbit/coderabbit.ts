import { damageIn, unparsed } from "../body/body-findings.ts";
import { type BodyLine, findMarker, hasContent, openingOf, titleOf } from "../body/line.ts";
import { type Body, readBody } from "../body/read.ts";
import { type Refusals, refusalBy, remarks } from "../body/readings.ts";
import { detailsIn } from "../body/sections.ts";
import {
  type BodyFinding,
  type BotCheck,
  botIdentity,
  type Reading,
  type Reviewer,
  reviewReading,
  type ThreadReading,
} from "../reviewer.ts";
import { itemWording, labelledSeverity } from "./coderabbit-items.ts";
import { readReviewBody } from "./coderabbit-review.ts";
import { findingsIn } from "./coderabbit-sections.ts";
import { isSummary, noticesIn, readSummary } from "./coderabbit-summary.ts";

export const coderabbit: Reviewer = {
  name: "coderabbit",
  label: "CodeRabbit",
  is: botIdentity(136622811, "coderabbitai"),
  appId: 347564,
  triggers: ["@coderabbitai review", "@coderabbitai full review"],
  readReview,
  readComment,
  readCheck,
  readThread,
};

/** As a check, a status or the reply to a command words them. */
const REFUSALS: Refusals = [
  [/too many files|too large/i, "too-large"],
  [/rate limit|limit reached/i, "limited"],
  [/no files to review|no reviewable changes/i, "nothing-to-review"],
  [/review(?:s)? paused/i, "paused"],
  [/review skipped|carried forward|already reviewed|pull request is closed/i, "skipped"],
  [/review (?:failed|cancell?ed)/i, "failed"],
];
const AUTOFIX_STATUS = "<!-- This is an auto-generated comment: autofix status by CodeRabbit -->";
const RATE_LIMITED = /^You(?:['’]re| are) (?:currently )?rate limited/;

function readReview(source: string): Reading[] {
  const body = readBody(source);
  const notices = noticesIn(body.lines);
  return notices.length > 0 ? [...notices, ...remarks(findingsIn(body.lines))] : readReviewBody(body);
}

function readComment(source: string): Reading[] {
  const body = readBody(source);
  if (findMarker(body.lines, /^coderabbit-collapsed-overflow/)) return remarks(overflowIn(body));
  if (isSummary(body.lines)) return orChatter(readSummary(body.lines));
  if (source.startsWith(AUTOFIX_STATUS)) return orChatter(noticesIn(body.lines));
  const acknowledgement: Reading[] = isAcknowledgement(body.lines) ? [{ kind: "acknowledgement" }] : [];
  return [...noticesIn(body.lines), ...refusedCommand(body.lines), ...acknowledgement];
}

/** A known kind of comment that proves nothing is still not one that could not be read. */
function orChatter(readings: Reading[]): Reading[] {
  return readings.length > 0 ? readings : [{ kind: "chatter" }];
}

function readThread(source: string): ThreadReading {
  const { lines } = readBody(source);
  return { severity: labelledSeverity(lines.find(hasContent)), ...itemWording(lines) };
}

/** Findings that did not fit in the review. */
function overflowIn(body: Body): BodyFinding[] {
  const findings = [...findingsIn(body.lines), ...damageIn(body)];
  return findings.length > 0
    ? findings
    : [unparsed("This comment continues a review and could not be read.", body.lines)];
}

function refusedCommand(lines: readonly BodyLine[]): Reading[] {
  if (RATE_LIMITED.test(openingOf(lines))) return [{ kind: "refusal", reason: "limited" }];
  const reply = detailsIn(lines).sections.find(({ title }) => titleOf(title) === "action not completed");
  const refusal = reply && refusalBy(REFUSALS, openingOf(reply.lines));
  return refusal ? [refusal] : [];
}

/** A reply that also says something, or says that the command was refused, is worth keeping in view. */
function isAcknowledgement(lines: readonly BodyLine[]): boolean {
  const { loose, sections } = detailsIn(lines);
  const isPerformed = sections.length > 0 && sections.every(({ title }) => /^actions? performed$/.test(titleOf(title)));
  return isPerformed && !loose.some(hasContent);
}

/** The status is green when CodeRabbit is limited or skips, so only its words prove a review. */
function readCheck({ name, outcome, text }: BotCheck): Reading | undefined {
  if (name !== "CodeRabbit") return undefined;
  if (outcome === "running") return { kind: "working" };
  const [title = ""] = text.trim().split("\n", 1);
  const isDone = outcome === "success" && /^(?:review completed|finished)\b/i.test(title);
  return refusalBy(REFUSALS, title) ?? (isDone ? reviewReading() : refusalBy(REFUSALS, text));
}
