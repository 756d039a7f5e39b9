// The runner's HTTP library takes longer to load than a verdict does, so this file is imported only if a proxy is set.
import type http from "node:http";
import { getProxyUrl, HttpClient } from "@actions/http-client";

/** By the runner's own rules for proxies, `no_proxy` and loopback addresses. */
export function proxyAgent(url: URL): http.Agent | undefined {
  return getProxyUrl(url.href) ? new HttpClient().getAgent(url.href) : undefined;
}
