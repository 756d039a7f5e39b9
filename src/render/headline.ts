import { blockingFindings, type Finding, type Report } from "../model/report/report.ts";
import { REQUEST_REFUSALS } from "../model/report/request-refusal.ts";
import { worstFirst } from "../model/report/severity.ts";
import type { Reason, Verdict } from "../model/report/verdict.ts";
import { capitalised, count, listed } from "../model/text/text.ts";
import { neededFrom } from "./obstacles/phrases.ts";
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

/** `who` names the reviewers that the reason is about, and is empty where they are not known. */
const PHRASES: Record<Reason, (who: string) => string> = {
  reviewed: (who) => `reviewed${who && ` by ${who}`}, and nothing blocks`,
  "same-patch": (who) => `the same changes were reviewed${who && ` by ${who}`}, and nothing blocks`,
  "reviewed-once": (who) => `an earlier commit was reviewed${who && ` by ${who}`}, and nothing blocks`,
  "checks-passed": () => "the checks passed",
  "no-findings": () => "nothing blocks",
  author: () => "the author is exempt",
  rule: () => "a rule of the policy file exempts it",
  waived: () => "the review was waived",
  overridden: () => "the gate was overridden",
  "nothing-to-review": (who) => `${who || "the reviewer"} found no file to review`,
  "open-findings": () => "findings are open",
  "changes-requested": () => "changes were requested",
  "checks-failed": () => "checks failed",
  conflict: () => "it conflicts with the base branch",
  "in-progress": (who) => `a review${who && ` by ${who}`} is in progress`,
  "not-requested": (who) => `no review of this commit was requested${who && ` from ${who}`}`,
  "round-limit": (who) => `${who || "the reviewer"} reached the limit on review rounds`,
  draft: () => "it is a draft",
  "checks-pending": () => "checks have yet to finish",
  "no-checks": () => "no check that counts has reported",
  limited: (who) => `${who || "the reviewer"} hit a usage limit`,
  ineligible: (who) => `GitHub refused to ask ${who || "the reviewer"}`,
  failed: (who) => `${who || "the reviewer"} failed to review`,
  "too-large": (who) => `the change is too large for ${who || "the reviewer"}`,
  skipped: (who) => `${who || "the reviewer"} skipped this commit`,
  paused: (who) => `${who || "the reviewer"} paused reviews`,
  unrecognized: (who) => `${who || "the reviewer"} posted no known kind of review`,
  merged: () => "it is merged",
  closed: () => "it is closed",
  "no-pull-request": () => "there is no pull request to judge",
};

const PHRASE_BY_REASON = new Map(Object.entries(PHRASES));

/** A reason in a few words, in lower case. */
export function phraseFor(reason: string, who = ""): string {
  return PHRASE_BY_REASON.get(reason)?.(who) ?? reason.replaceAll("-", " ");
}

/** Why the verdict is what it is, in a few words of our own. */
export function briefOf(report: Report): string {
  const { verdict, reason, obstacles, reviewers } = report;
  const [first] = obstacles;
  if (reason === "policy") return "the policy file is not valid";
  if (reason === "rule") return `the rule "${report.policy.rule}" exempts it`;
  if (verdict === "error") return `GitHub could not be read (${reason})`;
  if (first?.kind === "open-findings" && first.gitHubHolds === false) {
    return `GitHub would merge despite ${count(first.threads, "open thread")}, so this status holds the merge`;
  }
  if (reason === "open-findings") return aboutFindings(blockingFindings(report));
  if (reason === "waived" && report.waiver) return `${report.waiver.by} waived the review`;
  if (first?.kind === "settling") return "nothing blocks so far, and late arrivals are awaited";
  if (first?.kind === "request-refused" && first.refusal) return REQUEST_REFUSALS[first.refusal].cause;
  if (first?.kind === "not-requested") return phraseFor(reason, neededFrom(first));
  return phraseFor(reason, listed(reviewers.filter((row) => row.reason === reason).map(({ label }) => label)));
}

function aboutFindings(findings: readonly Finding[]): string {
  const authors = listed([...new Set(findings.map(({ authorName }) => authorName))], "and", 2);
  const [worst] = worstFirst(findings.filter(({ severity }) => severity !== "unknown"));
  const rating = worst ? ` (${findings.length > 1 ? "worst: " : ""}${worst.severity})` : "";
  return `${count(findings.length, "finding")} from ${authors} to fix or answer${rating}`;
}

export function headlineOf(report: Report): string {
  if (report.reason === "open-findings") return `Findings: ${blockingFindings(report).length} to fix or answer`;
  if (report.reason === "overridden" && report.override) return `Overridden by ${report.override.by}`;
  return `${report.verdict === "exempt" ? "Exempt, not reviewed" : capitalised(report.verdict)}: ${briefOf(report)}`;
}
