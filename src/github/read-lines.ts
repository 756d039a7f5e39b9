import { digestLines } from "../model/line-digests.ts";
import type { Facts } from "../model/snapshot.ts";
import type { GitHub } from "./client.ts";
import { readFiles } from "./read-files.ts";

/** The digests of some files' lines, in one request. */
export async function readLines(github: GitHub, keys: readonly string[]): Promise<Facts["lines"]> {
  // The answer can be large, and a verdict can do without it, so it is not worth the usual retries.
  const files = await readFiles(github.within({ retries: Math.min(github.limits.retries, 1) }), keys);
  return files.map(([key, file]) => [key, typeof file === "string" ? "absent" : { digests: digestLines(file.text) }]);
}

export function unreadLines(keys: readonly string[]): Facts["lines"] {
  return keys.map((key) => [key, "unread"]);
}
