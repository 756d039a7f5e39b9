import { optional, whyRefused } from "../model/inputs/input.ts";
import * as kinds from "../model/inputs/kinds.ts";
import { reviewerNamed } from "../reviewers/named.ts";
import type { BotDescription } from "../reviewers/reviewer.ts";
import { parseBots } from "./bots.ts";
import { type Conditions, conditionKeys } from "./conditions.ts";
import type { PolicyError } from "./error.ts";
import type { PolicyValues, Rules } from "./policy.ts";
import { policyKeys } from "./rule-inputs.ts";
import { keysOf, type YamlEntry, YamlReader } from "./yaml-reader.ts";

const POLICY_VERSION = 1;

/** The keys that are allowed only at the top of the file. */
export const fileKeys = {
  version: optional(kinds.integer(1), "The version of this format."),
  extends: optional(kinds.repository, "A repository whose policy file this one builds on."),
};

/** The keys that are allowed only in a rule. */
export const ruleKeys = {
  name: optional(kinds.text("name", "up to 100 characters", /^[^\p{Cc}]{1,100}$/u), "What reports call this rule."),
  exempt: optional(kinds.flag, "The pull request needs no review. Findings and checks still block."),
};

export interface PolicyRule {
  name: string;
  conditions: Conditions;
  values: Partial<PolicyValues>;
}

export interface PolicyFile {
  extends: string | undefined;
  values: Partial<Rules>;
  rules: PolicyRule[];
  bots: BotDescription[];
  /** Each name under `reviewers` that only a description can explain, and the error if no file has one. */
  unknownReviewers: { name: string; error: PolicyError }[];
}

/** `name` is what errors call the file. Throws a `PolicyError`. */
export function parsePolicyFile(name: string, text: string): PolicyFile {
  const yaml = new YamlReader(name, text);
  const top = yaml.mapping(yaml.root, "a policy", [...keysOf(fileKeys, policyKeys), "rules", "bots"]);
  const own = yaml.values(top, fileKeys);
  if ((own.version ?? POLICY_VERSION) > POLICY_VERSION) {
    throw yaml.error(top.get("version")?.key, `this review-gate reads version ${POLICY_VERSION} only, so upgrade it`);
  }
  const ruleNodes = yaml.list(top.get("rules")?.value, "rules");
  return {
    extends: own.extends,
    rules: ruleNodes.map((node, index) => parseRule(yaml, node, index)),
    values: yaml.values(top, policyKeys),
    bots: parseBots(yaml, top.get("bots")?.value),
    unknownReviewers: [top, ...ruleNodes.map((node) => yaml.mapping(node, "a rule"))].flatMap((entries) =>
      unknownReviewersIn(yaml, entries),
    ),
  };
}

function unknownReviewersIn(yaml: YamlReader, entries: ReadonlyMap<string, YamlEntry>): PolicyFile["unknownReviewers"] {
  const { reviewers = [] } = yaml.values(entries, { reviewers: policyKeys.reviewers });
  return reviewers
    .filter((name) => !reviewerNamed(name))
    .map((name) => {
      const problem = `reviewers ${whyRefused(policyKeys.reviewers, name)}`;
      return { name, error: yaml.error(entries.get("reviewers")?.key, problem) };
    });
}

export function isExempting({ values }: PolicyRule): boolean {
  return values.exempt === true || values.reviewers?.length === 0;
}

function parseRule(yaml: YamlReader, node: unknown, index: number): PolicyRule {
  const entries = yaml.mapping(node, "a rule", [...keysOf(ruleKeys, policyKeys), "if"]);
  const { name = `rule ${index + 1}`, exempt = false } = yaml.values(entries, ruleKeys);
  const given = yaml.mapping(entries.get("if")?.value, "if", keysOf(conditionKeys));
  const conditions = yaml.filledValues(given, conditionKeys);

  const rule = { name, conditions, values: { ...yaml.values(entries, policyKeys), exempt } };
  if (isExempting(rule) && conditions.paths) {
    throw yaml.error(given.get("paths")?.key, "with paths, one file would exempt all the others, so use only-paths");
  }
  if (isExempting(rule) && given.size === 0) {
    throw yaml.error(node, "this rule would exempt every pull request, so give it a condition under if");
  }
  return rule;
}
