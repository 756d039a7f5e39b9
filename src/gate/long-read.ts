import type { GitHub } from "../github/client/client.ts";
import { RESERVE } from "../github/client/meter.ts";
import { GateError, orError, stopsEveryRead } from "../model/errors.ts";
import type { Unread } from "../model/report/unread.ts";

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

  /** A failure has ended the read. Unlike `shouldStop`, this lets what is already fetched be used. */
  get hasStopped(): boolean {
    return this.#stop !== undefined;
  }

  /** To be asked before each further piece of work. */
  shouldStop(): boolean {
    const { meter, limits, clock } = this.#github;
    const low = meter.budgetBelow(RESERVE);
    if (limits.signal?.aborted) this.stop(new GateError("cancelled", "It was cancelled."));
    if (clock.now() >= limits.deadline) this.stop(new GateError("timeout", "Its time ran out, so raise timeout."));
    if (low) {
      const remedy = `run it again after ${new Date(low.resetAt).toISOString().slice(11, 16)} UTC`;
      this.stop(new GateError("rate-limited", `It leaves a tenth of the API budget to other work, so ${remedy}.`));
    }
    return this.hasStopped;
  }

  /** The first cause is the one that is reported. */
  stop(cause: GateError | undefined): void {
    this.#stop ??= cause;
  }

  /** Undefined if the work failed. */
  async attempt<T>(place: Place, work: Promise<T>): Promise<T | undefined> {
    const result = await orError(work);
    const isFailure = result instanceof GateError;
    this.#failuresInARow = isFailure && result.isTransient ? this.#failuresInARow + 1 : 0;
    if (!isFailure) return result;
    this.note(place, result);
    const isFinal = stopsEveryRead(result) || result.reason === "unauthorized";
    if (isFinal || this.#failuresInARow === FAILURES_IN_A_ROW) this.stop(result);
    return undefined;
  }

  note({ repository = null, pullRequest = null }: Place, { reason, message }: GateError): void {
    this.unread.push({ repository, pullRequest, reason, message });
  }

  /** Notes all that the stop left out. `sentence` says what, and the cause is added to it. */
  noteRest(sentence: string): void {
    const { reason = "cancelled", message = "" } = this.#stop ?? {};
    this.note({}, new GateError(reason, `${sentence} ${message}`));
  }
}
