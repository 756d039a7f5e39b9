import type { Severity } from "../../model/report/severity.ts";
import type { ThreadReading } from "../reading.ts";
import type { BodyLine } from "./line.ts";
import { readBody } from "./read.ts";
import { wordingOf } from "./wording.ts";

/** Makes a `readThread` from how a bot rates a comment, and from what it adds to the words: see `wordingOf`. */
export function threadReader(
  severityIn: (lines: readonly BodyLine[]) => Severity,
  wrapping?: RegExp,
): (source: string) => ThreadReading {
  return (source) => {
    const { lines } = readBody(source);
    return { severity: severityIn(lines), ...wordingOf(lines, wrapping) };
  };
}

/** For people, and for bots that have no module. */
export const readUnratedThread = threadReader(() => "unknown");
