import type * as z from "zod";
import { jsonEscape } from "../text/text.ts";

/** GitHub refuses a longer comment or description. */
export const MAX_BODY_LENGTH = 65_536;

/** One version of one kind of record that review-gate keeps in a comment. */
export interface MarkerFormat<T> {
  kind: string;
  version: number;
  schema: z.ZodType<T>;
}

/** An HTML comment on one line, to stand last in a comment. Nothing in the data can end it or mention anyone. */
export function writeMarker<T>({ kind, version }: MarkerFormat<T>, data: T): string {
  return `<!-- review-gate:${kind}:v${version} ${JSON.stringify(data).replace(/[<>@\u2028\u2029]|-(?=-)/g, jsonEscape)} -->`;
}

/**
 * The marker on a comment's last line, and the text above it. One that is quoted, indented or in a code block is not
 * there. Whether the comment's author is to be believed is for the caller to say.
 */
export function readMarker<T>(format: MarkerFormat<T>, body: string): { data: T; visible: string } | undefined {
  const text = body.replace(/\r\n?/g, "\n").trimEnd();
  const start = text.lastIndexOf("\n") + 1;
  const opening = `<!-- review-gate:${format.kind}:v${format.version} `;
  const closing = " -->";
  if (!text.startsWith(opening, start) || !text.endsWith(closing)) return undefined;
  try {
    const data = format.schema.parse(JSON.parse(text.slice(start + opening.length, -closing.length)));
    return { data, visible: text.slice(0, start).trim() };
  } catch {
    return undefined;
  }
}

/** Whether a comment ends as review-gate's own do, whatever the kind or version. It proves nothing about the author. */
export function hasMarker(body: string): boolean {
  const text = body.trimEnd();
  return text.startsWith("<!-- review-gate:", text.lastIndexOf("\n") + 1);
}

/** Whether review-gate wrote a post, even if someone has since typed below its marker. It proves nothing about the author. */
export function isReviewGatePost({ body }: { body: string }): boolean {
  return /^<!-- review-gate\b/m.test(body);
}
