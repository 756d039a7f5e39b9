import { inputName } from "../../../model/inputs/input.ts";
import { DEFAULT_RERUNS } from "../../../model/report/rerun.ts";
import type { PullRequestRef } from "../../../model/snapshot/snapshot.ts";
import type { Rules } from "../../../policy/policy.ts";
import { requestRules } from "../../../policy/rule-inputs.ts";

type Flags = Record<string, unknown>;

/** What `todo` was told. A command that went by other rules could skip what `todo` asks for, again and again. */
export interface Given extends PullRequestRef {
  rules: Partial<Rules>;
  policy: string | undefined;
  maxAttempts: number;
}

export function requestCommand(given: Given, reviewers: readonly string[]): string {
  const rules = Object.entries(given.rules).filter(([key]) => key in requestRules);
  return command("request-review", given, { policy: given.policy, ...Object.fromEntries(rules), reviewers });
}

export function rerunCommand(given: Given, gateStatus: string | undefined): string {
  const { ignoreChecks, infrastructurePatterns } = given.rules;
  const maxAttempts = given.maxAttempts === DEFAULT_RERUNS.maxAttempts ? undefined : given.maxAttempts;
  const flags = { policy: given.policy, statusContext: gateStatus, maxAttempts };
  return command("rerun-checks", given, flags, { ignoreChecks, infrastructurePatterns });
}

export function dispatchCommand(given: Given, workflow: string): string {
  return command("dispatch-and-watch", given, { workflow, wait: false });
}

/** A list in `flags` is joined by commas. One in `repeated` may hold commas, and takes a flag for each value. */
function command(name: string, { repository, number }: Given, flags: Flags, repeated: Flags = {}): string {
  const joined = Object.entries({ repository, ...flags }).map(
    ([key, value]) => [key, valuesOf(value).join(",")] as const,
  );
  const each = Object.entries(repeated).flatMap(([key, list]) => valuesOf(list).map((value) => [key, value] as const));
  const words = [...joined, ...each].flatMap(([key, value]) => (value ? [`--${inputName(key)}`, quoted(value)] : []));
  return ["review-gate", name, number, ...words].join(" ");
}

function valuesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.length > 0 ? value.map(String) : ["none"];
  return value === undefined ? [] : [String(value)];
}

function quoted(word: string): string {
  return /^[\w@./:,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
