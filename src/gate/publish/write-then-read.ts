import type { GitHub } from "../../github/client/client.ts";
import { GateError } from "../../model/errors.ts";
import { SECOND } from "../../model/time.ts";

const MAX_CORRECTIONS = 5;
/** Of the few seconds that a cancelled run has, reads get this many. The rest is for the write that they call for. */
const READ_AFTER_CANCELLATION = 3 * SECOND;

export interface WriteSteps<T> {
  /** Makes GitHub show what was read. Returns whether a write may have landed. */
  write(read: T, isCorrection: boolean): Promise<boolean>;
  /** Fresh reads of what was just written, less any that failed. */
  reread(written: readonly T[]): Promise<T[]>;
}

/**
 * The one publishing rule: whoever writes last has read after writing. GitHub has no conditional write, so a slow run
 * can overwrite a newer result. Its next read then shows that, and it corrects itself.
 *
 * Returns what was written last with no read after it, which is nothing unless it kept changing.
 */
export async function writeThenRead<T>(reads: readonly T[], steps: WriteSteps<T>): Promise<T[]> {
  let due = reads;
  for (let corrections = 0; ; corrections++) {
    const written: T[] = [];
    for (const read of due) if (await steps.write(read, corrections > 0)) written.push(read);
    if (written.length === 0 || corrections === MAX_CORRECTIONS) return written;
    due = await steps.reread(written);
  }
}

export function keptChanging(): GateError {
  return new GateError("changed-while-reading", "The verdict kept changing while it was posted, so run this again.");
}

/** The clients of a run that publishes. Both outlive a cancellation, or it could come between a write and its read. */
export interface PublishingClients {
  reading: GitHub;
  writing: GitHub;
}

export function publishingClients(github: GitHub, deadline: number): PublishingClients {
  const { signal, cutoff } = github.limits;
  const reads = new AbortController();
  const countDown = (): unknown => github.clock.alarm(READ_AFTER_CANCELLATION, () => reads.abort());
  if (signal?.aborted) countDown();
  else signal?.addEventListener("abort", countDown);
  return {
    reading: github.within({ deadline, signal: reads.signal }),
    writing: github.within({ deadline, signal: cutoff }),
  };
}
