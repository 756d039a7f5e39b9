import type http from "node:http";
import { GitHub } from "../github/client.ts";
import { createTransport } from "../github/transport.ts";
import { GateError, UsageError } from "../model/errors.ts";
import { runProgram } from "./programs.ts";
import type { System } from "./system.ts";

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

export function connect(token: string, { env, clock, signal }: System): GitHub {
  const usesProxy = PROXY_VARIABLES.some((name) => env[name]);
  const transport = createTransport(usesProxy ? proxyAgent : async () => undefined);
  return GitHub.connect({ apiUrl: apiUrl(env), token, transport, clock }, signal);
}

/** For the CLI, when no token is passed. */
export async function findToken(system: System): Promise<string> {
  const { env } = system;
  const hostname = new URL(apiUrl(env)).host.replace(/^api\./, "");
  const token =
    env.GH_TOKEN?.trim() ||
    env.GITHUB_TOKEN?.trim() ||
    (await runProgram("gh", ["auth", "token", "--hostname", hostname], system));
  if (token) return token;
  throw new GateError("unauthorized", "No GitHub token was found, so set GH_TOKEN or sign in with gh auth login.");
}

export function apiUrl(env: System["env"]): string {
  const url = env.GITHUB_API_URL?.trim() || apiUrlOf(env.GH_HOST?.trim() || "github.com");
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url.replace(/\/+$/, "");
  throw new UsageError("GITHUB_API_URL is not a URL, so set it like https://github.example.com/api/v3.");
}

function apiUrlOf(host: string): string {
  return host === "github.com" || host.endsWith(".ghe.com") ? `https://api.${host}` : `https://${host}/api/v3`;
}

/** The runner's own rules for proxies, `no_proxy` and loopback addresses. */
async function proxyAgent(url: URL): Promise<http.Agent | undefined> {
  const { getProxyUrl, HttpClient } = await import("@actions/http-client");
  return getProxyUrl(url.href) ? new HttpClient().getAgent(url.href) : undefined;
}
