import { setImmediate as nextTurn } from "node:timers/promises";

export const realClock = {
  now: () => Date.now(),
  alarm(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** Time that passes only when someone sleeps, so that an hour of polling takes milliseconds and always goes alike. */
export class VirtualClock {
  #now;
  #alarms = [];
  #seed = 1;

  constructor(startMs = Date.UTC(2026, 5, 1, 12)) {
    this.#now = startMs;
  }

  now = () => this.#now;

  sleep = async (ms, signal) => {
    this.#advanceTo(this.#now + Math.max(0, ms), signal);
    // Without a turn of the event loop, a loop of sleeps would starve the server in the same process.
    await nextTurn();
  };

  /** Returns a function that cancels the alarm. */
  alarm = (ms, callback) => {
    const alarm = { due: this.#now + Math.max(0, ms), callback };
    this.#alarms.splice(this.#alarms.findLastIndex(({ due }) => due <= alarm.due) + 1, 0, alarm);
    return () => {
      this.#alarms = this.#alarms.filter((other) => other !== alarm);
    };
  };

  random = () => {
    this.#seed = (Math.imul(this.#seed, 1_664_525) + 1_013_904_223) >>> 0;
    return this.#seed / 2 ** 32;
  };

  advance = (ms) => this.#advanceTo(this.#now + ms);

  advanceToNextAlarm = () => this.#advanceTo(this.#alarms[0]?.due ?? this.#now);

  #advanceTo(target, signal) {
    while (!signal?.aborted && this.#alarms[0]?.due <= target) {
      const { due, callback } = this.#alarms.shift();
      this.#now = Math.max(this.#now, due);
      callback();
    }
    if (!signal?.aborted) this.#now = Math.max(this.#now, target);
  }
}
