import { count } from "../../model/text/text.ts";
import { damageIn, unparsed, workLeftUndone } from "../body/findings.ts";
import { type BodyLine, findMarker, findProse, hasContent, openingOf, titleOf } from "../body/line.ts";
import { type Body, readBody } from "../body/read.ts";
import { type Refusals, refusalBy, remarks } from "../body/readings.ts";
import { detailsIn, nameAndCount } from "../body/sections.ts";
import { type BodyFinding, type Reading, reviewReading, type ThreadReading } from "../reading.ts";
import { type BotCheck, botIdentity, type Reviewer } from "../reviewer.ts";
import { itemWording, labelledSeverity } from "./items.ts";
import { findingsIn } from "./sections.ts";
import { isSummary, noticesIn, readSummary } from "./summary.ts";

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
/** "`@ann`: Sure, I'll review the changes in this pull request." */
const WILL_REVIEW =
  /^\W*(?:@[\w-]+\W+)?(?:\w+[,!] )?I(?:['’]ll| will) [^.!?]{0,40}\b(?:re-)?review\b[^.!?]{0,100}[.!]?$/i;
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
  return isPerformed && loose.filter(hasContent).every(({ text }) => WILL_REVIEW.test(text));
}

/** The status is green when CodeRabbit is limited or skips, so only its words prove a review. */
function readCheck({ name, outcome, text }: BotCheck): Reading | undefined {
  if (name !== "CodeRabbit") return undefined;
  if (outcome === "running") return { kind: "working" };
  const [title = ""] = text.trim().split("\n", 1);
  const isDone = outcome === "success" && /^(?:review completed|finished)\b/i.test(title);
  return refusalBy(REFUSALS, title) ?? (isDone ? reviewReading({ unlessRefused: true }) : refusalBy(REFUSALS, text));
}

const ACTIONABLE = /^\*\*Actionable comments posted: (\d+)\*\*/;
const CONTINUED = /^\*\*Review continued from previous batch/;
const REVIEW_MARKER =
  /^(?:This is an auto-generated comment by CodeRabbit for review status|coderabbit-review-publication )/;
const BATCH = /^coderabbit-review-publication .* batch=(\d+)\/(\d+)/;

function readReviewBody(body: Body): Reading[] {
  const { lines } = body;
  const found = findingsIn(lines);
  const actionable = findProse(lines, ACTIONABLE);
  const isMarked = actionable ?? findProse(lines, CONTINUED) ?? findMarker(lines, REVIEW_MARKER);
  if (!isMarked && !found.some(({ source }) => source === "body")) return [];

  const findings = [...found, ...damageIn(body)];
  const [, part, parts] = findMarker(lines, BATCH) ?? [];
  if (Number(part) < Number(parts)) return [{ kind: "working" }, ...remarks(findings)];

  // The count includes the comments that GitHub refused, which will never be threads.
  const declaredThreads = Math.max(0, Number(actionable?.[1] ?? 0) - countOf(lines, /^comments? failed to post$/));
  const failed = countOf(lines, /^files? not reviewed .*\b(?:errors?|moderation|limits?)\b/);
  const undone = failed > 0 ? [workLeftUndone(`CodeRabbit could not review ${count(failed, "file")}.`)] : [];
  const isPartial = failed === 0 && countOf(lines, /^files? not reviewed/) > 0;
  const notices = isPartial ? ["CodeRabbit left some files unread."] : [];
  return [reviewReading({ findings: [...findings, ...undone], declaredThreads, notices })];
}

function countOf(lines: readonly BodyLine[], name: RegExp): number {
  const titles = lines.filter((line) => line.kind === "summary").map(nameAndCount);
  return titles.find((title) => name.test(title.name))?.count ?? 0;
}
