import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import { type Clock, delayedSignal, SECOND } from "../../model/time.ts";
import { FEWER_THAN_COUNTED, type QuerySize } from "../nodes/list.ts";
import type { Call, Connection } from "./connection.ts";
import { badResponse, notTheApi, type Purpose, RateLimitError, SchemaError } from "./failures.ts";
import type { Meter } from "./meter.ts";
import type { QueryDocument } from "./query-fitter.ts";
import { type RetryLimits, withRetries } from "./retries.ts";
import type { HttpResponse } from "./transport.ts";

/** The most pages of one list, at 100 items a page. */
export const MAX_PAGES = 100;
/** The runner kills a cancelled step after 7.5 seconds. */
const CLEAN_UP = 5 * SECOND;
const API_VERSION = "2022-11-28";

export interface Limits extends RetryLimits {
  /** Aborts a few seconds after the run is cancelled, when the time for leaving things in order is up. */
  cutoff: AbortSignal;
  /** How much of the run's timeout went by before this client was made, in waiting for a program or a pipe. */
  spent: number;
}

export interface Query<T> {
  purpose: Purpose;
  document: QueryDocument;
  variables: Record<string, unknown>;
  schema: z.ZodType<T>;
  tolerate?: Call["tolerate"];
}

export interface Route<T> {
  purpose: Purpose;
  /** As Octokit spells it: `GET /repos/{owner}/{repo}/pulls/{number}`. */
  route: string;
  parameters: Record<string, unknown>;
  /** Makes a read conditional. GitHub does not charge for an answer that has not changed. */
  cache?: AnswerCache;
  schema: z.ZodType<T>;
}

export interface RestAnswer {
  status: number;
  headers: Record<string, string | number | undefined>;
  data: unknown;
}

/** The last good answer to each request. */
export type AnswerCache = Map<string, RestAnswer>;

const NotModified = z.object({ status: z.literal(304) });

/** The GitHub API, with deadlines, retries for reads, rate limits waited out, and every answer parsed. */
export class GitHub {
  readonly #connection: Connection;
  readonly #limits: Limits;

  constructor(connection: Connection, limits: Limits) {
    this.#connection = connection;
    this.#limits = limits;
  }

  static over(connection: Connection, signal?: AbortSignal): GitHub {
    const cutoff = delayedSignal(connection.clock, signal, CLEAN_UP);
    return new GitHub(connection, { deadline: Number.POSITIVE_INFINITY, retries: 3, signal, cutoff, spent: 0 });
  }

  get meter(): Meter {
    return this.#connection.meter;
  }

  get clock(): Clock {
    return this.#connection.clock;
  }

  /** How much the next query will ask for. */
  get querySize(): QuerySize {
    return this.#connection.fitter.size;
  }

  get limits(): Readonly<Limits> {
    return this.#limits;
  }

  /** The same connection under other limits. */
  within(limits: Partial<Limits>): GitHub {
    return new GitHub(this.#connection, { ...this.#limits, ...limits });
  }

  /** For the last few calls after a deadline or a cancellation. */
  overtime(ms = CLEAN_UP): GitHub {
    return this.within({ deadline: this.clock.now() + ms, signal: this.#limits.cutoff });
  }

  query<T>(query: Query<T>): Promise<T> {
    return this.#graphql("read", query);
  }

  async mutate<T>(mutation: Query<T>): Promise<T> {
    await this.#pace(mutation.purpose);
    return this.#graphql("write", mutation);
  }

  /** `send`, for a post that people will read. */
  async create<T>(route: Route<T>): Promise<T> {
    await this.#pace(route.purpose);
    return this.send(route);
  }

  async #pace(purpose: Purpose): Promise<void> {
    const { pacer } = this.#connection;
    const now = this.clock.now();
    const at = pacer.nextAt(now);
    if (at > now && at >= this.#limits.deadline) throw new RateLimitError(purpose, at - now, this.meter.now());
    pacer.record(at);
    if (at > now) await this.clock.sleep(at - now, this.#limits.signal);
  }

  get<T>(route: Route<T>): Promise<T> {
    return this.read(route, (answer) => parseRest(route, answer));
  }

  /** Every page of a REST list. The schema turns one page into its items. */
  async list<T>(route: Route<T[]>): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const paged = { ...route, parameters: { ...route.parameters, per_page: 100, page } };
      const more = await this.read(paged, (answer) => {
        items.push(...parseRest(route, answer));
        return /rel="next"/.test(String(answer.headers.link));
      });
      if (!more) return items;
    }
    throw tooManyPages(route.purpose);
  }

  /** A REST read whose status and headers matter. If `interpret` throws a transient fault, the read is repeated. */
  read<T>(route: Omit<Route<unknown>, "schema">, interpret: (answer: RestAnswer) => T): Promise<T> {
    const key = JSON.stringify([route.route, route.parameters]);
    return this.#attempt("read", route, async (call) => {
      const answer = await this.#rest(route, call, route.cache?.get(key));
      const value = interpret(answer);
      route.cache?.set(key, answer);
      return value;
    });
  }

  /** A REST write, sent once. */
  send<T>(route: Route<T>): Promise<T> {
    return this.#attempt("write", route, async (call) => parseRest(route, await this.#rest(route, call)));
  }

  /** The last `bytes` of a file on another host, which is sent no token. */
  downloadTail(purpose: Purpose, url: string, bytes: number): Promise<Buffer> {
    return this.#attempt("read", { purpose }, async (call) => {
      const fetch = (headers: Record<string, string>): Promise<HttpResponse> =>
        this.#connection.exchange({ url, method: "GET", headers, tail: bytes }, call);
      const ranged = await fetch({ range: `bytes=-${bytes}` });
      // Not every store takes a range that counts from the end, and an empty file satisfies none.
      const { status, body } = [400, 416].includes(ranged.status) ? await fetch({}) : ranged;
      if (status === 200 || status === 206) return body;
      throw new GateError(status >= 500 ? "server-error" : "refused", `Cannot ${purpose.to} (${status}).`);
    });
  }

  async #graphql<T>(kind: "read" | "write", query: Query<T>): Promise<T> {
    const connection = this.#connection;
    const send = (): Promise<T> =>
      this.#attempt(kind, query, async (call) => {
        const request = { fetch: connection.fetchFor(call, "graphql") };
        const answer = connection.octokit.graphql(this.#document(query), { ...query.variables, request });
        return parse(query, await answer);
      });
    const sent = this.#document(query);
    try {
      return await send();
    } catch (error) {
      // One unknown field rejects a whole query, before any of it runs.
      if (!(error instanceof SchemaError)) throw error;
      connection.fitter.dropNewParts(query.document);
      if (this.#document(query) === sent) throw error;
      return send();
    }
  }

  #document({ document }: Query<unknown>): string {
    return this.#connection.fitter.textOf(document);
  }

  async #rest(
    { route, parameters }: Omit<Route<unknown>, "schema">,
    call: Call,
    known?: RestAnswer,
  ): Promise<RestAnswer> {
    const etag = known?.headers.etag;
    try {
      return await this.#connection.octokit.request(route, {
        ...parameters,
        headers: { "x-github-api-version": API_VERSION, ...(etag && { "if-none-match": etag }) },
        request: { fetch: this.#connection.fetchFor(call, "rest") },
      });
    } catch (error) {
      if (NotModified.safeParse(error).success) return known ?? { status: 304, headers: {}, data: undefined };
      throw error;
    }
  }

  #attempt<T>(
    kind: "read" | "write",
    { purpose, tolerate, document }: Pick<Call, "purpose" | "tolerate"> & { document?: QueryDocument },
    send: (call: Call) => Promise<T>,
  ): Promise<T> {
    const { deadline, signal } = this.#limits;
    return withRetries(this.clock, this.#limits, {
      kind,
      purpose,
      send: () => send({ purpose, tolerate, deadline, signal }),
      afterFault: document ? (error) => this.#connection.fitter.noteFault(document, error) : undefined,
    });
  }
}

/** Parses an answer, or says where it differs from what was expected. */
export function parse<T>({ purpose, schema }: { purpose: Purpose; schema: z.ZodType<T> }, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const fault = issue?.message === FEWER_THAN_COUNTED ? FEWER_THAN_COUNTED : "is missing or malformed";
  throw badResponse(purpose, `${issue?.path.join(".") || "the body"} ${fault}`);
}

function parseRest<T>(route: Route<T>, { status, data }: RestAnswer): T {
  if (status >= 300 && status !== 304) throw notTheApi(route.purpose, status);
  return parse(route, data);
}

export function tooManyPages(purpose: Purpose): GateError {
  const message = `Cannot ${purpose.to}: a list is longer than the limit of ${MAX_PAGES * 100} items, so split the work.`;
  return new GateError("over-limit", message);
}

/** `owner/name` as the two parameters that every call takes. */
export function ownerAndRepo(repository: string): { owner: string; repo: string } {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}
