import type { GitHub } from "../github/client.ts";
import { cancellation } from "../github/failures.ts";
import { GateError } from "../model/errors.ts";

/** How long work may keep the process from its timers and signals, in milliseconds. */
const SLICE = 100;

/** Runs the steps of parsing a pull request, which can take many seconds, within the client's deadline and signal. */
export async function parseInSlices({ clock, limits }: GitHub, steps: Iterable<unknown>): Promise<void> {
  let pausedAt = clock.now();
  for (const _ of steps) {
    if (clock.now() - pausedAt < SLICE) continue;
    await clock.sleep(0, limits.signal);
    pausedAt = clock.now();
    if (limits.signal?.aborted) throw cancellation({ to: "parse the reviews", needs: "" });
    if (pausedAt >= limits.deadline) {
      throw new GateError("timeout", "Cannot parse the reviews: they are too long for the timeout, so raise it.");
    }
  }
}
