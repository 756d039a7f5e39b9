import type { GitHub } from "../../github/client.ts";
import type { FleetRead } from "../../github/watch/fleet.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { PullRequestRef } from "../../model/snapshot.ts";

/** When this many requests fail and none succeeds, the fault is GitHub's and not one pull request's. */
const OUTAGE = 3;

/**
 * Reads many pull requests in few requests. One that is too heavy for GitHub fails its whole request, so those of a
 * failed request go in batches of half the size next time, until it is alone and the others are together again.
 */
export class Batches<T> {
  readonly #read: FleetRead<T>;
  readonly #size: number;
  readonly #reduced = new Map<PullRequestRef, number>();

  constructor(read: FleetRead<T>, size: number) {
    this.#read = read;
    this.#size = size;
  }

  /** A batch is requested only when those before it have been taken, so few snapshots are held at once. */
  async *read<R extends PullRequestRef>(github: GitHub, refs: readonly R[]): AsyncGenerator<[R, T | GateError]> {
    let stop: GateError | undefined;
    let failures = 0;
    const queue = this.#split(refs);
    for (const [index, batch] of queue.entries()) {
      const isTried = stop === undefined;
      const answer: Map<R, T | GateError> | GateError = stop ?? (await orError(this.#read(github, batch)));
      if (answer instanceof GateError && ++failures === OUTAGE && index < OUTAGE) stop = answer;
      // A client that retries is making a single read, which has no next time.
      if (answer instanceof GateError && answer.isPassing && !stop && batch.length > 1 && github.limits.retries > 0) {
        for (const ref of batch) this.#resize(ref, answer, batch.length);
        queue.push(...this.#split(batch));
        continue;
      }
      for (const [ref, result] of answer instanceof GateError ? batch.map((it) => [it, answer] as const) : answer) {
        if (result instanceof GateError && stopsEveryRead(result)) stop = result;
        if (isTried) this.#resize(ref, result, batch.length);
        yield [ref, result];
      }
    }
  }

  #resize(ref: PullRequestRef, result: T | GateError, tried: number): void {
    if (result instanceof GateError && result.isPassing) this.#reduced.set(ref, Math.ceil(tried / 2));
    else this.#reduced.delete(ref);
  }

  /** The least suspect go first. */
  #split<R extends PullRequestRef>(refs: readonly R[]): R[][] {
    const sizeFor = (ref: R): number => this.#reduced.get(ref) ?? this.#size;
    const batches: R[][] = [];
    for (const ref of refs.toSorted((a, b) => sizeFor(b) - sizeFor(a))) {
      const last = batches.at(-1);
      if (last?.[0] && sizeFor(last[0]) === sizeFor(ref) && last.length < sizeFor(ref)) last.push(ref);
      else batches.push([ref]);
    }
    return batches;
  }
}
