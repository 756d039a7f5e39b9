import { DAY } from "../../model/time.ts";
import type { Block } from "../../render/view.ts";
import type { Merge } from "./audit-report.ts";

/** More would leave no room for their labels. */
const MAX_COLUMNS = 8;
const DATES = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

/** The merges over time: by the day, or over a longer period by one or more weeks. They come newest first. */
export function mergesChart(merges: readonly Merge[]): Block[] {
  const dayOf = ({ mergedAt }: Merge): number => Math.floor(Date.parse(mergedAt) / DAY);
  const [newest, oldest] = [merges[0], merges.at(-1)];
  if (!newest || !oldest) return [];
  const days = dayOf(newest) - dayOf(oldest) + 1;
  const step = days <= MAX_COLUMNS ? 1 : 7 * Math.ceil(days / 7 / MAX_COLUMNS);
  const length = Math.ceil(days / step);
  // The last column is a whole one, or it would look like a drop.
  const firstDay = dayOf(newest) + 1 - length * step;
  const columns = Array.from({ length }, (_, index) => {
    const within = merges.filter((merge) => Math.floor((dayOf(merge) - firstDay) / step) === index);
    const start = (firstDay + index * step) * DAY;
    return {
      label: DATES.format(start),
      total: within.length,
      part: within.filter(({ wouldBlock }) => wouldBlock).length,
    };
  });
  const unit = step === 1 ? "day" : step === 7 ? "week" : `${step / 7} weeks`;
  return [{ type: "chart", title: `Merges per ${unit}, in red where the gate would have blocked`, columns }];
}
