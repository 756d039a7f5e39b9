import { GateError, orError } from "../../model/errors.ts";
import { SECOND } from "../../model/time.ts";
import type { GitHub } from "../client/client.ts";

const MAX_ATTEMPTS = 3;
const LAG_PAUSES = [SECOND, 2 * SECOND];

/** A write whose answer was lost may have landed, so it is repeated only after a read shows that it did not. */
export async function writeOnce(write: () => Promise<unknown>, hasLanded: () => Promise<boolean>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const result = await orError(write());
    if (!(result instanceof GateError)) return;
    const landed = result.isTransient ? await orError(hasLanded()) : undefined;
    if (landed === true) return;
    if (landed !== false || attempt === MAX_ATTEMPTS) throw result;
  }
}

/** GitHub can take a moment to show a write or a push. Returns the first read that shows it, or else the last. */
export async function readUntil<T>(github: GitHub, read: () => Promise<T>, shows: (read: T) => boolean): Promise<T> {
  let value = await read();
  for (const pause of LAG_PAUSES) {
    if (shows(value)) break;
    await github.clock.sleep(pause, github.limits.signal);
    value = await read();
  }
  return value;
}
