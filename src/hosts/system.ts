import { fstatSync, writeFileSync } from "node:fs";
import { type Readable, Writable } from "node:stream";
import { setTimeout as delay, setImmediate } from "node:timers/promises";
import * as z from "zod";
import { EXIT_CODES } from "../model/report/verdict.ts";
import type { Clock } from "../model/time.ts";
import { causeOf } from "./files.ts";

export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean | undefined;
  columns?: number | undefined;
}

/** The process, as far as the hosts use it. Tests hand in another, with a clock that never sleeps. */
export interface System {
  env: Record<string, string | undefined>;
  cwd: string;
  /** Opens it. */
  stdin(): Readable;
  stdout: Stream;
  stderr: Stream;
  clock: Clock;
  /** Aborts when the run is asked to stop. */
  signal: AbortSignal;
}

export const realClock: Clock = {
  now: Date.now,
  random: Math.random,
  sleep: (ms, signal) => delay(Math.max(ms, 0), undefined, { signal }).catch(() => undefined),
  alarm(ms, ring, options) {
    const timer = setTimeout(ring, ms);
    if (options?.background) timer.unref();
    return () => clearTimeout(timer);
  },
};

/** A reader that stops early, as `head` does, is no error. */
const CLOSED_PIPE: readonly unknown[] = ["EPIPE", "ECONNRESET", "EOF"];

/** Runs a host in this process, and exits with the code that it returns. */
export async function runProcess(main: (system: System) => Promise<number>): Promise<never> {
  // Most schemas parse once in a run, which is over before compiling them would pay.
  z.config({ jitless: true });
  const { env, stderr } = process;
  const stdout = fstatSync(process.stdout.fd).isFile() ? wholeWritesTo(process.stdout.fd) : process.stdout;
  const cancellation = new AbortController();
  // Each is handled once, so a second Ctrl-C kills at once.
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => cancellation.abort());
  let failure: Error | undefined;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (!CLOSED_PIPE.includes(error.code)) failure ??= error;
  });
  stderr.on("error", () => undefined);
  const code = await main({
    env,
    cwd: process.cwd(),
    stdin: () => process.stdin,
    stdout,
    stderr,
    clock: realClock,
    signal: cancellation.signal,
  });
  await flush(stdout);
  if (failure) stderr.write(`Cannot write to standard output: ${causeOf(failure)}, so send it somewhere else.\n`);
  await flush(stderr);
  // An open socket, such as a proxy's half-made tunnel, must not outlive the deadline.
  return process.exit(failure ? EXIT_CODES.error : code);
}

/** Node's own stream for a file takes a write that filled the disk halfway for a success. */
function wholeWritesTo(fd: number): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        writeFileSync(fd, chunk);
        done();
      } catch (error) {
        done(error instanceof Error ? error : new Error(String(error)));
      }
    },
  });
}

async function flush(stream: Writable): Promise<void> {
  await new Promise((flushed) => stream.write("", flushed));
  // A stream emits its error after the write's callback.
  await setImmediate();
}
