import * as z from "zod";
import type { Comment } from "../snapshot/snapshot.ts";
import { type MarkerFormat, readMarker } from "./marker.ts";

/** Ends the one comment in which the gate says what blocks. `help` is kept for a host that does not know that link. */
export const GATE_COMMENT: MarkerFormat<{ help: string }> = {
  kind: "comment",
  version: 1,
  schema: z.object({ help: z.string() }),
};

/** Anyone can copy the marker, so this alone must never hide what a person says. */
export function hasGateMarker({ body }: Pick<Comment, "body">): boolean {
  return readMarker(GATE_COMMENT, body) !== undefined;
}

/** For readers that only need to pass it over. Which one the gate may edit is a stricter question. */
export function isGateComment(comment: Comment): boolean {
  return (comment.mine || comment.author.kind === "bot") && hasGateMarker(comment);
}
