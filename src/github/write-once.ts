import { GateError, orError } from "../model/errors.ts";

const MAX_ATTEMPTS = 3;

/** A write whose answer was lost may have landed, so it is repeated only after a read shows that it did not. */
export async function writeOnce(write: () => Promise<unknown>, hasLanded: () => Promise<boolean>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const result = await orError(write());
    if (!(result instanceof GateError)) return;
    const landed = result.isPassing ? await orError(hasLanded()) : undefined;
    if (landed === true) return;
    if (landed !== false || attempt === MAX_ATTEMPTS) throw result;
  }
}
