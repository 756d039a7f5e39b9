import { type Account, fullLogin, isSameAccount, WEB_FLOW } from "../../model/account.ts";
import { knownCommits } from "../../model/snapshot.ts";
import { isAmong } from "../../reviewers/registry.ts";
import type { RuleContext } from "../context.ts";
import { commandsIn, type Posted } from "../conversation/comment-commands.ts";
import { baseChangeTime } from "../history.ts";
import { carry } from "./coverage.ts";

/** GitHub lists no more of a pull request's commits than this. */
const MAX_LISTED_COMMITS = 250;

export function isExemptAuthor({ snapshot, policy }: RuleContext): boolean {
  const { author, fork, commits, head } = snapshot;
  if (fork || !isAmong(author, policy.exemptAuthors)) return false;
  if (commits.length >= MAX_LISTED_COMMITS || !commits.some((commit) => commit.oid === head)) return false;
  const isTheirs = (account: Account | null): boolean => account !== null && isSameAccount(account, author);
  // Whoever amends a commit becomes its committer. GitHub itself commits what is made through its API.
  const isGitHub = (account: Account | null): boolean => account !== null && isSameAccount(account, WEB_FLOW);
  return commits.every(({ author, committer }) => isTheirs(author) && (isTheirs(committer) || isGitHub(committer)));
}

export type Waiver = Posted<"waive">;

/** The waiver that stands in for a review of the head. */
export function findWaiver(context: RuleContext): Waiver | undefined {
  const waivers = waiversOf(context).filter(({ comment }) => context.lookups.canWrite(comment.author) === true);
  return waivers.findLast((waiver) => waiver.commit === context.snapshot.head) ?? carry(waivers, context)?.evidence;
}

/** For a head that no waiver covers: why the last one that names it did nothing. */
export function waiverNotices(context: RuleContext): string[] {
  const author = waiversOf(context).findLast((waiver) => waiver.commit === context.snapshot.head)?.comment.author;
  if (!author) return [];
  const why =
    context.lookups.canWrite(author) === false
      ? "only a person with write permission can waive a review"
      : "this token may not ask GitHub who has write permission";
  return [`The waiver from ${fullLogin(author)} does not count: ${why}.`];
}

function waiversOf(context: RuleContext): Waiver[] {
  const { snapshot, policy } = context;
  const since = baseChangeTime(snapshot);
  return commandsIn(context, "waive").flatMap((waiver) => {
    const known = knownCommits(snapshot).find((oid) => oid.startsWith(waiver.commit));
    // A rebase can leave no trace of the waived commit. An equal patch still shows that it was this change.
    const commit = known ?? (policy.coverage === "patch" ? waiver.commit : undefined);
    if (!commit || Date.parse(waiver.comment.createdAt) <= since) return [];
    return commit === snapshot.head || policy.coverage !== "head" ? [{ ...waiver, commit }] : [];
  });
}
