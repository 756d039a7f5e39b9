import * as z from "zod";

export const Account = z.object({
  kind: z.enum(["bot", "human"]),
  /** As GraphQL spells it: a bot's login has no `[bot]`. */
  login: z.string(),
  id: z.number().nullable(),
});
export type Account = z.infer<typeof Account>;

/** Stands for a deleted account, which counts as a person. */
export const GHOST: Account = { kind: "human", login: "ghost", id: null };

/** GitHub itself, as the committer of what is made through its site or its API. */
export const WEB_FLOW: Account = { kind: "human", login: "web-flow", id: null };

export function isGhost(account: Account): boolean {
  return isSameAccount(account, GHOST);
}

/** The login as REST and people spell it. */
export function fullLogin(account: Account): string {
  return account.kind === "bot" ? `${account.login}[bot]` : account.login;
}

/** The account behind a REST-style login. */
export function accountNamed(login: string): Account {
  const bare = login.replace(/\[bot\]$/i, "");
  return { kind: bare === login ? "human" : "bot", login: bare, id: null };
}

export function isSameAccount(a: Account, b: Account): boolean {
  return a.kind === b.kind && a.login.toLowerCase() === b.login.toLowerCase();
}

/** `name[bot]` and `app/name` mean a bot, `@name` a person, and a bare name either. */
export function isNamed(account: Account, name: string): boolean {
  const spelled = name.replace(/^app\/(.+)/i, "$1[bot]");
  return (
    spelled.toLowerCase() === account.login.toLowerCase() ||
    isSameAccount(account, accountNamed(spelled.replace(/^@/, "")))
  );
}
