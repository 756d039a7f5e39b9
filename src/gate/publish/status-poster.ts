import type { GitHub } from "../../github/client/client.ts";
import { RateLimitError } from "../../github/client/failures.ts";
import { postStatus, readStatus, type StatusPlace } from "../../github/write/statuses.ts";
import { GateError, orError } from "../../model/errors.ts";
import { type GateStatus, isSameStatus, type PostedStatus } from "../../model/report/status.ts";

/** When the statuses of this many commits in a row cannot be posted, the next would fare no better. */
const OUTAGE = 3;

/** Takes the place of a `success` that no read has followed. */
export const UNCONFIRMED: GateStatus = {
  state: "pending",
  description: "It passed, but a second read could not confirm that. Run the gate again.",
};

/** A status that a commit should have. */
export interface Posting extends Omit<StatusPlace, "context"> {
  status: GateStatus;
  /** By default, the poster's. */
  link?: string | undefined;
  /** What the read behind it showed as posted. Without it, the poster looks. */
  shown?: PostedStatus | null | undefined;
}

/**
 * Posts the statuses of one name for one run, only on change. It remembers what it wrote, since a read may not show that
 * yet. A failure is kept and not thrown, so that the verdict is still reported.
 */
export class StatusPoster {
  readonly #context: string;
  /** Where a status leads unless its posting says otherwise. */
  readonly link: string | undefined;
  /** By commit, the last status of this run that may have landed. */
  readonly #written = new Map<string, GateStatus>();
  /** By commit, why the status that it should have is not there. */
  readonly #failures = new Map<string, GateError>();
  /** The commits whose status failed since the last that did not. */
  readonly #failedInARow = new Set<string>();
  #refusal: { error: GateError; until: number } | undefined;

  constructor(context: string, link: string | undefined) {
    this.#context = context;
    this.link = link;
  }

  get failure(): GateError | undefined {
    return [...this.#failures.values()][0];
  }

  /** Whether GitHub takes no statuses for now, though the token may post them. */
  get isHeldUp(): boolean {
    return this.#refusal?.error instanceof RateLimitError || this.#failedInARow.size >= OUTAGE;
  }

  /** Returns whether a write may have landed. `isCorrection`: the read was made to check this run's last write. */
  async post(github: GitHub, posting: Posting, isCorrection = false): Promise<boolean> {
    const { sha, status } = posting;
    const own = this.#written.get(sha);
    const obstacle = this.#obstacle(github, sha);
    if (own && !isSameStatus(own, status)) return this.#write(github, posting, obstacle);

    const isChecking = isCorrection && own !== undefined;
    const shown = posting.shown !== undefined || obstacle ? posting.shown : await this.#look(github, posting);
    if (shown && isSameStatus(shown, status)) {
      this.#failures.delete(sha);
      return false;
    }
    // Either the read lags, or another run wrote later and checks its own write. Only a pass is not left to that.
    const passesWrongly = shown?.state === "success" && status.state !== "success" && !this.#failures.has(sha);
    return isChecking && !passesWrongly ? false : this.#write(github, posting, obstacle);
  }

  /** Puts `posting` in the place of this run's `success`, which no read has confirmed. Returns whether there was one. */
  async withdraw(github: GitHub, posting: Posting): Promise<boolean> {
    if (this.#written.get(posting.sha)?.state !== "success") return false;
    await this.post(github, posting);
    return true;
  }

  async #look(github: GitHub, posting: Posting): Promise<PostedStatus | null> {
    const shown = await orError(readStatus(github.within({ retries: 0 }), this.#placeOf(posting)));
    return shown instanceof GateError ? null : shown;
  }

  /** Why a write is not worth trying. In an outage, what this run has written is still corrected. */
  #obstacle(github: GitHub, sha: string): GateError | undefined {
    if (this.#refusal && github.clock.now() < this.#refusal.until) return this.#refusal.error;
    return this.#failedInARow.size >= OUTAGE && !this.#written.has(sha) ? this.failure : undefined;
  }

  async #write(github: GitHub, posting: Posting, obstacle: GateError | undefined): Promise<boolean> {
    const { sha, status, link = this.link } = posting;
    if (obstacle) {
      this.#failures.set(sha, obstacle);
      return false;
    }
    const options = { link, followsOwn: this.#written.has(sha) };
    const failure = await orError(postStatus(github, this.#placeOf(posting), status, options));
    if (failure instanceof GateError) this.#noteFailure(github, sha, failure);
    else {
      this.#failures.delete(sha);
      this.#failedInARow.clear();
    }
    const mayHaveLanded = !(failure instanceof GateError) || failure.isTransient || failure.reason === "cancelled";
    if (mayHaveLanded) this.#written.set(sha, status);
    return mayHaveLanded;
  }

  #noteFailure({ clock }: GitHub, sha: string, error: GateError): void {
    this.#failures.set(sha, error);
    if (error.isTransient) this.#failedInARow.add(sha);
    if (error instanceof RateLimitError) this.#refusal = { error, until: clock.now() + error.wait };
    if (error.reason === "forbidden") this.#refusal = { error, until: Number.POSITIVE_INFINITY };
  }

  #placeOf({ repository, sha }: Posting): StatusPlace {
    return { repository, sha, context: this.#context };
  }
}
