import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Returns a function that runs a program in `cwd`, apart from this machine's git and npm settings, for its stdout. */
export function programsIn(home, extra = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
    ...extra,
  };
  return async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}
