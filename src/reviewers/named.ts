import { accountNamed, fullLogin, isSameAccount } from "../model/snapshot/account.ts";
import { describedReviewer } from "./described.ts";
import { queueReviewer } from "./queue/reviewer.ts";
import { KNOWN_BOTS, knownBot } from "./registry.ts";
import type { BotDescription, Reviewer } from "./reviewer.ts";

const LOGIN = /^[a-z\d][\w-]{0,62}(\[bot\])?$/i;

/** What the policy file may call a bot that it describes. */
export const BOT_NAME = /^(?!none$)[a-z\d][\w-]{0,39}$/i;

export function descriptionNamed(name: string, bots: readonly BotDescription[]): BotDescription | undefined {
  return bots.find((bot) => bot.name.toLowerCase() === name.toLowerCase());
}

/**
 * The reviewer that an entry of the `reviewers` input means, if it means one. A description outranks a known bot of the
 * same name, so that a new module changes nothing for a team that had described its bot.
 */
export function reviewerNamed(name: string, bots: readonly BotDescription[] = []): Reviewer | undefined {
  const description = descriptionNamed(name, bots);
  if (description) return describedReviewer(description);
  const known = KNOWN_BOTS.find((bot) => [bot.name, ...(bot.aliases ?? [])].includes(name.toLowerCase()));
  if (known) return known;
  const [, queued] = /^queue: *@?(.*)$/i.exec(name) ?? [];
  if (queued !== undefined) return LOGIN.test(queued) ? queueReviewer(queued.toLowerCase()) : undefined;
  const login = name.replace(/^@/, "");
  // A bare word is refused, so that a mistyped bot is not taken for a person who never reviews.
  if (!LOGIN.test(login) || (login === name && !/\[bot\]$/i.test(login))) return undefined;
  const account = accountNamed(login);
  const bot = knownBot(account);
  if (bot) return bot;
  return {
    name: account.kind === "bot" ? fullLogin(account) : `@${login}`,
    label: fullLogin(account),
    is: (other) => isSameAccount(account, other),
    triggers: [],
    approvalIsProof: true,
    request: { login: fullLogin(account) },
  };
}

export function reviewersNamed(names: readonly string[], bots: readonly BotDescription[] = []): Reviewer[] {
  return names.flatMap((name) => reviewerNamed(name, bots) ?? []);
}

/** The known bots, and those that the policy file describes. */
export function allBots(described: readonly BotDescription[]): Reviewer[] {
  return [...KNOWN_BOTS, ...described.map(describedReviewer)];
}

/** As opposed to a person, the review queue, or a bot that review-gate knows nothing about. */
export function isBotReviewer(reviewer: Reviewer): boolean {
  return KNOWN_BOTS.includes(reviewer) || reviewer.description !== undefined;
}
