import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import { RefusedRequestError } from "../../github/write/review-requests.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import type { Judgement } from "../../verdict/judge.ts";
import { answersOnHead, requestsOnHead, whyNotAsk } from "../../verdict/reviews/requests.ts";
import type { ReviewerStanding } from "../../verdict/reviews/standing.ts";
import { askForReview } from "./ask-for-review.ts";

/** What this run remembers of asking one reviewer about one head. */
interface Attempt {
  head: string;
  reviewer: string;
  /** Requests so far, by anyone, those that GitHub dropped included. */
  requests: number;
  /** How many answers there were when it last asked. */
  answers: number;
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

  /** The reviewers to ask now. A request that has had no answer is repeated at half time. */
  due(judgement: Judgement): ReviewerStanding[] {
    const isLate = this.#github.clock.now() >= this.#halfTime;
    return judgement.standings.filter(
      (standing) => this.#mayAsk(standing, judgement) && (isLate || !this.#awaited(standing, judgement)),
    );
  }

  async ask(judgement: Judgement, deadline: number): Promise<void> {
    const { snapshot, policy } = judgement;
    if (snapshot.subject === "commit") return;
    for (const standing of this.due(judgement)) {
      const { reviewer } = standing;
      const key = keyOf(standing, snapshot);
      const requests = Math.max(requestsOnHead(standing, snapshot), this.#attempts.get(key)?.requests ?? 0) + 1;
      const answers = answersOnHead(standing, snapshot).length;
      this.#host.log(`Requesting a review from ${reviewer.label}.`);
      const failure = await orError(askForReview(this.#github.within({ deadline }), standing, snapshot, policy));
      const refusal = failure instanceof GateError && !failure.isTransient ? failure : undefined;
      const at = this.#github.clock.now();
      this.#attempts.set(key, { head: snapshot.head, reviewer: reviewer.name, requests, answers, at, refusal });
      if (failure instanceof GateError) this.#notice(failure.message);
    }
  }

  /** GitHub can accept a request and drop it. Warns of each one that this later read does not show. */
  confirm(judgement: Judgement): void {
    for (const standing of judgement.standings) {
      if (!this.#awaited(standing, judgement)) continue;
      this.#notice(
        `GitHub does not show the request to ${standing.reviewer.label}. If this lasts, check that the token's account may ask for its reviews, or pass another as request-token.`,
      );
    }
  }

  /** Whether a request of this run may yet be answered, or another may be made. */
  expectsReview(judgement: Judgement): boolean {
    return judgement.standings.some((standing) => {
      const attempt = this.#awaited(standing, judgement);
      const isRecent = attempt !== undefined && this.#github.clock.now() - attempt.at < judgement.policy.grace;
      return isRecent || this.#mayAsk(standing, judgement);
    });
  }

  /** GitHub's refusal to take a request leaves no trace on the pull request, so it is added to each read. */
  withRefusals(snapshot: AnySnapshot): AnySnapshot {
    if (snapshot.subject === "commit") return snapshot;
    for (const { head, reviewer, refusal } of this.#attempts.values()) {
      if (head !== snapshot.head || !(refusal instanceof RefusedRequestError)) continue;
      // Only a request for Copilot can be refused in this way.
      return { ...snapshot, refusedRequests: [reviewer], requestRefusal: refusal.refusal };
    }
    return snapshot;
  }

  #mayAsk(standing: ReviewerStanding, judgement: Judgement): boolean {
    const { snapshot } = judgement;
    const attempt = this.#attempts.get(keyOf(standing, snapshot));
    if (snapshot.subject === "commit" || attempt?.refusal) return false;
    return !whyNotAsk(standing, { ...judgement, snapshot, knownRequests: attempt?.requests }, "gate");
  }

  /** This run's request, if it is still needed and the pull request shows neither it nor an answer to it. */
  #awaited(standing: ReviewerStanding, judgement: Judgement): Attempt | undefined {
    const { snapshot } = judgement;
    const attempt = this.#attempts.get(keyOf(standing, snapshot));
    if (snapshot.subject === "commit" || !attempt || attempt.refusal) return undefined;
    const whyNot = whyNotAsk(standing, { ...judgement, snapshot }, "gate");
    const isNeeded = whyNot === undefined || whyNot === "request-limit";
    return isNeeded && answersOnHead(standing, snapshot).length <= attempt.answers ? attempt : undefined;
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
