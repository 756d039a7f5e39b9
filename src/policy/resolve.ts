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
import { coversHead, trustedLabellings } from "./labels.ts";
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
    const match = firstMatch(layers, found, subject);
    if (subject.lookups.needs.length > 0) throw lacksFacts();
    const unknown = layers.typed.reviewers?.find((name) => !reviewerNamed(name, found.bots));
    if (unknown) throw new UsageError(`The input reviewers ${whyRefused(policyKeys.reviewers, unknown)}.`);
    return layered(layers, found, match);
  });
}

/** Which of the file's rules a pull request matches, or null. For a subject whose policy has been resolved. */
export function positionOfRule(layers: PolicyLayers, subject: PolicySubject): number | null {
  return firstMatch(layers, findPolicy(layers.source, subject), subject).position ?? null;
}

/** What is known before anything is read, and all there is for a command that takes no policy file. */
export function policyWithoutFile(layers: PolicyLayers): Policy {
  return layered(layers, NO_POLICY);
}

/** Later layers win: the default, the profile, the file, its rule, the preset, a typed input. */
function layered(
  { typed, preset, run }: PolicyLayers,
  found: FoundPolicy,
  { rule, outdatedLabel }: Match = {},
): Policy {
  const ofFile = { ...found.values, ...rule?.values };
  const chosen = { ...ofFile, ...preset, ...typed };
  const namesChecks = [chosen.expectChecks, chosen.onlyChecks, chosen.mustRunChecks].some((names) => names?.length);
  const defaults: PolicyValues = { ...DEFAULTS, ...(namesChecks && { checks: "named" }) };
  const values = { ...defaults, ...PROFILES[chosen.profile ?? DEFAULTS.profile], ...chosen };
  const alsoRequired = typed.reviewers ? undefined : run.alsoRequired;
  const reviewers =
    alsoRequired && !values.reviewers.includes(alsoRequired) ? [alsoRequired, ...values.reviewers] : values.reviewers;
  const origin = {
    source: found.source,
    rule: rule?.name ?? null,
    outdatedLabel,
    isPreset: Object.keys(preset).length > 0,
    namesReviewers: chosen.reviewers !== undefined,
    addsReviewer: reviewers !== values.reviewers,
    notices: [...found.notices, ...overrideNotices(typed, ofFile)],
  };
  return { ...values, ...run, reviewers, alsoRequired, bots: found.bots, origin };
}

interface Match {
  rule?: PolicyRule | undefined;
  position?: number;
  outdatedLabel?: string | undefined;
}

/** No rule exempts a pull request that changes the policy file, or by a label that was applied to another diff. */
function firstMatch(
  layers: PolicyLayers,
  found: FoundPolicy,
  { pullRequest: snapshot, groupRule, lookups }: PolicySubject,
): Match {
  if (!snapshot) return { rule: groupRule === undefined ? undefined : found.rules[groupRule] };
  const context = { snapshot, lookups, trustedAuthors: layered(layers, found).trustedAuthors };
  const changesPolicy = (): boolean => {
    const changed = lookups.changedFiles();
    return !changed || touchesAny(changed, POLICY_PATHS);
  };
  const outdatedLabelOf = (rule: PolicyRule): string | undefined => {
    const applied = trustedLabellings(rule.conditions.labels ?? [], context);
    const { coverage } = layered(layers, found, { rule });
    return applied.some((labelling) => coversHead(labelling, coverage, context)) ? undefined : applied[0]?.label;
  };
  let outdatedLabel: string | undefined;
  for (const [position, rule] of found.rules.entries()) {
    if (allHold(rule.conditions, context) && !(isExempting(rule) && changesPolicy())) {
      const outdated = isExempting(rule) && outdatedLabelOf(rule);
      // Only `exempt-authors` is dropped. The rule's other values may be stricter than the defaults, so they apply.
      const dropsAuthors =
        isAmong(snapshot.author, rule.values.exemptAuthors ?? []) && (changesPolicy() || outdatedLabelOf(rule));
      const values = dropsAuthors ? { ...rule.values, exemptAuthors: [] } : rule.values;
      if (!outdated) return { rule: { ...rule, values }, position, outdatedLabel };
      outdatedLabel ??= outdated;
    }
    // This rule awaits a fact and may still match, so nothing is fetched for the later rules yet.
    if (lookups.needs.length > 0) return {};
  }
  return { outdatedLabel };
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
