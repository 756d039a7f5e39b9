import type { Host } from "../../command/host.ts";
import { poll } from "../../gate/wait/poll.ts";
import type { AnswerCache, GitHub } from "../../github/client/client.ts";
import { readRun } from "../../github/read/workflow-runs.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Run, RunRef } from "../../model/snapshot/runs.ts";
import { plain } from "../../model/text/text.ts";
import { delayedSignal, HOUR, MINUTE, SECOND } from "../../model/time.ts";
import { type Dispatch, dispatchWorkflow } from "./api.ts";
import { runsShowing } from "./rules/run-decision.ts";
import { listDispatchedRuns } from "./workflows-api.ts";

/** How long a new run may take to show, and the longest pause between looks. */
const APPEARING = { timeout: 2 * MINUTE, interval: 3 * SECOND };
/** How far back a value is looked for: one that the caller gave, and one that was generated. */
const LOOK_BACK = { given: 24 * HOUR, generated: 10 * MINUTE };
/** How long a dispatch in flight may still take once the step is cancelled. */
const GRACE = 2 * SECOND;

/** A value that the workflow shows in its run's title. */
export interface Correlation {
  value: string;
  /** The caller chose it, so an earlier call may have dispatched it already. */
  isGiven: boolean;
}

export interface StartOptions extends Dispatch {
  correlation: Correlation | undefined;
  interval: number;
  /** Without this, a dispatch that GitHub accepts is enough, even if it gives no id. */
  needsId: boolean;
}

/** Dispatches once at most, and returns the id of the run that this started. It never guesses. */
export async function startRun(github: GitHub, start: StartOptions, host: Host): Promise<number | undefined> {
  const { correlation } = start;
  const search = correlation && searchFor(start, correlation, github.meter.now());
  const earlier = search && correlation.isGiven ? await orError(search(github)) : undefined;
  // If the workflow does not exist, the dispatch says so in better words.
  if (earlier instanceof GateError && earlier.reason !== "not-found") throw earlier;
  if (typeof earlier === "number") {
    host.log(`Run ${earlier} already shows the correlation value, so nothing is dispatched.`);
    return earlier;
  }

  host.log(`Dispatching ${start.workflow} on ${start.ref} in ${start.repository}.`);
  const { signal } = github.limits;
  // To drop a dispatch in mid-flight would lose the id of the run that `cancel-on-exit` is to cancel.
  const patient = signal?.aborted ? github : github.within({ signal: delayedSignal(github.clock, signal, GRACE) });
  const answer = await orError(dispatchWorkflow(patient, start));
  if (typeof answer === "number") return answer;
  if (answer && !answer.isTransient) throw answer;
  if (!answer && !search && !start.needsId) return undefined;
  const found = search && (await awaitAppearance(github, start.interval, search));
  if (found !== undefined) return found;

  const cause = answer
    ? `The answer to the dispatch was lost (${answer.reason}) and a run may have started`
    : "The workflow was dispatched, but this server gives no run id";
  const remedy = search
    ? "and no run's title shows the correlation value, so put that input in the workflow's run-name"
    : "so follow the run with run-id, and set correlation-input to have it found next time";
  throw new GateError("run-unknown", `${cause}, ${remedy}.`);
}

/** For a moment after the dispatch, GitHub may not know the id that it gave. */
export async function awaitRun(github: GitHub, ref: RunRef, interval: number, cache: AnswerCache): Promise<Run> {
  const run = await awaitAppearance(github, interval, async (polling) => {
    const read = await orError(readRun(polling, ref, cache));
    if (read instanceof GateError && read.reason !== "not-found") throw read;
    return read instanceof GateError ? undefined : read;
  });
  if (run) return run;
  throw new GateError(
    "not-found",
    `Run ${ref.id} was dispatched and has not appeared, so follow it later with run-id.`,
  );
}

type Finder<T> = (github: GitHub) => Promise<T | undefined>;

function searchFor(start: StartOptions, { value, isGiven }: Correlation, now: number): Finder<number> {
  const since = now - (isGiven ? LOOK_BACK.given : LOOK_BACK.generated);
  const cache: AnswerCache = new Map();
  return async (github) => {
    const [found, ...others] = runsShowing(value, await listDispatchedRuns(github, start, since, cache));
    if (others.length === 0) return found?.id;
    const message = `Several runs show ${plain(value)} in their titles, so follow one with run-id, or use a value that is unique.`;
    throw new GateError("run-unknown", message);
  };
}

async function awaitAppearance<T>(github: GitHub, interval: number, read: Finder<T>): Promise<T | undefined> {
  const { value, ending } = await poll(github, {
    timeout: Math.max(1, Math.min(APPEARING.timeout, github.limits.deadline - github.clock.now())),
    interval: Math.min(interval, APPEARING.interval),
    read,
    isDone: (found) => found !== undefined,
  });
  if (ending !== "cancelled") return value;
  throw new GateError("cancelled", "This was cancelled before the dispatched run appeared, so look for it on GitHub.");
}
