import { SECOND } from "../model/time.ts";
import type { System } from "./system.ts";

/** A program's trimmed output, or undefined if it is missing or fails. No shell is involved. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env }: System,
): Promise<string | undefined> {
  const { execFile } = await import("node:child_process");
  return new Promise((resolve) => {
    const options = { cwd, env, timeout: 20 * SECOND, maxBuffer: 64 * 1024 * 1024, windowsHide: true };
    execFile(program, args, options, (error, stdout) => resolve(error ? undefined : stdout.trim()));
  });
}
