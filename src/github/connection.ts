import { getOctokit } from "@actions/github";
import { paginateGraphQL, type paginateGraphQLInterface } from "@octokit/plugin-paginate-graphql";
import * as z from "zod";
import { GateError } from "../model/errors.ts";
import { type Clock, HOUR, MINUTE, SECOND } from "../model/time.ts";
import {
  badResponse,
  cancellation,
  GraphqlProblem,
  graphqlFailure,
  httpFailure,
  networkFailure,
  type Purpose,
  timeoutFailure,
} from "./failures.ts";
import { Meter } from "./meter.ts";
import type { HttpRequest, HttpResponse, Transport } from "./transport.ts";

const CALL_TIMEOUT = 30 * SECOND;
const MAX_REDIRECTS = 3;
/** GitHub's limits on creating content: so many writes in so long. */
const CONTENT_LIMITS = [
  { writes: 80, span: MINUTE },
  { writes: 500, span: HOUR },
];

export interface Access {
  apiUrl: string;
  token: string;
  transport: Transport;
  clock: Clock;
}

/** One attempt at one request. */
export interface Call {
  purpose: Purpose;
  deadline: number;
  signal: AbortSignal | undefined;
  /** Picks the GraphQL errors that the caller deals with. They join the data, as `tolerated`. Any other is fatal. */
  tolerate?: ((problem: GraphqlProblem) => boolean) | undefined;
}

const GraphqlAnswer = z.object({
  data: z.looseObject({ rateLimit: z.object({ cost: z.number() }).nullish() }).nullish(),
  errors: z.array(GraphqlProblem).nullish(),
});

type Fetch = (url: string, init: Omit<HttpRequest, "url">) => Promise<object>;

/** One token's line to one server: Octokit, and the state that all calls share. */
export class Connection {
  readonly octokit: ReturnType<typeof getOctokit> & paginateGraphQLInterface;
  readonly meter: Meter;
  readonly clock: Clock;
  /** Cleared once the server has rejected one of the newest schema fields. */
  hasNewestFields = true;
  readonly #transport: Transport;
  readonly #contentWrites: number[] = [];

  constructor({ apiUrl, token, transport, clock }: Access) {
    const octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: "review-gate" });
    this.octokit = Object.assign(octokit, paginateGraphQL(octokit));
    this.meter = new Meter(clock);
    this.clock = clock;
    this.#transport = transport;
  }

  /** Octokit's `fetch` for one call. It hands over only a whole, successful answer, and throws a `GateError` otherwise. */
  fetchFor(call: Call, api: "graphql" | "rest"): Fetch {
    return async (url, { method, headers, body }) => {
      const response = await this.#follow({ url, method, headers, body }, call);
      if (response.status >= 400) throw httpFailure(call.purpose, response, this.meter.now());
      const text = api === "graphql" ? this.#graphqlData(response, call) : response.body.toString();
      const answerHeaders = new Map(Object.entries({ ...response.headers, "content-type": "application/json" }));
      return { url, status: response.status, headers: answerHeaders, text: async () => text };
    };
  }

  /** Sends exactly what it is given, and no token. */
  async exchange(request: Omit<HttpRequest, "signal">, { purpose, deadline, signal }: Call): Promise<HttpResponse> {
    const limit = Math.min(CALL_TIMEOUT, deadline - this.clock.now());
    if (signal?.aborted) throw cancellation(purpose);
    if (limit <= 0) throw timeoutFailure(purpose);
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const stopAlarm = this.clock.alarm(limit, abort);
    signal?.addEventListener("abort", abort);
    try {
      return await this.#transport({ ...request, signal: controller.signal });
    } catch (error) {
      if (signal?.aborted) throw cancellation(purpose);
      throw controller.signal.aborted ? timeoutFailure(purpose) : networkFailure(purpose, error);
    } finally {
      stopAlarm();
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Waits until one more write stays within GitHub's limits on creating content. */
  async paceContent(signal: AbortSignal | undefined): Promise<void> {
    for (const { writes, span } of CONTENT_LIMITS) {
      const wait = (this.#contentWrites.at(-writes) ?? Number.NEGATIVE_INFINITY) + span - this.clock.now();
      if (wait > 0) await this.clock.sleep(wait, signal);
    }
    this.#contentWrites.push(this.clock.now());
  }

  /** A renamed repository redirects within the API. The token never follows a redirect anywhere else. */
  async #follow(request: Omit<HttpRequest, "signal">, call: Call, hops = 0): Promise<HttpResponse> {
    this.meter.cost.requests++;
    const response = await this.exchange(request, call);
    this.meter.record(response.headers);
    const { location } = response.headers;
    if (![301, 307, 308].includes(response.status) || !location || hops === MAX_REDIRECTS) return response;
    const target = URL.canParse(location, request.url) ? new URL(location, request.url) : undefined;
    if (target?.origin !== new URL(request.url).origin) return response;
    return this.#follow({ ...request, url: target.href }, call, hops + 1);
  }

  #graphqlData(response: HttpResponse, { purpose, tolerate }: Call): string {
    const answer = GraphqlAnswer.safeParse(parseJson(response.body.toString())).data;
    if (!answer) throw badResponse(purpose, "it is not GraphQL");
    this.meter.cost.points += answer.data?.rateLimit?.cost ?? 1;
    const problems = (answer.errors ?? []).filter((problem) => !answer.data || !isHiddenTeam(problem));
    const fatal = answer.data ? problems.filter((problem) => !tolerate?.(problem)) : problems;
    if (fatal.length > 0) throw graphqlFailure(purpose, fatal, response.headers, this.meter.now());
    if (!answer.data) throw badResponse(purpose, "it has no data");
    return JSON.stringify({ data: { ...answer.data, tolerated: problems } });
  }
}

/** Octokit wraps whatever its `fetch` throws. */
export function unwrap(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof GateError ? error.cause : error;
}

/** A workflow's token may not read a team that was asked for a review, and no rule needs to. */
function isHiddenTeam(problem: GraphqlProblem): boolean {
  return problem.type === "FORBIDDEN" && problem.path?.at(-1) === "requestedReviewer";
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
