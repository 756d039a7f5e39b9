import { count } from "../../model/text/text.ts";
import { errorView, footer, noticesBlocks } from "../../render/report-view.ts";
import { type Line, type Tone, table, type View } from "../../render/view.ts";
import type { EventType, WatchEvent, WatchReport } from "./report.ts";

const TONES: Partial<Record<EventType, Tone>> = {
  merged: "good",
  "checks-green": "good",
  "check-failed": "bad",
  dequeued: "bad",
  dirty: "warning",
  behind: "warning",
  "rerun-cancelled": "warning",
};

export function watchView(report: WatchReport): View {
  return [
    ...opening(report),
    ...table(["Pull request", "Event", "What"], report.events.map(cells)),
    ...noticesBlocks(report.notices),
    footer(report.cost),
  ];
}

/** For a terminal, where standard output holds nothing but the events. */
export function watchAside(report: WatchReport): string[] {
  const isQuiet = report.ending === "timeout" || report.ending === "cancelled";
  return [
    ...(isQuiet ? [`${headlineOfWatch(report)}.`] : []),
    ...(report.cursor ? [`To go on from here, pass --cursor ${report.cursor}`] : []),
  ];
}

function headlineOfWatch({ ending, events }: WatchReport): string {
  if (ending === "cancelled") return "The watch was cancelled";
  if (events.length === 0) return "Nothing changed";
  const changed = new Set(events.map(({ repository, pullRequest }) => `${repository}#${pullRequest}`));
  return `${count(events.length, "change")} on ${count(changed.size, "pull request")}`;
}

function opening(report: WatchReport): View {
  const { reason, next, ending } = report;
  if (reason && next) return errorView({ reason, next });
  return [{ type: "title", tone: ending === "changed" ? "neutral" : "waiting", text: headlineOfWatch(report) }];
}

function cells({ type, line, url }: WatchEvent): Line[] {
  const [label = "", , ...words] = line.split(" ");
  const what = (url ? words.slice(0, -1) : words).join(" ");
  return [label, { text: type, tone: TONES[type] ?? "neutral" }, { text: what, href: url }];
}
