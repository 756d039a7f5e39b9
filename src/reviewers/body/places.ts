import { type BodyLine, firstMatch } from "./line.ts";

export interface Place {
  path: string | null;
  line: number | null;
  /** The last line, where a range is named. `line` is then its first. */
  endLine?: number;
}

/** The place of a path and the one or two line numbers that a pattern captured. */
export function placeAt(path: string | null, first: string | undefined, last?: string): Place {
  const line = first === undefined ? null : Number(first);
  return line !== null && Number(last) > line ? { path, line, endLine: Number(last) } : { path, line };
}

export const NOWHERE: Place = { path: null, line: null };

/** Anything longer is no path. Many findings can share one, so an unbounded one would multiply the size of a report. */
export const LONGEST_PATH = 512;

/** Reads `path:12` or `path:12-20`. */
export function placeNamed(text: string): Place | undefined {
  const [, path, line, last] = /^(.+):(\d{1,9})(?:-(\d+))?$/.exec(text) ?? [];
  return path ? placeAt(path, line, last) : undefined;
}

/** The place named by a line that is nothing but `**path:line**` or `` `path:line` ``. */
export function placeLedBy(line: BodyLine): Place | undefined {
  const inner = line.kind === "text" ? /^(?:\*\*`?|`)([^`]*?)(?:`?\*\*|`)$/.exec(line.markdown)?.[1] : undefined;
  return inner === undefined || inner.includes("**") ? undefined : placeNamed(inner);
}

const BLOB_URL = /^https?:\/\/(?:[^/\s]+\/){3}blob\/([^/\s]+)\/([^#?\s]+)(?:\?[^#\s]*)?#L(\d{1,9})(?:-L(\d{1,9}))?\S*$/;

/** The place and the commit that a line's link or bare URL points at. */
export function blobLinkIn({ text, links }: BodyLine): { place: Place; commit: string } | undefined {
  const [, commit, path, line, last] = firstMatch([...links, text], BLOB_URL) ?? [];
  return commit && path ? { place: placeAt(decodedPath(path), line, last), commit } : undefined;
}

function decodedPath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A bare `%` is then part of the name.
    return path;
  }
}

/** A path comes from a review's text. Git reads `./` and `../` as directions, and a stray character can fail the query. */
export function isPlainPath(path: string): boolean {
  const hasStrayCharacter = /[\p{Cc}\p{Cs}]/u.test(path);
  return path.length <= LONGEST_PATH && !hasStrayCharacter && !path.split("/").some((part) => /^\.{0,2}$/.test(part));
}
