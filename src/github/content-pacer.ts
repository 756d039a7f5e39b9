import { HOUR, MINUTE, SECOND } from "../model/time.ts";

/** So many writes in a minute go at once, which is more than one answer to a finding takes. */
const BURST = 10;
const PAUSE = SECOND;
const WRITES_AN_HOUR = 500;

/** GitHub asks for a second between writes when there are many, and takes 80 a minute and 500 an hour. */
export class ContentPacer {
  readonly #writes: number[] = [];

  /** The earliest time for one more write. */
  nextAt(now: number): number {
    const back = (writes: number): number => this.#writes.at(-writes) ?? Number.NEGATIVE_INFINITY;
    const isBusy = back(BURST) > now - MINUTE;
    return Math.max(now, isBusy ? back(1) + PAUSE : now, back(WRITES_AN_HOUR) + HOUR);
  }

  record(at: number): void {
    this.#writes.push(at);
  }
}
