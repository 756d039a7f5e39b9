import { UsageError } from "../model/errors.ts";
import type { System } from "./system.ts";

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

/** The runner's libraries throw on some malformed proxies as they load, and pass over others without a word. */
export function checkProxy(env: System["env"]): void {
  const schemes = /^http:/i.test(apiUrl(env)) ? ["https", "http"] : ["https"];
  for (const scheme of schemes) {
    const name = [`${scheme}_proxy`, `${scheme.toUpperCase()}_PROXY`].find((it) => env[it]);
    // The value is not shown, since it can hold a password.
    if (name && !isProxyUrl(env[name] ?? "")) {
      throw new UsageError(`${name} is not the URL of an HTTP proxy, so set it like http://proxy.example.com:3128.`);
    }
  }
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
