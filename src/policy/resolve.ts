import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../model/errors.ts";
import { inputName, parseInputs, type RawInputs, whyRefused } from "../model/inputs/input.ts";
import { POLICY_PATHS, type PolicySource } from "../model/snapshot/repository-files.ts";
import { listed } from "../model/text/text.ts";
import { reviewerNamed } from "../reviewers/named.ts";
import { isAmong } from "../reviewers/registry.ts";
import { allHold, touchesAny } from "./conditions.ts";
import { lacksFacts, orPolicyError, type PolicyError } from "./error.ts";
import { isExempting, type PolicyRule } from "./file.ts";
import { type FoundPolicy, findPolicy, NO_POLICY, type PolicySubject } from "./find.ts";
import type { Policy, PolicyValues, Rules, RunSettings } from "./policy.ts";
import { PROFILES, policyKeys } from "./rule-inputs.ts";

/** Where the values of a policy come from. */
export interface PolicyLayers {
  /** The rule inputs that were given. One that was left empty is absent here, and does not hold its default. */
  typed: Partial<Rules>;
  /** What the command itself sets, such as `checks: all` for `wait-for-checks`. */
  preset: Partial<PolicyValues>;
  source: PolicySource;
  run: RunSettings;
}

const DEFAULTS: PolicyValues = { ...parseInputs(policyKeys, {}), exempt: false };

/** The rule inputs among some raw inputs. Throws a `UsageError` if one is wrong. */
export function typedRules(raw: RawInputs): Partial<Rules> {
  return Object.fromEntries(Object.entries(parseInputs(policyKeys, raw)).filter(([key]) => raw[key]?.trim()));
}

/**
 * The policy of one pull request, or of a repository where there is none to match the file's rules against. Whatever
 * it lacks is noted in the subject's `lookups`, and makes it an error. Throws a `UsageError` for a typed reviewer
 * that is neither known nor described.
 */
export function resolvePolicy(layers: PolicyLayers, subject: PolicySubject): Policy | PolicyError {
  return orPolicyError(() => {
    const found = findPolicy(layers.source, subject);
    const rule = firstMatch(found.rules, subject, layered(layers, found).trustedAuthors);
    if (subject.lookups.needs.length > 0) throw lacksFacts();
    const unknown = layers.typed.reviewers?.find((name) => !reviewerNamed(name, found.bots));
    if (unknown) throw new UsageError(`The input reviewers ${whyRefused(policyKeys.reviewers, unknown)}.`);
    return layered(layers, found, rule);
  });
}

/** What is known before anything is read, and all there is for a command that takes no policy file. */
export function policyWithoutFile(layers: PolicyLayers): Policy {
  return layered(layers, NO_POLICY);
}

/** From the weakest: the default, the profile, the file, its rule, the preset, a typed input. */
function layered({ typed, preset, run }: PolicyLayers, found: FoundPolicy, rule?: PolicyRule): Policy {
  const ofFile = { ...found.values, ...rule?.values };
  const chosen = { ...ofFile, ...preset, ...typed };
  const values = { ...DEFAULTS, ...PROFILES[chosen.profile ?? DEFAULTS.profile], ...chosen };
  const origin = {
    source: found.source,
    rule: rule?.name ?? null,
    isPreset: Object.keys(preset).length > 0,
    namesReviewers: chosen.reviewers !== undefined,
    notices: [...found.notices, ...overrideNotices(typed, ofFile)],
  };
  return { ...values, ...run, bots: found.bots, origin };
}

/** No rule exempts a pull request that changes the policy file. */
function firstMatch(
  rules: readonly PolicyRule[],
  { pullRequest: snapshot, lookups }: PolicySubject,
  trustedAuthors: readonly string[],
): PolicyRule | undefined {
  if (!snapshot) return undefined;
  const changesPolicy = (): boolean => {
    const changed = lookups.changedFiles();
    return !changed || touchesAny(changed, POLICY_PATHS);
  };
  for (const rule of rules) {
    if (allHold(rule.conditions, { snapshot, lookups, trustedAuthors }) && !(isExempting(rule) && changesPolicy())) {
      // Such a rule may be strict in its other values, so they still apply.
      const exemptsAuthor = isAmong(snapshot.author, rule.values.exemptAuthors ?? []);
      return exemptsAuthor && changesPolicy() ? { ...rule, values: { ...rule.values, exemptAuthors: [] } } : rule;
    }
    // It may yet turn out to match, and what the later rules need would then have been fetched in vain.
    if (lookups.needs.length > 0) return undefined;
  }
  return undefined;
}

function overrideNotices(typed: Record<string, unknown>, ofFile: Record<string, unknown>): string[] {
  const names = Object.keys(typed)
    .filter((key) => key in ofFile && !isDeepStrictEqual(typed[key], ofFile[key]))
    .map(inputName);
  if (names.length === 0) return [];
  return [
    `The ${names.length > 1 ? "inputs" : "input"} ${listed(names)} ${names.length > 1 ? "override" : "overrides"} the policy file.`,
  ];
}
