import { text } from "node:stream/consumers";
import { budgetHeaders, renewIfDue } from "../budget.js";
import { answerGraphql, describeOperation } from "../graphql/execute.js";
import { answerRest } from "../rest/router.js";
import { Wire } from "./wire.js";

/** The life of one request: record it, let the test interfere, answer it, and deliver the answer. */
export function apiHandler(github) {
  const wire = new Wire(github.clock);
  return async (incoming, response) => {
    const content = await text(incoming).catch(() => undefined);
    if (content === undefined) return;
    try {
      const request = describe(github, incoming, content);
      github.requests.push(request);
      const fault = await github.intercept?.(request);
      const reply = replyTo(github, request, fault || { lands: true });
      if (!["hang", "reset"].includes(fault?.delivery)) request.status = reply.status;
      wire.deliver(response, reply, fault?.delivery);
    } catch (error) {
      github.recordUnmodelled(error);
      wire.deliver(response, { status: 501, body: { message: error.message } });
    }
  };
}

function describe(github, { method, url, headers }, content) {
  const { pathname, searchParams } = new URL(url, github.url);
  const body = parseJson(content);
  const isGraphql = method === "POST" && pathname === new URL(github.graphqlUrl).pathname;
  return {
    index: github.requests.length + 1,
    at: github.clock.now(),
    method,
    path: pathname,
    query: Object.fromEntries(searchParams),
    headers,
    body,
    isGraphql,
    ...(isGraphql ? describeOperation(body) : { isWrite: method !== "GET" }),
    points: 0,
    status: undefined,
  };
}

function replyTo(github, request, fault) {
  const resource = request.isGraphql ? "graphql" : "core";
  renewIfDue(github.budget[resource], github.clock.now());
  const honest = fault.lands ? answer(github, request, fault) : undefined;
  const reply = { ...(fault.reply ?? honest) };
  const headers = Object.entries(reply.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  return { ...reply, headers: { ...budgetHeaders(github.budget[resource], resource), ...Object.fromEntries(headers) } };
}

function answer(github, request, fault) {
  const { authorization } = request.headers;
  const caller = github.access.authenticate(authorization);
  if (!caller) return { status: 401, body: { message: authorization ? "Bad credentials" : "Requires authentication" } };
  if (typeof request.body === "string") return { status: 400, body: { message: "Problems parsing JSON" } };
  const context = { github, request, fault, ...caller };
  return request.isGraphql ? answerGraphql(context) : answerRest(context);
}

function parseJson(content) {
  try {
    return content === "" ? undefined : JSON.parse(content);
  } catch {
    return content;
  }
}
