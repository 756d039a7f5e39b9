import { blockingFindings, type Finding, type Report } from "../model/report/report.ts";
import { worstFirst } from "../model/report/severity.ts";
import type { Reason, Verdict } from "../model/report/verdict.ts";
import { count, listed } from "../model/text/text.ts";
import type { Tone } from "./view.ts";

export const VERDICT_TONES: Record<Verdict, Tone> = {
  clean: "good",
  exempt: "warning",
  findings: "bad",
  pending: "waiting",
  unavailable: "warning",
  closed: "neutral",
  error: "bad",
};

const PHRASES: Record<Reason, string> = {
  reviewed: "reviewed, and nothing blocks",
  "same-patch": "the same changes were reviewed, and nothing blocks",
  "reviewed-once": "an earlier commit was reviewed, and nothing blocks",
  "checks-passed": "the checks passed",
  "no-findings": "nothing blocks",
  author: "the author is exempt",
  rule: "a rule of the policy file exempts it",
  waived: "the review was waived",
  overridden: "the gate was overridden",
  "nothing-to-review": "no file could be reviewed",
  "open-findings": "findings are open",
  "changes-requested": "changes were requested",
  "checks-failed": "checks failed",
  conflict: "it conflicts with the base branch",
  "in-progress": "a review is in progress",
  "not-requested": "no review of this commit was requested",
  "round-limit": "the limit on review rounds is reached",
  draft: "it is a draft",
  "checks-pending": "checks have yet to finish",
  "no-checks": "no check that counts has reported",
  limited: "the reviewer hit a usage limit",
  failed: "the reviewer failed",
  "too-large": "the change is too large for the reviewer",
  skipped: "the reviewer skipped this commit",
  paused: "the reviewer has paused",
  unrecognized: "the reviewer's answer is not a known kind of review",
  merged: "it is merged",
  closed: "it is closed",
  "no-pull-request": "there is no pull request to judge",
};
/** The same, where it is known which reviewers it is about. */
const NAMING = new Map<string, string>([
  ["reviewed", "reviewed by WHO, and nothing blocks"],
  ["same-patch", "the same changes were reviewed by WHO, and nothing blocks"],
  ["reviewed-once", "an earlier commit was reviewed by WHO, and nothing blocks"],
  ["nothing-to-review", "WHO found no file to review"],
  ["in-progress", "a review by WHO is in progress"],
  ["not-requested", "no review of this commit was requested from WHO"],
  ["round-limit", "WHO reached the limit on review rounds"],
  ["limited", "WHO hit a usage limit"],
  ["failed", "WHO failed to review"],
  ["too-large", "the change is too large for WHO"],
  ["skipped", "WHO skipped this commit"],
  ["paused", "WHO paused reviews"],
  ["unrecognized", "WHO posted no known kind of review"],
]);

const PHRASE_BY_REASON = new Map<string, string>(Object.entries(PHRASES));

/** A reason in a few words, in lower case. */
export function phraseFor(reason: string): string {
  return PHRASE_BY_REASON.get(reason) ?? reason.replaceAll("-", " ");
}

/** Why the verdict is what it is, in a few words of our own. */
export function briefOf(report: Report): string {
  if (report.reason === "policy") return "the policy file is not valid";
  if (report.reason === "rule") return `the rule "${report.policy.rule}" exempts it`;
  if (report.verdict === "error") return `GitHub could not be read (${report.reason})`;
  if (report.reason === "open-findings") return aboutFindings(blockingFindings(report));
  if (report.reason === "waived" && report.waiver) return `${report.waiver.by} waived the review`;
  if (isSettling(report)) return "nothing blocks so far, and late arrivals are awaited";
  const who = listed(report.reviewers.filter(({ reason }) => reason === report.reason).map(({ label }) => label));
  return (who && NAMING.get(report.reason)?.replace("WHO", () => who)) || phraseFor(report.reason);
}

function aboutFindings(findings: readonly Finding[]): string {
  const authors = listed([...new Set(findings.map(({ authorName }) => authorName))], "and", 2);
  const [worst] = worstFirst(findings.filter(({ severity }) => severity !== "unknown"));
  const rating = worst ? ` (${findings.length > 1 ? "worst: " : ""}${worst.severity})` : "";
  return `${count(findings.length, "finding")} from ${authors} to fix or answer${rating}`;
}

/** While a pass waits out `settle`, the reason is `in-progress` or `checks-pending` though nothing is running. */
function isSettling({ verdict, reason, reviewers, checks }: Report): boolean {
  if (verdict !== "pending") return false;
  if (reason === "in-progress") return reviewers.every((reviewer) => reviewer.reason !== reason);
  return reason === "checks-pending" && checks.state === "passed";
}

export function headlineOf(report: Report): string {
  if (report.reason === "open-findings") return `Findings: ${blockingFindings(report).length} to fix or answer`;
  if (report.reason === "overridden" && report.override) return `Overridden by ${report.override.by}`;
  return `${report.verdict === "exempt" ? "Exempt, not reviewed" : capitalised(report.verdict)}: ${briefOf(report)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
