import type { Command } from "../command/command.ts";

/** Each is loaded only when it runs. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["review-state", () => import("../features/review-state/command.ts")],
  ["wait-for-copilot", () => import("../features/review-state/wait-for-copilot.ts")],
  ["wait-for-checks", () => import("../features/review-state/wait-for-checks.ts")],
  ["dispatch-and-watch", () => import("../features/dispatch/command.ts")],
  ["rerun-checks", () => import("../features/rerun/command.ts")],
  ["claim-review", () => import("../features/queue/claim-review.ts")],
  ["post-review", () => import("../features/queue/post-review.ts")],
  ["watch", () => import("../features/watch/command.ts")],
  ["todo", () => import("../features/todo/command.ts")],
  ["request-review", () => import("../features/request-review/command.ts")],
  ["respond", () => import("../features/respond/command.ts")],
  ["init", () => import("../features/setup/init/command.ts")],
  ["doctor", () => import("../features/setup/doctor/command.ts")],
  ["audit", () => import("../features/audit/command.ts")],
]);

export async function loadCommand(name: string): Promise<Command | undefined> {
  return (await COMMANDS.get(name)?.())?.command;
}

export function loadAllCommands(): Promise<Command[]> {
  return Promise.all([...COMMANDS.values()].map(async (load) => (await load()).command));
}
