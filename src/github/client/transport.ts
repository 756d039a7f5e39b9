import http from "node:http";
import https from "node:https";
import { gunzipSync } from "node:zlib";

/** Far above the largest page that GitHub sends. */
export const MAX_BODY_MIB = 128;
const MAX_BODY_BYTES = MAX_BODY_MIB * 1024 * 1024;

export class BodyTooLarge extends Error {}

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string | undefined;
  signal: AbortSignal;
  /** Keep only this many bytes, from the end of the body. */
  tail?: number | undefined;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

/** Settles only once the whole body has arrived. It follows no redirect. */
export type Transport = (request: HttpRequest) => Promise<HttpResponse>;

/** Undefined leaves the request to Node's global agent. */
export type AgentFor = (url: URL) => http.Agent | undefined;

/** Octokit's own fetch turns a cut or stalled body into an empty success, and an empty list would pass the gate. */
export function createTransport(agentFor?: AgentFor): Transport {
  return async ({ method, body, signal, tail, ...request }) => {
    const url = new URL(request.url);
    const client = url.protocol === "https:" ? https : http;
    const headers = { ...request.headers, "accept-encoding": tail ? "identity" : "gzip" };
    const agent = agentFor?.(url);
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      signal.throwIfAborted();
      // A request that still waits for its proxy tunnel has no socket for the signal to close.
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      client.request(url, { method, headers, signal, agent }, resolve).on("error", reject).end(body);
    });
    const received = await readBody(response, tail);
    const zipped = response.headers["content-encoding"] === "gzip" && received.length > 0;
    return {
      status: response.statusCode ?? 0,
      headers: Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
      body: zipped ? unzip(received) : received,
    };
  };
}

function unzip(zipped: Buffer): Buffer {
  try {
    return gunzipSync(zipped, { maxOutputLength: MAX_BODY_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? new BodyTooLarge() : error;
  }
}

async function readBody(response: http.IncomingMessage, tail = Number.POSITIVE_INFINITY): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    chunks.push(chunk);
    size += chunk.length;
    while (size - (chunks[0]?.length ?? 0) >= tail) size -= chunks.shift()?.length ?? 0;
    if (size > MAX_BODY_BYTES) throw new BodyTooLarge();
  }
  return Buffer.concat(chunks).subarray(Math.max(0, size - tail));
}
