import type { GitHub } from "../../github/client/client.ts";
import { RateLimitError } from "../../github/client/failures.ts";
import { postStatus, readStatus, type StatusPlace } from "../../github/write/statuses.ts";
import { GateError, orError } from "../../model/errors.ts";
import { type GateStatus, isSameStatus, type PostedStatus } from "../../model/report/status.ts";
import { writeStatusLink } from "../../model/stored/status-link.ts";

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
  readonly #link: string | undefined;
  /** By commit, the statuses of this run that may have landed, oldest first. */
  readonly #written = new Map<string, GateStatus[]>();
  /** By commit, what reads showed there that this run had not posted. Null stands for no status. */
  readonly #found = new Map<string, (PostedStatus | null)[]>();
  /** The commits whose last status from this run has not been borne out by a read after it. */
  readonly #unconfirmed = new Set<string>();
  /** By commit, why the status that it should have is not there. */
  readonly #failures = new Map<string, GateError>();
  /** The commits whose status could not be posted, since the last one that could. */
  readonly #failedInARow = new Set<string>();
  #refusal: { error: GateError; until: number } | undefined;

  constructor(context: string, link: string | undefined) {
    this.#context = context;
    this.#link = link;
  }

  get failure(): GateError | undefined {
    return [...this.#failures.values()][0];
  }

  failureOn(sha: string): GateError | undefined {
    return this.#failures.get(sha);
  }

  /** Whether GitHub takes no statuses for now, though the token may post them. */
  get isHeldUp(): boolean {
    return this.#refusal?.error instanceof RateLimitError || this.#failedInARow.size >= OUTAGE;
  }

  /** The statuses that others had left on a commit that this run posts to. Undefined if it saw none of them. */
  foundOn(sha: string): readonly (PostedStatus | null)[] | undefined {
    return this.#found.get(sha);
  }

  /** Returns whether a write may have landed. `isCorrection`: the read was made to check this run's last write. */
  async post(github: GitHub, posting: Posting, isCorrection = false): Promise<boolean> {
    const { sha, status } = posting;
    const own = this.#written.get(sha)?.at(-1);
    const refusal = this.#knownRefusal(github, sha);
    const replacesOwn = own !== undefined && !isSameStatus(own, status);
    const mustLook = posting.shown === undefined && !refusal && !replacesOwn;
    const shown = mustLook ? await this.#look(github, posting) : posting.shown;
    this.#noteFound(sha, shown);
    if (replacesOwn) return this.#write(github, posting, refusal);

    this.#unconfirmed.delete(sha);
    if (shown && isSameStatus(shown, status)) {
      this.#failures.delete(sha);
      return false;
    }
    // A read that differs from this run's write either lags, or shows a later run, which checks its own write. So the
    // status is left alone, unless it is a `success` that this run knows to be wrong.
    const passesWrongly = shown?.state === "success" && status.state !== "success" && !this.#failures.has(sha);
    return isCorrection && own && !passesWrongly ? false : this.#write(github, posting, refusal);
  }

  /** Takes back a `success` of this run that no read has confirmed. Returns whether there was one. */
  async withdraw(github: GitHub, place: Omit<Posting, "status">): Promise<boolean> {
    if (!this.#unconfirmed.has(place.sha) || this.#written.get(place.sha)?.at(-1)?.state !== "success") return false;
    await this.post(github, { ...place, status: UNCONFIRMED });
    return true;
  }

  #noteFound(sha: string, shown: PostedStatus | null | undefined): void {
    if (shown === undefined || this.#written.get(sha)?.some((own) => isSameStatus(shown, own))) return;
    this.#found.set(sha, [...(this.#found.get(sha) ?? []), shown]);
  }

  async #look(github: GitHub, posting: Posting): Promise<PostedStatus | null> {
    const shown = await orError(readStatus(github.within({ retries: 0 }), this.#placeOf(posting)));
    return shown instanceof GateError ? null : shown;
  }

  /** Why a write is not worth trying. In an outage, what this run has written is still corrected. */
  #knownRefusal(github: GitHub, sha: string): GateError | undefined {
    if (this.#refusal && github.clock.now() < this.#refusal.until) return this.#refusal.error;
    return this.#failedInARow.size >= OUTAGE && !this.#written.has(sha) ? this.failure : undefined;
  }

  async #write(github: GitHub, posting: Posting, refusal: GateError | undefined): Promise<boolean> {
    const { sha, status, link = this.#link } = posting;
    if (refusal) {
      this.#failures.set(sha, refusal);
      return false;
    }
    const options = { link: link && writeStatusLink(link, status.note), followsOwn: this.#written.has(sha) };
    const failure = await orError(postStatus(github, this.#placeOf(posting), status, options));
    if (failure instanceof GateError) this.#noteFailure(github, sha, failure);
    else {
      this.#failures.delete(sha);
      this.#failedInARow.clear();
    }
    const mayHaveLanded = !(failure instanceof GateError) || failure.isTransient || failure.reason === "cancelled";
    if (!mayHaveLanded) return false;
    this.#written.set(sha, [...(this.#written.get(sha) ?? []), status]);
    this.#unconfirmed.add(sha);
    return true;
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
