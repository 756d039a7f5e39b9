import type { GitHub } from "../github/client/client.ts";
import { RESERVE } from "../github/client/meter.ts";
import type { Scope } from "../github/read/complete-snapshot.ts";
import { type SizedRef, snapshotReader } from "../github/read/snapshot-batches.ts";
import { GateError, orError, stopsEveryRead } from "../model/errors.ts";
import type { Unread } from "../model/report/unread.ts";
import type { Snapshot } from "../model/snapshot/snapshot.ts";

/** After this many transient failures in a row, the fault is GitHub's and not a repository's or a pull request's. */
const FAILURES_IN_A_ROW = 3;

type Place = Partial<Pick<Unread, "repository" | "pullRequest">>;

/**
 * A read of many repositories or pull requests. One that fails is noted and passed over. The whole read stops in an
 * outage, at its deadline, and before it uses up the API budget.
 */
export class LongRead {
  readonly unread: Unread[] = [];
  readonly #github: GitHub;
  #failuresInARow = 0;
  #stop: GateError | undefined;

  constructor(github: GitHub) {
    this.#github = github;
  }

  /** To be asked before each further piece of work. */
  shouldStop(): boolean {
    const { meter, limits, clock } = this.#github;
    const low = meter.budgetBelow(RESERVE);
    if (limits.signal?.aborted) this.#stopFor(new GateError("cancelled", "It was cancelled."));
    if (clock.now() >= limits.deadline) this.#stopFor(new GateError("timeout", "Its time ran out, so raise timeout."));
    if (low) {
      const remedy = `run it again after ${new Date(low.resetAt).toISOString().slice(11, 16)} UTC`;
      this.#stopFor(new GateError("rate-limited", `It leaves a tenth of the API budget to other work, so ${remedy}.`));
    }
    return this.#stop !== undefined;
  }

  /** The first cause is the one that is reported. */
  #stopFor(cause: GateError | undefined): void {
    this.#stop ??= cause;
  }

  /** Undefined if the work failed. */
  async attempt<T>(place: Place, work: Promise<T>): Promise<T | undefined> {
    const result = await orError(work);
    const isFailure = result instanceof GateError;
    this.#failuresInARow = isFailure && result.isTransient ? this.#failuresInARow + 1 : 0;
    if (!isFailure) return result;
    this.#note(place, result);
    const isFinal = stopsEveryRead(result) || result.reason === "unauthorized";
    if (isFinal || this.#failuresInARow === FAILURES_IN_A_ROW) this.#stopFor(result);
    return undefined;
  }

  #note({ repository = null, pullRequest = null }: Place, { reason, message }: GateError): void {
    this.unread.push({ repository, pullRequest, reason, message });
  }

  /** Reads snapshots in batches, in the order given, and hands each to `use`. `left` are those that a stop left out. */
  async eachPullRequest<R extends SizedRef, T>(
    refs: readonly R[],
    scope: Scope,
    use: (ref: R, snapshot: Snapshot) => Promise<T>,
    onProgress: (done: number) => void,
  ): Promise<{ results: T[]; left: R[] }> {
    const results: T[] = [];
    const left = new Set(refs);
    for await (const batch of snapshotReader<R>(scope).batches(this.#github, this.shouldStop() ? [] : refs)) {
      for (const [ref, snapshot] of batch.results) {
        // A low budget is not asked about here, since these are paid for already.
        if (this.#stop || snapshot === batch.stop) continue;
        left.delete(ref);
        const place = { repository: ref.repository, pullRequest: ref.number };
        if (snapshot instanceof GateError) {
          this.#note(place, snapshot);
          continue;
        }
        const result = await this.attempt(place, use(ref, snapshot));
        if (result) results.push(result);
      }
      onProgress(refs.length - left.size);
      this.#stopFor(batch.stop);
      if (this.shouldStop()) break;
    }
    return { results, left: [...left] };
  }

  /** Notes all that the stop left out. `sentence` says what, and the cause is added to it. */
  noteRest(sentence: string): void {
    const { reason = "cancelled", message = "" } = this.#stop ?? {};
    this.#note({}, new GateError(reason, `${sentence} ${message}`));
  }
}
