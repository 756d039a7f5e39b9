import { spend } from "../budget.js";
import { Refusal, Unmodelled } from "../errors.js";
import { oid } from "../model/world.js";
import { commitRoutes } from "./routes/commits.js";
import { pullRoutes } from "./routes/pulls.js";
import { repositoryRoutes } from "./routes/repository.js";
import { runRoutes } from "./routes/runs.js";
import { workflowRoutes } from "./routes/workflows.js";

const ROUTES = [...repositoryRoutes, ...pullRoutes, ...commitRoutes, ...workflowRoutes, ...runRoutes];

export function answerRest(context) {
  const { github, request } = context;
  if (github.budget.core.remaining <= 0) return { status: 403, body: { message: "API rate limit exceeded" } };
  const reply = withEtag(request, dispatch(context));
  if (reply.status !== 304) spend(github.budget.core, 1);
  return reply;
}

function dispatch(context) {
  try {
    return { status: 200, ...runRoute(context) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const status = error.kind === "FORBIDDEN" ? 403 : error.kind;
    return { status, body: { message: error.message, status: String(status) } };
  }
}

function runRoute(context) {
  const { github, request } = context;
  const prefix = github.enterprise ? "/api/v3" : "";
  const [, base, owner, name, path] = /^(.*?)\/repos\/([^/]+)\/([^/]+)(.*)$/.exec(request.path) ?? [];
  const route =
    base === prefix && ROUTES.find(({ method, pattern }) => method === request.method && pattern.test(path));
  if (!route) throw new Unmodelled(`${request.method} ${request.path}`);

  const repository = github.world.findRepository(owner, name);
  if (!repository) throw new Refusal(404, "Not Found");
  if (route.permission) context.need(route.permission);
  const encoded = Object.entries(route.pattern.exec(path).groups ?? {});
  const params = Object.fromEntries(encoded.map(([key, value]) => [key, decodeURIComponent(value)]));
  const apiUrl = `${github.url}/repos/${repository.nameWithOwner}`;
  return route.handle({ ...context, repository, apiUrl, params, query: request.query, body: request.body ?? {} });
}

function withEtag(request, reply) {
  if (request.method !== "GET" || reply.status !== 200) return reply;
  const etag = `W/"${oid(JSON.stringify(reply.body))}"`;
  if (request.headers["if-none-match"] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}
