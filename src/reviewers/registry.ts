import type { Account } from "../model/account.ts";
import { copilot } from "./copilot/index.ts";
import type { Reviewer } from "./reviewer.ts";

/** Every known review bot. Its threads are trusted and its checks are not CI. */
export const KNOWN_BOTS: readonly Reviewer[] = [copilot];

export function knownBot(account: Account): Reviewer | undefined {
  return KNOWN_BOTS.find((bot) => bot.is(account));
}
