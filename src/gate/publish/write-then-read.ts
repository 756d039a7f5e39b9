import type { GitHub } from "../../github/client/client.ts";
import { GateError } from "../../model/errors.ts";
import type { Verdict } from "../../model/report/verdict.ts";
import { delayedSignal, SECOND } from "../../model/time.ts";
import type { Posting, StatusPoster } from "./status-poster.ts";

const MAX_CORRECTIONS = 5;

/** A cancelled run has a few seconds. Comments stop first and reads next, so that the status can still be corrected. */
const AFTER_CANCELLATION = { commenting: 2 * SECOND, reading: 3 * SECOND };

/** Something that was written, and why no read has confirmed it. */
export interface Unconfirmed<T> {
  target: T;
  error: GateError;
}

/** `T` is what one commit should show, going by one read. */
export interface WriteSteps<T> {
  poster: StatusPoster | undefined;
  failOn: readonly Verdict[];
  /** Where a target's status is. */
  placeOf(target: T): Omit<Posting, "status">;
  /** Makes GitHub show the target. Returns whether a write may have landed. */
  write(target: T, isCorrection: boolean): Promise<boolean>;
  /** Reads again what was just written. */
  reread(written: readonly T[]): Promise<{ fresh: T[]; failed: Unconfirmed<T>[] }>;
}

/**
 * The one publishing rule: whoever writes last has read after writing. GitHub has no conditional write, so a slow run
 * can overwrite a newer result. Its next read then shows that, and it corrects itself.
 *
 * A `success` that no read confirms is taken back. Returns those that were.
 */
export async function writeThenRead<T>(
  github: GitHub,
  targets: readonly T[],
  steps: WriteSteps<T>,
): Promise<Unconfirmed<T>[]> {
  const { poster, failOn } = steps;
  const withdrawn: Unconfirmed<T>[] = [];

  async function withdraw(unconfirmed: readonly Unconfirmed<T>[]): Promise<void> {
    // A read that hung has used up the run's own time.
    const overtime = github.overtime();
    for (const each of unconfirmed) {
      if (await poster?.withdraw(overtime, steps.placeOf(each.target))) withdrawn.push(each);
    }
  }

  let due = targets;
  for (let corrections = 0; ; corrections++) {
    const written: T[] = [];
    for (const target of due) if (await steps.write(target, corrections > 0)) written.push(target);
    if (written.length === 0) return withdrawn;
    if (corrections === MAX_CORRECTIONS) {
      const error = new GateError(
        "changed-while-reading",
        "The verdict kept changing while it was posted, so run this again.",
      );
      if (failOn.length > 0) await withdraw(written.map((target) => ({ target, error })));
      return withdrawn;
    }
    const { fresh, failed } = await steps.reread(written);
    if (failOn.includes("error")) await withdraw(failed);
    due = fresh;
  }
}

/** The clients of a run that publishes. They outlive a cancellation, or it could come between a write and its read. */
export interface PublishingClients {
  reading: GitHub;
  writing: GitHub;
  commenting: GitHub;
}

export function publishingClients(github: GitHub, deadline: number): PublishingClients {
  const { signal, cutoff } = github.limits;
  const outliving = (ms: number): GitHub =>
    github.within({ deadline, signal: delayedSignal(github.clock, signal, ms) });
  return {
    reading: outliving(AFTER_CANCELLATION.reading),
    commenting: outliving(AFTER_CANCELLATION.commenting),
    writing: github.within({ deadline, signal: cutoff }),
  };
}
