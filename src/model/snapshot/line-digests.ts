import * as z from "zod";
import { digest } from "../text/text.ts";

/**
 * A file as a digest of each line, so that a snapshot holds no source code. `absent`: there is no such text file.
 * `unread`: the request failed.
 */
export const FileLines = z.union([z.object({ digests: z.string() }), z.enum(["absent", "unread"])]);
export type FileLines = z.infer<typeof FileLines>;

/** A short digest is safe: a collision makes a changed line look unchanged, which keeps its finding open. */
const DIGEST_LENGTH = 8;
/** A digest and the space that ends it. */
const WIDTH = DIGEST_LENGTH + 1;

/** Saved snapshots hold these, so the recipe never changes. Indentation and line endings are no part of a line. */
export function digestLines(text: string): string {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return lines.map((line) => `${digest(line.trim()).slice(0, DIGEST_LENGTH)} `).join("");
}

/** A line with its neighbours, as text to search another file's digests for. Undefined if the file has no such line. */
function linesAround(digests: string, line: number, neighbours: number): string | undefined {
  if (line < 1 || line * WIDTH > digests.length) return undefined;
  return digests.slice(Math.max(0, line - 1 - neighbours) * WIDTH, (line + neighbours) * WIDTH);
}

/** A finding is about its line and this many on either side. */
const NEIGHBOURS = 3;

/**
 * Whether a line of the first copy of a file is in none of the later copies. Lines that still stand anywhere in the
 * file have only moved. With no line, any change counts.
 */
export function haveLinesChanged(line: number | null, copies: readonly (FileLines | undefined)[]): boolean {
  if (!copies.every((copy) => typeof copy === "object")) return false;
  const [before = "", ...after] = copies.map(({ digests }) => digests);
  if (line === null) return !after.includes(before);
  const lines = linesAround(before, line, NEIGHBOURS);
  return lines !== undefined && !after.some((digests) => digests.includes(lines));
}
