import { Octokit } from "@octokit/core";
import * as z from "zod";
import { type Clock, HOUR, MINUTE, SECOND } from "../../model/time.ts";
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
import type { HttpRequest, HttpResponse, Transport } from "./transport.ts";

/** This many writes in a minute are sent without a pause. One answer to a finding takes fewer. */
const BURST = 10;
const PAUSE = SECOND;
const WRITES_AN_HOUR = 500;

/** GitHub asks for a second between writes when there are many, and takes 80 a minute and 500 an hour. */
export class ContentPacer {
  readonly #writes: number[] = [];

  /** The earliest time for one more write. */
  nextAt(now: number): number {
    const back = (writes: number): number => this.#writes.at(-writes) ?? Number.NEGATIVE_INFINITY;
    const isBusy = back(BURST) > now - MINUTE;
    return Math.max(now, isBusy ? back(1) + PAUSE : now, back(WRITES_AN_HOUR) + HOUR);
  }

  record(at: number): void {
    this.#writes.push(at);
  }
}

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

/** One token's connection to one server: Octokit, and the state that all calls share. */
export class Connection {
  readonly octokit: Octokit;
  readonly meter: Meter;
  readonly clock: Clock;
  readonly fitter = new QueryFitter();
  readonly pacer = new ContentPacer();
  readonly #transport: Transport;

  constructor({ apiUrl, token, transport, clock }: Access) {
    this.octokit = new Octokit({ auth: token, baseUrl: apiUrl, userAgent: "review-gate" });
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

  /** Sends the request as it is, without adding the token. */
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

/**
 * GitHub answers a field that the token may not read with a null and an error. For these fields the null is read as
 * it stands, since it can make no verdict pass. Each is named by the end of its path.
 *
 * A refusal of any other field fails the read, because its null says something: no checks, never edited, a deleted
 * account. A null with no error is for the field's schema to accept or to reject.
 */
const MAY_BE_HIDDEN = [
  // A private App. Its check or status counts as CI, and proves no review.
  "checkSuite.app",
  "creator",
  // A team, which no rule is about.
  "requestedReviewer",
  // A private fork. It is treated as a deleted one, so no local branch is taken for its branch.
  "headRepository",
  // An issue of another private repository. It is left out.
  "closingIssuesReferences.nodes",
  // The thread keeps the severity that its text gives, as on a server that lacks the field.
  "copilotCodeReviewSeverity",
  // Nothing counts as seen, and a reaction may be added again, which changes nothing.
  "reactionGroups",
];

function isHarmlessRefusal({ type, path }: GraphqlProblem): boolean {
  const fields = (path ?? []).filter((step) => typeof step === "string").join(".");
  return type === "FORBIDDEN" && MAY_BE_HIDDEN.some((ending) => fields.endsWith(`.${ending}`));
}
