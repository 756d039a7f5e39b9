import { execFile } from "node:child_process";
import { access, constants } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { SECOND } from "../model/time.ts";
import type { System } from "./system.ts";

/** A program's trimmed output, or undefined if it is missing or fails. It throws if aborted. No shell is involved. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env, signal }: Pick<System, "cwd" | "env" | "signal">,
): Promise<string | undefined> {
  const file = await findProgram(program, env, process.platform);
  if (!file) return undefined;
  return new Promise((resolve, reject) => {
    const options = { cwd, env, signal, timeout: 20 * SECOND, maxBuffer: 64 * 1024 * 1024, windowsHide: true };
    execFile(file, args, options, (error, stdout) => {
      if (signal.aborted) reject(signal.reason);
      else resolve(error ? undefined : stdout.trim());
    });
  });
}

/**
 * Given a bare name, Windows looks in the working directory first, where a pull request can have put a `git.exe`. A
 * relative folder on the path leads there too.
 */
export async function findProgram(
  program: string,
  env: System["env"],
  platform: NodeJS.Platform,
): Promise<string | undefined> {
  const isWindows = platform === "win32";
  const path = isWindows
    ? Object.entries(env)
        .find(([name]) => /^path$/i.test(name))?.[1]
        ?.replaceAll('"', "")
    : env.PATH;
  for (const folder of (path ?? "").split(delimiter).filter(isAbsolute)) {
    const file = join(folder, isWindows ? `${program}.exe` : program);
    if (
      await access(file, constants.X_OK).then(
        () => true,
        () => false,
      )
    )
      return file;
  }
  return undefined;
}
