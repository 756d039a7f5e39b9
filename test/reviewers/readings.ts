import type { BodyFinding, Reading } from "../../src/reviewers/reading.ts";

export const HEAD = "a1".repeat(20);
export const OLD = "c3".repeat(20);

type Read = Reading[] | Reading | undefined;

const listOf = (read: Read) => [read ?? []].flat();

/** Each reading in a few words, such as `review of HEAD` or `limited`. */
export function meanings(read: Read): string[] {
  return listOf(read).map((reading) => {
    const meaning = reading.kind === "refusal" ? reading.reason : reading.kind;
    const commit = "commit" in reading ? reading.commit : undefined;
    if (!commit) return meaning;
    return `${meaning} of ${Object.entries({ HEAD, OLD }).find(([, oid]) => oid.startsWith(commit))?.[0] ?? commit}`;
  });
}

export function findingsOf(read: Read): BodyFinding[] {
  return listOf(read).flatMap((reading) => ("findings" in reading ? reading.findings : []));
}

/** Each finding in a few words, such as `src/cart.ts:12 high` or `unparsed`. */
export function outlines(read: Read): string[] {
  return findingsOf(read).map(({ source, path, line, severity }) =>
    source === "body" ? `${path}:${line} ${severity}` : source,
  );
}
