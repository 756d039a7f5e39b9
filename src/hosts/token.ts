import { GateError } from "../model/errors.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { apiUrl, isEnterpriseServer } from "./endpoint.ts";
import type { System } from "./system.ts";

const FOR_ANY_HOST = ["GH_TOKEN", "GITHUB_TOKEN"];
/** As in gh, those for Enterprise Server come first there, and are sent nowhere else. */
export const TOKEN_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", ...FOR_ANY_HOST];

/** For the CLI, when no token is passed. */
export async function findToken(
  env: System["env"],
  gh: (...args: string[]) => Promise<string | undefined>,
): Promise<string> {
  const hostname = new URL(apiUrl(env)).host.replace(/^api\./, "");
  const variable = (isEnterpriseServer(hostname) ? TOKEN_VARIABLES : FOR_ANY_HOST).find((name) => env[name]?.trim());
  const token = variable ? env[variable]?.trim() : await gh("auth", "token", "--hostname", hostname);
  if (!token) {
    throw new GateError("unauthorized", "No GitHub token was found, so set GH_TOKEN or sign in with gh auth login.");
  }
  if (kinds.token.schema.safeParse(token).success) return token;
  const problem = "holds a space, a line break or a character that no token has, perhaps an invisible one";
  throw new GateError("unauthorized", `The token from ${variable ?? "gh auth token"} ${problem}, so copy it again.`);
}
