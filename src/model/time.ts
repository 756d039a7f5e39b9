import * as z from "zod";

export const Time = z.iso.datetime({ offset: true });

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  now(): number;
  /** Ends early, without an error, when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Returns a function that cancels the alarm. The process may end before a `background` one rings. */
  alarm(ms: number, ring: () => void, options?: { background: boolean }): () => void;
  random(): number;
}

/** A signal that aborts `ms` after the given one. It only cuts other work short, so it keeps no process running. */
export function delayedSignal(clock: Clock, signal: AbortSignal | undefined, ms: number): AbortSignal {
  const late = new AbortController();
  const countDown = (): unknown => clock.alarm(ms, () => late.abort(), { background: true });
  if (signal?.aborted) countDown();
  else signal?.addEventListener("abort", countDown);
  return late.signal;
}

/** When a comment or review last changed. */
export function lastChanged(text: { createdAt: string; editedAt: string | null }): number {
  return Date.parse(text.editedAt ?? text.createdAt);
}

export function oldestFirst<T extends { createdAt: string }>(posts: readonly T[]): T[] {
  return posts.toSorted((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
}

/** Times are whole seconds, and within one the ids of comments tell their order. */
export function byTimeThenId<T extends { createdAt: string; id: string }>(a: T, b: T): number {
  return Date.parse(a.createdAt) - Date.parse(b.createdAt) || Number(BigInt(a.id) - BigInt(b.id));
}

/** The latest of some times, or minus infinity, which is before everything. */
export function latest(times: readonly number[]): number {
  return times.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
}

/** Spelled as the inputs are: `200ms`, `45s`, `1h30m`. */
export function formatDuration(ms: number): string {
  if (ms > 0 && ms < SECOND) return `${Math.round(ms)}ms`;
  const seconds = Math.round(ms / SECOND);
  const parts = [`${Math.floor(seconds / 3600)}h`, `${Math.floor(seconds / 60) % 60}m`, `${seconds % 60}s`];
  return parts.filter((part) => !part.startsWith("0")).join("") || "0s";
}
