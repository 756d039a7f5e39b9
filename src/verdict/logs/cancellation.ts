import { FAULTS } from "./signatures.ts";

export interface Cancellation {
  /** `other`: a sibling's failure, a concurrency group, or GitHub does not say. */
  by: "person" | "runner" | "time-limit" | "other";
  /** The annotation that says so. */
  note: string | null;
}

/** In order: a runner that is told to stop also shuts down, and a wait for one also has a time limit. */
const SIGNS = [
  ["person", [/\bwas cancell?ed by @/i]],
  ["runner", FAULTS.runner],
  ["time-limit", [/\bexceeded the maximum execution time\b/i]],
] as const;

/** GitHub gives all of these the conclusion `cancelled`, and tells them apart only in the job's annotations. */
export function cancellationOf(notes: readonly string[]): Cancellation {
  for (const [by, patterns] of SIGNS) {
    const note = notes.find((it) => patterns.some((pattern) => pattern.test(it)));
    if (note) return { by, note };
  }
  return { by: "other", note: null };
}
