import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { RequestRefusal } from "../../github/write/review-requests.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import type { Judgement } from "../../verdict/judge.ts";
import {
  type Asked,
  afterAsking,
  isUnanswered,
  type RequestTiming,
  requestTiming,
  worthAsking,
} from "../../verdict/reviews/requests.ts";
import type { ReviewerStanding } from "../../verdict/reviews/standing.ts";
import { askForReview } from "./ask-for-review.ts";

interface Attempt extends Asked {
  at: number;
  /** A failure that asking again would only repeat. */
  refusal: GateError | undefined;
}

/** The `request` input: asks for the reviews that a wait needs, and no more often than the rules allow. */
export class Requester {
  readonly notices: string[] = [];
  readonly #github: GitHub;
  readonly #host: Host;
  readonly #halfTime: number;
  readonly #attempts = new Map<string, Attempt>();

  /** `github` holds the token that makes the requests. */
  constructor(github: GitHub, host: Host, timeout: number) {
    this.#github = github;
    this.#host = host;
    this.#halfTime = timeout > 0 ? github.clock.now() + timeout / 2 : Number.POSITIVE_INFINITY;
  }

  /** The reviewers to ask now. */
  due(judgement: Judgement): ReviewerStanding[] {
    const isLate = this.#github.clock.now() >= this.#halfTime;
    return worthAsking(judgement).filter((standing) => {
      const timing = this.#timing(standing, judgement);
      return timing === "now" || (timing === "at-half-time" && isLate);
    });
  }

  /** Returns whether it asked anyone. */
  async ask(judgement: Judgement, deadline: number): Promise<boolean> {
    const { snapshot } = judgement;
    const due = this.due(judgement);
    if (snapshot.subject === "commit") return false;
    for (const standing of due) {
      const { reviewer } = standing;
      const key = keyOf(standing, snapshot);
      const asked = afterAsking(standing, snapshot, this.#attempts.get(key));
      this.#host.log(`Requesting a review from ${reviewer.label}.`);
      const failure = await orError(askForReview(this.#github.within({ deadline }), reviewer, snapshot));
      const refusal = failure instanceof GateError && !failure.isTransient ? failure : undefined;
      this.#attempts.set(key, { ...asked, at: this.#github.clock.now(), refusal });
      if (failure instanceof GateError) this.#notice(failure.message);
    }
    return due.length > 0;
  }

  /** Notes each request that the read after it does not show. */
  confirm(judgement: Judgement): void {
    for (const standing of worthAsking(judgement)) {
      if (!this.#awaited(standing, judgement.snapshot)) continue;
      this.#notice(
        `GitHub does not show the request to ${standing.reviewer.label}. If this lasts, check that the token's account may ask for its reviews, or pass another as request-token.`,
      );
    }
  }

  /** Whether a request of this run may yet be answered, or another may be made. */
  isHoping(judgement: Judgement): boolean {
    return worthAsking(judgement).some((standing) => {
      const attempt = this.#awaited(standing, judgement.snapshot);
      const isRecent = attempt !== undefined && this.#github.clock.now() - attempt.at < judgement.policy.grace;
      return isRecent || this.#timing(standing, judgement) !== "never";
    });
  }

  /** GitHub's refusal to take a request leaves no trace on the pull request, so it is added to each read. */
  withRefusals(snapshot: AnySnapshot): AnySnapshot {
    if (snapshot.subject === "commit") return snapshot;
    const refusedRequests = [...this.#attempts]
      .filter(([key, { refusal }]) => key.startsWith(snapshot.head) && refusal instanceof RequestRefusal)
      .map(([key]) => key.slice(snapshot.head.length));
    return { ...snapshot, refusedRequests };
  }

  #timing(standing: ReviewerStanding, { snapshot, policy }: Judgement): RequestTiming {
    const attempt = this.#attempts.get(keyOf(standing, snapshot));
    if (snapshot.subject === "commit" || attempt?.refusal) return "never";
    return requestTiming(standing, snapshot, policy.maxRounds, attempt);
  }

  #awaited(standing: ReviewerStanding, snapshot: AnySnapshot): Attempt | undefined {
    const attempt = this.#attempts.get(keyOf(standing, snapshot));
    if (snapshot.subject === "commit" || snapshot.state !== "open" || !attempt || attempt.refusal) return undefined;
    return isUnanswered(standing, snapshot, attempt) ? attempt : undefined;
  }

  #notice(text: string): void {
    if (this.notices.includes(text)) return;
    this.notices.push(text);
    this.#host.warn(text);
  }
}

function keyOf({ reviewer }: ReviewerStanding, { head }: AnySnapshot): string {
  return head + reviewer.name;
}
