import { digest } from "../text/text.ts";

/** One file of a comparison, under GitHub's names. */
export interface ChangedFile {
  filename: string;
  previous_filename?: string | undefined;
  status: string;
  sha?: string | null | undefined;
  patch?: string | undefined;
}

/**
 * Equal for two diffs whose files, and whose changed and context lines, all match. A rebase moves hunks, so their
 * headers are left out. Null when a file has neither text nor a blob to tell it by.
 */
export function patchDigest(files: readonly ChangedFile[]): string | null {
  if (files.some((file) => !file.patch && !file.sha)) return null;
  const described = files.map((file) => {
    // Only a line feed starts a line of a patch. A regular expression's ^ would also match after a carriage return.
    const lines = file.patch?.split("\n").map((line) => (line.startsWith("@@") ? "@@" : line));
    return JSON.stringify([file.filename, file.previous_filename, file.status, file.patch ? lines : file.sha]);
  });
  return digest(described.sort());
}

/** The first and last line of each hunk in the new file. Only those lines can have a thread. */
export function hunksOf(patch: string): [number, number][] {
  return patch.split("\n").flatMap((line): [number, number][] => {
    const [, from, size = "1"] = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    return from ? [[Number(from), Number(from) + Number(size) - 1]] : [];
  });
}

/** Where a thread stands: on the first to the last of some lines, or else on the whole file. */
export interface ThreadPlace {
  path: string;
  lines?: readonly [number, number];
}
