import type { Host } from "../../command/host.ts";
import type { GitHub } from "../../github/client/client.ts";
import type { Reader } from "../../github/read/quiet-poll.ts";
import type { AnySnapshot } from "../../model/snapshot/snapshot.ts";
import { type Polled, poll } from "./poll.ts";

export interface Timing {
  timeout: number;
  interval: number;
  settle: number;
  /** When the timeout began, if earlier calls count against it. */
  startedAt?: number | undefined;
}

/** A wait on a pull request or a commit. `T` is what the caller makes of each snapshot. */
export interface Wait<S extends AnySnapshot, T> extends Timing {
  host: Host;
  read: Reader<S>;
  judge(github: GitHub, snapshot: S): Promise<T>;
  isDone(value: T): boolean;
  progressOf(value: T): string;
  /** A request for what is awaited. It is sent only from a whole read, and confirmed by another. */
  request?:
    | { isDue(value: T): boolean; send(github: GitHub, value: T): Promise<unknown>; confirm(value: T): void }
    | undefined;
  /** Called after each poll that does not end the wait. It can end the wait all the same. */
  onUndecided?(github: GitHub, value: T): Promise<"wait" | "leave">;
}

/** Polls until the wait is done, or reads once when there is no timeout. */
export async function waitUntil<S extends AnySnapshot, T>(github: GitHub, wait: Wait<S, T>): Promise<Polled<T>> {
  const { host, request } = wait;
  const isDone = (value: T): boolean => wait.timeout === 0 || wait.isDone(value);

  /** A quick read may be out of date, so it can prolong the wait, but decides nothing. */
  async function look(github: GitHub, quick: boolean): Promise<T> {
    const { snapshot, isFresh } = await wait.read(github, quick);
    const value = await wait.judge(github, snapshot);
    return !isFresh && (isDone(value) || request?.isDue(value)) ? look(github, false) : value;
  }

  async function step(github: GitHub, isLast: boolean): Promise<{ value: T; isOver: boolean }> {
    let value = await look(github, !isLast);
    if (request?.isDue(value)) {
      await request.send(github, value);
      value = await look(github, false);
      request.confirm(value);
    }
    if (isDone(value)) return { value, isOver: true };
    host.progress(wait.progressOf(value));
    return { value, isOver: (await wait.onUndecided?.(github, value)) === "leave" };
  }

  const { value: last, ending } = await poll(github, {
    ...wait,
    read: step,
    isDone: ({ isOver }) => isOver,
    onFailure: (error) => host.log(`A poll failed. ${error.message}`),
  });
  return { value: last.value, ending };
}
