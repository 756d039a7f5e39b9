import { GITHUB, restLogin } from "../../model/accounts.js";
import { SERVER_URL } from "../../model/world.js";
import { own } from "./fields.js";

/** Where the schema allows only a User, a bot appears as one, and its login then does end in `[bot]`. */
export const asUser = (account) => account && { ...account, type: "User", login: restLogin(account) };

const actor = {
  ...own("login"),
  id: (account) => `${account.type.toUpperCase()}_${account.id}`,
  databaseId: (account) => account.id,
  url: (account) => `${SERVER_URL}/${account.type === "Bot" ? "apps/" : ""}${account.login}`,
};

export const accounts = {
  Bot: actor,
  User: actor,
  App: { databaseId: (app) => app.appId, slug: (app) => app.login, name: (app) => app.login },
  GitActor: {
    name: ({ account }) => (account ? restLogin(account) : "Unknown"),
    email: ({ account }) =>
      account ? `${account.id}+${restLogin(account)}@users.noreply.github.com` : "unknown@example.com",
    user: ({ account }) => (account === GITHUB ? null : asUser(account)),
    date: ({ date }) => date,
  },
};
