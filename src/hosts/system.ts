import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { Clock } from "../model/time.ts";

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

const realClock: Clock = {
  now: Date.now,
  random: Math.random,
  sleep: (ms, signal) => delay(Math.max(ms, 0), undefined, { signal }).catch(() => undefined),
  alarm(ms, ring) {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  },
};

/** Runs a host in this process, and exits with the code that it returns. */
export async function runProcess(main: (system: System) => Promise<number>): Promise<never> {
  const { stdout, stderr } = process;
  const env = { ...process.env };
  // @actions/github reads these as it loads, and throws or prints to stdout if they are wrong. The hosts check them.
  delete process.env.GITHUB_EVENT_PATH;
  delete process.env.GITHUB_API_URL;
  const cancellation = new AbortController();
  // Each is handled once, so a second Ctrl-C kills at once.
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => cancellation.abort());
  // A reader that stops early, as `head` does, is no error.
  for (const stream of [stdout, stderr]) stream.on("error", () => undefined);
  const code = await main({
    env,
    cwd: process.cwd(),
    stdin: () => process.stdin,
    stdout,
    stderr,
    clock: realClock,
    signal: cancellation.signal,
  });
  await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write("", flushed))));
  // An open socket, such as a proxy's half-made tunnel, must not outlive the deadline.
  return process.exit(code);
}
