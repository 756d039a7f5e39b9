import type { Command } from "../command/command.ts";

/** Each is loaded only when it runs. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["review-state", () => import("../features/review-state/review-state.ts")],
  ["wait-for-copilot", () => import("../features/review-state/wait-for-copilot.ts")],
  ["wait-for-checks", () => import("../features/review-state/wait-for-checks.ts")],
  ["dispatch-and-watch", () => import("../features/dispatch/dispatch-and-watch.ts")],
  ["rerun-checks", () => import("../features/rerun/rerun-checks.ts")],
  ["claim-review", () => import("../features/queue/claim-review.ts")],
  ["post-review", () => import("../features/queue/post-review.ts")],
  ["watch", () => import("../features/watch/watch.ts")],
  ["todo", () => import("../features/todo/todo.ts")],
  ["request-review", () => import("../features/request-review/request-review.ts")],
  ["respond", () => import("../features/respond/respond.ts")],
  ["init", () => import("../features/setup/init.ts")],
  ["doctor", () => import("../features/setup/doctor.ts")],
  ["audit", () => import("../features/audit/audit.ts")],
]);

export async function loadCommand(name: string): Promise<Command | undefined> {
  return (await COMMANDS.get(name)?.())?.command;
}

export function loadAllCommands(): Promise<Command[]> {
  return Promise.all([...COMMANDS.values()].map(async (load) => (await load()).command));
}
