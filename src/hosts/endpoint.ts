import { GitHub } from "../github/client/client.ts";
import { Connection } from "../github/client/connection.ts";
import { type AgentFor, createTransport } from "../github/client/transport.ts";
import { UsageError } from "../model/errors.ts";
import type { System } from "./system.ts";

export function connect(token: string, { env, clock, signal }: System, agentFor?: AgentFor): GitHub {
  const transport = createTransport(agentFor);
  return GitHub.over(new Connection({ apiUrl: apiUrl(env), token, transport, clock }), signal);
}

export function apiUrl(env: System["env"]): string {
  const url = env.GITHUB_API_URL?.trim() || apiUrlOf(env.GH_HOST?.trim() || "github.com");
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url.replace(/\/+$/, "");
  throw new UsageError("GITHUB_API_URL is not a URL, so set it like https://github.example.com/api/v3.");
}

function apiUrlOf(host: string): string {
  return isEnterpriseServer(host) ? `https://${host}/api/v3` : `https://api.${host}`;
}

export function isEnterpriseServer(host: string): boolean {
  return host !== "github.com" && !host.endsWith(".ghe.com");
}

/** Whether a proxy is set. Throws if it is malformed, which the runner's library can pass over without a word. */
export function hasProxy(env: System["env"]): boolean {
  const schemes = /^http:/i.test(apiUrl(env)) ? ["https", "http"] : ["https"];
  const names = schemes.flatMap((it) => [`${it}_proxy`, `${it.toUpperCase()}_PROXY`].find((name) => env[name]) ?? []);
  const wrong = names.find((name) => !isProxyUrl(env[name] ?? ""));
  if (!wrong) return names.length > 0;
  // The value is not shown, since it can hold a password.
  throw new UsageError(`${wrong} is not the URL of an HTTP proxy, so set it like http://proxy.example.com:3128.`);
}

/** As the runner reads it, which supplies a missing scheme only where the rest is no URL by itself. */
function isProxyUrl(text: string): boolean {
  try {
    const url = new URL(URL.canParse(text) || text.includes("://") ? text : `http://${text}`);
    decodeURIComponent(url.username + url.password);
    return url.protocol === "http:" || url.protocol === "https:";
  } catch {
    return false;
  }
}
