import { isSameRepository } from "../../model/inputs/target.ts";
import { fullLogin } from "../../model/snapshot/account.ts";
import type { Comment, PullRequestRef, Thread } from "../../model/snapshot/snapshot.ts";
import { clip, count, listed, shortCommit } from "../../model/text/text.ts";
import { excerptOf } from "../../render/excerpt.ts";
import { inertLine, safeUrl } from "../../render/inert.ts";
import type { Change, Condition, WatchEvent } from "./report.ts";

const MAX_QUOTED = 160;
/** Bots open with hidden markers and badges, so the first words can be some way in. */
const MAX_SEARCHED = 4000;

export function labelOf({ repository, number }: PullRequestRef, home: string | undefined): string {
  return `${isSameRepository(repository, home) ? "" : repository}#${number}`;
}

/** `#7 <type> <what> <link>` */
export function eventOf({ repository, number }: PullRequestRef, label: string, change: Change): WatchEvent {
  const [words, link] = describe(change);
  const url = safeUrl(link) ?? null;
  const line = inertLine(`${label} ${change.type} ${words} ${url ?? ""}`);
  return { repository, pullRequest: number, type: change.type, line, url };
}

function describe(change: Change): [words: string, link?: string | null] {
  if ("unnamed" in change) {
    return [`${count(change.unnamed, change.type === "check-failed" ? "more check" : "more run")}, too many to name`];
  }
  switch (change.type) {
    case "head-moved":
      return [`${shortCommit(change.from)} -> ${shortCommit(change.to)}`];
    case "check-failed": {
      const { name, workflow, state, url } = change.check;
      return [`${short(name)}${workflow && workflow !== name ? ` (${short(workflow)})` : ""} ${state}`, url];
    }
    case "dequeued":
      return [`from the merge queue: ${short(change.reason)}`];
    case "checks-green":
      return [`on ${shortCommit(change.head)}`];
    case "rerun-cancelled":
      return [`a superseded run of ${short(change.workflow)} needs rerun-checks`, change.url];
    case "review":
      return quoted(change.review, change.review.state);
    case "thread-new":
      return quoted(change.thread.opening, `on ${placeOf(change.thread)}`);
    case "comment-new":
      return quoted(change.comment, change.thread ? `replied on ${placeOf(change.thread)}` : "commented");
    default:
      return [`${change.from} -> ${change.to}`];
  }
}

function quoted({ author, body, url }: Comment, how: string): [string, string] {
  const opening = firstLine(body);
  return [`${fullLogin(author)} ${how}${opening && `: ${opening}`}`, url];
}

function placeOf({ path, line }: Thread): string {
  return line === null ? short(path) : `${short(path)}:${line}`;
}

/** The first line that shows any words. */
function firstLine(body: string): string {
  const visible = clip(body, MAX_SEARCHED).replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  for (const line of visible.split(/[\r\n]+/)) {
    const spans = excerptOf(line).flatMap((passage) => (passage.type === "prose" ? passage.spans : []));
    const words = short(spans.map(({ text }) => text).join("")).replace(/^#{1,6} /, "");
    if (words) return words;
  }
  return "";
}

function short(text: string): string {
  return clip(inertLine(text), MAX_QUOTED);
}

export function conditionNotice(label: string, condition: Condition): string {
  switch (condition.type) {
    case "red":
      return `${label} is already red: ${listed(condition.names.map(short), "and", 5)}.`;
    case "awaits-rerun":
      return `${label} still has a superseded run that needs rerun-checks.`;
    default:
      return `${label} is already ${condition.type}.`;
  }
}
