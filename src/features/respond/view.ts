import { count } from "../../model/text/text.ts";
import { tallyBlocks } from "../../render/briefing-blocks.ts";
import { VERDICT_TONES } from "../../render/headline.ts";
import { closingBlocks } from "../../render/report-view.ts";
import { type Block, type Line, table, type View } from "../../render/view.ts";
import type { AnswerResult, RespondReport } from "./report.ts";

const MAX_ROWS = 100;

/** What went well needs no row, unless it is a dry run's plan. The report lists every answer. */
export function respondView(report: RespondReport): View {
  const { answers, hidden, dryRun, verdict, next } = report;
  const failed = answers.filter(({ result }) => result === "failed");
  const rows = [...failed, ...answers.filter(({ result }) => result === "planned")];
  const problems = new Set(failed.flatMap(({ problem }) => (problem && problem !== next ? [problem] : [])));
  const lines: Line[] = [
    ...(rows.length > MAX_ROWS ? [`The report lists ${count(rows.length - MAX_ROWS, "more answer")}.`] : []),
    ...(hidden.length > 0 ? [`${dryRun ? "Would hide" : "Hid"} ${count(hidden.length, "trigger comment")}.`] : []),
    ...(report.refreshed ? ["Asked the gate to refresh its status."] : []),
    verdict === "error" ? next : [{ text: `Verdict: ${verdict}.`, tone: VERDICT_TONES[verdict] }, ` ${next}`],
    ...problems,
  ];
  return [
    { type: "title", tone: failed.length > 0 ? "bad" : dryRun ? "neutral" : "good", text: respondTitle(report) },
    ...table(["To", "Outcome", "Result", dryRun ? "Would write" : "Wrote"], rows.slice(0, MAX_ROWS).map(answerCells)),
    ...lines.map((line): Block => ({ type: "text", line })),
    ...tallyBlocks(report.tally),
    ...closingBlocks(report),
  ];
}

function respondTitle({ answers, dryRun }: RespondReport): string {
  const good = answers.filter(({ result }) => result !== "failed").length;
  const some = `${good < answers.length ? `${good} of ` : ""}${count(answers.length, "answer")}`;
  return dryRun ? `Dry run: ${some} can be recorded` : `Recorded ${some}`;
}

function answerCells({ id, url, outcome, result, writes }: AnswerResult): Line[] {
  const shown: Line = { text: result, tone: result === "failed" ? "bad" : "waiting" };
  return [{ text: id, style: "code", href: url }, outcome, shown, writes.join(", ") || "nothing"];
}
