import type { Diagnosis } from "../../model/report/diagnosis.ts";
import { count } from "../../model/text/text.ts";
import { footer, noticesBlocks } from "../../render/report-view.ts";
import { type Block, type Line, type Span, section, table, type View } from "../../render/view.ts";
import { chosenRuns, type RerunReport, type RerunRow } from "./report.ts";

const OUTCOMES: Record<RerunRow["outcome"], Span> = {
  rerun: { text: "re-run", tone: "good" },
  "would-rerun": { text: "would re-run", tone: "waiting" },
  left: { text: "left", tone: "neutral" },
  error: { text: "error", tone: "bad" },
};

const REASONS: Record<RerunRow["reason"], string> = {
  superseded: "it was cancelled and replaced, and can still block the merge",
  infrastructure: "each job that did not pass met an infrastructure fault",
  failed: "it failed",
  running: "it is still running",
  "too-old": "it is over 30 days old",
  "max-attempts": "it has reached max-attempts",
  "not-selected": 'its kind is not listed in the input "only"',
  replaced: "a newer run replaced it",
  "not-rerunnable": "it never started, so it needs a fix or an approval",
  cancelled: "it was cancelled, and no newer run replaced it",
  "checks-not-green": "it is superseded, and the other checks are not green",
  "workflow-busy": "it is superseded, and another run of its workflow goes first",
  "not-infrastructure": "its failure is not shown to be infrastructure",
  billing: "a payment or a spending limit kept it from starting",
  "head-moved": "the pull request has moved on",
};

const LATER: readonly RerunRow["reason"][] = ["running", "checks-not-green", "workflow-busy", "head-moved"];
const TO_FIX: readonly RerunRow["reason"][] = ["not-infrastructure", "max-attempts", "not-rerunnable", "cancelled"];

export function rerunNext(
  runs: readonly RerunRow[],
  { dryRun, runId }: { dryRun: boolean; runId: number | undefined },
): string {
  if (runId && runs.length === 0) return `Nothing to do: run ${runId} is not a failed CI run of the head.`;
  const chosen = chosenRuns(runs).length;
  const among = (reasons: typeof LATER): number => runs.filter(({ reason }) => reasons.includes(reason)).length;
  if (dryRun && chosen > 0) return `Run this again without dry-run to re-run ${count(chosen, "run")}.`;
  if (among(["billing"]) > 0)
    return "The owner of the account should see to its billing, which keeps jobs from starting.";
  if (among(TO_FIX) > 0) return `The author should look into ${count(among(TO_FIX), "run")} that will not be re-run.`;
  if (among(LATER) > 0) return "Run this again once the other checks have finished.";
  if (chosen > 0) return `Wait for ${count(chosen, "run")} to finish.`;
  return "Nothing to do: no run of the head qualifies.";
}

export function rerunView(report: RerunReport): View {
  const { repository, pullRequest, head, runs } = report;
  const subject = [pullRequest ? `${repository}#${pullRequest}` : repository, head && `commit ${head.slice(0, 7)}`];
  return [
    titleOf(report),
    { type: "text", line: report.next },
    ...table(["Outcome", "Run", "Why"], runs.map(cellsOf)),
    ...section("What the logs show", runs.flatMap(evidenceOf)),
    ...noticesBlocks(report.notices),
    footer(report.cost, ...subject),
  ];
}

function titleOf({ runs, dryRun, verdict }: RerunReport): Block {
  const chosen = chosenRuns(runs).length;
  const left = runs.filter(({ outcome }) => outcome === "left").length;
  const done = `${dryRun ? "Would re-run" : "Re-ran"} ${chosen > 0 ? count(chosen, "run") : "nothing"}`;
  const tone = verdict === "error" ? "bad" : chosen > 0 ? "good" : "neutral";
  return { type: "title", tone, text: left > 0 ? `${done}, and left ${left}` : done };
}

function cellsOf({ outcome, workflow, url, reason }: RerunRow): Line[] {
  const why = outcome === "error" ? "a request to GitHub failed" : REASONS[reason];
  return [OUTCOMES[outcome], { text: workflow, href: url }, why];
}

function evidenceOf({ workflow, jobs }: RerunRow): Block[] {
  return jobs.flatMap((job): Block[] => [
    {
      type: "text",
      line: [{ text: `${workflow} / ${job.name}`, style: "strong", href: job.url }, `: ${causeOf(job)}`],
    },
    ...(job.line === null ? [] : [{ type: "code", text: job.line } as const]),
  ]);
}

function causeOf({ cause, line }: Diagnosis): string {
  if (cause === "code") return "a test, a compiler or a linter failed";
  if (cause === "billing") return "billing kept it from starting";
  if (cause === "pattern") return "a line matches infrastructure-patterns";
  if (cause === "runner" && line === null) return "it is stuck, since its run finished without it";
  if (cause !== "unknown") return `a ${cause} fault`;
  return line === null ? "the log does not show why it failed" : "no known fault ended it";
}
