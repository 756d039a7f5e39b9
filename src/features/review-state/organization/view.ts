import type { Actor } from "../../../model/report/obstacle.ts";
import type { Cost } from "../../../model/report/report.ts";
import { passes } from "../../../model/report/verdict.ts";
import { capitalised, clip, count, listed } from "../../../model/text/text.ts";
import { DAY, HOUR, MINUTE } from "../../../model/time.ts";
import { briefOf, VERDICT_TONES } from "../../../render/headline.ts";
import { footer, noticesBlocks, unreadLine } from "../../../render/report-view.ts";
import { type Line, list, section, shortTable, type View } from "../../../render/view.ts";
import type { OrganizationReport } from "./report.ts";

const MAX_TITLE = 40;
const ROWS = { shown: 30, folded: 1000 };
const COLUMNS = ["Pull request", "Title", "Stuck for", "Who must act", "Why"];

const ACTORS: Record<Actor, (author: string) => string> = {
  author: (author) => author,
  writer: () => "a maintainer",
  "someone-else": (author) => `someone other than ${author}`,
  nobody: () => "nobody yet",
};

export function organizationView(report: OrganizationReport, cost: Cost, now: number): View {
  const { organization, pullRequests, unread, notices } = report;
  const rows = pullRequests.flatMap((it): Line[][] => {
    if (!it.stuckSince || !it.actor) return [];
    const why = { text: capitalised(briefOf(it)), tone: VERDICT_TONES[it.verdict] };
    const link = { text: `${it.repository}#${it.pullRequest}`, href: it.url };
    return [
      [link, clip(it.title, MAX_TITLE), ageInWords(now - Date.parse(it.stuckSince)), ACTORS[it.actor](it.author), why],
    ];
  });
  const passing = pullRequests.filter((it) => passes(it)).length;
  const drafts = pullRequests.length - passing - rows.length;
  const leftOut = listed([
    ...(passing > 0 ? [`${passing} passing`] : []),
    ...(drafts > 0 ? [count(drafts, "draft")] : []),
  ]);
  const found = `${rows.length || "none"} of ${count(pullRequests.length, "open pull request")} in ${organization} ${rows.length > 1 ? "are" : "is"} stuck`;
  return [
    unread.length > 0
      ? { type: "title", tone: "warning", text: `Incomplete: ${found}` }
      : { type: "title", tone: rows.length > 0 ? "waiting" : "good", text: capitalised(found) },
    ...(leftOut ? [{ type: "text", line: `Left out: ${leftOut}.` } as const] : []),
    ...section("Not read", list(unread.map(unreadLine))),
    ...shortTable(ROWS, COLUMNS, rows),
    ...noticesBlocks(notices),
    footer(cost, organization),
  ];
}

function ageInWords(ms: number): string {
  if (ms >= 2 * DAY) return count(Math.floor(ms / DAY), "day");
  return ms >= HOUR ? count(Math.floor(ms / HOUR), "hour") : count(Math.max(0, Math.floor(ms / MINUTE)), "minute");
}
