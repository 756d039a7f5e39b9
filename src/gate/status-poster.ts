import type { GitHub } from "../github/client.ts";
import { postStatus, readStatus, type StatusPlace } from "../github/statuses.ts";
import { GateError, orError } from "../model/errors.ts";
import { type GateStatus, isSameStatus, type PostedStatus } from "../model/status.ts";

/** Posts one commit status, only on change. A failure is kept and not thrown, so that the verdict is still reported. */
export class StatusPoster {
  /** Why the last status for some commit is not there. */
  readonly #failures = new Map<string, GateError>();
  readonly #context: string;
  readonly #link: string | undefined;

  constructor(context: string, link: string | undefined) {
    this.#context = context;
    this.#link = link;
  }

  get failure(): GateError | undefined {
    return [...this.#failures.values()][0];
  }

  /** Returns whether it posted. `current` is the status that a read just showed; without it, one is made. */
  async post(
    github: GitHub,
    commit: Omit<StatusPlace, "context">,
    status: GateStatus,
    current?: PostedStatus | null,
  ): Promise<boolean> {
    if (this.failure?.reason === "forbidden") return false;
    const place = { ...commit, context: this.#context };
    const shown = current === undefined ? await orError(readStatus(github.within({ retries: 0 }), place)) : current;
    this.#failures.delete(commit.sha);
    if (!(shown instanceof GateError) && isSameStatus(shown, status)) return false;
    const failure = await orError(postStatus(github, place, status, this.#link));
    if (failure instanceof GateError) this.#failures.set(commit.sha, failure);
    return !(failure instanceof GateError);
  }
}
