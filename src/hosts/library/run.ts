import { Readable } from "node:stream";
import { USAGE_EXIT_CODE } from "../../model/report/verdict.ts";
import { loadCommand } from "../commands.ts";
import { execute } from "../execute.ts";
import { realClock, type Stream, type System } from "../system.ts";
import { type Options, readOptions } from "./options.ts";

/** Runs one command for a program. Resolves with its report, and rejects only for a wrong option. */
export async function runLibrary(
  name: string,
  version: string,
  given: unknown = {},
  clock = realClock,
): Promise<object> {
  const command = await loadCommand(name);
  if (!command) throw new Error(`There is no command named ${name}.`);
  const options = readOptions(command, given);
  const stream = progressTo(options);
  const system: System = {
    // With no PATH, neither gh nor git is found.
    env: { GITHUB_API_URL: options.apiUrl ?? undefined },
    cwd: process.cwd(),
    stdin: () => Readable.from([]),
    stdout: stream,
    stderr: stream,
    clock,
    // Node prints a warning when more than ten calls listen to one signal, so each has its own.
    signal: AbortSignal.any(options.signal ? [options.signal] : []),
  };
  const setting = { kind: "library", version, event: undefined, stream } as const;
  const { report, exitCode, failure } = await execute(command, options.raw, system, setting);
  if (exitCode === USAGE_EXIT_CODE) throw new TypeError(failure);
  // It is what the CLI prints, and shares no object with the report of another call.
  return JSON.parse(JSON.stringify(report));
}

function progressTo(options: Options): Stream {
  return {
    write(line: string): void {
      try {
        options.onProgress?.(line.trimEnd());
      } catch {
        // The caller's logging must not stop a run between two of its writes.
      }
    },
  };
}
