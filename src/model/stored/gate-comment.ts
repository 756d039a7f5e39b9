import * as z from "zod";
import type { Comment } from "../snapshot/snapshot.ts";
import { type MarkerFormat, readMarker } from "./marker.ts";

/** Where the CLI of 1.1 and earlier linked to. That account may be a stranger's. */
const PLACEHOLDER_HOME = "https://github.com/OWNER/";

const CommentData = z.object({
  help: z.string().overwrite((link) => (link.startsWith(PLACEHOLDER_HOME) ? "" : link)),
  findings: z.array(z.string()).optional(),
});
type CommentData = z.infer<typeof CommentData>;

/**
 * Ends the one comment in which the gate says what blocks. `help` is the link to "My pull request is blocked". An
 * action knows that link and the CLI does not, so the CLI keeps the one that it finds. It is empty if there is none,
 * since earlier releases need the field. `findings` are the ids of those that the comment lists.
 */
export const GATE_COMMENT: MarkerFormat<CommentData> = {
  kind: "comment",
  version: 1,
  schema: CommentData,
};

const MARKER_LINE = /^<!-- review-gate:comment:[^>\n]*-->/gm;
const FENCE_LINE = /^ {0,3}(```|~~~)/gm;

/** The marker's data, and the `note` that someone has typed after it by editing the comment. */
export function readGateComment(body: string): (CommentData & { note: string }) | undefined {
  const last = [...body.matchAll(MARKER_LINE)].at(-1);
  const marker = last && readMarker(GATE_COMMENT, last[0]);
  if (!marker) return undefined;
  const note = body
    .slice(last.index + last[0].length)
    .replaceAll("\r\n", "\n")
    .trim();
  // A marker that is quoted in code has a fence on each side. A note can leave one open by itself.
  const isInCode = [body.slice(0, last.index), note].every((text) => (text.match(FENCE_LINE)?.length ?? 0) % 2 === 1);
  return isInCode ? undefined : { ...marker.data, note };
}

/** Anyone can copy the marker, so check the author too before ignoring a comment for it. */
export function hasGateMarker({ body }: Pick<Comment, "body">): boolean {
  return readGateComment(body) !== undefined;
}

/** Good enough for skipping the gate's comment. Editing it takes the stricter check of `gateCommentsOf`. */
export function isGateComment(comment: Comment): boolean {
  return (comment.mine || comment.author.kind === "bot") && hasGateMarker(comment);
}
