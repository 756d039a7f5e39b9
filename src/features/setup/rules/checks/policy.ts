import { isDeepStrictEqual } from "node:util";
import { GateError } from "../../../../model/errors.ts";
import { POLICY_PATHS } from "../../../../model/snapshot/repository-files.ts";
import { count, listed, oneLine } from "../../../../model/text/text.ts";
import { PolicyError } from "../../../../policy/error.ts";
import type { FoundPolicy } from "../../../../policy/find.ts";
import { PROFILES } from "../../../../policy/rule-inputs.ts";
import { gatesOf, ruleInputsOf, type SetupFacts, statusOf, typedRulesOf } from "../facts.ts";
import { POLICY_TOKEN_INPUT } from "../files.ts";
import { fail, type Observation, ok, pasteable, unread, warn } from "../observation.ts";
import { isExpression, isSameName } from "../workflows/file.ts";
import type { GateStep } from "../workflows/scan.ts";
import { hasOwnToken } from "./permissions.ts";

export function checkPolicy(facts: SetupFacts): Observation[] {
  const { policyFile: file, repository, recent } = facts;
  if (file instanceof GateError) {
    if (!(file instanceof PolicyError)) return unread(file);
    const path = file.source ?? POLICY_PATHS[0];
    const trial = `review-gate review-state ${repository}#${recent.snapshots[0]?.number ?? 1} --policy ${path}`;
    return [fail(file.message, pasteable("Correct the file in your checkout, and try it before you merge it:", trial))];
  }
  const { source, rules } = file;
  if (!source) return [ok("There is no policy file, so the defaults and the workflow's inputs apply.")];
  const valid = ok(`${source} is valid${rules.length > 0 ? `, and has ${count(rules.length, "rule")}` : ""}.`);
  const gates = gatesOf(facts);
  const lackingToken = gates.filter(
    (gate) => facts.extendsPrivate && !gate.inputs["policy-token"] && !hasOwnToken(gate),
  );
  return [
    valid,
    ...lackingToken.map(({ path }) =>
      fail(
        `${source} extends ${file.extends}, which is private, so GITHUB_TOKEN cannot read it and every run of ${path} ends in an error.`,
        pasteable(`Under the gate's "with:" in ${path}, with a secret that can read its contents:`, POLICY_TOKEN_INPUT),
      ),
    ),
    ...gates.flatMap((gate) => overrides(gate, file)),
    ...misnamedStatus(gates, file),
  ];
}

function misnamedStatus(gates: readonly GateStep[], { source, values: { gateStatus } }: FoundPolicy): Observation[] {
  const posted = gates.flatMap((gate) => statusOf(gate) ?? []);
  if (!gateStatus || !posted[0] || posted.some((name) => isExpression(name) || isSameName(name, gateStatus))) return [];
  return [
    warn(
      `${source} calls the gate's status "${gateStatus}", and the workflow posts "${posted[0]}". A terminal then takes that status for CI.`,
      pasteable(`In ${source}:`, `gate-status: ${JSON.stringify(posted[0])}`),
    ),
  ];
}

function overrides(gate: GateStep, { source, values, rules }: FoundPolicy): Observation[] {
  const ofFile: Record<string, unknown>[] = [values, ...rules.map((rule) => rule.values)].map((layer) => ({
    ...(layer.profile && PROFILES[layer.profile]),
    ...layer,
  }));
  const typed: Record<string, unknown> = typedRulesOf(gate);
  const clashing = ruleInputsOf(gate).filter(({ key }) =>
    ofFile.some((layer) => key in layer && !isDeepStrictEqual(layer[key], typed[key])),
  );
  const { policy = "" } = gate.inputs;
  const inputs = policy === "" || policy === source ? clashing : [{ name: "policy", text: policy }];
  if (inputs.length === 0) return [];
  const names = listed(inputs.map(({ name }) => name));
  return [
    warn(
      `${gate.path} sets ${names}, which overrides ${source}. The merge box and a terminal can then give different verdicts.`,
      pasteable(`Delete from ${gate.path}:`, ...inputs.map(({ name, text }) => `${name}: ${oneLine(text)}`)),
    ),
  ];
}
