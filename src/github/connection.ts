import { getOctokit } from "@actions/github";
import { paginateGraphQL, type paginateGraphQLInterface } from "@octokit/plugin-paginate-graphql";
import * as z from "zod";
import { type Clock, SECOND } from "../model/time.ts";
import { ContentPacer } from "./content-pacer.ts";
import {
  badResponse,
  cancellation,
  GraphqlProblem,
  graphqlFailure,
  httpFailure,
  notTheApi,
  type Purpose,
  timeoutFailure,
  transportFailure,
} from "./failures.ts";
import { Meter } from "./meter.ts";
import { QueryFitter } from "./query-fitter.ts";
import { isHarmlessRefusal } from "./refusals.ts";
import type { HttpRequest, HttpResponse, Transport } from "./transport.ts";

const CALL_TIMEOUT = 30 * SECOND;
const MAX_REDIRECTS = 3;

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
  readonly fitter = new QueryFitter();
  readonly pacer = new ContentPacer();
  readonly #transport: Transport;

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
      const answerHeaders = new Map<string, string>(
        Object.entries({ ...response.headers, "content-type": "application/json" }),
      );
      // Octokit would print a warning that only this project can act on.
      answerHeaders.delete("deprecation");
      return { url, status: response.status, headers: answerHeaders, text: async () => text };
    };
  }

  /** Sends exactly what it is given, and no token. */
  async exchange(request: Omit<HttpRequest, "signal">, { purpose, deadline, signal }: Call): Promise<HttpResponse> {
    const limit = Math.min(CALL_TIMEOUT, deadline - this.clock.now());
    if (signal?.aborted) throw cancellation(purpose);
    if (limit <= 0) throw timeoutFailure(purpose);
    const expiry = new AbortController();
    const stopAlarm = this.clock.alarm(limit, () => expiry.abort());
    try {
      return await this.#transport({
        ...request,
        signal: AbortSignal.any([expiry.signal, ...(signal ? [signal] : [])]),
      });
    } catch (error) {
      if (signal?.aborted) throw cancellation(purpose);
      throw expiry.signal.aborted ? timeoutFailure(purpose) : transportFailure(purpose, error);
    } finally {
      stopAlarm();
    }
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
    const json = parseJson(response.body.toString());
    if (response.status >= 300 || (json === undefined && /html/.test(response.headers["content-type"] ?? ""))) {
      throw notTheApi(purpose, response.status);
    }
    const answer = GraphqlAnswer.safeParse(json).data;
    if (!answer) throw badResponse(purpose, "it is not GraphQL");
    this.meter.cost.points += answer.data?.rateLimit?.cost ?? 1;
    const problems = (answer.errors ?? []).filter((problem) => !answer.data || !isHarmlessRefusal(problem));
    const fatal = answer.data ? problems.filter((problem) => !tolerate?.(problem)) : problems;
    if (fatal.length > 0) throw graphqlFailure(purpose, fatal, response.headers, this.meter.now());
    if (!answer.data) throw badResponse(purpose, "it has no data");
    return JSON.stringify({ data: { ...answer.data, tolerated: problems } });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
