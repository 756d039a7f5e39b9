import type { Command } from "./declaration/command.ts";

/** Each is loaded only when it runs. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["review-state", () => import("./review-state.ts")],
  ["wait-for-copilot", () => import("./wait-for-copilot.ts")],
  ["wait-for-checks", () => import("./wait-for-checks.ts")],
  ["dispatch-and-watch", () => import("./dispatch-and-watch.ts")],
  ["rerun-checks", () => import("./rerun-checks.ts")],
  ["claim-review", () => import("./claim-review.ts")],
  ["post-review", () => import("./post-review.ts")],
  ["watch", () => import("./watch.ts")],
  ["request-review", () => import("./request-review.ts")],
  ["respond", () => import("./respond.ts")],
]);

export async function loadCommand(name: string): Promise<Command | undefined> {
  return (await COMMANDS.get(name)?.())?.command;
}

export function loadAllCommands(): Promise<Command[]> {
  return Promise.all([...COMMANDS.values()].map(async (load) => (await load()).command));
}
