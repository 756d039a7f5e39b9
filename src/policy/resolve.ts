import { parseInputs, type RawInputs } from "../model/input.ts";
import type { Policy, Rules, RunSettings } from "./policy.ts";
import { rules } from "./rule-inputs.ts";

/** Where the values of a policy come from. */
export interface PolicyLayers {
  /** What the command itself sets, such as `checks: all` for `wait-for-checks`. */
  preset: Partial<Rules>;
  /** The rule inputs that were given. One that was left empty is absent here, and does not hold its default. */
  typed: Partial<Rules>;
  run: RunSettings;
}

export const DEFAULT_RULES: Rules = parseInputs(rules, {});

/** The rule inputs among some raw inputs. Throws a `UsageError` if one is wrong. */
export function typedRules(raw: RawInputs): Partial<Rules> {
  return Object.fromEntries(Object.entries(parseInputs(rules, raw)).filter(([key]) => raw[key]?.trim()));
}

/** A typed input outranks the preset, which outranks the default. */
export function resolvePolicy({ preset, typed, run }: PolicyLayers): Policy {
  return { ...DEFAULT_RULES, ...preset, ...typed, ...run };
}
