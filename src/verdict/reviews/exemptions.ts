import { type Account, isSameAccount, WEB_FLOW } from "../../model/snapshot/account.ts";
import { forcePushes } from "../../model/snapshot/history.ts";
import type { Commit, Snapshot } from "../../model/snapshot/snapshot.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { MAX_COMPARED } from "./coverage.ts";

/** GitHub lists no more of a pull request's commits than this. */
const MAX_LISTED_COMMITS = 250;

/** Whether the author is exempt, and every commit is theirs. This costs no request. */
export function isExemptAuthor(context: RuleContext): boolean {
  const { snapshot } = context;
  return mayBeExempt(context) && snapshot.commits.every((commit) => isAuthorsOwn(commit, snapshot));
}

/** Whether the author is exempt, and others have only updated the branch: their commits left the diff as it was. */
export function isExemptAfterUpdate(context: RuleContext): boolean {
  const { snapshot, lookups } = context;
  if (!mayBeExempt(context) || snapshot.state !== "open") return false;
  const updates = updatesOf(snapshot);
  if (updates.length > MAX_COMPARED) return false;
  return updates.every(({ before, after }) => {
    const patch = before && lookups.patchOf(snapshot.base, after);
    return Boolean(patch && lookups.patchOf(snapshot.base, before) === patch);
  });
}

function mayBeExempt({ snapshot: { author, fork, commits, head }, policy }: RuleContext): boolean {
  if (fork || !isAmong(author, policy.exemptAuthors)) return false;
  return commits.length < MAX_LISTED_COMMITS && commits.some((commit) => commit.oid === head);
}

/** For each series of commits by others: the author's own commit `before` it, and its last commit, `after`. */
function updatesOf(snapshot: Snapshot): { before: string | undefined; after: string }[] {
  const updates = new Map<string | undefined, string>();
  let own = headBeforeRebase(snapshot);
  for (const commit of snapshot.commits) {
    if (isAuthorsOwn(commit, snapshot)) own = commit.oid;
    else updates.set(own, commit.oid);
  }
  return [...updates].map(([before, after]) => ({ before, after }));
}

/** "Update with rebase" keeps each commit's author, and makes whoever clicked its committer. */
function headBeforeRebase(snapshot: Snapshot): string | undefined {
  if (!snapshot.commits.every(({ author }) => isAccount(author, snapshot.author))) return undefined;
  return forcePushes(snapshot).findLast(({ replaced }) => replaced && isAuthorsOwn(replaced, snapshot))?.replaced?.oid;
}

/** Whoever amends a commit becomes its committer. GitHub itself commits what is made through its API. */
function isAuthorsOwn({ author, committer }: Commit, snapshot: Snapshot): boolean {
  return isAccount(author, snapshot.author) && [snapshot.author, WEB_FLOW].some((it) => isAccount(committer, it));
}

function isAccount(account: Account | null, other: Account): boolean {
  return account !== null && isSameAccount(account, other);
}
