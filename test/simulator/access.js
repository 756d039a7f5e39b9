import { Refusal } from "./errors.js";
import { ACTIONS, restLogin } from "./model/accounts.js";

export const TOKEN = "simulated-actions-token";

const SCOPES = ["pull-requests", "contents", "checks", "statuses", "actions", "variables"];
const PERMISSION = new RegExp(`^(${SCOPES.join("|")})(?:: (read|write))?$`);

export const forbidden = () => new Refusal("FORBIDDEN", "Resource not accessible by integration");

/** Who each token belongs to, and what it may do. Every token starts with every permission. */
export class Access {
  #accounts = new Map([[TOKEN, ACTIONS]]);
  #denials = [];

  tokenFor(account) {
    const token = `simulated-token-${restLogin(account).replace(/\W/g, "-")}`;
    this.#accounts.set(token, account);
    return token;
  }

  /** A new `GITHUB_TOKEN` that may do only what a workflow's `permissions` grant. */
  workflowToken(permissions) {
    const token = `${TOKEN}-${this.#accounts.size}`;
    this.#accounts.set(token, ACTIONS);
    for (const scope of SCOPES) {
      if (permissions[scope] !== "write") this.deny(permissions[scope] === "read" ? `${scope}: write` : scope, token);
    }
    return token;
  }

  deny(permission, token) {
    const [, scope, level] = PERMISSION.exec(permission) ?? [];
    if (!scope) throw new Error(`"${permission}" is not a token permission.`);
    this.#denials.push({ permission: `${scope}: write`, token });
    if (level !== "write") this.#denials.push({ permission: `${scope}: read`, token });
  }

  /** The caller behind an Authorization header, or undefined for a token that was never issued. */
  authenticate(header = "") {
    const token = /^(?:token|bearer) (.+)$/i.exec(header)?.[1];
    const viewer = this.#accounts.get(token);
    if (!viewer) return undefined;
    const can = (permission) =>
      !this.#denials.some((denial) => denial.permission === permission && (denial.token ?? token) === token);
    const need = (permission) => {
      if (!can(permission)) throw forbidden();
    };
    return { viewer, can, need };
  }
}
