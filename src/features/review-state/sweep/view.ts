import { blockingFindings, type Report } from "../../../model/report/report.ts";
import { capitalised, clip, count } from "../../../model/text/text.ts";
import { blockingBlocks, IN_SUMMARY, leadBlocks } from "../../../render/finding-blocks.ts";
import { briefOf, VERDICT_TONES } from "../../../render/headline.ts";
import { footer, noticesBlocks } from "../../../render/report-view.ts";
import { type Block, type Line, section, table, type View } from "../../../render/view.ts";
import type { SweepReport } from "./report.ts";

const MAX_TITLE = 50;
/** The pull requests share this many findings with their text, so that all fit in one summary. */
const MAX_WITH_TEXT = 400;

export function sweepView(sweep: SweepReport): View {
  const rows = sweep.pullRequests.map((report): Line[] => [
    { text: `#${report.pullRequest}`, href: report.url },
    clip(report.title, MAX_TITLE),
    report.author,
    { text: report.verdict, tone: VERDICT_TONES[report.verdict] },
    whatNext(report),
  ]);
  const title = `Swept ${count(rows.length, "open pull request")}`;
  return [
    { type: "title", tone: sweep.verdict === "error" ? "bad" : "neutral", text: title },
    { type: "text", line: sweep.next },
    ...table(["Pull request", "Title", "Author", "Verdict", "Who does what next"], rows),
    ...section("Findings", findingsOfEach(sweep.pullRequests)),
    ...noticesBlocks(sweep.notices),
    footer(sweep.cost, sweep.repository),
  ];
}

function whatNext(report: Report): string {
  const brief = capitalised(briefOf(report));
  if (report.verdict === "clean") return brief;
  // Only for findings and errors does `next` leave out what the brief says.
  return report.verdict === "findings" || report.verdict === "error" ? `${brief}. ${report.next}` : report.next;
}

/** A status that a sweep posts links to this summary. */
function findingsOfEach(reports: readonly Report[]): Block[] {
  const blocked = reports.filter((report) => blockingFindings(report).length > 0);
  const display = { ...IN_SUMMARY, most: Math.min(IN_SUMMARY.most, Math.floor(MAX_WITH_TEXT / blocked.length)) };
  return blocked.map((report) => ({
    type: "folded",
    label: `#${report.pullRequest}: ${briefOf(report)}`,
    blocks: [...blockingBlocks(report, display), ...leadBlocks(report)],
  }));
}
