import { clip, count } from "../../model/text.ts";
import { briefOf, capitalised, VERDICT_TONES } from "../../render/headline.ts";
import { footer, noticesBlocks } from "../../render/report-view.ts";
import { type Line, table, type View } from "../../render/view.ts";
import type { SweepReport } from "./sweep-report.ts";

const MAX_TITLE = 50;

export function sweepView(sweep: SweepReport): View {
  const rows = sweep.pullRequests.map((report): Line[] => [
    { text: `#${report.pullRequest}`, href: report.url },
    clip(report.title, MAX_TITLE),
    report.author,
    { text: report.verdict, tone: VERDICT_TONES[report.verdict] },
    report.verdict === "clean" ? capitalised(briefOf(report)) : `${capitalised(briefOf(report))}. ${report.next}`,
  ]);
  const title = `Swept ${count(rows.length, "open pull request")}`;
  return [
    { type: "title", tone: sweep.verdict === "error" ? "bad" : "neutral", text: title },
    { type: "text", line: sweep.next },
    ...table(["Pull request", "Title", "Author", "Verdict", "Who does what next"], rows),
    ...noticesBlocks(sweep.notices),
    footer(sweep.cost, sweep.repository),
  ];
}
