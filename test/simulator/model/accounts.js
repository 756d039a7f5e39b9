import { oid } from "./world.js";

const idOf = (login) => Number.parseInt(oid(login).slice(0, 7), 16);

/** `login` is kept as GraphQL spells an author: without `[bot]`. */
export function bot(login, id = idOf(`${login}[bot]`), appId = idOf(`app/${login}`)) {
  return { type: "Bot", login: login.replace(/\[bot\]$/, ""), id, appId };
}

/** A token may read its checks and statuses, and not the App behind them. */
export const privateApp = (login) => ({ ...bot(login), isPrivate: true });

export function person(login, id = idOf(login)) {
  return { type: "User", login, id };
}

export const restLogin = (account) => (account.type === "Bot" ? `${account.login}[bot]` : account.login);

export const isSameAccount = (a, b) => Boolean(a && b) && a.type === b.type && a.login === b.login;

export const COPILOT = bot("copilot-pull-request-reviewer", 175728472);
export const CODERABBIT = bot("coderabbitai", 136622811, 347564);
export const CODEX = bot("chatgpt-codex-connector", 199175422, 1144995);
export const GEMINI = bot("gemini-code-assist", 176961590, 956858);
export const GREPTILE = bot("greptile-apps", 165735046, 867647);
export const BUGBOT = bot("cursor", 206951365, 1210556);
export const CLAUDE = bot("claude", 209825114, 1236702);
export const QODO = bot("qodo-code-review", 151058649, 484649);
export const DEVIN = bot("devin-ai-integration", 158243242, 811515);
export const SOURCERY = bot("sourcery-ai", 58596630, 48477);
export const CUBIC = bot("cubic-dev-ai", 191113872, 1082092);
export const ACTIONS = bot("github-actions", 41898282, 15368);
export const DEPENDABOT = bot("dependabot", 49699333, 29110);

/** The committer of what is made through GitHub, which has a name and no account. */
export const GITHUB = person("GitHub");

export const AUTHOR = person("author");
export const MAINTAINER = person("maintainer");
export const OUTSIDER = person("outsider");
