import type { Account } from "../model/snapshot/account.ts";
import type { Rules } from "../policy/policy.ts";
import { CIRCLES } from "../render/obstacles/phrases.ts";
import { isAmong } from "../reviewers/registry.ts";
import type { RuleContext } from "./context.ts";
import { isPullRequestAuthor } from "./trust.ts";

/** The settings that say who may let something through. */
export type Authority = "answersBy" | "waiversBy" | "overridesBy";

export function whoMay(authority: Authority, policy: Pick<Rules, Authority>): string {
  return CIRCLES[policy[authority]];
}

export function may(account: Account, authority: Authority, context: RuleContext): boolean {
  return whyMayNot(account, authority, context) === undefined;
}

/** Undefined if the account may. For a person this may cost a lookup. */
export function whyMayNot(account: Account, authority: Authority, context: RuleContext): string | undefined {
  const { policy, lookups } = context;
  const circle = policy[authority];
  const takes = `it takes ${CIRCLES[circle]}`;
  if (circle === "none") return "overrides-by allows no overrides";
  if (isPullRequestAuthor(account, context) && circle !== "writers") return circle === "author" ? undefined : takes;
  // Only people waive or override.
  if (authority === "answersBy" && isAmong(account, policy.trustedAuthors)) return undefined;
  const canWrite = lookups.canWrite(account);
  if (typeof canWrite === "boolean") return canWrite ? undefined : takes;
  return lookups.isCrowdedOut(account)
    ? "too many people have commented to look up each permission, so submit any review, which shows yours"
    : "GitHub would not tell this token who has write permission";
}
