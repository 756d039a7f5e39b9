import { GateError } from "../model/errors.ts";
import type { System } from "./system.ts";

/** Holds what a run waits for outside its polling, such as a program or a pipe, to the run's `timeout` and its cancellation. */
export class OutsideWaits {
  /** How much of the timeout they have used. */
  spent = 0;
  readonly #system: System;
  readonly #timeout: number;

  /** A `timeout` of 0 sets no deadline. */
  constructor(system: System, timeout: number) {
    this.#system = system;
    this.#timeout = timeout;
  }

  /** `work` must end when its signal aborts. `what` completes "waiting for …". */
  async run<T>(what: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { clock, signal: cancelled } = this.#system;
    const startedAt = clock.now();
    const spentBefore = this.spent;
    const expiry = new AbortController();
    const stopAlarm = this.#timeout > 0 ? clock.alarm(this.#timeout - this.spent, () => expiry.abort()) : undefined;
    try {
      return await work(AbortSignal.any([cancelled, expiry.signal]));
    } catch (error) {
      if (cancelled.aborted) {
        throw new GateError("cancelled", `The run was cancelled while waiting for ${what}, so run it again.`);
      }
      if (!expiry.signal.aborted) throw error;
      throw new GateError("timeout", `The timeout passed while waiting for ${what}, so see why that does not end.`);
    } finally {
      stopAlarm?.();
      // One wait can hold another, whose time must not count twice.
      this.spent = spentBefore + clock.now() - startedAt;
    }
  }
}
