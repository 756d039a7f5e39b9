import type { GitHub } from "../../github/client/client.ts";
import { GateError, orError } from "../../model/errors.ts";
import { SECOND } from "../../model/time.ts";

const MAX_FAILURES = 10;
/** After this many failed polls, the last good one is too old to report at the deadline. */
const STALE_AFTER = 3;
export const JITTER = 0.1;
/** Below this share of the API budget, polls slow down to leave some for other workflows. */
const LOW_BUDGET = 0.2;
/** The share of what is left of a low budget that one wait may use. */
const FAIR_SHARE = 0.1;

export interface PollOptions<T> {
  /** A hard deadline. With 0 there is one read, which retries transient faults itself. */
  timeout: number;
  /** When the timeout began, if earlier calls count against it. */
  startedAt?: number | undefined;
  /** The pause after a poll. A function is given the number of polls so far. */
  interval: number | ((polls: number) => number);
  /** One poll. Its client stops at the deadline, and does not retry. */
  read(github: GitHub, isLast: boolean): Promise<T>;
  isDone(value: T): boolean;
  onFailure?(error: GateError): void;
}

export interface Polled<T> {
  /** The last good read. */
  value: T;
  ending: "done" | "timeout" | "cancelled";
}

/** The one polling loop. A failed poll never counts as a result: it is tried again, or it throws. */
export async function poll<T>(github: GitHub, options: PollOptions<T>): Promise<Polled<T>> {
  const { timeout, interval } = options;
  if (timeout === 0) return { value: await options.read(github, true), ending: "done" };
  const { clock, limits } = github;
  const deadline = (options.startedAt ?? clock.now()) + timeout;
  const bounded = github.within({ deadline, retries: 0 });
  let lastGood: { value: T } | undefined;
  let failures = 0;
  // The last poll starts this long before the deadline, so that it can finish.
  let margin = Math.min(2 * SECOND, timeout / 20);

  for (let polls = 1, isLast = false; ; polls++) {
    const polledAt = clock.now();
    const result = await orError(options.read(bounded, isLast));
    if (result instanceof GateError) {
      if (lastGood && result.reason === "cancelled") return { ...lastGood, ending: "cancelled" };
      if (isFatal(result, lastGood !== undefined) || ++failures === MAX_FAILURES) throw result;
      options.onFailure?.(result);
    } else {
      if (options.isDone(result)) return { value: result, ending: "done" };
      lastGood = { value: result };
      failures = 0;
      margin = Math.max(margin, Math.min(2 * (clock.now() - polledAt), timeout / 10));
    }

    const left = deadline - margin - clock.now();
    if (isLast || left <= 0) {
      if (result instanceof GateError && (!lastGood || failures >= STALE_AFTER)) throw result;
      if (lastGood) return { ...lastGood, ending: "timeout" };
    }
    const pause = pauseWithinBudget(github, typeof interval === "number" ? interval : interval(polls));
    isLast = pause >= left;
    await clock.sleep(Math.min(pause, left), limits.signal);
  }
}

/** Starts a timeout now, so that the calls before a wait count against it too. `bounded` stops at its end. */
export function startTimeout(github: GitHub, timeout: number): { startedAt: number; bounded: GitHub } {
  const startedAt = github.clock.now() - github.limits.spent;
  return { startedAt, bounded: timeout > 0 ? github.within({ deadline: startedAt + timeout }) : github };
}

/** The client for the few calls that follow a wait, which must end too. */
export function afterWait(github: GitHub, timeout: number, ending: Polled<unknown>["ending"] | "error"): GitHub {
  if (github.limits.signal?.aborted) return github.overtime();
  if (timeout === 0) return github;
  return github.overtime(overtimeAfter(timeout, ending));
}

/** How long those calls may take. */
export function overtimeAfter(timeout: number, ending: Polled<unknown>["ending"] | "error"): number {
  return Math.min(30 * SECOND, ending === "done" ? Math.max(5 * SECOND, timeout) : Math.max(3 * SECOND, timeout / 10));
}

/** The client waits out any rate limit that ends in time. After one good read, even a refusal is probably temporary. */
function isFatal(error: GateError, hasRead: boolean): boolean {
  const isFinal = ["rate-limited", "cancelled", "usage", "over-limit", "run-unknown", "other-commit"].includes(
    error.reason,
  );
  return isFinal || (!hasRead && !error.isTransient);
}

function pauseWithinBudget({ meter, clock }: GitHub, interval: number): number {
  const budget = meter.budgetBelow(LOW_BUDGET);
  const affordable = budget ? (budget.resetAt - meter.now()) / Math.max(1, budget.remaining * FAIR_SHARE) : 0;
  return Math.max(interval, affordable) * (1 + JITTER * (2 * clock.random() - 1));
}
