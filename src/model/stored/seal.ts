import * as z from "zod";
import { isSameRepository } from "../inputs/target.ts";
import { type Account, accountNamed, fullLogin, isSameAccount } from "../snapshot/account.ts";
import type { Comment, Snapshot } from "../snapshot/snapshot.ts";
import { digest } from "../text/text.ts";
import { type MarkerFormat, readMarker, writeMarker } from "./marker.ts";

export type PullRequestIdentity = Pick<Snapshot, "repository" | "number" | "nodeId">;

const Origin = z.object({ repository: z.string(), pullRequest: z.number(), nodeId: z.string(), author: z.string() });

/** A record bound to where it was posted, by whom, and under which words. The seal is a checksum, not a signature. */
const Sealed = z.object({
  origin: Origin,
  /** Sealed as it was written, with any field that a later release has added. */
  record: z.unknown(),
  /** A digest of the visible text. */
  digest: z.string(),
  /** A digest of the three fields above. */
  seal: z.string(),
});

export interface SealedFormat<T> extends MarkerFormat<z.infer<typeof Sealed>> {
  record: z.ZodType<T>;
}

export function sealedFormat<T>(kind: string, version: number, record: z.ZodType<T>): SealedFormat<T> {
  return { kind, version, record, schema: Sealed };
}

/** A whole comment. */
export function seal<T>(
  format: SealedFormat<T>,
  place: PullRequestIdentity,
  author: Account,
  data: T,
  text: string,
): string {
  const { repository, number: pullRequest, nodeId } = place;
  const origin = { repository, pullRequest, nodeId, author: fullLogin(author) };
  // Parsing leaves out what is no part of the record, and puts its fields in their documented order.
  const record = format.record.parse(data);
  // GitHub replaces a lone surrogate, after which the digest would no longer match.
  const visible = text.replace(/\p{Cs}/gu, "\ufffd").trim();
  const sealed = { origin, record, digest: digest(visible), seal: digest([origin, record, digest(visible)]) };
  return `${visible}\n\n${writeMarker(format, sealed)}`;
}

export type Unsealed<T> =
  /** Everything recomputes, and the comment was never edited. */
  | { state: "intact"; record: T }
  /** The marker recomputes, and the comment around it has changed. */
  | { state: "altered"; record: T }
  /** A sound marker from another repository, pull request or author. */
  | { state: "copied" }
  /** A marker that does not recompute, or is of a later version. */
  | { state: "unreadable" };

/** Undefined when no line of the comment opens such a marker. Whether its author is trusted is for the caller to say. */
export function unseal<T>(
  format: SealedFormat<T>,
  place: PullRequestIdentity,
  comment: Comment,
): Unsealed<T> | undefined {
  const line = markerLine(format, comment.body);
  if (line === undefined) return undefined;
  const sealed = readMarker(format, line)?.data;
  if (!sealed || sealed.seal !== digest([sealed.origin, sealed.record, sealed.digest])) return { state: "unreadable" };
  const { success, data: record } = format.record.safeParse(sealed.record);
  if (!success) return { state: "unreadable" };
  const { origin } = sealed;
  // A repository can be renamed, and GitHub has changed the form of its node ids, so either one is enough.
  const isHere = isSameRepository(origin.repository, place.repository) || origin.nodeId === place.nodeId;
  const isOwn = isSameAccount(accountNamed(origin.author), comment.author);
  if (!isHere || !isOwn || origin.pullRequest !== place.number) return { state: "copied" };
  const isIntact =
    comment.editedAt === null && digest(readMarker(format, comment.body)?.visible ?? "") === sealed.digest;
  return { state: isIntact ? "intact" : "altered", record };
}

/** The last line that opens a marker of this kind, of any version. */
export function markerLine({ kind }: Pick<MarkerFormat<unknown>, "kind">, body: string): string | undefined {
  const opening = `<!-- review-gate:${kind}:`;
  return body.includes(opening) ? body.split(/\r\n?|\n/).findLast((line) => line.startsWith(opening)) : undefined;
}
