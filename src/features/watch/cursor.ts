import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as z from "zod";
import { UsageError } from "../../model/errors.ts";
import { parseRepository } from "../../model/inputs/target.ts";
import { digest } from "../../model/text/text.ts";
import { MAX_WATCHED, WatchedPullRequest } from "./rules/memory.ts";

const VERSION = 1;
const FORM = /^rgw(\d{1,4})\.([\w-]+)\.([0-9a-f]{8})$/;
/** Far above any real body, and low enough that a crafted one cannot fill the memory. */
const MAX_BODY = 2 ** 21;

const Body = z
  .array(WatchedPullRequest.refine(({ repository }) => parseRepository(repository) === repository))
  .min(1)
  .max(MAX_WATCHED);

/** `rgw1.<body>.<checksum>`, in characters that no shell, URL or YAML file treats specially. */
export function encodeCursor(watched: readonly WatchedPullRequest[]): string {
  const body = deflateRawSync(JSON.stringify(watched)).toString("base64url");
  return `rgw${VERSION}.${body}.${checksum(body)}`;
}

/** Line breaks from wrapping, and the quotes that `jq` leaves without `-r`, do no harm. */
export function decodeCursor(text: string): WatchedPullRequest[] {
  const [, version, body = "", sum] = FORM.exec(text.replace(/[\s"']/g, "")) ?? [];
  if (Number(version) > VERSION) {
    throw new UsageError("The input cursor comes from a newer review-gate, so upgrade this one or leave it out.");
  }
  const isWhole = Number(version) === VERSION && sum === checksum(body);
  const watched = isWhole ? Body.safeParse(unpack(body)).data : undefined;
  if (watched) return watched;
  throw new UsageError("The input cursor is damaged, so pass the whole cursor of the last watch or leave it out.");
}

function checksum(body: string): string {
  return digest(body).slice(0, 8);
}

function unpack(body: string): unknown {
  try {
    return JSON.parse(inflateRawSync(Buffer.from(body, "base64url"), { maxOutputLength: MAX_BODY }).toString());
  } catch {
    return undefined;
  }
}
