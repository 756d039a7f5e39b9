import { claimsFix } from "../model/report/fix-claims.ts";
import { wayOutOf } from "../model/report/obstacle.ts";
import type { Answer, Report } from "../model/report/report.ts";
import type { GateStatus } from "../model/report/status.ts";
import { passes, type Verdict } from "../model/report/verdict.ts";
import { capitalised, clip, count, listed } from "../model/text/text.ts";
import { briefOf } from "./headline.ts";
import { inertLine } from "./inert.ts";

const MAX_DESCRIPTION = 140;

/** GitHub refuses a longer description, and one with a character outside the Basic Multilingual Plane. */
export function statusDescription(text: string): string {
  return clip(inertLine(text.replace(/[\ud800-\udfff]/g, "")), MAX_DESCRIPTION);
}

export function statusState(verdict: Verdict, failOn: readonly Verdict[]): GateStatus["state"] {
  if (!failOn.includes(verdict)) return "success";
  return verdict === "pending" || verdict === "error" ? verdict : "failure";
}

export function statusOf(report: Report, failOn: readonly Verdict[]): GateStatus {
  const [first] = report.obstacles;
  if (first?.kind === "open-findings" && first.gitHubHolds && failOn.includes("findings")) {
    const holds = `GitHub holds the merge for ${count(first.threads, "open thread")}.`;
    return { state: "success", description: statusDescription(`${aboutReviewers(report)}${holds}`) };
  }
  const state = statusState(report.verdict, failOn);
  const gist = briefOf(report);
  if (state !== "success") return { state, description: withWayOut(capitalised(gist), report) };
  if (report.reason === "overridden") return { state, description: statusDescription(aboutOverride(report)) };
  const leniency = passes(report) ? "" : ", and fail-on lets that pass";
  const text = lacksReview(report) ? `NOT REVIEWED: ${gist}` : capitalised(gist);
  return {
    state,
    description: statusDescription(`${text}${leniency}.${aboutUnreadFiles(report)}${aboutAnswers(report)}`),
  };
}

/** The status during a wait. It is pending even if findings are open, since the awaited review may add to them. */
export function waitingStatus(report: Report): GateStatus {
  const text = report.verdict === "pending" ? briefOf(report) : `waiting, with ${briefOf(report)} so far`;
  return { state: "pending", description: withWayOut(capitalised(text), report) };
}

function aboutUnreadFiles({ reviewers }: Report): string {
  return reviewers
    .map(({ label, files }) => (files ? ` ${label} read ${files.read} of ${files.changed} files.` : ""))
    .join("");
}

/** What passes on a person's word alone. A fix that names its commit, or that the reviewer has seen, is left out. */
function aboutAnswers({ findings }: Report): string {
  const unchecked: readonly string[] = ["resolved", "rebutted", "deferred"];
  const answers = findings.flatMap(({ answer, repeatOf }) =>
    answer && !repeatOf && unchecked.includes(answer.outcome) ? [answer] : [],
  );
  const told = (verb: string, some: readonly Answer[]): string =>
    some.length > 0
      ? ` ${count(some.length, "finding")} ${verb} by ${listed([...new Set(some.map(({ by }) => by))], "and", 2)}.`
      : "";
  return (
    told(
      "dismissed",
      answers.filter((it) => !claimsFix(it)),
    ) + told("fixed", answers.filter(claimsFix))
  );
}

function aboutReviewers({ reviewers }: Report): string {
  const reviewed = reviewers.filter(({ state }) => state === "reviewed").map(({ label }) => label);
  return reviewed.length > 0 ? `Reviewed by ${listed(reviewed, "and", 3)}. ` : "NOT REVIEWED. ";
}

function aboutOverride(report: Report): string {
  const open = report.findings.filter((finding) => finding.open && !finding.repeatOf).length;
  const despite = [...(open > 0 ? [count(open, "open finding")] : []), ...(lacksReview(report) ? ["no review"] : [])];
  return `OVERRIDDEN by ${report.override?.by}, with ${listed(despite) || "changes requested"}.`;
}

function withWayOut(text: string, { verdict, obstacles }: Report): string {
  const isWorthALook = verdict !== "pending" || obstacles.some((obstacle) => wayOutOf(obstacle, "waive"));
  return statusDescription(`${text}.${isWorthALook ? " The details say what to do." : ""}`);
}

function lacksReview({ verdict, reason, reviewers }: Report): boolean {
  if (verdict === "clean") return reason === "no-findings";
  return verdict === "error" || reviewers.some((reviewer) => reviewer.state !== "reviewed");
}
