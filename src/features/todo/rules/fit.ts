import { clip } from "../../../model/text/text.ts";
import type { TodoItem, TodoReply, TodoReport } from "../report.ts";

/** Enough of a text to tell what it is about. Below this, items are left out instead. */
const SHORTEST = 80;
/** A log says less in the same room than prose does. */
const LOG_SHARE = 4;
const MOST_REPLIES = 3;
const CUT_NOTE = "Use --id to read a shortened item whole.";
const OMITTED_NOTE = "The omitted ones follow once these are dealt with.";

/** The most of a report that fits: texts are shortened first, the longest most, and only then are items left out. */
export function fitted(report: TodoReport, fits: (report: TodoReport) => boolean): TodoReport {
  if (fits(report)) return report;
  const { length } = report.items;
  const longest = JSON.stringify(report).length;
  // One item is enough to go on with, so it comes before all that is only background.
  const bare = { ...report, leads: undefined, directives: undefined, notices: undefined };
  const candidates = [report, { ...bare, leads: report.leads }, bare];
  const base = candidates.find((it) => fits(cut(it, Math.min(1, length), SHORTEST))) ?? bare;
  const kept = largest(0, length, (count) => fits(cut(base, count, SHORTEST)));
  const room = largest(SHORTEST, longest, (most) => fits(cut(base, kept, most)));
  const least = cut(base, kept, room);
  const withNext = (most: number): TodoReport => ({ ...least, next: clip(least.next, most) });
  return withNext(largest(SHORTEST, longest + least.next.length, (most) => fits(withNext(most))));
}

/** The largest number in a range that passes, or else its least. */
function largest(least: number, most: number, passes: (value: number) => boolean): number {
  // Keeping everything can be shorter than keeping a little less, which needs a note.
  if (passes(most)) return most;
  let [low, high] = [least, most - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function cut(report: TodoReport, kept: number, most: number): TodoReport {
  const items = report.items.slice(0, kept).map((item) => shortened(item, most));
  const omitted = report.items.length - kept;
  const notes = [items.some((item) => item.shortened) && CUT_NOTE, omitted > 0 && OMITTED_NOTE];
  // A lead or a directive has no id to read it by, so it gets the room of a log.
  const clipped = <T extends { text: string }>(it: T): T => ({
    ...it,
    text: clip(it.text, most * (kept ? LOG_SHARE : 1)),
  });
  return {
    ...report,
    next: [report.next, ...notes].filter(Boolean).join(" "),
    items,
    omitted,
    leads: report.leads?.map(clipped),
    directives: report.directives?.map(clipped),
  };
}

function shortened(item: TodoItem, most: number): TodoItem {
  const { kind, text, replies, earlierAnswer } = item;
  const short: TodoItem = {
    ...item,
    ...(kind === "check" || kind === "dequeued"
      ? { text: firstLineAndEnd(text, most * LOG_SHARE) }
      : shortWords(item, most)),
    replies: replies?.slice(-MOST_REPLIES).map((reply) => ({ ...reply, ...shortWords(reply, most) })),
    earlierAnswer: earlierAnswer && { ...earlierAnswer, reason: clip(earlierAnswer.reason, most) },
  };
  return JSON.stringify(short) === JSON.stringify(item) ? item : { ...short, shortened: true };
}

/** Part of a suggestion would be wrong code, so it is whole or left out. */
function shortWords(
  { text, suggestion }: Pick<TodoReply, "text" | "suggestion">,
  most: number,
): Pick<TodoReply, "text" | "suggestion"> {
  const hasRoom = text.length + (suggestion?.length ?? 0) <= most;
  return { text: clip(text, most), suggestion: hasRoom ? suggestion : undefined };
}

/** The first line says what failed, and a log ends with why. */
function firstLineAndEnd(text: string, most: number): string {
  if (text.length <= most) return text;
  const first = clip(text.split("\n", 1)[0] ?? "", most / 2);
  return `${first}\n…${text.slice(first.length + 2 - most).replace(/^[\udc00-\udfff]/, "")}`;
}
