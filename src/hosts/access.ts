// Loading @actions/github takes longer than a verdict does, so this file is imported only on connecting.
import type http from "node:http";
import { getProxyUrl, HttpClient } from "@actions/http-client";
import { GitHub } from "../github/client/client.ts";
import { Connection } from "../github/client/connection.ts";
import { createTransport } from "../github/client/transport.ts";
import { apiUrl } from "./endpoint.ts";
import type { System } from "./system.ts";

export function connect(token: string, { env, clock, signal }: System): GitHub {
  const transport = createTransport(proxyAgent);
  return GitHub.over(new Connection({ apiUrl: apiUrl(env), token, transport, clock }), signal);
}

/** The runner's own rules for proxies, `no_proxy` and loopback addresses. */
function proxyAgent(url: URL): http.Agent | undefined {
  return getProxyUrl(url.href) ? new HttpClient().getAgent(url.href) : undefined;
}
