import { type Account, accountNamed, isNamed } from "../model/snapshot/account.ts";
import { bugbot } from "./bugbot.ts";
import { claude } from "./claude.ts";
import { coderabbit } from "./coderabbit/reviewer.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot/reviewer.ts";
import { cubic } from "./cubic.ts";
import { devin } from "./devin.ts";
import { gemini } from "./gemini.ts";
import { greptile } from "./greptile/reviewer.ts";
import { qodo } from "./qodo/reviewer.ts";
import type { Reviewer } from "./reviewer.ts";
import { sourcery } from "./sourcery.ts";

/** Every known review bot. Its threads are trusted and its checks are not CI. */
export const KNOWN_BOTS: readonly Reviewer[] = [
  copilot,
  coderabbit,
  codex,
  gemini,
  greptile,
  bugbot,
  claude,
  qodo,
  devin,
  sourcery,
  cubic,
];

export function knownBot(account: Account): Reviewer | undefined {
  return KNOWN_BOTS.find((bot) => bot.is(account));
}

/** Whether a list of names, as an input gives them, has this account. A known bot answers to any of its spellings. */
export function isAmong(account: Account, names: readonly string[]): boolean {
  const bot = knownBot(account);
  const isBotsName = (name: string): boolean =>
    bot !== undefined && (bot.name === name.toLowerCase() || bot.is({ ...accountNamed(name), kind: "bot" }));
  return names.some((name) => isNamed(account, name) || isBotsName(name));
}
