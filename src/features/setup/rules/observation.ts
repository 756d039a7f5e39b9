import * as z from "zod";
import type { GateError } from "../../../model/errors.ts";
import { oneLine } from "../../../model/text/text.ts";

/** Worst first. */
export const ResultState = z.enum(["fail", "warn", "unknown", "ok"]);
export type ResultState = z.infer<typeof ResultState>;

/** One thing that a check has to say. */
export interface Observation {
  state: ResultState;
  text: string;
  fix?: string | undefined;
}

export const ok = (text: string): Observation => ({ state: "ok", text });
export const unknown = (text: string, fix?: string): Observation => ({ state: "unknown", text, fix });
export const warn = (text: string, fix: string): Observation => ({ state: "warn", text, fix });
export const fail = (text: string, fix: string): Observation => ({ state: "fail", text, fix });

export function unread(error: GateError): Observation[] {
  return [unknown(error.message)];
}

/** Lines to paste, under a comment that says where. A shell and YAML both take `#` for a comment. */
export function pasteable(where: string, ...lines: string[]): string {
  return [`# ${oneLine(where)}`, ...lines].join("\n");
}

/** Worst first, and once each. Those that are `ok` are dropped if any other is not. */
export function worstFirst(observations: readonly Observation[]): Observation[] {
  const distinct = [...new Map(observations.map((it) => [it.text, it])).values()];
  const troubles = distinct.filter(({ state }) => state !== "ok");
  const rank = ({ state }: Observation): number => ResultState.options.indexOf(state);
  return troubles.length > 0 ? troubles.toSorted((a, b) => rank(a) - rank(b)) : distinct;
}
