import * as z from "zod";
import { Oid } from "../../../model/snapshot/snapshot.ts";

// These schemas are the body of a version 1 cursor. A field that is added needs a default.

/** A post's id, and the second in which others could first see it. */
export const PostStamp = z.tuple([z.string().regex(/^\d{1,30}$/), z.int()]);
export type PostStamp = z.infer<typeof PostStamp>;

/** Which posts of one kind have been seen, in a size that does not depend on how many there are. */
export const SeenPosts = z.object({
  newest: z.array(PostStamp),
  /** The highest id and the latest time among all the others. */
  floor: PostStamp,
});
export type SeenPosts = z.infer<typeof SeenPosts>;

/** Which failures, or runs, have been reported. They come in no order, so each is listed while there is room. */
export const Reported = z.object({
  listed: z.array(z.string()),
  /** Those that did not fit: how many, and when the last of them finished. */
  overflow: z.object({ count: z.int(), until: z.number() }).nullable(),
});
export type Reported = z.infer<typeof Reported>;

export const ChecksMemory = z.object({
  failures: Reported,
  reruns: Reported,
  /** Whether the last full read proved them green. */
  passed: z.boolean(),
  /** Null unless `checks-green` is still to be reported. Then, the time that `settle` is counted from. */
  greenOwedSince: z.number().nullable(),
});
export type ChecksMemory = z.infer<typeof ChecksMemory>;

export const PostsMemory = z.object({ reviews: SeenPosts, threadComments: SeenPosts, comments: SeenPosts });
export type PostsMemory = z.infer<typeof PostsMemory>;

export const PullRequestState = z.object({
  state: z.enum(["open", "closed", "merged"]),
  draft: z.boolean(),
  head: Oid,
  base: z.string(),
  autoMerge: z.string().nullable(),
  conflicted: z.boolean(),
  behind: z.boolean().default(false),
});
export type PullRequestState = z.infer<typeof PullRequestState>;

/** All that a watch keeps of a pull request, from poll to poll and, in the cursor, from watch to watch. */
export const Memory = z.object({
  standing: PullRequestState,
  posts: PostsMemory,
  checks: ChecksMemory,
  /** When the merge queue threw this head out. Null if it has not, or the pull request is queued again. */
  dequeuedAt: z.string().nullable().default(null),
  /** The last full read. Null when the next poll must make another. */
  read: z.object({ fingerprint: z.string(), at: z.number() }).nullable(),
});
export type Memory = z.infer<typeof Memory>;

/** One watched pull request. Its memory is null until it has been read. */
export const WatchedPullRequest = z.object({
  repository: z.string(),
  number: z.int().positive(),
  memory: Memory.nullable(),
});
export type WatchedPullRequest = z.infer<typeof WatchedPullRequest>;

/** With more, a cursor could outgrow the 128 KiB that Linux allows one argument. */
export const MAX_WATCHED = 200;
