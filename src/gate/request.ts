import type { GitHub } from "../github/client.ts";
import { addComment } from "../github/comments.ts";
import { RequestRefusal, requestCopilot, requestReviewer } from "../github/review-requests.ts";
import { GateError, orError } from "../model/errors.ts";
import type { Policy } from "../model/policy.ts";
import type { AnySnapshot, Snapshot } from "../model/snapshot.ts";
import { requestLogin } from "../reviewers/named.ts";
import type { Reviewer } from "../reviewers/reviewer.ts";
import {
  type Asked,
  afterAsking,
  isUnanswered,
  type RequestTiming,
  requestTiming,
  worthAsking,
} from "../rules/requests.ts";
import type { Standing } from "../rules/standing.ts";
import type { Judgement } from "../rules/verdict.ts";
import { NOT_REQUESTED_FOR } from "../rules/waiting.ts";
import type { Host } from "./host.ts";

/** Sends one request, in the way that this reviewer is asked. Only a later read shows whether it took. */
export async function askForReview(github: GitHub, reviewer: Reviewer, snapshot: Snapshot): Promise<void> {
  const [trigger] = reviewer.triggers;
  const login = requestLogin(reviewer);
  if (trigger) await addComment(github, snapshot, trigger);
  else if (!login) throw new GateError("refused", `Cannot request a review: ${reviewer.label} has no way to be asked.`);
  else if (reviewer.name === "copilot") await requestCopilot(github, snapshot, login);
  else await requestReviewer(github, snapshot, login);
}

interface Attempt extends Asked {
  at: number;
  /** A failure that asking again would only repeat. */
  refusal: GateError | undefined;
}

type RequestRules = Pick<Policy, "maxRounds" | "require">;

/** The `request` input: asks for the reviews that a wait needs, and no more often than the rules allow. */
export class Requester {
  readonly notices: string[] = [];
  readonly #github: GitHub;
  readonly #host: Host;
  readonly #rules: RequestRules;
  readonly #halfTime: number;
  readonly #attempts = new Map<string, Attempt>();

  /** `github` holds the token that makes the requests. */
  constructor(github: GitHub, host: Host, rules: RequestRules, timeout: number) {
    this.#github = github;
    this.#host = host;
    this.#rules = rules;
    this.#halfTime = timeout > 0 ? github.clock.now() + timeout / 2 : Number.POSITIVE_INFINITY;
  }

  /** The reviewers to ask now. */
  due(judgement: Judgement): Standing[] {
    const isLate = this.#github.clock.now() >= this.#halfTime;
    return worthAsking(judgement, this.#rules.require).filter((standing) => {
      const timing = this.#timing(standing, judgement.snapshot);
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
      const refusal = failure instanceof GateError && !failure.isPassing ? failure : undefined;
      this.#attempts.set(key, { ...asked, at: this.#github.clock.now(), refusal });
      if (failure instanceof GateError) this.#notice(failure.message);
    }
    return due.length > 0;
  }

  /** Notes each request that the read after it does not show. */
  confirm(judgement: Judgement): void {
    for (const standing of worthAsking(judgement, this.#rules.require)) {
      if (!this.#awaited(standing, judgement.snapshot)) continue;
      this.#notice(
        `GitHub does not show the request to ${standing.reviewer.label}. If this lasts, check that the token's account may ask for its reviews, or pass another as request-token.`,
      );
    }
  }

  /** Whether a request of this run may yet be answered, or another may be made. */
  isHoping(judgement: Judgement): boolean {
    return worthAsking(judgement, this.#rules.require).some((standing) => {
      const attempt = this.#awaited(standing, judgement.snapshot);
      const isRecent = attempt !== undefined && this.#github.clock.now() - attempt.at < NOT_REQUESTED_FOR;
      return isRecent || this.#timing(standing, judgement.snapshot) !== "never";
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

  #timing(standing: Standing, snapshot: AnySnapshot): RequestTiming {
    const attempt = this.#attempts.get(keyOf(standing, snapshot));
    if (snapshot.subject === "commit" || attempt?.refusal) return "never";
    return requestTiming(standing, snapshot, this.#rules.maxRounds, attempt);
  }

  #awaited(standing: Standing, snapshot: AnySnapshot): Attempt | undefined {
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

function keyOf({ reviewer }: Standing, { head }: AnySnapshot): string {
  return head + reviewer.name;
}
