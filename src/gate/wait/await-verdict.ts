import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import type { Report } from "../../model/report/report.ts";
import { listed } from "../../model/text/text.ts";
import { formatDuration } from "../../model/time.ts";
import { progressOf } from "../../render/report-view.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { isDecided, nextWaitState, unsettledReport, type WaitState } from "../../verdict/waiting.ts";
import type { Evaluator, Subject } from "../evaluate/evaluator.ts";
import { type Polled, poll } from "./poll.ts";
import type { Requester } from "./requester.ts";

export interface Timing {
  timeout: number;
  interval: number;
  settle: number;
  /** When the timeout began, if earlier calls count against it. */
  startedAt?: number | undefined;
}

export interface WaitOptions extends Timing {
  host: Host;
  evaluator: Evaluator;
  requester?: Requester | undefined;
  /** Called after each poll that leaves the verdict open. It can end the wait all the same. */
  onUndecided(github: GitHub, judgement: Judgement): Promise<"wait" | "leave">;
  /** Called after each poll. */
  onPoll(waitState: WaitState): void;
}

interface PollResult {
  judgement: Judgement;
  isDone: boolean;
}

/** Reads until the verdict is decided, or once when there is no timeout. */
export async function awaitVerdict(github: GitHub, subject: Subject, options: WaitOptions): Promise<Polled<Judgement>> {
  const { host, evaluator, requester, timeout, interval } = options;
  const reader = evaluator.reader(subject);
  let waitState: WaitState | undefined;

  async function look(github: GitHub, quick: boolean): Promise<PollResult> {
    const { snapshot, isFresh } = await reader(github, quick);
    const judgement = await evaluator.judge(github, requester?.withRefusals(snapshot) ?? snapshot);
    waitState = nextWaitState(waitState, judgement);
    options.onPoll(waitState);
    const unsettled = timeout > 0 ? unsettledReport(judgement, waitState, options.settle) : undefined;
    const isDone =
      timeout === 0 ||
      (!unsettled && isDecided(judgement, waitState, options.settle) && !requester?.isHoping(judgement));
    if (!isFresh && (isDone || requester?.due(judgement).length)) return look(github, false);
    return { judgement: { ...judgement, report: unsettled ?? judgement.report }, isDone };
  }

  async function read(github: GitHub, isLast: boolean): Promise<PollResult> {
    let seen = await look(github, !isLast);
    if (await requester?.ask(seen.judgement, github.limits.deadline)) {
      seen = await look(github, false);
      requester?.confirm(seen.judgement);
    }
    if (seen.isDone) return seen;
    host.progress(progressOf(seen.judgement.report));
    return { ...seen, isDone: (await options.onUndecided(github, seen.judgement)) === "leave" };
  }

  const { value, ending } = await poll(github, {
    timeout,
    startedAt: options.startedAt,
    interval,
    read,
    isDone: (seen) => seen.isDone,
    onFailure: (error) => host.log(`A poll failed. ${error.message}`),
  });
  const { judgement } = value;
  const notices = [
    ...judgement.report.notices,
    ...(requester?.notices ?? []),
    ...endingNotices(judgement, ending, timeout),
  ];
  const report: Report = { ...judgement.report, timedOut: ending === "timeout", notices };
  return { value: { ...judgement, report }, ending };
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
