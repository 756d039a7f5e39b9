import type { Host } from "../../command/host.ts";
import { isLockedOut } from "../../github/write/comments.ts";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";

/** Requests that a verdict does not depend on. A failure is returned and warned of once, and never thrown. */
export class BestEffort {
  readonly #host: Host;
  readonly #warnings = new Set<string>();
  #hasGivenUp = false;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Whether no more requests are made, as after a rate limit or for lack of a permission. */
  get hasGivenUp(): boolean {
    return this.#hasGivenUp;
  }

  giveUp(): void {
    this.#hasGivenUp = true;
  }

  async try<T>(request: () => Promise<T>): Promise<T | GateError> {
    if (this.#hasGivenUp) return new GateError("refused", "An earlier write was refused.");
    const result = await orError(request());
    // A racing run may have deleted the post, and a cancelled run may still have time to take a pass back.
    if (!(result instanceof GateError) || result.reason === "not-found" || result.reason === "cancelled") return result;
    if (stopsEveryRead(result) || (result.reason === "forbidden" && !isLockedOut(result))) this.giveUp();
    this.warn(result.message);
    return result;
  }

  warn(message: string): void {
    if (!this.#warnings.has(message)) this.#host.warn(message);
    this.#warnings.add(message);
  }
}
