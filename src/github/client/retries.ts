import { GateError } from "../../model/errors.ts";
import { type Clock, MINUTE, SECOND } from "../../model/time.ts";
import { cancellation, type Purpose, RateLimitError, unwrap } from "./failures.ts";

/** With no deadline, the longest rate limit that is waited out, and how often. */
const PATIENCE = { read: 30 * SECOND, write: 2 * MINUTE, times: 3 };

export interface RetryLimits {
  /** No call or wait lasts past this time. */
  deadline: number;
  /** How often a read is repeated after a transient fault. A write never is. */
  retries: number;
  signal: AbortSignal | undefined;
}

/** A smaller request is another request, so it uses up no retry. */
export type NextTry = "same" | "smaller" | "none";

export interface Retryable<T> {
  kind: "read" | "write";
  purpose: Purpose;
  send(): Promise<T>;
  /** Hears of every transient fault, and says what to try next. By default that is the same again. */
  afterFault?: ((error: GateError) => NextTry) | undefined;
}

/** Sends a request until it is answered: rate limits are waited out, and a read is repeated after a transient fault. */
export async function withRetries<T>(clock: Clock, limits: RetryLimits, request: Retryable<T>): Promise<T> {
  const { deadline, retries, signal } = limits;
  const { kind, purpose, send, afterFault = () => "same" } = request;
  for (let faults = 0, waits = 0; ; ) {
    try {
      return await send();
    } catch (thrown) {
      const error = unwrap(thrown);
      let pause: number;
      if (error instanceof RateLimitError) {
        // A rate limit refuses before anything happens, so even a write can be sent again.
        const patient = Number.isFinite(deadline) || (error.wait <= PATIENCE[kind] && waits++ < PATIENCE.times);
        if (!patient) throw error;
        pause = error.wait;
      } else {
        const next = error instanceof GateError && error.isTransient ? afterFault(error) : "none";
        if (next === "none" || kind === "write" || faults >= retries) throw error;
        pause = retryPause(next === "smaller" ? 0 : faults++);
      }
      if (clock.now() + pause >= deadline) throw error;
      await clock.sleep(pause, signal);
      if (signal?.aborted) throw cancellation(purpose);
    }
  }
}

/** How long to wait before a read is repeated, given how often it has been already. */
export function retryPause(faults: number): number {
  return 250 * 2 ** faults;
}
