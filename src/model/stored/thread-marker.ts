import * as z from "zod";
import { Severity } from "../report/severity.ts";
import type { Comment } from "../snapshot/snapshot.ts";
import { type MarkerFormat, readMarker } from "./marker.ts";

/** A finding as a thread holds it. It is enough to keep the finding open after its reviewer's text has gone. */
export const ListedFinding = z.object({
  id: z.string(),
  /** The reviewer's name, and the login that it posted under. */
  reviewer: z.string(),
  author: z.string(),
  source: z.enum(["body", "assessment", "unparsed"]),
  severity: Severity,
  title: z.string(),
  path: z.string().nullable(),
  line: z.number().nullable(),
  /** Where it was stated, about which commit, and when, in milliseconds since 1970. */
  url: z.string(),
  commit: z.string().nullable(),
  at: z.number(),
  /** A person's approval answers it. */
  asksForPerson: z.boolean().optional(),
  /** It restates another finding of this thread, and has no thread of its own. */
  isRepeat: z.boolean().optional(),
});
export type ListedFinding = z.infer<typeof ListedFinding>;

const schema = z.array(ListedFinding).min(1);

/** Ends the comment with which the gate opens a thread. */
export const THREAD_MARKER: MarkerFormat<ListedFinding[]> = { kind: "thread", version: 1, schema };
/** Ends the reply in which the gate says that a later review has stated a thread's findings again. */
export const RESTATED_MARKER: MarkerFormat<ListedFinding[]> = { kind: "restated", version: 1, schema };

/** Enough to pass a post over, and costs no lookup. Its findings count only if its author is proved to be trusted. */
export function isGateThreadPost({ body, mine, author, association }: Comment): boolean {
  const mayBeGate = mine || author.kind === "bot" || association === "member" || association === "collaborator";
  if (!mayBeGate) return false;
  return [THREAD_MARKER, RESTATED_MARKER].some((format) => readMarker(format, body));
}
