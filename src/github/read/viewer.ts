import * as z from "zod";
import { GateError } from "../../model/errors.ts";
import { type Account, accountNamed, fullLogin, isNamed } from "../../model/snapshot/account.ts";
import type { GitHub } from "../client/client.ts";

/** The token's account. REST refuses this question to an app's token, and GraphQL does not. */
export async function readViewer(github: GitHub): Promise<Account> {
  const { viewer } = await github.query({
    purpose: { to: "find out whose token this is", needs: "metadata: read" },
    document: "query Viewer { viewer { login } }",
    variables: {},
    schema: z.object({ viewer: z.object({ login: z.string() }) }),
  });
  return accountNamed(viewer.login);
}

export function assertLogin(viewer: Account, expected: string | undefined): void {
  if (expected === undefined || isNamed(viewer, expected)) return;
  const message = `The token belongs to ${fullLogin(viewer)}, not ${expected}, so supply that account's token or change expect-login.`;
  throw new GateError("wrong-login", message);
}

/** Costs a request only when a login is expected. */
export async function checkLogin(github: GitHub, expected: string | undefined): Promise<void> {
  if (expected !== undefined) assertLogin(await readViewer(github), expected);
}
