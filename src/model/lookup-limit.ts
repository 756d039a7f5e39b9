import type { Comment, CommitSnapshot, Snapshot } from "./snapshot.ts";

/** Of each group of people, this many who came first and this many who came last are looked up. */
const AT_EACH_END = 10;

/** A pull request, or as much of one as was read. */
type Conversation = Pick<CommitSnapshot, "head"> &
  Partial<Pick<Snapshot, "author" | "comments" | "reviews" | "threads">>;

/**
 * The people, by lower-case login, whose permission is not asked for. Anyone can comment, and each person costs a
 * request. People compete only within their group, so strangers never take the place of a collaborator, nor onlookers
 * that of someone who gave a command. It depends on the pull request alone, so every run comes to the same verdict.
 */
export function crowdedOut({ author, comments = [], reviews = [], threads = [] }: Conversation): Set<string> {
  const inThreads = threads.flatMap(({ opening, replies }) => [opening, ...replies]);
  const posts = [...reviews, ...inThreads, ...comments].filter((post) => post.author.kind === "human");
  const groups = new Map<string, string[]>();
  for (const post of posts) {
    const group = groups.get(groupOf(post)) ?? [];
    group.push(post.author.login.toLowerCase());
    groups.set(groupOf(post), group);
  }
  const crowd = new Set([...groups.values()].flat());
  for (const logins of groups.values()) {
    for (const login of [...firstFew(logins), ...firstFew(logins.toReversed())]) crowd.delete(login);
  }
  // No stranger can be the author, resolve a thread, or hold the token.
  const own = posts.filter((post) => post.mine).map((post) => post.author);
  for (const account of [author, ...threads.map((thread) => thread.resolvedBy), ...own]) {
    if (account) crowd.delete(account.login.toLowerCase());
  }
  return crowd;
}

/** Every command and every marker has the product's name in it. */
function groupOf({ association, body }: Comment): string {
  return `${association} ${/review-gate/i.test(body) ? "command" : "remark"}`;
}

function firstFew(logins: readonly string[]): string[] {
  return [...new Set(logins)].slice(0, AT_EACH_END);
}
