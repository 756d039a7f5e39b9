import { listed } from "../../model/text/text.ts";
import { formatDuration } from "../../model/time.ts";
import type { Judgement } from "../../verdict/judge.ts";
import type { Polled } from "./poll.ts";

/** The last judgement of a wait, with how the wait ended in its report. */
export function withEnding(judgement: Judgement, ending: Polled<unknown>["ending"], timeout: number): Judgement {
  const notices = [...judgement.report.notices, ...endingNotices(judgement, ending, timeout)];
  return { ...judgement, report: { ...judgement.report, timedOut: ending === "timeout", notices } };
}

function endingNotices({ standings, checks }: Judgement, ending: Polled<unknown>["ending"], timeout: number): string[] {
  if (ending === "done") return [];
  const reviewers = standings
    .filter(({ decision }) => decision.verdict === "pending")
    .map(({ reviewer }) => reviewer.label);
  const unfinished = checks.decision
    ? checks.deciding.filter(({ state }) => state === "pending" || state === "missing")
    : [];
  const awaited = listed([...reviewers, ...unfinished.map(({ name }) => `"${name}"`)]);
  const how = ending === "timeout" ? `The wait timed out after ${formatDuration(timeout)}` : "The wait was cancelled";
  const deadlock = "A check that waits for this gate never finishes first: list it in ignore-checks.";
  return [awaited ? `${how}, still waiting for ${awaited}.` : `${how}.`, ...(unfinished.length > 0 ? [deadlock] : [])];
}
