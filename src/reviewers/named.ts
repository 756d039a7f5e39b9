import { accountNamed, fullLogin, isSameAccount } from "../model/account.ts";
import { queueReviewer } from "./queue/index.ts";
import { KNOWN_BOTS, knownBot } from "./registry.ts";
import type { Reviewer } from "./reviewer.ts";

const LOGIN = /^[a-z\d][\w-]{0,62}(\[bot\])?$/i;

/** The reviewer that an entry of the `reviewers` input means, if it means one. */
export function reviewerNamed(name: string): Reviewer | undefined {
  const known = KNOWN_BOTS.find((bot) => bot.name === name.toLowerCase().replace(/^@(?=copilot$)/, ""));
  if (known) return known;
  const [, queued] = /^queue: *@?(.*)$/i.exec(name) ?? [];
  if (queued !== undefined) return LOGIN.test(queued) ? queueReviewer(queued.toLowerCase()) : undefined;
  const login = name.replace(/^@/, "");
  // A bare word is refused, so that a mistyped bot is not taken for a person who never reviews.
  if (!LOGIN.test(login) || (login === name && !/\[bot\]$/i.test(login))) return undefined;
  const account = accountNamed(login);
  return (
    knownBot(account) ?? {
      name: account.kind === "bot" ? fullLogin(account) : `@${login}`,
      label: fullLogin(account),
      is: (other) => isSameAccount(account, other),
      triggers: [],
    }
  );
}

export function reviewersNamed(names: readonly string[]): Reviewer[] {
  return names.flatMap((name) => reviewerNamed(name) ?? []);
}

/** The login to which a review request goes. Undefined for a reviewer that is asked by a comment, or not at all. */
export function requestLogin(reviewer: Reviewer): string | undefined {
  if (reviewer.name === "copilot") return "copilot-pull-request-reviewer[bot]";
  return KNOWN_BOTS.includes(reviewer) || reviewer.findsOwnWork ? undefined : reviewer.label;
}
