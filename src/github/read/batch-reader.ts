import * as z from "zod";
import { GateError, orError, stopsEveryRead } from "../../model/errors.ts";
import type { PullRequestRef } from "../../model/snapshot/snapshot.ts";
import { type GitHub, parse } from "../client/client.ts";
import { type GraphqlProblem, graphqlFailure, isTooHeavy, mayBeTooHeavy } from "../client/failures.ts";
import { retryPause } from "../client/retries.ts";
import { PAGE_SIZE, type QuerySize } from "../nodes/list.ts";
import { Tolerated } from "./commit.ts";
import { readingPurpose } from "./complete-snapshot.ts";
import { repositoryNamed } from "./paging.ts";

/** After this many failed requests in a row, plus the client's retries, the fault is GitHub's and not a pull request's. */
const OUTAGE = 3;

/** What to ask about each pull request of a batch. */
export interface BatchQuery<R extends PullRequestRef, Node, T> {
  name: string;
  /** The most pull requests in one request. */
  size: number;
  /** Fields of the pull request's repository. `among` is how many share the request. */
  select(ref: R, among: number, size: QuerySize): string;
  fragments?: string;
  schema: z.ZodType<Node>;
  /** An error that leaves this pull request readable. */
  tolerate?(problem: GraphqlProblem): boolean;
  /** `at` is the time of the answer, by GitHub's clock. */
  finish(github: GitHub, node: Node, answer: { at: number; tolerated: GraphqlProblem[] }): Promise<T>;
}

/** The results of one request. */
export interface Batch<R, T> {
  results: Map<R, T | GateError>;
  /** Set on the last batch when nothing more could be read. Its results are all the rest, each with this error. */
  stop?: GateError;
}

const Answer = z.looseObject({ tolerated: Tolerated });

/**
 * Reads many pull requests, of any repositories, in few requests. One that GitHub cannot answer for fails its whole
 * request. So the pull requests of a failed request are suspects, and go in ever smaller batches until that one is
 * alone. With retries this happens within one read, and in a wait over the next polls.
 */
export class BatchReader<R extends PullRequestRef, Node, T> {
  readonly #query: BatchQuery<R, Node, T>;
  #size: number;
  /** The largest batch for each pull request whose last read failed. */
  readonly #suspects = new Map<R, number>();

  constructor(query: BatchQuery<R, Node, T>) {
    this.#query = query;
    this.#size = query.size;
  }

  /** A batch is requested only when the one before it has been taken, so few snapshots are held at once. */
  async *batches(github: GitHub, refs: readonly R[]): AsyncGenerator<Batch<R, T>> {
    const { retries } = github.limits;
    const queue = [...refs];
    let largest = this.#size;
    let readable: R | undefined;
    for (let failuresInARow = 0; queue.length > 0; ) {
      const batch = this.#takeFrom(queue, largest);
      const read = await (batch.length > 1 ? this.#send(github, batch) : this.#sendAlone(github, batch));
      const errors = [...read.values()].filter((result) => result instanceof GateError);
      const failed = batch.filter((ref) => isTransient(read.get(ref)));
      this.#remember(batch, failed, errors.some(mayBeTooHeavy));
      // A query that times out costs extra points, so this read sends no other of its size.
      if (batch.length > 1 && errors.some(mayBeTooHeavy)) largest = Math.ceil(batch.length / 2);
      failuresInARow = failed.length === batch.length ? failuresInARow + 1 : 0;
      readable = batch.find((ref) => !(read.get(ref) instanceof GateError)) ?? readable;
      // Suspects go last, so a few unreadable pull requests look like an outage. Reading a good one again tells which it is.
      const looksDown = failuresInARow >= OUTAGE + retries;
      if (looksDown && readable && (await this.#canRead(github, readable))) failuresInARow = 0;

      const again = retries > 0 && batch.length > 1 ? failed : [];
      const results = new Map([...read].filter(([ref]) => !again.includes(ref)));
      queue.push(...again);
      const mustStop = failuresInARow >= OUTAGE + retries || github.clock.now() >= github.limits.deadline;
      const stop = errors.find(stopsEveryRead) ?? (mustStop ? errors.find(isTransient) : undefined);
      if (stop) {
        yield { results: new Map([...results, ...queue.map((ref) => [ref, stop] as const)]), stop };
        return;
      }
      if (results.size > 0) yield { results };
    }
  }

  async *each(github: GitHub, refs: readonly R[]): AsyncGenerator<[R, T | GateError]> {
    for await (const { results } of this.batches(github, refs)) yield* results;
  }

  async #canRead(github: GitHub, ref: R): Promise<boolean> {
    return !((await this.#send(github, [ref])).get(ref) instanceof GateError);
  }

  /** The next batch. Those that have failed least often go first, and share no batch with those that failed more often. */
  #takeFrom(queue: R[], largest: number): R[] {
    const sizeFor = (ref: R): number => Math.min(this.#suspects.get(ref) ?? this.#size, this.#size, largest);
    const rank = (ref: R | undefined): number => (ref && this.#suspects.get(ref)) ?? this.#query.size;
    const [first] = queue.sort((a, b) => rank(b) - rank(a));
    const peers = first ? queue.slice(0, sizeFor(first)).filter((ref) => rank(ref) === rank(first)) : [];
    return queue.splice(0, peers.length);
  }

  #remember(batch: readonly R[], failed: readonly R[], wasTooHeavy: boolean): void {
    const half = Math.ceil(batch.length / 2);
    // When a full batch times out and none of it has failed before, the next one of that size would as well.
    if (wasTooHeavy && batch.length === this.#size && !batch.some((ref) => this.#suspects.has(ref))) this.#size = half;
    for (const ref of batch) this.#suspects.delete(ref);
    for (const ref of failed) this.#suspects.set(ref, half);
  }

  /** There is nothing left to halve, so a fault in the request or in a part of its answer is retried. */
  async #sendAlone(github: GitHub, batch: readonly R[]): Promise<Map<R, T | GateError>> {
    for (let faults = 0; ; ) {
      const size = github.querySize;
      const read = await this.#send(github, batch);
      const [result] = read.values();
      if (!isTransient(result) || faults === github.limits.retries) return read;
      const isSmaller = github.querySize !== size;
      if (isTooHeavy(result) && !isSmaller) return read;
      const pause = retryPause(isSmaller ? 0 : faults++);
      if (github.clock.now() + pause >= github.limits.deadline) return read;
      await github.clock.sleep(pause, github.limits.signal);
    }
  }

  async #send(github: GitHub, batch: readonly R[]): Promise<Map<R, T | GateError>> {
    const query = this.#query;
    const aliased = new Map(batch.map((ref, index) => [`pr${index}`, ref]));
    const answer = await orError(this.#request(github.within({ retries: 0 }), aliased));
    const at = github.meter.now();

    async function take(alias: string, { repository, number }: R): Promise<T> {
      if (answer instanceof GateError) throw answer;
      const purpose = readingPurpose(repository, number);
      const problems = answer.tolerated.filter(({ path }) => path?.[0] === alias);
      const fatal = problems.filter((problem) => !query.tolerate?.(problem));
      if (fatal.length > 0) throw graphqlFailure(purpose, fatal, {}, at);
      return query.finish(github, parse({ purpose, schema: query.schema }, answer[alias]), { at, tolerated: problems });
    }

    const results = new Map<R, T | GateError>();
    for (const [alias, ref] of aliased) results.set(ref, await orError(take(alias, ref)));
    return results;
  }

  #request(github: GitHub, aliased: ReadonlyMap<string, R>): Promise<z.infer<typeof Answer>> {
    const { name, select, fragments = "" } = this.#query;
    const [first, second] = aliased.values();
    const ofSeveral = { to: "read the pull requests", needs: "pull-requests: read" };
    return github.query({
      purpose: first && !second ? readingPurpose(first.repository, first.number) : ofSeveral,
      document(size) {
        // A batch that is too heavy is halved, so only a lone pull request needs smaller pages.
        const each = second ? { ...size, pageSize: PAGE_SIZE } : size;
        const fields = [...aliased].map(
          ([alias, ref]) => `${alias}: ${repositoryNamed(ref.repository)} { ${select(ref, aliased.size, each)} }`,
        );
        return `query ${name} { rateLimit { cost } ${fields.join("\n")} } ${fragments}`;
      },
      variables: {},
      schema: Answer,
      // A rate limit is the client's to wait out, wherever it points.
      tolerate: ({ path, type }) => aliased.has(String(path?.[0])) && !type?.startsWith("RATE_LIMIT"),
    });
  }
}

function isTransient(result: unknown): result is GateError {
  return result instanceof GateError && result.isTransient;
}
