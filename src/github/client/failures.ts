import * as z from "zod";
import { type ErrorReason, GateError } from "../../model/errors.ts";
import { plain } from "../../model/text/text.ts";
import { MINUTE, SECOND } from "../../model/time.ts";
import { BodyTooLarge, type HttpResponse, MAX_BODY_MIB } from "./transport.ts";

/** What a call is for, in the words that its error will use. */
export interface Purpose {
  /** Completes "Cannot …". */
  to: string;
  /** The permission it takes, as a workflow spells it. */
  needs: string;
}

/** GitHub answered, and the answer was no. */
export class GitHubError extends GateError {
  readonly status: number;
  /** GitHub's own words, for callers that tell refusals apart. */
  readonly detail: string;

  constructor(reason: ErrorReason, message: string, status: number, detail: string) {
    super(reason, message);
    this.status = status;
    this.detail = detail;
  }
}

export class RateLimitError extends GateError {
  readonly wait: number;

  constructor(purpose: Purpose, wait: number, now: number) {
    const time = new Date(now + wait).toISOString().slice(11, 16);
    const minutes = Math.ceil(wait / MINUTE);
    super("rate-limited", `Cannot ${purpose.to}: the API rate limit lifts at ${time} UTC, so retry in ${minutes} min.`);
    this.wait = wait;
  }
}

/** The server's schema lacks something that the query names. */
export class SchemaError extends GateError {
  constructor(purpose: Purpose, detail: string) {
    super("refused", `Cannot ${purpose.to}: this server's API is too old (${plain(detail)}), so upgrade it.`);
  }
}

export const GraphqlProblem = z.object({
  type: z.string().optional(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
  extensions: z.object({ code: z.string().optional() }).optional(),
});
export type GraphqlProblem = z.infer<typeof GraphqlProblem>;

const TRY_AGAIN = "try again, and see githubstatus.com if it lasts";

export function badResponse(purpose: Purpose, detail: string): GateError {
  return new GateError("bad-response", `Cannot ${purpose.to}: the answer made no sense (${detail}), so ${TRY_AGAIN}.`);
}

/** A proxy, a sign-in page or some other server answered in the API's place. */
export function notTheApi(purpose: Purpose, status: number): GateError {
  const isRedirect = status >= 300 && status < 400;
  const cause =
    status === 407
      ? "the proxy wants credentials"
      : isRedirect
        ? "the request was redirected away from the API"
        : "a proxy or a sign-in page answered, not the API";
  const remedy =
    status === 407 ? "put them in the URL in https_proxy" : "check https_proxy, no_proxy and GITHUB_API_URL";
  // GitHub itself can send a web page as a success when it is in trouble.
  return new GateError(
    status < 300 ? "bad-response" : "refused",
    `Cannot ${purpose.to} (${status}): ${cause}, so ${remedy}.`,
  );
}

export function transportFailure(purpose: Purpose, cause: unknown): GateError {
  if (cause instanceof BodyTooLarge) {
    const message = `Cannot ${purpose.to}: the answer is larger than the limit of ${MAX_BODY_MIB} MiB, so split the work.`;
    return new GateError("over-limit", message);
  }
  const detail = plain(cause instanceof Error ? cause.message || cause.name : String(cause));
  // The tunnel's library gives a proxy's answer only in these words.
  const refusal = /^tunneling socket .* statusCode=([34]\d\d)/.exec(detail)?.[1];
  if (refusal) return notTheApi(purpose, Number(refusal));
  const remedy = "check the network, the proxy and GITHUB_API_URL, and try again";
  return new GateError("network", `Cannot ${purpose.to}: the connection failed or was cut (${detail}), so ${remedy}.`);
}

export function timeoutFailure(purpose: Purpose): GateError {
  return new GateError("timeout", `Cannot ${purpose.to}: GitHub did not answer in time, so ${TRY_AGAIN}.`);
}

export function cancellation(purpose: Purpose): GateError {
  return new GateError("cancelled", `Cannot ${purpose.to}: the run was cancelled, so run it again.`);
}

/** Octokit wraps whatever its `fetch` throws. */
export function unwrap(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof GateError ? error.cause : error;
}

/** GitHub words its limit on creating content as a fault in what was sent. */
const RATE_LIMITED = /rate limit|was submitted too quickly/i;

export function httpFailure(purpose: Purpose, response: HttpResponse, now: number): GateError {
  const { status, headers } = response;
  const detail = messageIn(response);
  const limited = headers["retry-after"] || headers["x-ratelimit-remaining"] === "0" || RATE_LIMITED.test(detail);
  if (status === 429 || (status === 403 && limited) || (status === 422 && RATE_LIMITED.test(detail))) {
    return rateLimit(purpose, headers, now);
  }
  const isServerFault = status >= 500 || status === 408;
  // The API refuses in JSON. A proxy's 404 must not pass for GitHub's word that something does not exist.
  const isForeign = detail === "" && /^\s*[^\s{]/.test(response.body.toString());
  if (status === 407 || (isForeign && !isServerFault)) return notTheApi(purpose, status);
  const fail = (reason: ErrorReason, text: string): GateError =>
    new GitHubError(reason, `Cannot ${purpose.to} (${status}): ${text}.`, status, detail);
  if (status === 401) return fail("unauthorized", "the token is wrong or has expired, so supply a new one");
  if (status === 403) return fail("forbidden", permissionRemedy(purpose.needs, detail));
  if (status === 404) return fail("not-found", NOT_FOUND);
  if (isServerFault) return fail("server-error", `GitHub failed, so ${TRY_AGAIN}`);
  return fail("refused", `GitHub refused (${plain(detail)}), so correct that and try again`);
}

export function graphqlFailure(
  purpose: Purpose,
  problems: readonly GraphqlProblem[],
  headers: Record<string, string>,
  now: number,
): GateError {
  const find = (pattern: RegExp): GraphqlProblem | undefined =>
    problems.find((problem) => pattern.test(problem.type ?? problem.extensions?.code ?? ""));
  const fail = (reason: ErrorReason, text: string, problem?: GraphqlProblem): GateError =>
    new GitHubError(reason, `Cannot ${purpose.to}: ${text}.`, 200, problem?.message ?? "");
  // An exhausted budget comes as HTTP 200, under either of two names.
  if (find(/^RATE_LIMIT/) || problems.some((problem) => RATE_LIMITED.test(problem.message))) {
    return rateLimit(purpose, headers, now);
  }
  const unknown = problems.find((problem) =>
    /doesn't exist on type|doesn't accept argument|^Cannot query field/.test(problem.message),
  );
  if (unknown) return new SchemaError(purpose, unknown.message);
  const forbidden = find(/^(FORBIDDEN|INSUFFICIENT_SCOPES)$/);
  if (forbidden) {
    const needs = new Set(problems.map((problem) => permissionFor(problem) ?? purpose.needs));
    return fail("forbidden", permissionRemedy([...needs].join(" and "), forbidden.message), forbidden);
  }
  const missing = find(/^NOT_FOUND$/);
  if (missing) return fail("not-found", NOT_FOUND, missing);
  const refused = find(/^UNPROCESSABLE$/);
  if (refused) return fail("refused", `GitHub refused (${plain(refused.message)}), so correct that`, refused);
  return fail("server-error", `GitHub failed (${plain(problems[0]?.message ?? "")}), so ${TRY_AGAIN}`, problems[0]);
}

/** GitHub ends a query after ten seconds, and says so in a 502 or a 504. The same query would fare no better. */
export function isTooHeavy(error: GateError): boolean {
  return (
    error instanceof GitHubError &&
    (error.status === 504 || /respond to your request in time|timeout|resource limits/i.test(error.detail))
  );
}

/** Such a query can also end in the front end's own 502, which has no message, and looks the same in an outage. */
export function mayBeTooHeavy(error: GateError): boolean {
  return isTooHeavy(error) || (error instanceof GitHubError && error.status === 502 && error.detail === "");
}

const NOT_FOUND = "GitHub found no such thing, so check the name and number, and that the token can see the repository";

const PERMISSION_BY_FIELD = new Map([
  ["workflowRun", "actions: read"],
  ["status", "statuses: read"],
  ["checkSuites", "checks: read"],
  ["statusCheckRollup", "checks: read and statuses: read"],
  ["commit", "contents: read"],
  ["commits", "contents: read"],
  ["tip", "contents: read"],
  ["defaultBranchRef", "contents: read"],
]);

function permissionFor(problem: GraphqlProblem): string | undefined {
  return (problem.path ?? []).map((field) => PERMISSION_BY_FIELD.get(String(field))).findLast(Boolean);
}

function permissionRemedy(needs: string, detail: string): string {
  const isGeneric = detail === "" || /not accessible by/i.test(detail);
  const permissions = [...new Set(needs.split(" and "))].join(" and ");
  if (/not accessible by personal access token/i.test(detail) && permissions.includes("checks:")) {
    return "a fine-grained token has no permission for checks, so use a classic one with the repo scope, or that of gh auth login";
  }
  return `${isGeneric ? "" : `GitHub refused (${plain(detail)}), so `}add ${permissions} to the token's permissions`;
}

function rateLimit(purpose: Purpose, headers: Record<string, string>, now: number): RateLimitError {
  const untilReset =
    headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) * SECOND - now : Number.NaN;
  const wait = [Number(headers["retry-after"]) * SECOND, untilReset].find(Number.isFinite) ?? MINUTE;
  return new RateLimitError(purpose, Math.min(Math.max(wait, SECOND), 24 * 60 * MINUTE), now);
}

const ErrorBody = z.object({
  message: z.string().default(""),
  errors: z.array(z.union([z.string(), z.object({ message: z.string().optional() })])).catch([]),
});

function messageIn(response: HttpResponse): string {
  try {
    const { message, errors } = ErrorBody.parse(JSON.parse(response.body.toString()));
    return [message, ...errors.map((error) => (typeof error === "string" ? error : error.message))].join(" ").trim();
  } catch {
    return "";
  }
}
