import type { Remark } from "../model/report/report.ts";
import { type Account, fullLogin, isGhost, isSameAccount } from "../model/snapshot/account.ts";
import type { Comment } from "../model/snapshot/snapshot.ts";
import { isDescribedAccount } from "../reviewers/described.ts";
import { isAmong, knownBot } from "../reviewers/registry.ts";
import type { RuleContext } from "./context.ts";

type Trusting = Pick<RuleContext, "lookups"> & { policy: Pick<RuleContext["policy"], "trustedAuthors"> };

/** Whether an account's answers and markers count. For a person this may cost a lookup. */
export function hasAuthority(account: Account, { policy, lookups }: Trusting): boolean {
  return isAmong(account, policy.trustedAuthors) || lookups.canWrite(account) === true;
}

/** All deleted accounts look alike, so none of them is the author. */
export function isPullRequestAuthor(account: Account, { snapshot }: Pick<RuleContext, "snapshot">): boolean {
  return !isGhost(account) && isSameAccount(account, snapshot.author);
}

/** People with write permission can edit anyone's comment, and the words are then no longer its author's. */
export function isInOwnWords(comment: Comment): boolean {
  return comment.editedAt === null || (comment.editor !== null && isSameAccount(comment.editor, comment.author));
}

export function remarkOf(post: Pick<Comment, "author" | "body" | "url">, context: RuleContext): Remark {
  const { author, body: text, url } = post;
  return { author: author.login, authorKind: author.kind, trusted: isTrusted(author, context), text, url };
}

export function displayName(account: Account): string {
  return knownBot(account)?.label ?? fullLogin(account);
}

export function isTrusted(account: Account, context: RuleContext): boolean | null {
  return isReviewBot(account, context) || isKnownAuthority(account, context);
}

/** A known bot, or one that the policy file describes. */
export function isReviewBot(account: Account, { policy }: Pick<RuleContext, "policy">): boolean {
  return knownBot(account) !== undefined || policy.bots.some((bot) => isDescribedAccount(bot, account));
}

/** `hasAuthority`, for what decides no verdict and so is worth a lookup only under `verify-authors`. */
export function isKnownAuthority(account: Account, { policy, lookups }: RuleContext): boolean | null {
  if (isAmong(account, policy.trustedAuthors)) return true;
  return policy.verifyAuthors ? (lookups.canWrite(account) ?? null) : lookups.isKnownToWrite(account);
}
