import * as z from "zod";
import { Oid } from "../snapshot/snapshot.ts";
import { sealedFormat } from "./seal.ts";

// These are stored in comments, and sealed in the order of their fields. Only an optional field can be added
// without a new version.

export const ReviewStatus = z.enum(["merge-ready", "needs-work", "blocked"]);
export type ReviewStatus = z.infer<typeof ReviewStatus>;

export const Disposition = z.enum(["addressed", "partial", "unaddressed", "regressed", "superseded"]);
export type Disposition = z.infer<typeof Disposition>;

export function closes(disposition: Disposition | null | undefined): boolean {
  return disposition === "addressed" || disposition === "superseded";
}

/** What made a cycle due. A cycle is one claim that ended in a verdict; those of `gate` hold no review. */
export const CycleTrigger = z.enum(["first", "push", "acknowledgement", "gate"]);
export type CycleTrigger = z.infer<typeof CycleTrigger>;

const Cycle = {
  /** `pr`, the pull request's number, a hyphen and 12 hexadecimal digits. */
  claimId: z.string(),
  /** Its name, in lower case. */
  worker: z.string(),
  head: Oid,
  /** The number of the verdict: one more than the last. */
  cycle: z.int().min(1),
  trigger: CycleTrigger,
};

export const ClaimRecord = z.object({
  /** Each is a comment of its own. Only a stale claim takes a `renew`: any other is renewed by an edit. */
  event: z.enum(["claim", "renew", "release"]),
  ...Cycle,
  /** In milliseconds. The gate goes by this value, and a worker by its own `stale-after`. */
  staleAfter: z.number(),
  /** The id of the last comment of the claim that this one abandons. If that claim was renewed since, this one loses. */
  abandons: z.string().nullable(),
  /** How often its worker has renewed the claim by editing this comment. */
  renewals: z.int().min(1).optional(),
});
export type ClaimRecord = z.infer<typeof ClaimRecord>;

export const QueueItem = z.object({
  id: z.string(),
  path: z.string().nullable(),
  line: z.number().nullable(),
  text: z.string(),
  category: z.string().nullable(),
});
export type QueueItem = z.infer<typeof QueueItem>;

/** The checks that a fingerprint leaves out. It is stored, so that every worker leaves out the same ones. */
export const Exclusions = z.object({
  ignoreChecks: z.array(z.string()),
  statusContext: z.string().nullable(),
  /** The worker's job, with the rest of its matrix. */
  job: z.object({ workflow: z.string(), name: z.string() }).nullable(),
});
export type Exclusions = z.infer<typeof Exclusions>;

/** Digests of the checks and the open threads, as a verdict saw them. Null: the checks could not be read. */
export const Fingerprint = z.object({ checks: z.string().nullable(), threads: z.string(), exclusions: Exclusions });
export type Fingerprint = z.infer<typeof Fingerprint>;

/** A gate-only verdict repeats the `status` of the review, and its three lists are empty. */
export const VerdictRecord = z.object({
  ...Cycle,
  /** The first 32 digits of the digest of `[repository in lower case, pullRequest, head, cycle, trigger]`. */
  key: z.string(),
  status: ReviewStatus,
  /** Every blocker that is open after this review, earlier ones too. */
  blocking: z.array(QueueItem),
  /** The other findings of this review. */
  nonBlocking: z.array(QueueItem),
  /** What became of each earlier blocker. */
  prior: z.array(z.object({ id: z.string(), disposition: Disposition, reason: z.string().optional() })),
  gate: Fingerprint,
});
export type VerdictRecord = z.infer<typeof VerdictRecord>;

export const CLAIM = sealedFormat("claim", 1, ClaimRecord);
export const VERDICT = sealedFormat("verdict", 1, VerdictRecord);

/** Opens the last visible line of a verdict, by which one is still known after an edit has removed its marker. */
export const VERDICT_FOOTER = "<sub>review-gate queue, cycle ";

/** Replaces a verdict that came second. */
export const WITHDRAWN = "Withdrawn: another worker's verdict came first.";

const TOKEN_PREFIX = "addressed-batch-";
export const ANY_TOKEN = new RegExp(`\\b${TOKEN_PREFIX}[0-9a-f]+\\b`, "gi");

/** What the author comments to say that everything in this review is addressed. */
export function tokenOf({ key }: Pick<VerdictRecord, "key">): string {
  return TOKEN_PREFIX + key.slice(0, 8);
}

/** A claim's id opens with its pull request's number, so that the id alone finds it. */
export function pullRequestOf(claimId: string): number | undefined {
  return Number(/^pr([1-9]\d{0,8})-/.exec(claimId)?.[1]) || undefined;
}
