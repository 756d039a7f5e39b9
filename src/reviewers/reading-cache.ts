import type { Comment, Snapshot } from "../model/snapshot/snapshot.ts";
import { readUnratedThread } from "./body/thread-reader.ts";
import type { Reading, ThreadReading } from "./reading.ts";
import { knownBot } from "./registry.ts";
import type { Reviewer } from "./reviewer.ts";

/** Twice the bodies of 500 reviews at GitHub's size limit. Past it, the oldest are forgotten. */
const MAX_CHARACTERS = 64_000_000;

type Post = Pick<Comment, "nodeId" | "author" | "body">;

/** What each post means, by its author's module. A post is parsed once, and again only when it has been edited. */
export class ReadingCache {
  readonly #reviews = new PostMemo(({ author, body }) => readReview(knownBot(author), body));
  readonly #comments = new PostMemo(({ author, body }) => knownBot(author)?.readComment?.(body) ?? []);
  readonly #threads = new PostMemo(({ author, body }) => (knownBot(author)?.readThread ?? readUnratedThread)(body));

  /** A described bot's readings are not kept: they cost little, and one account can have several descriptions. */
  review(review: Post, reviewer?: Reviewer): readonly Reading[] {
    return reviewer?.description ? readReview(reviewer, review.body) : this.#reviews.get(review);
  }

  comment(comment: Post, reviewer?: Reviewer): readonly Reading[] {
    return reviewer?.description ? (reviewer.readComment?.(comment.body) ?? []) : this.#comments.get(comment);
  }

  thread(opening: Post): ThreadReading {
    return this.#threads.get(opening);
  }

  /** Parses what the rules will ask for, one post a step, so that the caller can pause or stop between steps. */
  *fill({ reviews, comments, threads }: Snapshot): Generator<unknown> {
    for (const review of reviews) yield this.review(review);
    for (const comment of comments) yield this.comment(comment);
    for (const { resolved, opening } of threads) if (!resolved || knownBot(opening.author)) yield this.thread(opening);
  }
}

function readReview(reviewer: Reviewer | undefined, body: string): Reading[] {
  return body.trim() === "" ? [{ kind: "blank" }] : (reviewer?.readReview?.(body) ?? []);
}

class PostMemo<T> {
  /** By id, and not by body: V8 hashes a long string by its length alone. */
  readonly #entries = new Map<string, { body: string; value: T }>();
  readonly #parse: (post: Post) => T;
  #characters = 0;

  constructor(parse: (post: Post) => T) {
    this.#parse = parse;
  }

  get(post: Post): T {
    const { nodeId, body } = post;
    const known = this.#entries.get(nodeId);
    if (known?.body === body) return known.value;
    const value = this.#parse(post);
    this.#forget(nodeId);
    this.#entries.set(nodeId, { body, value });
    this.#characters += body.length;
    for (const oldest of this.#entries.keys()) {
      if (this.#characters <= MAX_CHARACTERS) break;
      this.#forget(oldest);
    }
    return value;
  }

  #forget(nodeId: string): void {
    this.#characters -= this.#entries.get(nodeId)?.body.length ?? 0;
    this.#entries.delete(nodeId);
  }
}
